"""The menu at the table."""

from collections.abc import Callable
from functools import partial

from schmear.core.presets import rules_title
from schmear.ui.scenes.game.aids import Aids
from schmear.ui.scenes.game.names import NamesDialog
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Widget, note


class PauseDialog(Dialog):
    title = "Paused"
    width = 520

    def __init__(self, aids: Aids, choices: list[Widget]) -> None:
        """`choices` are those that depend on the kind of game."""
        super().__init__(aids.app)
        self.aids, self.table, self.choices = aids, aids.table, choices

    def body(self) -> Widget:
        app, match = self.app, self.table.match
        saved = (
            "The game cannot be saved just now." if app.store.trouble else "The game is saved as you play."
        )
        finish, review = partial(self._instead, self.table.finish_hand), "Review last hand"
        reviews = self.aids.review_buttons(review, app.routes.review_hand)
        # What cannot be used now is greyed, so that no button ever takes another's place.
        choices = [
            Button("Finish this hand for me", finish, icon="fast-forward", enabled=self._may_finish()),
            Button("Redo", self.aids.redo, icon="redo-2", enabled=match.can_redo),
            *(reviews or [Button(review, self.back, icon="search", enabled=False, key="No review yet")]),
            Button("How to play", partial(self._instead, self.aids.show_rules), icon="book-open"),
            Button("Preferences", partial(self._instead, app.routes.preferences), icon="sliders-horizontal"),
            Button("Keys", partial(self._instead, app.routes.key_list), icon="keyboard"),
            Button("Names", lambda: app.replace(NamesDialog(self.table)), icon="pencil"),
            *self.choices,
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
        playing = match.view.hand.turn is not None and not (match.finishing or table.curtain.closed)
        return playing and (match.aids_allowed or bool(self.aids.offer))

    def _instead(self, show: Callable[[], object]) -> None:
        """What is shown leads back to the table, and not to this menu."""
        self.app.pop()
        show()

    def buttons(self) -> list[Widget]:
        return []
