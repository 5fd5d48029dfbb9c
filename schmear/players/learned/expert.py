"""The `expert` level: the learned policy, checked by playing each choice out on many likely deals."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import sqrt
from threading import Event

from schmear.core.actions import Action, Discard
from schmear.core.cards import Suit
from schmear.core.engine import check_legal
from schmear.core.view import View
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import SUM_MADE, SUM_PLAYED, SUM_POINTS, SUM_UTILITY, SUM_WINS
from schmear.players.learned.candidates import Candidate
from schmear.players.learned.deliberation import Deliberation, decide

# Uncompiled, the few deals that there is time for would tell less than the policy knows.
_WORK = 9_000_000 if COMPILED else 0
_ROUNDS_FOR_VALUES = 3 if COMPILED else 1


@dataclass(frozen=True, slots=True)
class ChoiceValue:
    """All for the team of the seat to act. Each error is that of the difference from the chosen action."""

    action: Action
    points: float  # the expected net points of the hand
    error: float
    utility: float  # the gain in the chance of winning the game, on the scale of points
    utility_error: float
    win_chance: float
    make_chance: float  # that the bidders make their bid; for a bid, that it is made if nobody outbids it
    suit: Suit | None  # the trump that goes with it, where none is named yet


@dataclass(frozen=True, slots=True)
class Evaluation:
    choice: Action  # it keeps to convention unless that is a slip, so another's utility may be higher
    values: tuple[ChoiceValue, ...]
    expected: Action  # by a sound club player; it is among the values

    @property
    def gain(self) -> float:
        """The utility of the choice, less that of the expected action."""
        utility = {value.action: value.utility for value in self.values}
        return utility[self.choice] - utility[self.expected]


def choose(
    view: View, seed: int, effort: float = 1.0, cancel: Event | None = None, boldness: float = 0.0
) -> Action:
    """`boldness` runs from -1 to 1. It only tips the close calls between bidding and passing."""
    return decide(view, seed, _WORK * effort, cancel, boldness)


def evaluate(
    view: View, seed: int, effort: float = 1.0, cancel: Event | None = None, include: Iterable[Action] = ()
) -> Evaluation:
    """What `choose` answers, and the value of every legal action: of discards, a shortlist and `include`."""
    thought = Deliberation(view, seed, _WORK * effort, cancel, 0.0, reports=True)
    watched = list(thought.candidates)
    for action in include:
        check_legal(view, action)
        if isinstance(action, Discard) and all(action != one.action for one in watched):
            watched.append(thought.shortlist.other_discard(action))
    chosen = thought.decide(watched, _ROUNDS_FOR_VALUES)
    best: dict[Action, ChoiceValue] = {}
    for candidate in watched:
        value = _value(thought, candidate, chosen)
        if value.action not in best or value.utility > best[value.action].utility:
            best[value.action] = value
    best[chosen.action] = _value(thought, chosen, chosen)
    return Evaluation(chosen.action, tuple(best.values()), thought.convention.expected)


def _value(thought: Deliberation, candidate: Candidate, chosen: Candidate) -> ChoiceValue:
    trial = thought.trial

    def measured(measure: int) -> tuple[float, float]:
        """The chosen action was tried on the most deals, so the others are measured from it."""
        gap, variance, _ = trial.difference(candidate, chosen, measure)
        return trial.mean(chosen, measure) + gap, sqrt(variance)

    played = trial.mean(candidate, SUM_PLAYED)
    return ChoiceValue(
        candidate.action,
        *measured(SUM_POINTS),
        *measured(SUM_UTILITY),
        min(1.0, max(0.0, measured(SUM_WINS)[0])),
        trial.mean(candidate, SUM_MADE) / played if played else 0.0,
        candidate.suit,
    )
