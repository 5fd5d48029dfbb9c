"""The menu at the table. What cannot be used now is greyed, so that no button takes another's place."""

from collections.abc import Callable
from functools import partial

from schmear.core.presets import rules_title
from schmear.ui.scenes.game.aids import Aids
from schmear.ui.scenes.game.conceding import ask_to_concede
from schmear.ui.scenes.game.names import NamesDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Widget, note


def _instead(app: App, show: Callable[[], object]) -> Callable[[], None]:
    """What is shown leads back to the table, and not to the menu."""

    def go() -> None:
        app.pop()
        show()

    return go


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
        finish, review = _instead(app, self.table.finish_hand), "Review last hand"
        reviews = self.aids.review_buttons(review, app.routes.review_hand)
        no_review = Button(review, self.back, icon="search", enabled=False, key="No review yet")
        concede, going = _instead(app, partial(ask_to_concede, self.table)), not match.view.standing.over
        choices = [
            Button("Finish this hand for me", finish, icon="fast-forward", enabled=self._may_finish()),
            *((reviews or [no_review]) if match.aids_allowed else ()),
            *self.choices,
            *[Button("Concede the game", concede, icon="flag", enabled=going)] * match.may_concede,
            Button("Preferences", _instead(app, app.routes.preferences), icon="sliders-horizontal"),
            Button("More…", lambda: app.replace(_MoreDialog(self.aids)), icon="ellipsis"),
            Button("Main menu", app.to_menu, icon="house"),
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

    def buttons(self) -> list[Widget]:
        return []


class _MoreDialog(Dialog):
    title = "More"
    width = 520

    def __init__(self, aids: Aids) -> None:
        super().__init__(aids.app)
        self.aids = aids

    def body(self) -> Widget:
        app, aids = self.app, self.aids
        choices = [
            Button("Names", lambda: app.replace(NamesDialog(aids.table)), icon="pencil"),
            Button("Keys", _instead(app, app.routes.key_list), icon="keyboard"),
        ]
        if aids.match.aids_allowed:
            choices.append(Button("Redo", aids.redo, icon="redo-2", enabled=aids.match.can_redo))
            choices.append(Button("Copy this hand", _instead(app, aids.copy_hand), icon="copy"))
        choices += aids.review_buttons("Send last hand", app.routes.send_hand, "send")
        return Grid(*choices, cell=180, most=2)
