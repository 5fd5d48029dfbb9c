"""Sitting at the table: turning the mouse and keys into the person's actions."""

from functools import partial

import pygame
from pygame import Event, Rect

from schmear.core.actions import MOON, Action, Bid, Pass
from schmear.core.hand import Phase
from schmear.ui.draw.painter import Painter
from schmear.ui.table import controls, questions
from schmear.ui.table.accessible import QUESTIONS, table_parts
from schmear.ui.table.controls import HAND_KEY, Tool
from schmear.ui.table.taking_turns import TurnsScene
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Pinned, Widget, keys
from schmear.ui.widgets.accessible import Accessible

_BID_KEYS: dict[int, Action] = {pygame.K_p: Pass(), pygame.K_m: Bid(MOON)}


class MatchScene(TurnsScene):
    """What a game and a lesson have in common. They differ in their tools, and in what follows a hand."""

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        """Those to the left of the score, and those to the right."""
        return [], []

    def paint_under_cards(self, painter: Painter) -> None:
        self.form.paint(painter)

    def build(self) -> Widget:
        metrics, layout, turn = self.app.metrics, self.board.layout, self.turn
        pins: controls.Pins = []
        if turn and turn.with_cards:
            pins.append((controls.HandFocus(), Rect()))
        if turn:
            pins += questions.question_pins(metrics, layout, turn, self.attempt, self.choose_best_discard)
        elif self.curtain is not None:
            pins += questions.curtain_pins(metrics, layout, self.board.names[self.curtain], self.lift_curtain)
        if turn and turn.offer:
            pins.append(questions.offer_pin(metrics, layout, turn.offer, self.finish_hand))
            self.board.marks.button_width = layout.status.right - pins[-1][1].left
        return Pinned(*pins, *controls.tool_pins(metrics, layout, *self.tools()))

    def opening_focus(self) -> Widget | None:
        # Between turns nothing has it, so that Enter hurries the table along instead of opening the menu.
        return super().opening_focus() if self.turn or self.curtain is not None else None

    def handle(self, event: Event) -> None:
        if self.turn and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._instruct()
        if event.type == pygame.KEYDOWN:
            if not self._turn_key(event):
                super().handle(event)
        elif self.handling.gripping:
            self.handling.handle(event, may_click=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._mouse_down(event)
        else:
            self.form.handle(event)
            self.handling.handle(event, may_click=False)
            if event.type == pygame.MOUSEBUTTONUP and isinstance(self.form.focus, Tool):
                self.form.set_focus(self.opening_focus())

    def _mouse_down(self, event: Event) -> None:
        # The second half of a double click may find another card or button under it, and must not use it.
        if event.double and not isinstance(self.form.control_at(event.pos), Tool):
            self.handling.handle(event, may_click=False)
        elif not self.form.handle(event):
            self.handling.handle(event, may_click=self.turn is not None)
            self._skip()

    def _skip(self) -> None:
        if self.turn is None:
            self.pacer.skip()
            self.board.advance(99)

    def _turn_key(self, event: Event) -> bool:
        turn, focus = self.turn, self.form.focus
        if keys.with_command(event):
            return False
        if isinstance(focus, Tool):
            if event.key == pygame.K_DOWN:
                self.form.set_focus(self.opening_focus())
                return True
            if event.key in (*keys.PRESS, *keys.ARROWS):
                return False
        if turn is None:
            if event.key in keys.PRESS:
                (self._skip if self.curtain is None else self.lift_curtain)()
            return event.key in (*keys.PRESS, *keys.ARROWS)
        if event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._step(turn, keys.ARROWS[event.key][0])
        elif turn.prompt.phase is Phase.BID and (digit := keys.digit_of(event)) is not None:
            self.attempt(Bid(digit or 10))
        elif turn.prompt.phase is Phase.BID and event.key in _BID_KEYS:
            self.attempt(_BID_KEYS[event.key])
        elif turn.offer and event.key == pygame.K_f:
            self.finish_hand()
        elif focus and focus.key == HAND_KEY and event.key in keys.PRESS:
            self._press_hand(turn, confirming=event.key in keys.ENTER)
        else:
            return False
        return True

    def _step(self, turn: Turn, way: int) -> None:
        if turn.with_cards:
            turn.step(way)
            self.form.set_focus(self.form.controls[HAND_KEY])
            return
        choices = [widget for widget in self.form.focusable() if not isinstance(widget, Tool)]
        place = choices.index(self.form.focus) + way if self.form.focus in choices else 0
        self.form.set_focus(choices[place % len(choices)])

    def _press_hand(self, turn: Turn, confirming: bool) -> None:
        choice = turn.prompt.discard
        if choice is None or not confirming:
            if turn.cursor:
                self._offer(turn.cursor, dropped=False)
        elif turn.discard_complete or self.board.marks.chosen != turn.chosen_at_first:
            self.attempt(turn.discard)
        else:
            self.choose_best_discard()
            self.board.remark = "This keeps your best cards. Press Enter again to discard the rest."

    def key_down(self, event: Event) -> None:
        if event.key in QUESTIONS and not keys.with_command(event):
            (self.app.say if self.app.reader else self.app.tell)(QUESTIONS[event.key](self.board))
        else:
            super().key_down(event)

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        gathering = self.pacer.at_finished_trick and self.pacer.waits_for_a_click(self.app.preferences)
        awaited = self.turn is not None or self.curtain is not None or gathering
        return table_parts(self.board, self.turn, parts, partial(self._offer, dropped=False), awaited)

    def paint(self, painter: Painter) -> None:
        focus = self.form.focus
        on_hand = self.form.shows_focus and focus is not None and focus.key == HAND_KEY
        self.board.marks.cursor = self.turn.cursor if self.turn and on_hand else None
        if self.app.by_keyboard:
            self.board.marks.hovered = None
        self.board.paint_table(painter)
        self.paint_under_cards(painter)
        self.board.paint_cards(painter)
