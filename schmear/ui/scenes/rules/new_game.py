"""The rules, the computer players, and Start."""

from schmear.players.levels import LEVELS
from schmear.ui.draw import theme
from schmear.ui.scenes.rules.choice import rules_choice
from schmear.ui.shell.app import App
from schmear.ui.shell.page import Page
from schmear.ui.widgets import (
    Button,
    Column,
    Emphasis,
    Label,
    Panel,
    Row,
    Scroll,
    Segmented,
    Widget,
    heading,
    note,
)

_ROOM_FOR_TRIMMINGS = 680


class NewGameScene(Page):
    title = "New game"
    width = 720.0
    first_focus = "Start"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._game_in_progress = app.store.games.to_continue() is not None

    def tools(self) -> list[Widget]:
        return [Button("How to play", self.app.routes.how_to_play, icon="book-open")]

    def body(self) -> Widget:
        roomy = self.app.look.room >= _ROOM_FOR_TRIMMINGS
        return Scroll(
            Column(
                heading("The rules") if roomy else None,
                rules_choice(self.app),
                heading("The players") if roomy else None,
                self._level("partner", "Your partner"),
                self._level("opponents", "Your opponents"),
                gap=8,
            )
        )

    def _level(self, key: str, label: str) -> Widget:
        level = getattr(self.app.preferences, key)
        titles = {one.key: one.title for one in LEVELS.values() if one.offered}
        control = Segmented(key, titles, level, lambda new: self.app.set_preferences(**{key: new}))
        top = Row(Label(label, theme.STRONG).growing(least=130), control, justify="end")
        return Panel(Column(top, note(LEVELS[level].line), gap=2))

    def buttons(self) -> list[Widget]:
        start = Button(
            "Start", self.app.routes.chosen_game, Emphasis.PRIMARY, icon="play", height=50
        ).at_least(150)
        keeps = note("Your game in progress keeps the rules that it began with, and waits under Games.")
        return [keeps.growing(least=200), start] if self._game_in_progress else [start]
