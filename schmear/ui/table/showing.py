"""Showing a live match at the table's own pace, and keeping each person's cards from the others."""

from schmear.core import events
from schmear.core.hand import Phase
from schmear.core.view import Prompt, View
from schmear.play.live import LiveMatch, SeenEvent
from schmear.talk import narration, status_text
from schmear.talk.table_names import as_all_see
from schmear.ui.shell.app import App
from schmear.ui.shell.scene import Scene
from schmear.ui.table.board import Board
from schmear.ui.table.pace import Pacer

_LONGEST_WAIT_FOR_DISK = 1.0
_CURTAIN_SECONDS = 0.5  # before it can be lifted, so that a key meant to hurry the table shows nobody's cards
_SOUNDS = {
    events.Dealt: "shuffle",
    events.PickedUp: "deal",
    events.Discarded: "deal",
    events.CardPlayed: "play",
    events.TrickTaken: "trick",
}


class ShowingScene(Scene):
    """Where several people share the screen, a hand is face up only during its person's turn."""

    board_kind: type[Board] = Board

    def __init__(self, app: App, match: LiveMatch) -> None:
        super().__init__(app)
        self.match = match
        self.pacer = Pacer()
        self.shared = len(match.people) > 1
        self.hidden = self.shared  # the viewer's cards
        self.curtain: int | None = None  # the seat whose person is awaited
        self._curtain_seconds = self._waited_for_disk = 0.0
        self.pacer.add([] if match.has_begun else match.deal())
        self.board = self.board_kind(app, self._seen(match.view), match.names)
        self.board.players = match.players
        self.board.people = match.people if self.shared else ()

    def begin_turn(self, prompt: Prompt) -> None:
        raise NotImplementedError

    def hand_over(self) -> None:
        """The last trick is gathered, and the score is ready to be shown."""
        raise NotImplementedError

    def snap(self) -> None:
        """Drops whatever was waiting to be shown, and shows the match as it stands."""
        self.pacer.clear()
        self.curtain = None
        self.board.show(self._seen(self.match.view))
        self.board.message = self._situation()

    def deal_next(self) -> None:
        self.pacer.add(self.match.deal())
        self._show_due()

    def lift_curtain(self) -> None:
        if self.curtain is not None and self._curtain_seconds >= _CURTAIN_SECONDS:
            self.match.pass_to_next_person()
            self.hidden = False
            self.snap()

    def closed(self) -> None:
        self.match.close()

    def update(self, seconds: float) -> None:
        self.pacer.tick(seconds)
        self.board.advance(seconds)
        self._curtain_seconds += seconds
        # Going on before the last action is on the disk would let a power cut lose two.
        self._waited_for_disk = self._waited_for_disk + seconds if self.app.store.saving else 0
        if not self.pacer.waiting and not 0 < self._waited_for_disk < _LONGEST_WAIT_FOR_DISK:
            self.pacer.add_thought(self._expected(self.match.poll()))
        self._show_due()

    def _expected(self, seen_events: list[SeenEvent]) -> list[SeenEvent]:
        for seen_event in seen_events:
            self.board.expect(*seen_event)
        return seen_events

    def _seen(self, view: View) -> View:
        if self.shared and (view.hand.turn not in (view.seat, None) or view.hand.phase is Phase.DONE):
            self.hidden = True
        return as_all_see(view) if self.hidden else view

    def _situation(self, event: events.Event | None = None) -> str:
        board = self.board
        if self.match.finishing and board.view.hand.turn == board.view.seat:
            return "The hand is being played out."
        return status_text.situation(board.view, board.names, event, board.people)

    def _show_due(self) -> None:
        self.pacer.playing_out = self.match.finishing or (self.pacer.playing_out and bool(self.pacer.waiting))
        while seen_event := self.pacer.due(self.app.preferences):
            self._show(seen_event)
            self.pacer.hurrying &= not self.pacer.at_finished_trick

    def _show(self, seen_event: SeenEvent) -> None:
        event, view, board = seen_event.event, self._seen(seen_event.view), self.board
        board.show(view, event)
        board.remark, board.message = "", self._situation(event)
        if self.pacer.at_finished_trick and self.pacer.waits_for_a_click(self.app.preferences):
            board.message += f" {'Press Enter' if self.app.by_keyboard else 'Click'} to gather it."
        if self.app.reader:
            self.app.say(narration.happened(board.table_names, event, board.order))
        if sound := _SOUNDS.get(type(event)):
            self.app.sound(sound)
        elif isinstance(event, events.HandScored) and view.hand.bidder is not None:
            ours = any(seat in self.match.people for seat in view.sides.with_seat(view.hand.bidder))
            self.app.sound("made" if event.score.made == ours else "set")
        self.refresh()

    def _move_on(self) -> None:
        """Everything so far has been shown."""
        view, awaited = self.board.view, self.match.next_person
        own_turn = view.hand.turn == view.seat and not self.match.finishing
        if awaited is not None or (own_turn and self.hidden):
            self._draw_curtain(view.seat if awaited is None else awaited)
        elif own_turn and view.prompt:
            self.pacer.hurrying = False
            self.begin_turn(view.prompt)
        elif view.hand.phase is Phase.DONE:
            self.pacer.hurrying = False
            (self.hand_over if view.hand.score else self.deal_next)()

    def _draw_curtain(self, seat: int) -> None:
        if self.curtain is None:
            self.curtain, self._curtain_seconds, self.pacer.hurrying = seat, 0.0, False
            name = self.board.names[seat]
            passing = "" if name == "You" else f"Pass the computer to {name}. "
            self.board.message = f"{passing}Everyone else, look away."
            self.refresh()
