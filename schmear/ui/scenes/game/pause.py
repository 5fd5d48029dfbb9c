"""The menu at the table."""

from collections.abc import Callable
from functools import partial

from schmear.core.presets import rules_title
from schmear.ui.scenes.game.aids import AidedScene
from schmear.ui.scenes.game.names import NamesDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Widget, note


class PauseDialog(Dialog):
    title = "Paused"
    width = 520

    def __init__(self, app: App, table: AidedScene) -> None:
        super().__init__(app)
        self.table = table

    def body(self) -> Widget:
        app, match = self.app, self.table.match
        saved = (
            "The game cannot be saved just now." if app.store.trouble else "The game is saved as you play."
        )
        finish, review = partial(self._instead, self.table.finish_hand), "Review last hand"
        reviews = self.table.review_buttons(review, app.routes.review_hand)
        # What cannot be used now is greyed, so that no button ever takes another's place.
        choices = [
            Button("Finish this hand for me", finish, icon="fast-forward", enabled=self._may_finish()),
            Button("Redo", self.table.redo, icon="redo-2", enabled=match.can_redo),
            *(reviews or [Button(review, self.back, icon="search", enabled=False, key="No review yet")]),
            Button("How to play", partial(self._instead, self.table.show_rules), icon="book-open"),
            Button("Preferences", partial(self._instead, app.routes.preferences), icon="sliders-horizontal"),
            Button("Keys", partial(self._instead, app.routes.key_list), icon="keyboard"),
            Button("Names", lambda: app.replace(NamesDialog(self.table)), icon="pencil"),
            self.game_choice(),
            Button("Main menu", app.to_menu, icon="house"),
            Button("Quit", app.quit, icon="power"),
        ]
        return Column(
            note(f"{rules_title(match.view.rules, match.rules_name)}. {saved}"),
            Button("Back to the game", self.back, Emphasis.PRIMARY, icon="play", height=46),
            Grid(*choices, cell=180, most=2),
        )

    def _may_finish(self) -> bool:
        """Among several people, only for the one whose cards are showing."""
        table, match = self.table, self.table.match
        playing = match.view.hand.turn is not None and not (match.finishing or table.hidden)
        return playing and (match.aids_allowed or bool(table.turn and table.turn.offer))

    def game_choice(self) -> Widget:
        """The one choice that depends on the kind of game."""
        return Button("Copy this hand", self.table.copy_hand, icon="copy")

    def _instead(self, show: Callable[[], object]) -> None:
        """What is shown leads back to the table, and not to this menu."""
        self.app.pop()
        show()

    def buttons(self) -> list[Widget]:
        return []
