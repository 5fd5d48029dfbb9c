"""What each seat has shown of itself in the earlier hands: how likely it is to bid and play in each style.

A finished hand shows most of a seat's cards. The rest are sampled, and each style is weighed by how well it
explains what the seat did. Only what the whole table saw is used, so one reading serves every seat.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import fsum
from operator import mul
from typing import NamedTuple

from schmear.core.hand import Hand
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import View
from schmear.players.kernel.api import Sampler
from schmear.players.kernel.constants import BID_STYLES, CARD_STYLES, CERTAIN, CLUB, SEATS
from schmear.players.learned.evidence import onlookers_evidence
from schmear.players.learned.odds import simulation_of, stakes_of

_REMEMBERED = 12  # hands
_DEALS, _STEPS, _SETTLING_STEPS = 16, 24, 300  # for each of them


class _Family(NamedTuple):
    """Of bidders, as it seems before anything is seen."""

    opponents: float  # the share of them that it makes up
    partners: float
    styles: Sequence[int]  # how common each of its own is
    # The chance that one of them plays keenly, loosely, soundly, as `regular` does and as `novice` does. The
    # teachers share the rest.
    play: Sequence[float]


# In the order of the kernel's styles: the policy, `strong`, `regular`, `novice`, and people who count a hand.
_FAMILIES = (
    _Family(0.08, 0.08, (1,), (0.55, 0.12, 0.27, 0.03, 0.01)),
    _Family(0.24, 0.38, (1,), (0.1, 0.06, 0.72, 0.08, 0.01)),
    _Family(0.14, 0.12, (1, 2, 1), (0.03, 0.05, 0.12, 0.55, 0.03)),
    _Family(0.06, 0.04, (1, 1, 1), (0.01, 0.03, 0.02, 0.08, 0.4)),
    _Family(0.48, 0.38, 4 * (1, 2, 3, 5, 6, 5, 3, 1), (0.02, 0.06, 0.06, 0.2, 0.08)),
)
_TEACHERS = CARD_STYLES - CLUB - 2
_PLAY = [
    (*family.play, *[(1 - sum(family.play)) / _TEACHERS] * _TEACHERS)
    for family in _FAMILIES
    for _ in family.styles
]
_OPPONENT = [one.opponents * style / sum(one.styles) for one in _FAMILIES for style in one.styles]
_PARTNER = [one.partners * style / sum(one.styles) for one in _FAMILIES for style in one.styles]


class Habits(NamedTuple):
    """For each seat in turn, the chance of each style, out of CERTAIN."""

    bidding: Sequence[int]
    playing: Sequence[int]


UNREAD = Habits(
    [CERTAIN // BID_STYLES] * (SEATS * BID_STYLES), [CERTAIN // CARD_STYLES] * (SEATS * CARD_STYLES)
)


def habits_of(view: View) -> Habits:
    seating = view.rules.seating
    readings = [_reading(view.rules, before, hand) for before, hand in _earlier(view)]
    bidding: list[int] = []
    playing: list[int] = []
    for seat in seating.seats:
        usual = _PARTNER if seating.team_of(seat) == view.team else _OPPONENT
        bids = _weighed(usual, [one.bidding for one in readings], seat)
        cards = _weighed([1.0] * CARD_STYLES, [one.playing for one in readings], seat)
        # One who bids well is likely to play well too, so each tells of the other.
        both = [[bid * card for card in map(mul, cards, play)] for bid, play in zip(bids, _PLAY, strict=True)]
        bidding += _chances(list(map(fsum, both)))
        playing += _chances(list(map(fsum, zip(*both, strict=True))))
    return Habits(bidding, playing)


def _earlier(view: View) -> Iterator[tuple[Standing, Hand]]:
    """The latest first, each with the score at which it was played."""
    standing = view.standing
    for hand in reversed(view.earlier[-_REMEMBERED:]):
        if hand.score:
            scores = zip(standing.scores, hand.score.change, strict=True)
            standing = Standing(tuple(score - change for score, change in scores), standing.hands_scored - 1)
        if hand.misdeal is None:
            yield standing, hand


@lru_cache(maxsize=8 * _REMEMBERED)
def _reading(rules: Rules, before: Standing, hand: Hand) -> Habits:
    simulation = simulation_of(rules, stakes_of(rules, before, hand.dealer), 1)
    sampler = Sampler(simulation, onlookers_evidence(rules, before, hand), *UNREAD)
    sampler.settle(_SETTLING_STEPS)
    return Habits(*sampler.read_styles(_DEALS, _STEPS))


def _weighed(weights: list[float], readings: list[Sequence[int]], seat: int) -> list[float]:
    count = len(weights)
    for reading in readings:
        fits = reading[seat * count : (seat + 1) * count]
        # Nobody keeps to one style, so no single hand rules any out.
        doubt = max(fits) / 30
        weights = [weight * (fit + doubt) / doubt for weight, fit in zip(weights, fits, strict=True)]
    return weights


def _chances(weights: list[float]) -> list[int]:
    total = fsum(weights)
    return [int(CERTAIN * weight / total) for weight in weights]
