"""The menu at the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from schmear.core.presets import rules_title
from schmear.ui.scenes.home.key_list import KeyListDialog
from schmear.ui.scenes.home.preferences import PreferencesScene
from schmear.ui.scenes.review.opening import review_buttons
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.shell.exporting import copy_hand
from schmear.ui.widgets import Button, Column, Emphasis, Grid, Widget, note

if TYPE_CHECKING:
    from schmear.ui.scenes.game.table import TableScene


class PauseDialog(Dialog):
    title = "Paused"

    def __init__(self, app: App, table: TableScene) -> None:
        super().__init__(app)
        self.table = table

    def body(self) -> Widget:
        app, record = self.app, self.table.match.game.record
        saved = (
            "The game cannot be saved just now." if app.store.trouble else "The game is saved as you play."
        )
        choices = [
            *review_buttons(app, self.table.match.game, "Review last hand"),
            Button("How to play", self._how_to_play, icon="book-open"),
            Button("Preferences", lambda: app.replace(PreferencesScene(app)), icon="sliders-horizontal"),
            Button("Keys", lambda: app.replace(KeyListDialog(app)), icon="keyboard"),
            self.game_choice(),
            Button("Main menu", app.to_menu, icon="house"),
            Button("Quit", app.quit, icon="power"),
        ]
        if self.table.match.can_redo:
            choices.insert(0, Button("Redo", self.table.redo, icon="redo-2"))
        return Column(
            note(f"{rules_title(record.rules, record.rules_name)}. {saved}"),
            Button("Back to the game", self.back, Emphasis.PRIMARY, icon="play", height=46),
            Grid(*choices, cell=180, most=2),
        )

    def game_choice(self) -> Widget:
        """The one choice that depends on the kind of game."""
        return Button(
            "Copy this hand", lambda: copy_hand(self.app, self.table.match.game.record), icon="copy"
        )

    def _how_to_play(self) -> None:
        self.app.pop()
        self.table.show_rules()

    def buttons(self) -> list[Widget]:
        return []
