"""The offer of lessons at the first launch. It is in the first frame, so it imports nothing of them."""

from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Label, Widget, note


def offer_lessons_once(app: App) -> None:
    if not app.preferences.lessons_offered:
        app.set_preferences(lessons_offered=True)
        app.push(LessonOffer(app))


class LessonOffer(Dialog):
    title = "Welcome to Schmear"
    width = 500.0
    first_focus = "Teach me"

    def body(self) -> Widget:
        return Column(
            Label("New to the game?", theme.STRONG, theme.GOLD),
            Label("A few short lessons will teach you as you play. Each takes a minute or two."),
            note("You can find them in the menu at any time."),
            Label("Played for years?", theme.STRONG, theme.GOLD),
            Label("A few questions will find the game that your family plays."),
            note("Preferences has larger text and bolder cards."),
            gap=6,
        )

    def buttons(self) -> list[Widget]:
        return [
            Button("No, thanks", self.back, Emphasis.QUIET),
            Button("I know the game", self._ask),
            Button("Teach me", self._begin, Emphasis.PRIMARY),
        ]

    def _ask(self) -> None:
        self.app.pop()
        self.app.routes.interview()

    def _begin(self) -> None:
        self.app.pop()
        self.app.routes.lessons(begin=True)
