"""The score of a lesson's hand, and the summing up."""

from collections.abc import Callable

from schmear.coach.lessons.script import COURSE, Lesson, next_lesson
from schmear.ui.draw import theme
from schmear.ui.scenes.game.hand_result import ScoreDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Button, Column, Emphasis, Icon, Label, Row, Widget


class LessonScoreDialog(ScoreDialog):
    first_focus = "Next"

    def buttons(self) -> list[Widget]:
        return [Button("Next", self.back, Emphasis.PRIMARY).at_least(140)]


class LessonEndDialog(Dialog):
    width = 600.0

    def __init__(self, app: App, lesson: Lesson, begin: Callable[[Lesson], object]) -> None:
        super().__init__(app)
        self.lesson, self.begin, self.following = lesson, begin, next_lesson((), after=lesson)
        self.first_focus = "Next lesson" if self.following else "Play a game"

    def header(self) -> Widget:
        done = Label(f"Lesson {self.lesson.number} of {len(COURSE)} done", theme.STRONG, theme.GOLD)
        return Column(done, Label(self.lesson.title, theme.TITLE), gap=0)

    def body(self) -> Widget:
        points = (
            Row(Icon("check", 24, theme.GOOD), Label(point).growing(least=100), align="start")
            for point in self.lesson.summary
        )
        return Column(*points, gap=12)

    def buttons(self) -> list[Widget]:
        onward = [Button("Next lesson", self._go_on, Emphasis.PRIMARY)] if self.following else []
        return [
            Button("All lessons", self.back),
            Button(
                "Play a game",
                self.app.routes.chosen_game,
                Emphasis.PLAIN if self.following else Emphasis.PRIMARY,
            ),
            *onward,
        ]

    def back(self) -> None:
        self.app.pop()
        self.app.pop()

    def _go_on(self) -> None:
        assert self.following is not None
        self.back()
        self.begin(self.following)
