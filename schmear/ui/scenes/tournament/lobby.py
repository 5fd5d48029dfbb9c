"""The tournaments under way, the trophies, and the ways into a tournament."""

from datetime import date
from functools import partial

from schmear.scores.tournament import collection, wording
from schmear.scores.tournament.model import Tournament
from schmear.scores.tournament.schedule import our_next
from schmear.scores.tournament.standings import champion
from schmear.storage.errors import StorageError
from schmear.storage.saved_game import SavedGame
from schmear.ui.draw import theme
from schmear.ui.scenes.tournament.bracket import paint_cup
from schmear.ui.scenes.tournament.hall import HallScene
from schmear.ui.scenes.tournament.setup import SetupScene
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
    Panel,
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
            return _welcome()
        cups = Grid(*map(self._trophy, stored.trophies), cell=170, gap=8)
        parts = [
            *([heading("Under way")] if stored.under_way else []),
            *map(self._row, stored.under_way),
            heading("Your trophies"),
            cups if stored.trophies else note("Win a tournament, and its cup will stand here."),
            *([heading("Won by other teams")] if stored.won_by_others else []),
            *map(self._row, stored.won_by_others),
        ]
        return Scroll(Column(*parts, gap=8))

    def buttons(self) -> list[Widget]:
        return [
            Button(
                "New tournament", lambda: self.app.push(SetupScene(self.app)), Emphasis.PRIMARY, icon="plus"
            )
        ]

    def _row(self, tournament: Tournament) -> Widget:
        winner, pairing = champion(tournament), our_next(tournament)
        if winner is None:
            state, facts = wording.status(tournament), wording.facts(tournament)
        else:
            state = f"Won by {wording.the_team(tournament, winner)}. {wording.our_finish(tournament)}"
            facts = f"{_day(tournament)} · {wording.facts(tournament)}"
        team = pairing.teams[1] if pairing else winner or 0
        words = Column(Label(tournament.title, theme.HEADING, wrap=False), Label(state), note(facts), gap=0)
        row = Row(Emblem(tournament, team), words.growing(least=100), Icon("chevron-right"), gap=14)
        return Tile(row, partial(self.open, tournament.id), key=tournament.id, pad=(14, 8))

    def _trophy(self, tournament: Tournament) -> Widget:
        kind = f"{wording.SYSTEM_TITLES[tournament.system]}, {len(tournament.teams)} teams"
        inside = Column(
            _cup(64),
            Label(tournament.title, theme.HEADING, theme.GOLD, wrap=False),
            Label(tournament.teams[0].name, wrap=False),
            note(f"{kind}\n{_day(tournament)}", "centre"),
            align="centre",
            gap=2,
        )
        return Tile(inside, partial(self.open, tournament.id), key=tournament.id, pad=(8, 12))

    def open(self, key: str) -> None:
        try:
            self.app.push(HallScene(self.app, collection.load(self.app.store, key)))
        except StorageError as error:
            show_message(self.app, _CANNOT_OPEN, str(error))


def _cup(side: float) -> Widget:
    return Canvas(paint_cup, side, side)


def _day(tournament: Tournament) -> str:
    day = date.fromtimestamp(tournament.updated)
    return f"{day.day} {day:%B %Y}"


def _welcome() -> Widget:
    words = "You and your partner take on the computer's teams, in a knockout or a round robin."
    message = Column(
        _cup(84),
        Label("Play for a cup", theme.TITLE),
        Label(words, align="centre"),
        note(
            "Stop whenever you like and carry on another day. The cups that you win are kept here.", "centre"
        ),
        align="centre",
    )
    return Centred(Panel(message, fill=theme.PANEL, pad=24, radius=16), 480)
