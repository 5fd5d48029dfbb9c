"""The scorekeeper's games, and the way to a new one."""

from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.files.directory import new_key
from schmear.storage.kept_game import KeptGame
from schmear.tournament.scorekeeper_link import is_kept_by_a_night
from schmear.ui.scenes.saved.game_list import GameAction, GameListScene
from schmear.ui.scenes.sheets.keeper import KeeperScene
from schmear.ui.scenes.sheets.players import PlayersScene
from schmear.ui.scenes.sheets.printing import BlankSheetDialog
from schmear.ui.scenes.sheets.scoresheet import ScoresheetScene
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Emphasis, Widget
from schmear.ui.widgets.message import message

_WELCOME = (
    "Enter who bid what, and how many points each side took. Schmear adds it up by your house rules, "
    "and shows whose deal it is."
)


class KeptListScene(GameListScene[KeptGame]):
    title = "Scorekeeper"
    first_focus = "New game"
    opens_finished = True
    games: KeptGames

    def __init__(self, app: App) -> None:
        super().__init__(app, KeptGames(app.store))

    def buttons(self) -> list[Widget]:
        return [
            Button("Print a blank sheet", lambda: self.app.push(BlankSheetDialog(self.app)), icon="printer"),
            Button("New game", self._new_game, Emphasis.PRIMARY, icon="plus"),
        ]

    def nothing(self) -> Widget:
        return message("notebook-pen", "Playing with real cards?", _WELCOME)

    def actions(self) -> list[GameAction[KeptGame]]:
        return [("Scoresheet", "table-2", self._show_sheet), ("Rename", "pencil", self.rename)]

    def open(self, game: KeptGame) -> None:
        if is_kept_by_a_night(self.app.store, game.id):  # a change here would alter the night unseen
            self._show_sheet(game)
            self.app.tell("This game belongs to a card night. To change it, open it from there.")
        else:
            self.app.push(KeeperScene(self.app, self.games, game))

    def _show_sheet(self, game: KeptGame) -> None:
        self.app.push(ScoresheetScene(self.app, self.games.sheet(game)))

    def _new_game(self) -> None:
        def start(game: KeptGame) -> None:
            self.app.replace(KeeperScene(self.app, self.games, self.games.save(game)))

        offered = KeptGame(
            new_key(), self.app.preferences.rules, self.listed[0].names if self.listed else (), 0
        )
        self.app.push(PlayersScene(self.app, offered, start, begun=False))
