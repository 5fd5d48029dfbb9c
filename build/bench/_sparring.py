"""Strangers that are kept for tuning: each is drawn at random, and no figure is reported against them."""

from random import Random

from train.teachers import Gives, Leads, Takes, Teacher

from schmear.core.actions import Action, Bid, CallTrump, Pass, Play
from schmear.core.cards import ACE, KING, QUEEN, SUITS, Suit
from schmear.core.hand import Phase
from schmear.core.ranking import ranking
from schmear.core.view import View
from schmear.players import novice
from schmear.players.deductions import Deductions


class SparringPartner:
    """It sizes up a suit by a sum of its own: so much a trump, an honour, a prize and the lowest card."""

    def __init__(self, seed: str) -> None:
        rng = Random(seed)
        self._cards = Teacher(rng.choice(list(Leads)), rng.choice(list(Gives)), rng.choice(list(Takes)))
        self._length, self._honour, self._prize, self._low = (rng.uniform(0.2, 1) for _ in range(4))
        self._nerve, self._jumps = rng.uniform(0.08, 0.34), rng.random() < 0.5

    def choose(self, view: View) -> Action:
        hand = view.hand
        suits = [suit for suit in SUITS if any(card.suit is suit for card in view.cards)]
        trump = hand.trump or max(suits, key=lambda suit: self._share(view, suit))
        if hand.phase is Phase.BID:
            return self._bid(view, (self._nerve + self._share(view, trump)) * view.rules.points)
        if hand.phase is Phase.CALL:
            return CallTrump(trump)
        if hand.phase is Phase.PLAY:
            return Play(self._cards.card(Deductions(view, trump)))
        return novice.choose(view, 0)

    def _share(self, view: View, suit: Suit) -> float:
        """Of the points, beyond what it hopes for with any hand."""
        order = ranking(view.rules, suit)
        trumps = order.trumps_in(view.cards)
        honours = sum({ACE: 1.5, KING: 1, QUEEN: 0.6}.get(card.rank, 0) for card in trumps)
        prizes = 3 * sum(map(order.prize_worth, trumps)) / view.rules.points
        total = self._length * len(trumps) + self._honour * honours + self._prize * prizes
        total += self._low * (order.ends[1] in trumps)
        return 0.32 * total / (3 * self._length + 1.2 * self._honour + (self._prize + self._low) / 3)

    def _bid(self, view: View, limit: float) -> Action:
        assert view.prompt is not None
        actions = view.prompt.actions
        limit -= view.hand.bidder in view.sides.with_seat(view.seat)
        bids = [
            one for one in actions if isinstance(one, Bid) and one.amount <= min(limit, view.rules.points)
        ]
        if not bids:
            return Pass() if Pass() in actions else actions[0]
        return bids[-1] if self._jumps and view.seat != view.hand.dealer else bids[0]
