"""The finished hands of a game, moment by moment, for looking back over them."""

from collections.abc import Iterator
from dataclasses import dataclass

from schmear.coach.review.decisions import PastTurn, past_turn, win_chances
from schmear.core.engine import Step, act
from schmear.core.events import Event, TrickTaken
from schmear.core.record import positions
from schmear.core.state import State
from schmear.core.view import View, view_of
from schmear.storage.saved_game import SavedGame


@dataclass(frozen=True)
class Moment:
    actions: int  # how many of the hand's are done
    state: State
    view: View  # of the seat that is reviewed
    events: tuple[Event, ...] = ()  # since the moment before
    choice: PastTurn | None = None  # that the person is about to make
    made: PastTurn | None = None  # the turn, anybody's, that has just been taken


class Playback:
    """A hand that is still being played is left out, so that nothing here can give its cards away."""

    def __init__(self, game: SavedGame, seat: int = 0) -> None:
        self.game, self.record, self.seat = game, game.record, seat
        self._dealt: list[State] = []
        self.endings: list[View] = []
        self.choices: list[list[PastTurn]] = []  # by hand
        for position in positions(game.record):
            state = position.state
            if position.actions == 0:
                dealt, choices = state, []
            if turn := past_turn(game.record, position, seat):
                choices.append(turn)
            if state.turn is None:
                self._dealt.append(dealt)
                self.endings.append(view_of(state, seat))
                self.choices.append(choices)
        self.chances = win_chances(game.record, seat)

    @property
    def hands(self) -> range:
        return range(len(self.endings))

    @property
    def last_played(self) -> int:
        """The last hand that was scored, or failing that the last thrown in."""
        return max(self.hands, key=lambda hand: (self.endings[hand].hand.score is not None, hand))

    def moments(self, hand: int) -> list[Moment]:
        """From the deal to the score. A full trick has a moment of its own, before it is gathered."""
        record, state = self.record.hands[hand], self._dealt[hand]
        choices = {choice.actions: choice for choice in self.choices[hand]}
        moments = [Moment(0, state, view_of(state, self.seat), choice=choices.get(0))]
        for done, action in enumerate(record.actions, 1):
            assert state.turn is not None
            made: PastTurn | None = PastTurn(hand, done - 1, view_of(state, state.turn), action)
            for steps in _split_at_gathering(act(state, action, record.first_scored)):
                state = steps[-1].state
                choice = choices.get(done) if state.turn == self.seat else None
                events = tuple(step.event for step in steps)
                moments.append(Moment(done, state, view_of(state, self.seat), events, choice, made))
                made = None
        return moments

    def practice(self, hand: int, moment: Moment) -> SavedGame:
        """A new game from this position. Its later deals are its own."""
        return SavedGame.new(
            self.record.cut(hand, moment.actions),
            practice=True,
            players=self.game.players,
            helped=self.game.people,
        )


def _split_at_gathering(steps: list[Step]) -> Iterator[list[Step]]:
    at = next((at for at, step in enumerate(steps) if isinstance(step.event, TrickTaken)), 0)
    return filter(None, (steps[:at], steps[at:]))
