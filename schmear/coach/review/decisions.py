"""Going back over one seat's decisions in a hand, or in a whole game."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import takewhile
from threading import Event
from typing import NamedTuple

from schmear.coach.verdicts import Verdict, judge
from schmear.core.actions import Action
from schmear.core.record import Position, Record, opening_state, positions, replay
from schmear.core.seating import Scores
from schmear.core.state import State
from schmear.core.view import View, view_of

Progress = Callable[[int, int], None]  # told how many decisions are graded, and how many there are

_COSTLIEST = 3


class PastTurn(NamedTuple):
    """A turn at which a seat had more than one thing to do."""

    hand: int  # from 0
    actions: int  # done before it
    view: View
    chosen: Action


@dataclass(frozen=True)
class Decision:
    hand: int  # from 0
    actions: int  # how many came before it in that hand, so `record.cut(hand, actions)` is its position
    verdict: Verdict


class WinChance(NamedTuple):
    hand: int | None  # the scored hand, from 0, that this follows; None at the start of the game
    scores: Scores
    chance: float  # for the seat's team, between teams of equal strength; a shared win is a share


@dataclass(frozen=True)
class GameReview:
    decisions: tuple[Decision, ...]
    chances: tuple[WinChance, ...]
    hands: int = 1  # dealt, and not thrown in

    @property
    def loss_per_hand(self) -> float:
        """The expected net points that the seat's choices gave up."""
        return sum(decision.verdict.cost for decision in self.decisions) / max(1, self.hands)

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """Up to three faults."""
        faults = [decision for decision in self.decisions if decision.verdict.grade.is_fault]
        faults.sort(key=lambda fault: fault.verdict.gravity, reverse=True)
        return tuple(faults[:_COSTLIEST])


def review_hand(
    record: Record,
    hand: int,
    seat: int = 0,
    seed: int = 0,
    progress: Progress | None = None,
    cancel: Event | None = None,
    effort: float = 1.0,
) -> tuple[Decision, ...]:
    """Each turn of the hand (from 0) at which the seat had a choice. `cancel` makes it raise Cancelled."""
    so_far = takewhile(lambda position: position.hand <= hand, positions(record))
    return _graded(record, (one for one in so_far if one.hand == hand), seat, seed, progress, cancel, effort)


def review_game(
    record: Record,
    seat: int = 0,
    seed: int = 0,
    progress: Progress | None = None,
    cancel: Event | None = None,
    effort: float = 1.0,
) -> GameReview:
    """The same grades as `review_hand` gives, for every hand."""
    decisions = _graded(record, positions(record), seat, seed, progress, cancel, effort)
    thrown_in = sum(hand.score is None for hand in replay(record).state.finished)
    return GameReview(decisions, win_chances(record, seat), len(record.hands) - thrown_in)


def win_chances(record: Record, seat: int = 0) -> tuple[WinChance, ...]:
    """At the start, and after each scored hand."""
    scored = [(one.hand, one.state) for one in positions(record) if one.state.hand and one.state.hand.score]
    states: list[tuple[int | None, State]] = [(None, opening_state(record)), *scored]
    return tuple(WinChance(hand, state.standing.scores, _chance(state, seat)) for hand, state in states)


def _chance(state: State, seat: int) -> float:
    from schmear.players.learned.odds import win_chance

    standing, team = state.standing, state.rules.seating.team_of(seat)
    if standing.over:
        return (team in standing.winners) / len(standing.winners)
    return win_chance(state.rules, standing.scores, standing.hands_scored, state.next_dealer, team)


def past_turn(record: Record, position: Position, seat: int) -> PastTurn | None:
    hand, done, state = position
    actions = record.hands[hand].actions
    if state.turn == seat and done < len(actions) and (view := view_of(state, seat)).has_choice:
        return PastTurn(hand, done, view, actions[done])
    return None


def _graded(
    record: Record,
    among: Iterable[Position],
    seat: int,
    seed: int,
    progress: Progress | None,
    cancel: Event | None,
    effort: float,
) -> tuple[Decision, ...]:
    turns = list(filter(None, (past_turn(record, position, seat) for position in among)))
    decisions: list[Decision] = []
    for hand, done, view, chosen in turns:
        if progress:
            progress(len(decisions), len(turns))
        decisions.append(Decision(hand, done, judge(view, chosen, seed, cancel, effort)))
    if progress:
        progress(len(turns), len(turns))
    return tuple(decisions)
