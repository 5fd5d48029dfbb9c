"""Taking a lesson at the table."""

from collections import deque
from functools import partial

import pygame
from pygame import Event

from schmear.coach.lessons.match import LessonMatch, actions_done
from schmear.coach.lessons.script import Lesson, Note
from schmear.core.actions import Action
from schmear.play.live import SeenEvent
from schmear.storage.preferences import Preferences
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.lessons.board import LessonBoard, paper_pins
from schmear.ui.scenes.lessons.ending import LessonEndDialog, LessonScoreDialog
from schmear.ui.shell.app import App
from schmear.ui.table.controls import Tool
from schmear.ui.table.match_scene import MatchScene
from schmear.ui.table.pace import Pacer
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Pinned, Widget, keys

_QUIET_INK = (84, 84, 74)


class ReadingPacer(Pacer):
    """Holds the table still while there are notes to read."""

    def __init__(self, match: LessonMatch) -> None:
        super().__init__()
        self._unreached = dict(match.part.notes)
        self.notes: deque[Note] = deque(self._unreached.pop(actions_done(match.view), ()))

    def idle(self, preferences: Preferences) -> bool:
        return not self.notes and super().idle(preferences)

    def due(self, preferences: Preferences) -> SeenEvent | None:
        seen_event = None if self.notes else super().due(preferences)
        if seen_event:
            self.notes.extend(self._unreached.pop(actions_done(seen_event.view), ()))
        return seen_event

    def read(self) -> Note:
        """Whatever was waiting has waited long enough."""
        self.skip()
        self.hurrying = False
        return self.notes.popleft()


class LessonScene(MatchScene):
    board_kind = LessonBoard
    match: LessonMatch
    pacer: ReadingPacer

    def __init__(self, app: App, lesson: Lesson) -> None:
        self.lesson = lesson
        self.correction = ""  # of the last move tried
        self.answer = ""  # to a bid or a call, once it is asked for
        super().__init__(app, LessonMatch(lesson))
        self.pacer = ReadingPacer(self.match)

    def go_to(self, hand: int = 0, start: int | None = None) -> None:
        self.match.close()
        self.match = LessonMatch(self.lesson, hand, start)
        self.pacer, self.correction = ReadingPacer(self.match), ""
        self.snap()

    @property
    def note(self) -> Note | None:
        return self.pacer.notes[0] if self.pacer.notes else None

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        left = [Tool("Lessons", "arrow-left", self.back), Tool("Start again", "rotate-ccw", self.go_to)]
        return left, [Tool("Show me", "lightbulb", self.show_answer, self.turn is not None)]

    def build(self) -> Widget:
        note, task, metrics = self.note, self.turn and self.match.task, self.app.metrics
        words = note.words if note else self.correction or (task.words + self.answer if task else "")
        paper = paper_pins(
            metrics,
            self.board.layout,
            words or self.board.message,
            theme.INK if words else _QUIET_INK,
            bool(self.correction),
            self.read_on if note else None,
        )
        return Pinned((super().build(), self.board.layout.stage), *paper)

    def opening_focus(self) -> Widget | None:
        return self.form.controls["Next"] if self.note else super().opening_focus()

    def read_on(self) -> None:
        if self.note is None:
            return
        skip = self.pacer.read().skip
        if skip is not None:
            self.go_to(self.match.hand, skip)
        self.form.set_focus(None)
        self.refresh()

    def show_answer(self) -> None:
        if self.turn is None:
            return
        self.correction = ""
        self.answer = "" if self.turn.with_cards else f" {self.match.answer}"
        self.point_out(self.match.right_move)
        self.board.marks.advised = self.match.right_cards

    def turn_began(self) -> None:
        self.answer = ""
        if self.match.task and self.match.task.show:
            self.show_answer()

    def attempt(self, action: Action) -> None:
        self.correction = ""
        super().attempt(action)
        if self.board.remark:
            self.board.remark += " Try again."

    def choose_best_discard(self) -> None:
        self.correction = ""
        super().choose_best_discard()

    def _wait_for_person(self, turn: Turn, seconds: float) -> None:
        """A lone legal card never plays itself here, for there is something to read first."""

    def update(self, seconds: float) -> None:
        super().update(seconds)
        stops_early = self.match.finished and self.match.view.hand.score is None
        if stops_early and self.pacer.idle(self.app.preferences):
            self.carry_on()

    def _move_on(self) -> None:
        if self.match.view.hand.score or not self.match.finished:
            super()._move_on()

    def hand_over(self) -> None:
        self.app.push(LessonScoreDialog(self.app, self.board, self.carry_on))

    def carry_on(self) -> None:
        if self.match.hand + 1 < len(self.lesson.parts):
            self.go_to(self.match.hand + 1)
            return
        done = self.app.preferences.lessons_done
        self.app.set_preferences(lessons_done=tuple(dict.fromkeys((*done, self.lesson.key))))
        self.app.push(LessonEndDialog(self.app, self.lesson, partial(begin_lesson, self.app)))

    def handle(self, event: Event) -> None:
        pressing = event.type == pygame.KEYDOWN and event.key in keys.PRESS
        if self.note and pressing and not isinstance(self.form.focus, Tool):
            self.read_on()
        else:
            super().handle(event)
        # What the table would say in a bubble, the teacher says instead.
        remark, self.board.remark = self.board.remark, ""
        if remark and self.turn:
            self.correction = remark
            self.refresh()

    def key_down(self, event: Event) -> None:
        if event.key == pygame.K_h:
            self.show_answer()
        else:
            super().key_down(event)

    def paint(self, painter: Painter) -> None:
        super().paint(painter)
        step, layout = self.note or (self.turn and self.match.task), self.board.layout
        if step and step.look:
            panel = layout.points if step.look == "points" else layout.contract
            painter.box(
                panel.inflate(painter.metrics.px(8), painter.metrics.px(8)), None, 15, theme.GOLD, 3.5
            )


def begin_lesson(app: App, lesson: Lesson) -> None:
    app.push(LessonScene(app, lesson))
