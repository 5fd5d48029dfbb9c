"""The one table. It shows a live match at its own pace, and waits for the person at their turns."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Event

from schmear.core import events
from schmear.core.actions import Action, Play
from schmear.core.cards import Card
from schmear.core.hand import Phase
from schmear.play.live import LiveMatch, SeenEvent
from schmear.talk import narration, status_text
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Bindings, dispatch
from schmear.ui.shell.scene import Scene
from schmear.ui.table import action_panels, controls
from schmear.ui.table.accessible import ASKING_BINDINGS, table_parts
from schmear.ui.table.curtain import Curtain
from schmear.ui.table.mode import Mode
from schmear.ui.table.pace import Pacer
from schmear.ui.table.person_input import PersonInput
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Pinned, Widget
from schmear.ui.widgets.accessible import Accessible

_LONGEST_WAIT_FOR_DISK = 1.0
_SOUNDS = {
    events.Dealt: "shuffle",
    events.PickedUp: "deal",
    events.Discarded: "deal",
    events.CardPlayed: "play",
    events.TrickTaken: "trick",
}


class TableScene(Scene):
    """Games, lessons and puzzles differ only in their mode."""

    BINDINGS: Bindings = (*ASKING_BINDINGS, *Scene.BINDINGS)

    def __init__(self, app: App, match: LiveMatch, mode: Callable[["TableScene"], Mode]) -> None:
        super().__init__(app)
        self.match, self.curtain, self.pacer = match, Curtain(match), Pacer()
        self._waited_for_disk = 0.0
        self._expected: SeenEvent | None = None
        dealt = [] if match.has_begun else match.deal()
        self.mode = mode(self)
        self.board = self.mode.board_kind(app, self.curtain.filtered(match.view), match.names)
        self.input = PersonInput(self, self.board, self.mode, self._check, self._hurry)
        self.snap()
        self._add(dealt)

    @property
    def turn(self) -> Turn | None:
        return self.input.turn

    def load(self, match: LiveMatch) -> None:
        """Goes to another match, which has begun."""
        self.match.close()
        self.match, self.curtain, self.pacer = match, Curtain(match), Pacer()
        self.snap()

    def snap(self) -> None:
        """Drops whatever was waiting to be shown, and shows the match as it stands."""
        board, match = self.board, self.match
        self.input.drag.let_go()
        self._end_turn()
        self.pacer.clear()
        self.curtain.awaited = None
        board.names, board.players = match.names, match.players
        board.people = match.people if self.curtain.shared else ()
        board.show(self.curtain.filtered(match.view))
        board.message = self._situation()

    def deal_next(self) -> None:
        self._add(self.match.deal())

    def commit(self, action: Action) -> None:
        seen_events = self.match.act(action)
        self._end_turn(action.card if isinstance(action, Play) else None)
        self._add(seen_events)

    def finish_hand(self) -> None:
        """A computer plays the person's cards to the end of the hand."""
        if self.match.finish_hand():
            self._end_turn()
            self.board.message = self._situation()

    def rename(self, names: Sequence[str]) -> None:
        for seat, name in enumerate(names):
            if name != self.match.names[seat]:
                self.match.rename(seat, name)
        self.board.names = self.match.names
        if self.turn is None:
            self.board.message = self._situation()
        self.refresh()

    def update(self, seconds: float) -> None:
        self.pacer.tick(seconds)
        self.curtain.tick(seconds)
        self.board.advance(seconds)
        # Going on before the last action is on the disk would let a power cut lose two.
        self._waited_for_disk = self._waited_for_disk + seconds if self.app.store.saving else 0
        if not self.pacer.waiting and not 0 < self._waited_for_disk < _LONGEST_WAIT_FOR_DISK:
            self.pacer.add_thought(self.match.poll())
        self._show_due()
        if self.pacer.waiting and self.pacer.waiting[0] is not self._expected and self.pacer.has_rested:
            self._expected = self.pacer.waiting[0]
            self.board.expect(*self.curtain.filtered_event(self._expected))
        self.mode.update(seconds)
        if self.turn is None and self.pacer.idle(self.app.preferences) and not self.board.busy:
            self._move_on()

    def _check(self, action: Action) -> None:
        self.match.check(action)

    def _end_turn(self, played: Card | None = None) -> None:
        self.input.end_turn()
        if self.curtain.close_if_due(played is not None):
            self.board.turn_face_down(self.curtain.filtered(self.board.view), played)
            self.board.message = ""
            self.app.forget_messages()

    def _add(self, seen_events: list[SeenEvent]) -> None:
        self.pacer.add(seen_events)
        self._show_due()

    def _show_due(self) -> None:
        self.pacer.playing_out = self.match.finishing or (self.pacer.playing_out and bool(self.pacer.waiting))
        while seen := self.pacer.due(self.app.preferences):
            self._show(self.curtain.filtered_event(seen))
            self.pacer.hurrying &= not self.pacer.at_finished_trick

    def _show(self, seen: SeenEvent) -> None:
        (event, view), board = seen, self.board
        board.show(view, event)
        board.remark, board.message = "", self._situation(event)
        if self._gathering:
            board.message += f" {'Press Enter' if self.app.by_keyboard else 'Click'} to gather it."
        if self.app.reader:
            self.app.say(narration.happened(board.table_names, event, board.order))
        if sound := _SOUNDS.get(type(event)):
            self.app.sound(sound)
        elif isinstance(event, events.HandScored) and view.hand.bidder is not None:
            ours = any(seat in self.match.people for seat in view.sides.with_seat(view.hand.bidder))
            self.app.sound("made" if event.score.made == ours else "set")
        self.input.drag.follow_pointer()
        self.mode.shown(seen)
        self.refresh()

    @property
    def _gathering(self) -> bool:
        return self.pacer.at_finished_trick and self.pacer.waits_for_a_click(self.app.preferences)

    def _situation(self, event: events.Event | None = None) -> str:
        board = self.board
        if self.curtain.awaited is not None:
            return status_text.curtain_call(board.table_names, self.curtain.awaited)
        if self.match.finishing and board.view.hand.turn == board.view.seat:
            return "The hand is being played out."
        return status_text.situation(board.view, board.names, event, board.people)

    def _move_on(self) -> None:
        """Everything so far has been shown."""
        view = self.board.view
        if self.match.conceded:
            self.mode.game_over()
        elif self.curtain.ask_next_person():
            self.pacer.hurrying = False
            self.board.show(self.curtain.filtered(view))
            self.board.message = self._situation()
            self.refresh()
        elif view.hand.phase is Phase.DONE:
            self.pacer.hurrying = False
            (self.mode.hand_over if view.hand.score else self.mode.thrown_in)()
        elif self.match.awaits_person and not self.curtain.closed and view.prompt:
            self.pacer.hurrying = False
            self.input.begin_turn(view.prompt)

    def _hurry(self, confirming: bool) -> None:
        """Between turns. Only a key or its own button lifts the curtain, and not a stray click."""
        if self.curtain.awaited is None:
            self.pacer.skip()
            self.board.advance(99)
        elif confirming and self.curtain.lift():
            self.snap()

    def back(self) -> None:
        self.mode.back()

    def closed(self) -> None:
        self.mode.turn_ended()
        self.match.close()

    def build(self) -> Widget:
        metrics, layout, pins = self.app.metrics, self.board.layout, self.input.pins()
        if self.curtain.awaited is not None:
            whose = self.board.table_names.party([self.curtain.awaited]).possessive
            pins += action_panels.curtain_pins(metrics, layout, f"{whose} turn", partial(self._hurry, True))
        return Pinned(*pins, *self.mode.pins(), *controls.tool_pins(metrics, layout, *self.mode.tools()))

    def opening_focus(self) -> Widget | None:
        # Between turns nothing has it, so that Enter hurries the table along instead of opening the menu.
        asking = self.turn or self.curtain.awaited is not None
        return self.mode.opening_focus() or (super().opening_focus() if asking else None)

    def handle(self, event: Event) -> None:
        is_key = event.type == pygame.KEYDOWN
        if not (is_key and dispatch(self.mode.BINDINGS, self.mode, event)) and not self.input.handle(event):
            super().handle(event)

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        awaited = self.turn is not None or self.curtain.awaited is not None or self._gathering
        press = partial(self.input.offer, dropped=False)
        return table_parts(self.board, self.turn, [*parts, *self.mode.accessible()], press, awaited)

    def paint(self, painter: Painter) -> None:
        self.input.show_cursor()
        self.board.paint_table(painter)
        self.mode.paint_under_cards(painter)
        self.form.paint(painter)
        self.board.paint_cards(painter)
        self.mode.paint_over_cards(painter)
