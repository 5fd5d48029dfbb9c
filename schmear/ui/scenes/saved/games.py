"""The list of saved games."""

from collections.abc import Callable
from functools import partial

from pygame import Event

from schmear.core.words import counted
from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary
from schmear.ui.draw import theme
from schmear.ui.scenes.saved.deletions import Deletions
from schmear.ui.scenes.saved.game_actions import GameDialog
from schmear.ui.scenes.saved.game_row import game_row, row_pixels
from schmear.ui.scenes.waiting import patiently
from schmear.ui.shell.app import App
from schmear.ui.shell.exporting import open_folder
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Centred, Column, Icon, Label, Panel, Segmented, Widget, clipboard, note
from schmear.ui.widgets.long_list import LongList

_FIRST_READING, _READING_A_FRAME = 0.05, 0.02  # seconds, for files that are not yet in the index
_SHOWN = {"all": "All", "unfinished": "Unfinished", "finished": "Finished"}
_NOTHING = {
    "all": ("No games yet", "Every game is saved as you play, and kept here."),
    "unfinished": (
        "No unfinished games",
        "A game that you leave will wait for you here.",
    ),
    "finished": ("No finished games yet", "A game that you play to the end is kept here."),
}


class GamesScene(Page):
    title = "Games"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._shown = "all"
        self.deletions = Deletions(app, app.store.games, self._read)
        self._list: LongList | None = None
        self._read(_FIRST_READING)

    def _read(self, seconds: float = _READING_A_FRAME) -> None:
        self._games, self._waiting = self.app.store.games.listing(seconds)
        self.refresh()

    def update(self, seconds: float) -> None:
        if self._waiting:
            self._read()
        elif self._list and self._list.outrun:
            self.refresh()

    def make_current(self) -> None:
        before = self.form.focus
        in_list = before and any(outer is self._list for outer in before.ancestors())
        super().make_current()
        if before and in_list and self._list and before.key not in self.form.controls:
            self.form.set_focus(self._list.first_in_sight(), by_keyboard=False)

    def opening_focus(self) -> Widget | None:
        return (self._list and self._list.first_in_sight()) or self.form.focusable()[0]

    def tools(self) -> list[Widget]:
        return [Segmented("Show", _SHOWN, self._shown, self._show)] if self._games else []

    def body(self) -> Widget:
        games = [game for game in self._games if self._shown in ("all", _state(game))]
        look, key = self.app.look, f"{self._shown} games"

        def row(number: int) -> Widget:
            game = games[number]
            choose = partial(self._choose, game)
            return game_row(look, game, choose, partial(self.with_game, game, self.resume))

        offset = self._list.offset if self._list and self._list.key == key else 0
        self._list = LongList(look, len(games), row, row_pixels(look), offset, key) if games else None
        reading = note(f"Reading {counted(self._waiting, 'more game')}…") if self._waiting else None
        return Column(self._list or self._nothing().growing(), reading, self.deletions.bar(), gap=6)

    def buttons(self) -> list[Widget]:
        data_folder = partial(open_folder, self.app, self.app.store.data_folder)
        return [
            Button("Paste a game", self._paste, icon="clipboard-paste"),
            Button("Open the data folder", data_folder, icon="folder-open"),
        ]

    def _nothing(self) -> Widget:
        title, words = _NOTHING[self._shown if self._games else "all"]
        message = Column(
            Icon("library-big", 48, theme.GOLD),
            Label(title, theme.HEADING, align="centre"),
            Label(words, align="centre"),
            note("Was a game sent to you? Drop its file on this window.", "centre"),
        )
        return Centred(Panel(message, fill=theme.PANEL, pad=24, radius=16), 440)

    def key_down(self, event: Event) -> None:
        if not self.deletions.takes_key(event):
            super().key_down(event)

    def with_game(self, listed: Summary, work: Callable[[SavedGame], object]) -> None:
        """Loads the game for `work`, or says why it cannot."""
        patiently(self.app, listed.deals, partial(self.app.store.games.load, listed.id), work)

    def resumed(self) -> None:
        self._read()

    def resume(self, game: SavedGame) -> None:
        from schmear.ui.scenes.game.opening import open_game

        open_game(self.app, game)

    def _choose(self, game: Summary) -> None:
        self.app.push(GameDialog(self, game))

    def _show(self, shown: str) -> None:
        self._shown = shown
        self.refresh()

    def _paste(self) -> None:
        self.receive(clipboard.pasted().encode(errors="replace"), "The pasted text")


def _state(game: Summary) -> str:
    return "finished" if game.finished else "unfinished"
