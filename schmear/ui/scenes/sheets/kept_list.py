"""The scorekeeper's games, and the way to a new one."""

from collections.abc import Callable
from functools import partial

from pygame import Event

from schmear.core.rules import Rules
from schmear.core.seats import SEAT_COUNT
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.errors import StorageError
from schmear.storage.summary import Summary
from schmear.ui.draw import theme
from schmear.ui.scenes.saved import game_row
from schmear.ui.scenes.saved.deletions import Deletions
from schmear.ui.scenes.sheets.keeper import KeeperScene
from schmear.ui.scenes.sheets.printing import BlankSheetDialog
from schmear.ui.scenes.sheets.scoresheet import ScoresheetScene
from schmear.ui.scenes.sheets.setup import SetupScene
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog, NameDialog, show_message
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Centred, Column, Emphasis, Grid, Icon, Label, Panel, Widget, note
from schmear.ui.widgets.long_list import LongList

_READING_A_FRAME = 0.03  # seconds
_WELCOME = (
    "Enter who bid and who got each point. Schmear adds it up by your house rules, "
    "and shows whose deal it is."
)


def _winners_first(game: Summary) -> Summary:
    """A row says "Won" or "Lost" of the team that it names first, and here neither team is the person's."""
    if game.winner != 1:
        return game
    return game._replace(names=(*game.names[1:], game.names[0]), scores=game.scores[::-1], winner=0)


class KeptListScene(Page):
    title = "Scorekeeper"
    first_focus = "New game"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.games = KeptGames(app.store)
        self.deletions = Deletions(app, self.games, self.resumed)
        self._list: LongList | None = None
        self.resumed()

    def resumed(self) -> None:
        self._listed, self._waiting = self.games.listing(_READING_A_FRAME)
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._waiting:
            self.resumed()
        elif self._list and self._list.outrun:
            self.refresh()

    def body(self) -> Widget:
        look, count, offset = self.app.look, len(self._listed), self._list.offset if self._list else 0
        self._list = (
            LongList(look, count, self._row, game_row.row_pixels(look), offset, "games") if count else None
        )
        return Column(self._list or self._welcome().growing(), self.deletions.bar(), gap=6)

    def buttons(self) -> list[Widget]:
        return [
            Button("Print a blank sheet", lambda: self.app.push(BlankSheetDialog(self.app)), icon="printer"),
            Button("New game", self._new_game, Emphasis.PRIMARY, icon="plus"),
        ]

    def _row(self, number: int) -> Widget:
        game = _winners_first(self._listed[number])
        resume = partial(self.attempt, self.open, game)
        return game_row.game_row(self.app.look, game, lambda: self.app.push(KeptDialog(self, game)), resume)

    def _welcome(self) -> Widget:
        message = Column(
            Icon("notebook-pen", 48, theme.GOLD),
            Label("Playing with real cards?", theme.HEADING, align="centre"),
            Label(_WELCOME, align="centre"),
        )
        return Centred(Panel(message, fill=theme.PANEL, pad=24, radius=16), 440)

    def key_down(self, event: Event) -> None:
        if not self.deletions.takes_key(event):
            super().key_down(event)

    def attempt(self, work: Callable[[Summary], object], game: Summary) -> None:
        try:
            work(game)
        except StorageError as error:
            show_message(
                self.app, "That did not work", " ".join([str(error), *self.app.store.take_notices()])
            )
        self.resumed()

    def open(self, game: Summary) -> None:
        self.app.push(KeeperScene(self.app, self.games, self.games.load(game.id)))

    def show_sheet(self, game: Summary) -> None:
        self.app.push(ScoresheetScene(self.app, keeping.kept_sheet(self.games.load(game.id))))

    def rename(self, game: Summary) -> None:
        def accept(title: str) -> None:
            self.attempt(lambda game: self.games.rename(game.id, title), game)

        self.app.push(NameDialog(self.app, "Name this game", game.title, accept))

    def _new_game(self) -> None:
        def start(rules: Rules, names: tuple[str, ...], dealer: int, rules_name: str) -> None:
            game = self.games.save(keeping.new_game(rules, names, dealer, rules_name))
            self.app.replace(KeeperScene(self.app, self.games, game))

        names = self._listed[0].names if self._listed else ("",) * SEAT_COUNT
        self.app.push(SetupScene(self.app, names, 0, start))


class KeptDialog(Dialog):
    width = 500.0
    first_focus = "Open"

    def __init__(self, listing: KeptListScene, game: Summary) -> None:
        super().__init__(listing.app)
        self.listing, self.game = listing, game

    def header(self) -> Widget:
        return Label(game_row.name_of(self.game), theme.TITLE, wrap=False)

    def body(self) -> Widget:
        actions = (
            Button("Scoresheet", partial(self._close_and, self.listing.show_sheet), icon="table-2"),
            Button("Rename", partial(self._close_and, self.listing.rename), icon="pencil"),
            Button(
                "Delete",
                partial(self._close_and, self.listing.deletions.delete),
                Emphasis.DANGER,
                icon="trash-2",
            ),
        )
        teams = Label(" against ".join(game_row.teams(self.game)))
        return Column(note(" · ".join(game_row.facts(self.game))), teams, Grid(*actions, cell=135))

    def buttons(self) -> list[Widget]:
        label, action = (
            "Open" if self.game.finished else "Resume",
            partial(self._close_and, self.listing.open),
        )
        return [Button("Close", self.back), Button(label, action, Emphasis.PRIMARY, icon="play", key="Open")]

    def _close_and(self, work: Callable[[Summary], object]) -> None:
        self.app.pop()
        self.listing.attempt(work, self.game)
