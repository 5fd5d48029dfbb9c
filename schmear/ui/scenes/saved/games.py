"""The list of saved games."""

from functools import partial

from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary
from schmear.ui.scenes.saved.copying import export_game
from schmear.ui.scenes.saved.game_list import GameAction, GameListScene
from schmear.ui.shell.app import App
from schmear.ui.shell.exporting import open_folder
from schmear.ui.widgets import Button, Segmented, Widget, clipboard, note
from schmear.ui.widgets.message import message

_SHOWN = {"all": "All", "unfinished": "Unfinished", "finished": "Finished"}
_NOTHING = {
    "all": ("No games yet", "Every game is saved as you play, and kept here."),
    "unfinished": ("No unfinished games", "A game that you leave will wait for you here."),
    "finished": ("No finished games yet", "A game that you play to the end is kept here."),
}


class GamesScene(GameListScene[SavedGame]):
    title = "Games"

    def __init__(self, app: App) -> None:
        self._shown = "all"
        super().__init__(app, app.store.games)

    def shown(self) -> list[Summary]:
        return [
            game for game in self.listed if self._shown != ("unfinished" if game.finished else "finished")
        ]

    def tools(self) -> list[Widget]:
        return [Segmented("Show", _SHOWN, self._shown, self._show)] if self.listed else []

    def buttons(self) -> list[Widget]:
        data_folder = partial(open_folder, self.app, self.app.store.data_folder)
        return [
            Button("Paste a game", self._paste, icon="clipboard-paste"),
            Button("Open the data folder", data_folder, icon="folder-open"),
        ]

    def nothing(self) -> Widget:
        advice = note("Was a game sent to you? Drop its file on this window.", "centre")
        return message("library-big", *_NOTHING[self._shown if self.listed else "all"], advice)

    def actions(self) -> list[GameAction[SavedGame]]:
        return [
            ("Review", "search", self.app.routes.review_game),
            ("Scoresheet", "table-2", self.app.routes.scoresheet),
            ("Rename", "pencil", self.rename),
            (
                "Export",
                "file-output",
                lambda game: export_game(self.app, self.app.store.games.shareable(game)),
            ),
        ]

    def open(self, game: SavedGame) -> None:
        self.app.routes.game(game)

    def _show(self, shown: str) -> None:
        self._shown = shown
        self.to_top()

    def _paste(self) -> None:
        self.receive(clipboard.pasted().encode(errors="replace"), "The pasted text")
