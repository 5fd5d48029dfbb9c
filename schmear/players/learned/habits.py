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
from schmear.players.kernel.constants import BID_STYLES, CARD_STYLES, CERTAIN, CLUB, KEEN, PLAIN, SEATS
from schmear.players.learned.evidence import onlookers_evidence
from schmear.players.learned.odds import simulation_of, stakes_of

_REMEMBERED = 12  # hands
_DEALS, _STEPS, _SETTLING_STEPS = 16, 24, 300  # for each of them

# Before anything is seen: the chance that an opponent, and that a partner, bids keenly and timidly.
_OPPONENT, _PARTNER = (0.25, 0.07), (0.45, 0.07)
_CAUTIONS = (1, 2, 4, 5, 4, 3, 2)  # how common each is among plain bidders
# For a keen, a timid and a plain bidder: the chance that it plays keenly, loosely, and as a club player does.
_SOUND_PLAY = ((0.75, 0.14, 0.08), (0.3, 0.3, 0.2), (0.05, 0.07, 0.28))
_PLAINER = CARD_STYLES - CLUB - 1  # the styles that share the rest
_PLAY = [(*sound, *[(1 - sum(sound)) / _PLAINER] * _PLAINER) for sound in _SOUND_PLAY]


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
        plain = [(1 - sum(usual)) * share / (4 * sum(_CAUTIONS)) for share in 4 * _CAUTIONS]
        bids = _weighed([*usual, *plain], [one.bidding for one in readings], seat)
        cards = _weighed([1.0] * CARD_STYLES, [one.playing for one in readings], seat)
        # One who bids well is likely to play well too, so each tells of the other.
        both = [
            [bid * card for card in map(mul, cards, _PLAY[min(style, PLAIN)])]
            for style, bid in enumerate(bids)
        ]
        bidding += _chances(list(map(fsum, both)))
        styles = list(map(fsum, zip(*both, strict=True)))
        if seating.calls_partner:
            # Here the club style's playouts throw away bids that real club players make.
            styles[KEEN], styles[CLUB] = styles[KEEN] + styles[CLUB], 0.0
        playing += _chances(styles)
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
