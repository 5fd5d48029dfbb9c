"""Turns the mouse and the keys into the person's actions."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Event, Rect

from schmear.core.actions import MOON, Action, Bid, Discard, Pass, Play
from schmear.core.cards import Card
from schmear.core.contract import BidKind, Contract
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.view import Prompt
from schmear.players.levels import keep_best
from schmear.talk import results, status_text
from schmear.ui.shell.bindings import Binding, Bindings, dispatch
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.scene import Scene
from schmear.ui.table import action_panels
from schmear.ui.table.board import Board
from schmear.ui.table.card_drag import CardDrag
from schmear.ui.table.controls import HAND_KEY, HandFocus, Pins, Tool, key_of
from schmear.ui.table.mode import Mode
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Emphasis, keys

_CHOOSE = ("Left, Right", "Choose a card, a bid or a suit")
_CONFIRM = ("Enter", "Play it, confirm, or hurry on")
_MARK = ("Space", "Mark a card to keep or discard")
_BID, _PASS = ("1 to 9, 0", "Bid (0 bids 10)"), ("P, M", "Pass, shoot the moon")


def _bid_key(key: int, action: Action, line: tuple[str, str]) -> Binding["PersonInput"]:
    return Binding(key, lambda it: it.attempt(action), line, when=lambda it: it.bidding)


class PersonInput:
    BINDINGS: Bindings = (
        Binding(pygame.K_LEFT, lambda it: it.step(-1), _CHOOSE, when=lambda it: not it.on_tool),
        Binding(pygame.K_RIGHT, lambda it: it.step(1), _CHOOSE, when=lambda it: not it.on_tool),
        Binding(keys.ENTER, lambda it: it.press(confirming=True), _CONFIRM, when=lambda it: it.on_hand),
        Binding(pygame.K_SPACE, lambda it: it.press(confirming=False), _MARK, when=lambda it: it.on_hand),
        Binding(keys.PRESS, lambda it: it.hurry(True), when=lambda it: not (it.turn or it.on_tool)),
        Binding(pygame.K_DOWN, lambda it: it.leave_tools(), when=lambda it: it.on_tool),
        Binding(tuple(keys.ARROWS), lambda it: None, when=lambda it: not (it.turn or it.on_tool)),
        *(_bid_key(pygame.K_0 + digit, Bid(digit or 10), _BID) for digit in range(10)),
        _bid_key(pygame.K_p, Pass(), _PASS),
        _bid_key(pygame.K_m, Bid(MOON), _PASS),
    )

    def __init__(
        self,
        scene: Scene,
        board: Board,
        mode: Mode,
        check: Callable[[Action], None],
        hurry: Callable[[bool], None],
    ) -> None:
        """`check` raises IllegalAction. `hurry` is for a key (true) or a click between turns."""
        self._scene, self._board, self._mode, self._check, self.hurry = scene, board, mode, check, hurry
        self._app, self._form = scene.app, scene.form
        self.turn: Turn | None = None
        self.drag = CardDrag(board, self.offer)

    @property
    def bidding(self) -> bool:
        return self.turn is not None and self.turn.prompt.phase is Phase.BID

    @property
    def on_tool(self) -> bool:
        return isinstance(self._form.focus, Tool)

    @property
    def on_hand(self) -> bool:
        return isinstance(self._form.focus, HandFocus)

    def begin_turn(self, prompt: Prompt) -> None:
        self._board.clear_the_middle()
        self.turn = Turn(self._board, prompt)
        self.drag.inviting = self.turn.with_cards
        self._changed()
        self._form.set_focus(None)
        self._mode.turn_began()

    def end_turn(self) -> None:
        if self.turn:
            self.turn.end()
            self._mode.turn_ended()
        self.turn, self.drag.inviting, self._board.remark = None, False, ""
        self._form.set_focus(None)
        self._scene.refresh()

    def pins(self) -> Pins:
        if self.turn is None:
            return []
        metrics, layout = self._app.metrics, self._board.layout
        hand: Pins = [(HandFocus(), Rect())] if self.turn.with_cards else []
        return hand + action_panels.question_pins(
            metrics, layout, self.turn, self.attempt, self._choose_discard
        )

    def show_cursor(self) -> None:
        marks = self._board.marks
        marks.cursor = self.turn.cursor if self.turn and self.on_hand and self._form.shows_focus else None
        if self._app.by_keyboard:
            marks.hovered = None

    def handle(self, event: Event) -> bool:
        """Returns false for a key that is left to the widgets."""
        if self.turn and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._board.message = self.turn.instruction(self._app.by_keyboard)
        if event.type == pygame.KEYDOWN:
            return dispatch(self.BINDINGS, self, event)
        if self.drag.gripping:
            self.drag.handle(event, may_click=False)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._mouse_down(event)
        else:
            self._form.handle(event)
            self.drag.handle(event, may_click=False)
            if event.type == pygame.MOUSEBUTTONUP and self.on_tool:
                self.leave_tools()
        return True

    def _mouse_down(self, event: Event) -> None:
        # The second half of a double click may find another card or button under it, and must not use it.
        if event.double and not isinstance(self._form.control_at(event.pos), Tool):
            self.drag.handle(event, may_click=False)
        elif not self._form.handle(event):
            on_card = self.drag.handle(event, may_click=self.turn is not None)
            if self.turn is None:
                self.hurry(False)
            elif not on_card and (seat := self._board.plate_at(event.pos)) is not None:
                self._mode.plate_clicked(seat)

    def leave_tools(self) -> None:
        self._form.set_focus(self._scene.opening_focus())

    def step(self, way: int) -> None:
        form = self._form
        if self.turn and self.turn.with_cards:
            self.turn.step(way)
            form.set_focus(form.controls[HAND_KEY])
        elif self.turn:
            choices = [widget for widget in form.focusable() if not isinstance(widget, Tool)]
            place = choices.index(form.focus) + way if form.focus in choices else 0
            form.set_focus(choices[place % len(choices)])

    def press(self, confirming: bool) -> None:
        turn = self.turn
        assert turn is not None
        if turn.prompt.discard is None or not confirming:
            if turn.cursor:
                self.offer(turn.cursor, dropped=False)
        elif turn.discard_complete or self._board.marks.chosen != turn.chosen_at_first:
            self.attempt(turn.discard)
        else:
            self._choose_discard()
            self._mode.remark("This keeps your best cards. Press Enter again to discard the rest.")

    def offer(self, card: Card, dropped: bool) -> None:
        """A card was clicked, or dropped on the table."""
        turn, self._board.remark = self.turn, ""
        if turn is None:
            self._mode.remark("It is not your turn yet." * dropped)
        elif turn.prompt.phase is not Phase.DISCARD:
            self.attempt(Play(card))
        elif card not in turn.usable:
            self.attempt(Discard((card,)))  # which is refused, with the reason
        elif turn.prompt.discard and turn.prompt.discard.forced is not None:
            self._mode.remark(status_text.why_forced(self._board.view, turn.prompt.discard))
        elif not (dropped and card in self._board.marks.chosen):
            turn.toggle(card)
            self._changed()

    def attempt(self, action: Action) -> None:
        if self.turn is None:
            return
        try:
            self._check(action)
        except IllegalAction as refusal:
            self._mode.refused(action, refusal.told_of("You"))
            return
        view = self._board.view
        contract = Contract(view.rules, view.seat, action.amount) if isinstance(action, Bid) else None
        if contract is None or contract.kind is BidKind.PLAIN:
            self._mode.chosen(action)
            return
        deed = "Shoot the moon" if contract.kind is BidKind.MOON else "Bid smudge"
        answers = [
            Answer(deed, partial(self._mode.chosen, action), Emphasis.DANGER),
            Answer("Think again", kind=Emphasis.PRIMARY),
        ]
        self._app.push(Question(self._app, f"{deed}?", results.stakes(view, contract), answers))

    def point_out(self, action: Action) -> None:
        """Marks the action, and gives it the keyboard so that Enter does it."""
        assert self.turn is not None
        if isinstance(action, Play):
            self._board.marks.advised, self.turn.cursor = frozenset([action.card]), action.card
        elif isinstance(action, Discard):
            self._board.marks.chosen = set(action.cards)
        self._scene.refresh()
        self._scene.make_current()
        self._form.set_focus(self._form.controls[key_of(action)])

    def _choose_discard(self) -> None:
        self._board.marks.chosen = set(keep_best(self._board.view).cards)
        self._mode.remark("")
        self._form.set_focus(None)
        self._changed()

    def _changed(self) -> None:
        assert self.turn is not None
        self._board.message = self.turn.instruction(self._app.by_keyboard)
        self._scene.refresh()
