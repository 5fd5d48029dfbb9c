"""The one or two moments that mattered, as a friend across the table would tell them."""

from collections.abc import Sequence
from typing import NamedTuple

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.wording import TRICK_ORDINALS, advice, done
from schmear.coach.verdicts import Grade, Verdict, points_scale
from schmear.core.actions import Pass
from schmear.core.hand import Phase
from schmear.core.words import capitalised

MOST = 2

Graded = tuple[PastTurn, Verdict]

_WORTH_PRAISE = 0.4  # in a four-point game, what the next best choice would have lost
_STAGES = {Phase.BID: "in the bidding", Phase.DISCARD: "before the play", Phase.CALL: "with the bid won"}


class Highlight(NamedTuple):
    turn: PastTurn
    grade: Grade
    sentence: str


def highlights(graded: Sequence[Graded], name_the_hand: bool) -> list[Highlight]:
    """The costliest faults and, where they leave room, the best choices that were made."""
    faults = sorted(
        (one for one in graded if one[1].grade.is_fault), key=lambda one: one[1].gravity, reverse=True
    )
    finest = sorted((one for one in graded if _margin(*one) >= _WORTH_PRAISE), key=lambda one: -_margin(*one))
    return [
        Highlight(turn, verdict.grade, capitalised(f"{_when(turn, name_the_hand)} {_story(turn, verdict)}."))
        for turn, verdict in [*faults, *finest][:MOST]
    ]


def greeting(graded: Sequence[Graded]) -> str:
    """For when all is graded."""
    faults = sum(verdict.grade.is_fault for _, verdict in graded)
    if not graded:
        return "You had no choices to make."
    if faults > MOST:
        return "These two moments mattered most."
    return (
        "Nicely played. I'd change nothing that matters.",
        "Just one thing I'd change.",
        "Two moments mattered.",
    )[faults]


def _margin(turn: PastTurn, verdict: Verdict) -> float:
    """How far ahead of all else a right choice was. Passing a poor hand is no feat."""
    if verdict.grade is not Grade.BEST or len(verdict.groups) < 2 or verdict.chosen == Pass():
        return 0.0
    best, (second, *_), *_ = verdict.groups
    return (best[0].utility - second.utility - 2 * second.utility_error) / points_scale(turn.view.rules)


def _when(turn: PastTurn, name_the_hand: bool) -> str:
    hand = turn.view.hand
    if hand.phase is Phase.PLAY:
        return f"in the {TRICK_ORDINALS[len(hand.tricks)]} trick{f' of hand {turn.hand + 1}' * name_the_hand}"
    return f"in hand {turn.hand + 1}" if name_the_hand else _STAGES.get(hand.phase, _STAGES[Phase.DISCARD])


def _story(turn: PastTurn, verdict: Verdict) -> str:
    rules = turn.view.rules
    did = f"you {done(rules, verdict.chosen)}"
    if verdict.grade.is_fault:
        return f"{verdict.in_hindsight or did}; {advice(rules, verdict)}"
    return f"{did}, and that was exactly right"
