"""Ways of bidding that are met at a kitchen table. The club weights learn to foretell each."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import product
from random import Random
from statistics import fmean

from schmear.core.actions import Action, Bid, Misdeal, Pass
from schmear.core.bidding import still_bidding
from schmear.core.cards import ACE, JACK, KING, QUEEN, SUITS, TEN, Suit
from schmear.core.game import Game
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.players import novice, regular
from schmear.players.game_strategy import bidders_would_go_out
from schmear.players.kernel.constants import NERVES
from schmear.players.learned import strong
from schmear.players.regular.prospects import best_prospects

Bidder = Callable[[View], Action]

_HONOURS = {ACE: 1.5, KING: 1, QUEEN: 0.6, JACK: 0.3}
_LOWS = (1, 0.6, 0.3)  # the three lowest trumps
_SAMPLE_DEALS = 24
# In shares of the points: the least nerve, from what an ordinary hand takes, and the step to the next.
_LEAST_NERVE, _NERVE_STEP = -0.36, 0.08


class HandCounter:
    """A person who sizes up a suit by a sum of their own, and goes no higher than it seems worth.

    Only what the arguments say is told to the network. The rest is drawn afresh for each person.
    """

    def __init__(self, nerve: int, jumps: bool, is_rough: bool, rng: Random) -> None:
        self._jumps, self._rng = jumps, rng
        self._nerve = _LEAST_NERVE + _NERVE_STEP * (nerve + rng.uniform(-0.5, 0.5))
        self._weights = [rng.uniform(0.2, 1) for _ in range(4)] + [rng.uniform(-0.3, 0.5) for _ in range(2)]
        self._slope = rng.uniform(0.2, 0.4) if is_rough else rng.uniform(0.3, 0.6)
        self._moodiness = rng.uniform(0, 0.1) * is_rough
        self._deference, self._alarm = rng.choice((0, 0.1, 0.25, 1)), rng.choice((0, 0, 0.15, 0.3))

    def __call__(self, view: View) -> Action:
        assert view.prompt is not None
        actions, hand = view.prompt.actions, view.hand
        if Misdeal() in actions and self._rng.random() < 0.9:
            return Misdeal()
        limit = min(self._share(view), 1) * view.rules.points
        bids = [one for one in actions if isinstance(one, Bid) and one.amount <= limit]
        if not bids:
            return Pass() if Pass() in actions else actions[0]
        is_last = {view.seat, hand.bidder}.issuperset(still_bidding(view.rules, hand))
        return bids[-1] if self._jumps and not is_last else bids[0]

    def trump(self, view: View) -> Suit:
        held = [suit for suit in SUITS if any(card.suit is suit for card in view.cards)]
        return max(held, key=lambda suit: self._sum(_merits(view, suit)))

    def _sum(self, merits: Sequence[float]) -> float:
        return sum(merit * max(0, weight) for merit, weight in zip(merits, self._weights, strict=True))

    def _share(self, view: View) -> float:
        """Of the points, that it would undertake."""
        taken, merits = _ordinary_hand(view.rules)
        size = self._sum(_merits(view, self.trump(view))) / self._sum(merits)
        share = taken + self._nerve + self._slope * (size - 1) + self._rng.gauss(0, self._moodiness)
        if view.hand.bidder in view.sides.with_seat(view.seat):
            return share - self._deference
        return share + self._alarm * bidders_would_go_out(view)


@lru_cache(maxsize=64)
def _merits(view: View, suit: Suit) -> tuple[float, ...]:
    """Length, honours, prizes, the chance of Low, count for Game, and side Aces."""
    order = ranking(view.rules, suit)
    trumps = order.trumps_in(view.cards)
    lows = zip(filter(order.can_be_high_or_low, reversed(order.trumps)), _LOWS, strict=False)
    return (
        len(trumps),
        sum(_HONOURS.get(card.rank, 0) for card in trumps),
        4 * sum(map(order.prize_worth, trumps)) / view.rules.points,
        max(worth * (card in trumps) for card, worth in lows),
        sum(card.rank == TEN and card in trumps for card in view.cards),
        sum(card.rank == ACE and card not in trumps for card in view.cards),
    )


@lru_cache(maxsize=64)
def _ordinary_hand(rules: Rules) -> tuple[float, list[float]]:
    """The share of the points that it takes in its best suit, and its merits there."""
    views = [Game.new(rules, number).deal().view(0) for number in range(_SAMPLE_DEALS)]
    prospects = list(map(best_prospects, views))
    merits = (_merits(view, one.trump) for view, one in zip(views, prospects, strict=True))
    return fmean(one.expected for one in prospects) / rules.points, list(
        map(fmean, zip(*merits, strict=True))
    )


def _strong(rng: Random) -> Bidder:
    return partial(strong.choose, seed=0, boldness=rng.choice((-1, 0, 0, 1)))


def _regular(boldness: float, rng: Random) -> Bidder:
    return partial(regular.choose, boldness=boldness + rng.uniform(-0.4, 0.4))


def _novice(boldness: float, rng: Random) -> Bidder:
    return partial(novice.choose, seed=rng.getrandbits(16), boldness=boldness)


COUNTERS = [
    partial(HandCounter, nerve, jumps, is_rough)
    for is_rough, jumps, nerve in product((False, True), (False, True), range(NERVES))
]
# In the order of the kernel's styles, after the keen one. Each makes a person who bids so.
BIDDERS: list[Callable[[Random], Bidder]] = [
    _strong,
    *(partial(level, boldness) for level in (_regular, _novice) for boldness in (-1, 0, 1)),
    *COUNTERS,
]
