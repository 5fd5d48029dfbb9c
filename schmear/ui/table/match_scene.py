"""Sitting at the table: turning the mouse and keys into the person's actions."""

from collections.abc import Sequence
from functools import partial

import pygame
from pygame import Event, Rect

from schmear.core.actions import MOON, Action, Bid, Discard, Pass, Play
from schmear.core.cards import Card
from schmear.core.contract import BidKind, Contract
from schmear.core.dead_hand import DeadHand
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.view import Prompt
from schmear.play import status_text
from schmear.play.live import Happening, LiveMatch
from schmear.players.levels import keep_best
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.table import controls, questions
from schmear.ui.table.accessible import QUESTIONS, table_parts
from schmear.ui.table.controls import HAND_KEY, Tool
from schmear.ui.table.handling import Handling
from schmear.ui.table.pace import motion
from schmear.ui.table.showing import ShowingScene
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Emphasis, Pinned, Widget, keys
from schmear.ui.widgets.accessible import Accessible

_FORCED_CARD_SECONDS = 0.6
_DEAD_HAND = {DeadHand.REST_ARE_MINE: "The rest are mine", DeadHand.THROW_IN: "Throw it in"}
_BID_KEYS: dict[int, Action] = {pygame.K_p: Pass(), pygame.K_m: Bid(MOON)}


class MatchScene(ShowingScene):
    """What a game and a lesson have in common. They differ in their tools, and in what follows a hand."""

    offers_to_finish = False  # a dead hand

    def __init__(self, app: App, match: LiveMatch) -> None:
        super().__init__(app, match)
        self.turn: Turn | None = None
        self.handling = Handling(self.board, self._offer)
        dealt = list(self.pacer.waiting)
        self.snap()
        self.pacer.add(dealt)
        self._show_due()

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        """Those to the left of the score, and those to the right."""
        return [], []

    def turn_began(self) -> None:
        pass

    def turn_ended(self) -> None:
        pass

    def paint_under_cards(self, painter: Painter) -> None:
        self.form.paint(painter)

    def commit(self, action: Action) -> None:
        """The person has chosen a legal action."""
        self.pacer.add(self.match.act(action))
        self._end_turn()
        self._show_due()

    def snap(self) -> None:
        self.handling.let_go()
        self._end_turn()
        super().snap()

    def rename(self, names: Sequence[str]) -> None:
        for seat, name in enumerate(names):
            if name != self.match.names[seat]:
                self.match.rename(seat, name)
        self.board.names = self.match.names
        if self.turn is None and self.curtain is None:
            self.board.message = self._situation()
        self.refresh()

    def finish_hand(self) -> None:
        """A computer plays the person's cards to the end of the hand."""
        if self.match.finish_hand():
            self._end_turn()
            self.board.message = self._situation()

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.turn:
            self._wait_for_person(self.turn, seconds)
        elif self.pacer.idle(self.app.preferences) and not self.board.busy:
            self._move_on()

    def _show(self, happening: Happening) -> None:
        super()._show(happening)
        self.handling.follow_pointer()

    def begin_turn(self, prompt: Prompt) -> None:
        self.turn = Turn(self.board, prompt)
        if self.offers_to_finish and (dead := self.match.dead_hand):
            self.turn.offer = _DEAD_HAND[dead]
        self.handling.inviting = self.turn.with_cards
        self._instruct()
        self.form.set_focus(None)
        self.refresh()
        self.turn_began()

    def _instruct(self) -> None:
        """For the mouse or the keys, whichever was used last."""
        self.board.message = status_text.instruction(self.board.view, self.app.by_keyboard)

    def _wait_for_person(self, turn: Turn, seconds: float) -> None:
        turn.seconds += seconds
        preferences, actions = self.app.preferences, turn.prompt.actions
        forced = preferences.play_forced and turn.prompt.phase is Phase.PLAY and len(actions) == 1
        if (
            forced
            and not self.handling.gripping
            and turn.seconds >= _FORCED_CARD_SECONDS * motion(preferences.speed)
        ):
            self.attempt(actions[0])

    def _end_turn(self) -> None:
        if self.turn:
            self.turn.end()
            self.turn_ended()
        self.turn, self.handling.inviting, self.board.remark = None, False, ""
        self.form.set_focus(None)
        self.refresh()

    def attempt(self, action: Action) -> None:
        if self.turn is None:
            return
        try:
            self.match.check(action)
        except IllegalAction as refusal:
            self.board.remark = refusal.told_of("You")
            return
        view = self.board.view
        contract = Contract(view.rules, view.seat, action.amount) if isinstance(action, Bid) else None
        if contract is None or contract.kind is BidKind.PLAIN:
            self.commit(action)
            return
        deed = "Shoot the moon" if contract.kind is BidKind.MOON else "Bid smudge"
        answers = [
            Answer(deed, partial(self.commit, action), Emphasis.DANGER),
            Answer("Think again", kind=Emphasis.PRIMARY),
        ]
        self.app.push(Question(self.app, f"{deed}?", status_text.stakes(view, contract), answers))

    def _offer(self, card: Card, dropped: bool) -> None:
        """A card was clicked, or dropped on the table."""
        turn = self.turn
        self.board.remark = ""
        if turn is None:
            self.board.remark = "It is not your turn yet." if dropped else ""
        elif turn.prompt.phase is not Phase.DISCARD:
            self.attempt(Play(card))
        elif card not in turn.usable:
            self.attempt(Discard((card,)))  # which is refused, with the reason
        elif not (dropped and card in self.board.marks.chosen):
            turn.toggle(card)
            self.refresh()

    def point_out(self, action: Action) -> None:
        """Marks the action, and gives it the keyboard so that Enter does it."""
        assert self.turn is not None
        if isinstance(action, Play):
            self.board.marks.advised, self.turn.cursor = frozenset([action.card]), action.card
        elif isinstance(action, Discard):
            self.board.marks.chosen = set(action.cards)
        self.refresh()
        self.make_current()
        self.form.set_focus(self.form.controls[controls.key_of(action)])

    def choose_best_discard(self) -> None:
        self.board.marks.chosen = set(keep_best(self.board.view).cards)
        self.board.remark = ""
        self.form.set_focus(None)
        self.refresh()

    def build(self) -> Widget:
        look, layout, turn = self.app.look, self.board.layout, self.turn
        pins: controls.Pins = []
        if turn and turn.with_cards:
            pins.append((controls.HandFocus(), Rect()))
        if turn:
            pins += questions.question_pins(look, layout, turn, self.attempt, self.choose_best_discard)
        elif self.curtain is not None:
            pins += questions.curtain_pins(look, layout, self.board.names[self.curtain], self.lift_curtain)
        if turn and turn.offer:
            pins.append(questions.offer_pin(look, layout, turn.offer, self.finish_hand))
            self.board.marks.button_width = layout.status.right - pins[-1][1].left
        return Pinned(*pins, *controls.tool_pins(look, layout, *self.tools()))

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
