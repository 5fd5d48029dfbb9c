"""Taking a lesson at the table."""

from collections import deque
from functools import partial

import pygame

from schmear.coach.lessons.match import LessonMatch, actions_done
from schmear.coach.lessons.script import Lesson, Note, Task
from schmear.core.actions import Action
from schmear.core.view import View
from schmear.play.live import SeenEvent
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.lessons.board import LessonBoard, paper_pins
from schmear.ui.scenes.lessons.ending import LessonEndDialog, LessonScoreDialog
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.table.mode import Mode
from schmear.ui.table.scene import TableScene
from schmear.ui.widgets import Widget, keys

_QUIET_INK = (84, 84, 74)


class LessonMode(Mode):
    BINDINGS: Bindings = (
        Binding(
            keys.PRESS,
            lambda mode: mode.read_on(),
            ("Enter, Space", "Next"),
            when=lambda mode: mode.note and not mode.table.input.on_tool,
        ),
        Binding(pygame.K_h, lambda mode: mode.show_answer(), ("H", "Show the right move")),
    )
    board_kind = LessonBoard
    table: TableScene

    def __init__(self, match: LessonMatch, table: TableScene) -> None:
        super().__init__(table)
        self.lesson = match.lesson
        self._begin(match)

    def _begin(self, match: LessonMatch) -> None:
        self.match, self._unreached = match, dict(match.part.notes)
        self._notes: deque[Note] = deque()
        self._correction = ""  # of the last move tried
        self._answer = ""  # to a bid or a call, once it is asked for
        self._reach(match.view)

    def go_to(self, hand: int = 0, start: int | None = None) -> None:
        match = LessonMatch(self.lesson, hand, start)
        self.table.load(match)
        self._begin(match)

    @property
    def note(self) -> Note | None:
        return self._notes[0] if self._notes else None

    @property
    def _task(self) -> Task | None:
        return self.match.task if self.table.turn else None

    def shown(self, seen: SeenEvent) -> None:
        self._reach(seen.view)

    def _reach(self, view: View) -> None:
        self._notes.extend(self._unreached.pop(actions_done(view), ()))
        self.table.pacer.held = bool(self._notes)

    def read_on(self) -> None:
        if self.note is None:
            return
        skip, pacer = self._notes.popleft().skip, self.table.pacer
        pacer.skip()  # whatever was waiting has waited long enough
        pacer.hurrying, pacer.held = False, bool(self._notes)
        if skip is not None:
            self.go_to(self.match.hand, skip)
        self.table.form.set_focus(None)
        self.table.refresh()

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        left = [Tool("Lessons", "arrow-left", self.back), Tool("Start again", "rotate-ccw", self.go_to)]
        return left, [Tool("Show me", "lightbulb", self.show_answer, self.table.turn is not None)]

    def pins(self) -> Pins:
        note, task, board = self.note, self._task, self.table.board
        words = note.words if note else self._correction or (task.words + self._answer if task else "")
        return paper_pins(
            self.app.metrics,
            board.layout,
            words or board.message,
            theme.INK if words else _QUIET_INK,
            bool(self._correction),
            self.read_on if note else None,
        )

    def opening_focus(self) -> Widget | None:
        return self.table.form.controls["Next"] if self.note else None

    def show_answer(self) -> None:
        if self.table.turn is None:
            return
        self._correction = ""
        self._answer = "" if self.table.turn.with_cards else f" {self.match.answer}"
        self.table.input.point_out(self.match.right_move)
        self.table.board.marks.advised = self.match.right_cards

    def turn_began(self) -> None:
        if self._task and self._task.show:
            self.show_answer()

    def turn_ended(self) -> None:
        self._correction = self._answer = ""

    def refused(self, action: Action, why: str) -> None:
        """The match gives more help at each mistake, and in the end the move itself."""
        if self.match.shows_answer:
            self.show_answer()
        self.remark(why)

    def remark(self, words: str) -> None:
        """What the table would say in a bubble, the teacher says instead."""
        if self.table.turn:
            self._correction = words
            self.table.refresh()

    def update(self, seconds: float) -> None:
        stops_early = self.match.finished and self.match.view.hand.score is None
        if stops_early and self.table.pacer.idle(self.app.preferences):
            self.table.pacer.held = True
            self._carry_on()

    def hand_over(self) -> None:
        self.app.push(LessonScoreDialog(self.table.board, self._carry_on))

    def _carry_on(self) -> None:
        if self.match.hand + 1 < len(self.lesson.parts):
            self.go_to(self.match.hand + 1)
            return
        done = self.app.preferences.lessons_done
        self.app.set_preferences(lessons_done=tuple(dict.fromkeys((*done, self.lesson.key))))
        self.app.push(LessonEndDialog(self.app, self.lesson, partial(begin_lesson, self.app)))

    def paint_over_cards(self, painter: Painter) -> None:
        step, layout = self.note or self._task, self.table.board.layout
        if step and step.look:
            panel, margin = layout.points if step.look == "points" else layout.contract, painter.metrics.px(8)
            painter.box(panel.inflate(margin, margin), None, 15, theme.GOLD, 3.5)


def begin_lesson(app: App, lesson: Lesson) -> None:
    match = LessonMatch(lesson)
    app.push(TableScene(app, match, partial(LessonMode, match)))
