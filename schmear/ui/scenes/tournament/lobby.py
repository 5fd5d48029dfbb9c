"""The tournaments under way, the trophies, and the ways into a tournament."""

from collections.abc import Callable
from datetime import date
from functools import partial

from schmear.rulebook.chosen import chosen_name
from schmear.storage.errors import StorageError
from schmear.storage.saved_game import SavedGame
from schmear.tournament import collection, wording
from schmear.tournament.cup import wording as cup_wording
from schmear.tournament.cup_progress import our_next
from schmear.tournament.model import OURS, Tournament
from schmear.tournament.night.changes import new_night
from schmear.tournament.standings import champion
from schmear.tournament.stored import documents_in
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.cup.hall import HallScene
from schmear.ui.scenes.tournament.cup.setup import CupSetupScene
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.scenes.tournament.night.settings import SettingsScene
from schmear.ui.scenes.tournament.teams import Emblem
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Canvas,
    Centred,
    Column,
    Emphasis,
    Grid,
    Icon,
    Label,
    Row,
    Scroll,
    Tile,
    Widget,
    heading,
    note,
)

_CANNOT_OPEN = "That tournament cannot be opened"


def resume_game(app: App, game: SavedGame) -> None:
    """Opens a tournament's saved game at that tournament's table."""
    try:
        tournament = collection.tournament_of(app.store, game)
    except StorageError as error:
        show_message(app, _CANNOT_OPEN, str(error))
        return
    if tournament is None:
        app.routes.game(collection.release(app.store, game))
        app.tell("No tournament is waiting for this game, so it goes on as practice.")
    else:
        hall = HallScene(app, tournament)
        app.to_menu(LobbyScene(app), hall)
        hall.play()


class LobbyScene(Page):
    title = "Tournaments"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stored: collection.Collection | None = None  # read when it is first shown

    def resumed(self) -> None:
        self._stored = None
        super().resumed()

    def body(self) -> Widget:
        stored = self._stored = self._stored or collection.collection(self.app.store)
        self.first_focus = stored.under_way[0].id if stored.under_way else "New tournament"
        if not any(stored):
            return self._welcome()
        cups = Grid(*map(self._trophy, stored.trophies), cell=170, gap=8)
        parts = [
            *self._rows("Under way", stored.under_way),
            *self._rows("Past card nights", stored.past_nights),
            *([heading("Your trophies"), cups] if stored.trophies else []),
            *self._rows("Won by other teams", stored.won_by_others),
        ]
        return Scroll(Column(*parts, gap=8))

    def buttons(self) -> list[Widget]:
        night = Button("New card night", self._new_night, icon="clipboard-list")
        cup = Button("New tournament", self._new_cup, Emphasis.PRIMARY, icon="trophy")
        return [night, cup] if any(self._stored or collection.collection(self.app.store)) else []

    def _welcome(self) -> Widget:
        def way(key: str, icon: str, title: str, words: str, action: Callable[[], object]) -> Widget:
            sign = Canvas(partial(paint_cup, icon=icon), 84, 84)
            lines = Label(title, theme.TITLE, align="centre"), Label(words, align="centre")
            return Tile(Column(sign, *lines, align="centre"), action, key=key, pad=20)

        cup = "You and your partner take on the computer's teams. Stop and carry on whenever you like."
        night = "For people at real tables. Make the draw, take the results, and show the standings."
        ways = (
            way("New tournament", "trophy", "Play for a cup", cup, self._new_cup),
            way("New card night", "clipboard-list", "Run a card night", night, self._new_night),
        )
        return Scroll(Centred(Grid(*ways, cell=230, most=2, gap=14), 720))

    def _rows(self, title: str, tournaments: list[Tournament]) -> list[Widget]:
        return [heading(title), *map(self._row, tournaments)] if tournaments else []

    def _row(self, tournament: Tournament) -> Widget:
        winner, facts = champion(tournament), wording.facts(tournament)
        sign: Widget = Canvas(partial(paint_cup, won=winner is not None, icon="clipboard-list"), 42, 42)
        if not tournament.cup:
            state = wording.progress(tournament)
        elif winner is None:
            table, state = our_next(tournament), cup_wording.status(tournament)
            sign = Emblem(tournament, table.entrants[1] if table else OURS)
        else:
            state = f"Won by {cup_wording.the_team(tournament, winner)}. {cup_wording.our_finish(tournament)}"
            sign = Emblem(tournament, winner)
        facts = facts if winner is None else f"{_day(tournament)} · {facts}"
        words = Column(Label(tournament.title, theme.HEADING, wrap=False), Label(state), note(facts), gap=0)
        row = Row(sign, words.growing(least=100), Icon("chevron-right"), gap=14)
        return Tile(row, partial(self.open, tournament.id), key=tournament.id, pad=(14, 8))

    def _trophy(self, tournament: Tournament) -> Widget:
        kind = f"{wording.SYSTEM_TITLES[tournament.system]}, {len(tournament.entrants)} teams"
        inside = Column(
            Canvas(paint_cup, 64, 64),
            Label(tournament.title, theme.HEADING, theme.GOLD, wrap=False),
            Label(tournament.entrants[OURS].name, wrap=False),
            note(f"{kind}\n{_day(tournament)}", "centre"),
            align="centre",
            gap=2,
        )
        return Tile(inside, partial(self.open, tournament.id), key=tournament.id, pad=(8, 12))

    def open(self, key: str) -> None:
        try:
            tournament = collection.load(self.app.store, key)
        except StorageError as error:
            show_message(self.app, _CANNOT_OPEN, str(error))
        else:
            self.app.push((HallScene if tournament.cup else DeskScene)(self.app, tournament))

    def _new_cup(self) -> None:
        self.app.push(CupSetupScene(self.app))

    def _new_night(self) -> None:
        def begin(night: Tournament) -> None:
            documents_in(self.app.store).put(night.id, night)
            self.app.push(DeskScene(self.app, night))

        plan = new_night(self.app.preferences.rules, chosen_name(self.app.store))
        self.app.push(SettingsScene(self.app, plan, begin))


def _day(tournament: Tournament) -> str:
    day = date.fromtimestamp(tournament.updated)
    return f"{day.day} {day:%B %Y}"
