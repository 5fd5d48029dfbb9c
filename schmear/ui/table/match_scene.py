"""Sitting at the table: showing a live match, and turning the mouse and keys into the person's actions."""

import pygame
from pygame import Event, Rect

from schmear.core import events
from schmear.core.actions import Action, Bid, Discard, Pass, Play
from schmear.core.cards import Card
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.play import status_text
from schmear.play.live import Happening, LiveMatch
from schmear.players.levels import keep_best
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.app import App
from schmear.ui.shell.scene import Scene
from schmear.ui.table import controls
from schmear.ui.table.board import Board
from schmear.ui.table.controls import HAND_KEY, Tool
from schmear.ui.table.handling import Handling
from schmear.ui.table.pace import Pacer, motion
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Pinned, Widget, keys

_FORCED_CARD_SECONDS = 0.6
_LONGEST_WAIT_FOR_DISK = 1.0
_SOUNDS = {
    events.Dealt: "shuffle",
    events.PickedUp: "deal",
    events.Discarded: "deal",
    events.CardPlayed: "play",
    events.TrickTaken: "trick",
}


class MatchScene(Scene):
    """What a game and a lesson have in common. They differ in their tools, and in what follows a hand."""

    board_kind: type[Board] = Board

    def __init__(self, app: App, match: LiveMatch) -> None:
        super().__init__(app)
        self.match = match
        self.pacer = Pacer()
        self.turn: Turn | None = None
        dealt = [] if match.has_begun else match.deal()
        self.board = self.board_kind(app, match.view, match.names)
        self.handling = Handling(self.board, self._offer)
        self._waited_for_disk = 0.0
        self.snap()
        self.pacer.add(dealt)
        self._show_due()

    def tools(self) -> tuple[list[Tool], list[Tool]]:
        """Those to the left of the score, and those to the right."""
        return [], []

    def hand_over(self) -> None:
        """The last trick is gathered, and the score is ready to be shown."""
        raise NotImplementedError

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
        """Drops whatever was waiting to be shown, and shows the match as it stands."""
        self.pacer.clear()
        self.handling.let_go()
        self._end_turn()
        self.board.show(self.match.view)
        self.board.message = status_text.situation(self.board.view, self.board.names)

    def deal_next(self) -> None:
        self.pacer.add(self.match.deal())
        self._show_due()

    def closed(self) -> None:
        self.match.close()

    def update(self, seconds: float) -> None:
        self.pacer.tick(seconds)
        self.board.advance(seconds)
        # Going on before the last action is on the disk would let a power cut lose two.
        self._waited_for_disk = self._waited_for_disk + seconds if self.app.store.saving else 0
        if not self.pacer.waiting and not 0 < self._waited_for_disk < _LONGEST_WAIT_FOR_DISK:
            self.pacer.add(self.match.poll())
            for happening in self.pacer.waiting:
                self.board.expect(happening.event)
        self._show_due()
        if self.turn:
            self._wait_for_person(self.turn, seconds)
        elif self.pacer.idle(self.app.preferences):
            self._move_on()

    def _show_due(self) -> None:
        while happening := self.pacer.due(self.app.preferences):
            self._show(happening)
            self.pacer.hurrying &= not self.pacer.at_finished_trick
            self.handling.follow_pointer()

    def _show(self, happening: Happening) -> None:
        event, view = happening
        self.board.show(view, event)
        self.board.remark = ""
        self.board.message = status_text.situation(view, self.board.names, event)
        if self.pacer.at_finished_trick and self.app.preferences.gather_on_click:
            self.board.message += f" {'Press Enter' if self.app.by_keyboard else 'Click'} to gather it."
        if sound := _SOUNDS.get(type(event)):
            self.app.sound(sound)
        elif isinstance(event, events.HandScored) and view.hand.bidder is not None:
            ours = view.seat in view.sides.with_seat(view.hand.bidder)
            self.app.sound("made" if event.score.made == ours else "set")
        self.refresh()

    def _move_on(self) -> None:
        view = self.board.view
        if prompt := view.prompt:
            self.turn, self.pacer.hurrying = Turn(self.board, prompt), False
            self.handling.inviting = self.turn.with_cards
            self._instruct()
            self.form.set_focus(None)
            self.refresh()
            self.turn_began()
        elif view.hand.phase is Phase.DONE:
            self.pacer.hurrying = False
            (self.hand_over if view.hand.score else self.deal_next)()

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
        else:
            self.commit(action)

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
        if turn and turn.prompt.phase is Phase.BID:
            pins += controls.bid_pins(look, layout, turn, self.attempt)
        elif turn and turn.prompt.phase is Phase.CALL:
            pins += controls.call_pins(look, layout, turn, self.attempt)
        elif turn and turn.prompt.phase is Phase.DISCARD:
            pins += controls.discard_pins(look, layout, turn, self.choose_best_discard, self.attempt)
        return Pinned(*pins, *controls.tool_pins(look, layout, *self.tools()))

    def opening_focus(self) -> Widget | None:
        # Between turns nothing has it, so that Enter hurries the table along instead of opening the menu.
        return super().opening_focus() if self.turn else None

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
                self._skip()
            return event.key in (*keys.PRESS, *keys.ARROWS)
        if event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._step(turn, keys.ARROWS[event.key][0])
        elif turn.prompt.phase is Phase.BID and (digit := keys.digit_of(event)) is not None:
            self.attempt(Bid(digit or 10))
        elif turn.prompt.phase is Phase.BID and event.key == pygame.K_p:
            self.attempt(Pass())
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
        elif turn.discard_complete or self.board.marks.chosen != set(choice.must_go):
            self.attempt(turn.discard)
        else:
            self.choose_best_discard()
            self.board.remark = "These keep your best cards. Press Enter again to discard them."

    def paint(self, painter: Painter) -> None:
        focus = self.form.focus
        on_hand = self.form.shows_focus and focus is not None and focus.key == HAND_KEY
        self.board.marks.cursor = self.turn.cursor if self.turn and on_hand else None
        if self.app.by_keyboard:
            self.board.marks.hovered = None
        self.board.paint_table(painter)
        self.paint_under_cards(painter)
        self.board.paint_cards(painter)
