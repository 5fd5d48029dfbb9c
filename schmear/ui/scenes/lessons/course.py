"""The list of lessons."""

from functools import partial

from pygame import Rect

from schmear.coach.lessons.script import COURSE, Lesson, load_lesson, next_lesson
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.lessons.lesson import begin_lesson
from schmear.ui.shell.page import Page
from schmear.ui.widgets import Button, Canvas, Column, Columns, Label, Row, Scroll, Tag, Tile, Widget, note

_ROOMY = 680


class LessonsScene(Page):
    title = "Lessons"

    @property
    def due(self) -> Lesson | None:
        return next_lesson(self.app.preferences.lessons_done)

    def tools(self) -> list[Widget]:
        done = sum(key in self.app.preferences.lessons_done for key in COURSE)
        words = f"{done} of {len(COURSE)} done" if done else "A minute or two each"
        roomy = self.app.metrics.room >= _ROOMY
        rules = Button("How to play", self.app.routes.how_to_play, icon="book-open")
        return [Label(words, colour=theme.MUTED), rules] if roomy else [rules]

    def body(self) -> Widget:
        self.first_focus = self.due.title if self.due else ""
        return Scroll(Columns(*(self._tile(load_lesson(key)) for key in COURSE), gap=7))

    def resumed(self) -> None:
        self.form.set_focus(None)  # so that it goes to the lesson now due
        super().resumed()

    def start(self, lesson: Lesson) -> None:
        begin_lesson(self.app, lesson)

    def _tile(self, lesson: Lesson) -> Widget:
        done, tag = lesson.key in self.app.preferences.lessons_done, None
        if done:
            tag = Tag("Done", theme.GOOD)
        elif lesson is self.due:
            tag = Tag("Start here" if lesson.number == 1 else "Next")
        words = Column(Label(lesson.title, theme.HEADING), note(lesson.about), gap=0)
        disc = Canvas(partial(_paint_disc, lesson.number, done), 42, 42)
        row = Row(disc, words.growing(least=100), tag, gap=14)
        return Tile(row, partial(self.start, lesson), key=lesson.title, pad=(14, 10))


def _paint_disc(number: int, done: bool, painter: Painter, rect: Rect) -> None:
    painter.box(rect, theme.GOOD if done else theme.WELL, 99, None if done else theme.GOLD, 2)
    if done:
        painter.centred(shapes.icon("check", rect.height * 2 // 3, theme.INK), rect.center)
    else:
        painter.text(str(number), theme.SizedFace(theme.Face.SERIF, rect.height * 4 // 7), theme.GOLD, rect)
