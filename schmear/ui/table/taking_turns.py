"""The person's turns: beginning one, and checking and making the choice that ends it."""

from collections.abc import Sequence
from functools import partial

from schmear.core.actions import Action, Bid, Discard, Play
from schmear.core.cards import Card
from schmear.core.contract import BidKind, Contract
from schmear.core.dead_hand import DeadHand
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.view import Prompt
from schmear.play.live import LiveMatch, SeenEvent
from schmear.players.levels import keep_best
from schmear.talk import status_text
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.table import controls
from schmear.ui.table.handling import Handling
from schmear.ui.table.pace import motion
from schmear.ui.table.showing import ShowingScene
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Emphasis

_FORCED_CARD_SECONDS = 0.6
_DEAD_HAND = {DeadHand.REST_ARE_MINE: "The rest are mine", DeadHand.THROW_IN: "Throw it in"}


class TurnsScene(ShowingScene):
    offers_to_finish = False  # a dead hand

    def __init__(self, app: App, match: LiveMatch) -> None:
        super().__init__(app, match)
        self.turn: Turn | None = None
        self.handling = Handling(self.board, self._offer)
        dealt = list(self.pacer.waiting)
        self.snap()
        self.pacer.add(dealt)
        self._show_due()

    def turn_began(self) -> None:
        pass

    def turn_ended(self) -> None:
        pass

    def commit(self, action: Action) -> None:
        """The person has chosen a legal action."""
        self.pacer.add(self._expected(self.match.act(action)))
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

    def _show(self, seen_event: SeenEvent) -> None:
        super()._show(seen_event)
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
        board, by_keyboard = self.board, self.app.by_keyboard
        chosen = self.turn is not None and self.turn.six_are_chosen
        board.message = (
            status_text.ready_to_discard(by_keyboard)
            if chosen
            else status_text.instruction(board.view, by_keyboard)
        )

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
            self._instruct()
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
        self._instruct()
        self.form.set_focus(None)
        self.refresh()
