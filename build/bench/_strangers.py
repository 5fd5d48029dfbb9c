"""Five rule-of-thumb players, kept for measuring. Neither training nor tuning may ever meet them.

Each has its own way to size up a hand, to lead and to follow. They play at tables of four, in two teams.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import pow

from schmear.core.actions import Action, Bid, CallTrump, Discard, Pass, Play
from schmear.core.cards import ACE, JACK, KING, QUEEN, SUITS, TEN, Card, Cards, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase, Played
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.tricks import winning_play
from schmear.core.view import View
from schmear.players.seeded_random import SeededRandom


def _sure_points(order: Ranking, cards: Cards) -> float:
    """Only what is in the hand, with something for length."""
    trumps = order.trumps_in(cards)
    ranks = {card.rank for card in trumps if card.suit is order.trump}
    tops = len(ranks & {ACE, KING, QUEEN})
    guarded = sum(map(order.prize_worth, trumps)) * (1 if len(trumps) >= 3 and tops else 0.3)
    caught = (order.rules.points - 3) * (0.18 * tops + 0.15 * (ACE in ranks))
    high = 1 if ACE in ranks else 0.5 * (KING in ranks)
    return high + (2 in ranks) + 0.5 * (3 in ranks) + 0.7 * guarded + caught + 0.35 * (len(trumps) - 1)


def _by_length(order: Ranking, cards: Cards) -> float:
    trumps = order.trumps_in(cards)
    honours = sum(card.rank >= QUEEN for card in trumps) + any(card.rank == ACE for card in trumps)
    return order.rules.points * (0.16 + 0.54 * len(trumps) / pow(len(cards), 0.85) + 0.07 * honours)


def _by_count(order: Ranking, cards: Cards) -> float:
    """A count, as in bridge."""
    counts = {ACE: 5, KING: 3.5, QUEEN: 2.5, JACK: 3, 2: 3, 3: 2}
    total = sum(counts.get(card.rank, 1.5) if order.is_trump(card) else card.rank == ACE for card in cards)
    return order.rules.points * (0.2 + total / (14 + len(cards)) + order.rules.points / 100)


@dataclass(frozen=True)
class Stranger:
    size_up: Callable[[Ranking, Cards], float]
    ceiling: float  # the share of the points above which it never bids
    jumps: bool  # bids its limit at once
    leads: str  # "trumps", "aces" or "low"
    schmears: bool  # on partner's trick
    hopeful: bool  # even while opponents have yet to play
    ruffs_for: int  # the least count for which it trumps a trick
    slips: float  # the share of its cards played without thought

    def choose(self, view: View) -> Action:
        prompt = view.prompt
        assert prompt is not None
        suit = view.hand.trump or max(SUITS, key=lambda suit: self._worth(view, suit))
        order = ranking(view.rules, suit)
        if prompt.phase is Phase.BID:
            return self._bid(view, prompt.actions, self._worth(view, suit))
        if prompt.phase is Phase.CALL:
            return CallTrump(suit)
        if choice := prompt.discard:
            ranked = sorted(choice.may_go, key=lambda card: self._keeping(order, card))
            poor = sum(not order.is_trump(card) and card.rank < KING for card in ranked)
            return Discard(tuple(ranked[: max(choice.least, min(poor, choice.most))]))
        legal = [one.card for one in prompt.actions if isinstance(one, Play)]
        if not view.hand.trump:
            legal = [card for card in legal if card.suit is suit]
        dice = SeededRandom(view, 0)
        if dice.roll() < self.slips:
            return Play(dice.pick(legal))
        return Play(self._follow(view, order, legal) if view.hand.trick else self._lead(view, order, legal))

    def _worth(self, view: View, suit: Suit) -> float:
        held = any(card.suit is suit for card in view.cards)
        return self.size_up(ranking(view.rules, suit), view.cards) if held else -1

    def _bid(self, view: View, actions: Sequence[Action], worth: float) -> Action:
        over_partner = view.hand.bidder in view.rules.seating.seats_of(view.team)
        limit = min(worth - 0.7 * over_partner, self.ceiling * view.rules.points)
        bids = [one for one in actions if isinstance(one, Bid) and one.amount <= limit]
        if not bids:
            return Pass() if Pass() in actions else actions[0]
        return bids[-1] if self.jumps and view.seat != view.hand.dealer else bids[0]

    def _keeping(self, order: Ranking, card: Card) -> tuple[bool, int, int]:
        rank = KING if card.rank == TEN and self.schmears else card.rank
        return order.is_trump(card), order.prize_worth(card), rank

    def _lead(self, view: View, order: Ranking, legal: list[Card]) -> Card:
        trumps = [card for card in order.trumps_in(legal) if not order.prize_worth(card)]
        sides = [card for card in legal if not order.is_trump(card)]
        top = max(trumps, key=order.strength, default=None)
        attacking = view.hand.bidder in view.rules.seating.seats_of(view.team)
        if top and attacking:
            is_boss = not any(order.beats(card, top) for card in view.unseen)
            early = len(view.hand.tricks) < (1 if self.leads == "low" else TRICKS // 2)
            if self.leads == "trumps" or not view.hand.tricks or (is_boss and early):
                return top
        if self.leads != "low" and (highs := [card for card in sides if card.rank >= KING]):
            return max(highs, key=order.strength)
        if not sides and top:
            return top
        return min(sides or legal, key=lambda card: _cost(order, card))

    def _follow(self, view: View, order: Ranking, legal: list[Card]) -> Card:
        trick, partners = view.hand.trick, view.rules.seating.seats_of(view.team)
        best, is_last = winning_play(order, trick), len(trick) == len(view.rules.seating.seats) - 1
        cheapest = min(legal, key=lambda card: _cost(order, card))
        if best.seat in partners:
            looks_safe = order.is_trump(best.card) and best.card.rank >= (QUEEN if self.hopeful else ACE)
            gifts = [card for card in legal if _gift(order, card) >= 10 and card.rank < QUEEN]
            if self.schmears and gifts and (is_last or looks_safe):
                return max(gifts, key=lambda card: _gift(order, card))
            return cheapest
        wins = [card for card in legal if winning_play(order, (*trick, Played(view.seat, card))).card == card]
        if is_last and (home := [card for card in wins if _gift(order, card) >= 10]):
            return max(home, key=lambda card: _gift(order, card))
        pot = sum(_gift(order, play.card) for play in trick)
        wins = [card for card in wins if _gift(order, card) < 10 or pot >= 20]
        wins = [card for card in wins if not order.is_trump(card) or pot >= self.ruffs_for]
        if wins and pot >= 20 and not is_last:
            return max(wins, key=lambda card: (order.is_trump(card), order.strength(card)))
        return min(wins, key=lambda card: _cost(order, card), default=cheapest)


def _gift(order: Ranking, card: Card) -> int:
    return 20 * order.prize_worth(card) + game_value(order.rules, card)


def _cost(order: Ranking, card: Card) -> tuple[int, int]:
    return _gift(order, card) + 6 * order.is_trump(card), order.strength(card)


STRANGERS = {
    "miser": Stranger(_sure_points, 0.8, False, "aces", True, False, 4, 0.0),
    "plunger": Stranger(_by_length, 1.0, True, "trumps", True, True, 0, 0.0),
    "counter": Stranger(_by_count, 1.0, True, "aces", True, True, 10, 0.0),
    "loner": Stranger(_by_count, 0.8, False, "trumps", False, False, 0, 0.05),
    "hoarder": Stranger(_sure_points, 1.0, True, "low", True, True, 10, 0.03),
}
