"""Sizing up a hand: with this suit as trump, how likely is our side to get each point?"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import exp, log
from typing import NamedTuple

from schmear.core.cards import ACE, SUITS, TEN, Card, Suit
from schmear.core.exchange import TRICKS
from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import ranking
from schmear.core.view import View

_DRAWN = 4.5  # the cards that a seat usually takes in a draw from six
_FILLED = 3.0  # and from nine
_PLAIN_JICK_KEPT = 0.5  # unlike a trump, it may be discarded

# Command is the logarithm of the odds on our side in a fight for the tricks. It grows with...
_OUR_LENGTH = 0.26  # each trump that we will hold
_PARTNERS_LENGTH = 0.2  # each that our partners will
_THEIR_LENGTH = -0.72  # each that one opponent will
_MORE_OPPONENTS = -0.37  # the logarithm of their number, over two
_FIRST_TRUMP = 0.92
_SECOND_TRUMP = 0.9
_THIRD_TRUMP = 0.44
_FOURTH_TRUMP = 0.3
_SIDE_ACE = 0.04
_PAR = -0.3
_LUCK = 1.2  # either way, a quarter of the time: how the cards lie helps or hurts every point together

# The odds of each point are those, moved by this much; a SLOPE makes them depend more on command.
_GAME_SLOPE = 1.4
_TEN_FOR_GAME = 0.89
_DISCARD_FOR_GAME = 0.35  # each, where the bidder's count
_OUR_JACK = 1.9
_PITCHED_PRIZE = 0.4  # our only trump, which must be led to name the suit
_OUR_LOW_PRIZE = 1.1
_PARTNERS_PRIZE = 0.55
_THEIR_PRIZE = -1.7
_THEIR_PRIZE_SLOPE = 1.7
_PLAIN_JICK = -0.5


class Whereabouts(NamedTuple):
    """The chance that a card ends up in each place. Otherwise it is never played."""

    mine: float
    partners: float
    opponents: float


@dataclass(frozen=True)
class Prospects:
    trump: Suit
    points: tuple[tuple[float, tuple[tuple[int, float], ...]], ...]  # by luck: each point's worth and chance

    @property
    def expected(self) -> float:
        return sum(share * worth * chance for share, points in self.points for worth, chance in points)

    @cached_property
    def _totals(self) -> list[tuple[float, list[float]]]:
        return [(share, _totals(points)) for share, points in self.points]

    def chance_of(self, bid: int) -> float:
        """Of taking at least so many points."""
        return sum(share * sum(totals[bid:]) for share, totals in self._totals)


def best_prospects(view: View) -> Prospects:
    # Where the lead names trump, only a suit that is held can be named.
    suits = SUITS if view.rules.calls_trump else sorted({card.suit for card in view.cards if card.suit})
    return max((prospects(view, suit) for suit in suits), key=lambda found: round(found.expected, 9))


@lru_cache(maxsize=16)  # a bid is judged for several tempers
def prospects(view: View, trump: Suit) -> Prospects:
    """As the bidder."""
    hand = _Sizing(view, trump)
    command = hand.command()

    def points(luck: float) -> tuple[tuple[int, float], ...]:
        return tuple((prize.worth, hand.chance_of(prize, command + luck)) for prize in view.rules.prizes)

    return Prospects(trump, ((0.25, points(-_LUCK)), (0.5, points(0)), (0.25, points(_LUCK))))


class _Sizing:
    def __init__(self, view: View, trump: Suit) -> None:
        rules, seating = view.rules, view.rules.seating
        self.rules, self.order, self.cards = rules, ranking(rules, trump), view.cards
        self.held = self.order.trumps_in(view.cards)
        self.partners = len(seating.seats) // len(seating.teams) - 1 + seating.calls_partner
        self.opponents = len(seating.seats) - 1 - self.partners
        self.unseen = self._whereabouts(view)
        to_come = self.unseen.mine * (len(rules.deck) - len(view.cards))
        self.discards = len(view.cards) + to_come - TRICKS
        missing = [card for card in self.order.trumps if card not in self.held]
        self.missing = len(missing)
        self.called = missing[0] if missing and seating.calls_partner else None

    def _whereabouts(self, view: View) -> Whereabouts:
        exchange, hand, others = self.rules.exchange, view.hand, self.partners + self.opponents
        unseen = len(self.rules.deck) - len(view.dealt) - len(view.picked_up)
        taker, limit = exchange.taker(view.seat, hand.dealer), exchange.draw_limit or TRICKS
        stock, mine, drawn = float(hand.stock), 0.0, 0.0
        if exchange.draws and taker != view.seat:
            mine = min(stock, limit, max(0, TRICKS - 1 - len(self.held)))
        if exchange.draws:
            drawing = others - (taker not in (None, view.seat))
            drawn = min(stock - mine, drawing * min(limit, _FILLED if exchange.dealt > TRICKS else _DRAWN))
        each = exchange.dealt + drawn / others
        seen = [hand.blind + mine, self.partners * each, self.opponents * each]
        if taker is not None:
            is_partner = self.rules.seating.team_of(taker) == view.team
            seen[0 if taker == view.seat else 1 if is_partner else 2] += stock - mine - drawn
        return Whereabouts(*(cards / unseen for cards in seen))

    def where(self, card: Card) -> Whereabouts:
        if card in self.cards:
            return Whereabouts(1, 0, 0)
        mine, partners, opponents = self.unseen
        return Whereabouts(mine, partners + opponents, 0) if card == self.called else self.unseen

    def command(self) -> float:
        """Long trumps and top trumps command the play; side Aces help a little."""
        mine, partners, opponents = (self.missing * share for share in self.unseen)
        command = _PAR + _MORE_OPPONENTS * log(self.opponents / 2)
        command += _OUR_LENGTH * min(TRICKS, len(self.held) + mine) + _PARTNERS_LENGTH * partners
        command += _THEIR_LENGTH * opponents / self.opponents
        tops = (_FIRST_TRUMP, _SECOND_TRUMP, _THIRD_TRUMP, _FOURTH_TRUMP)
        for card, worth in zip(self.order.trumps, tops, strict=False):
            where = self.where(card)
            command += worth * (where.mine + where.partners * (card == self.called))
        aces = sum(card.rank == ACE and card not in self.held for card in self.cards)
        return command + _SIDE_ACE * aces * (not self.rules.trumps_only)

    def chance_of(self, prize: Prize, command: float) -> float:
        order = self.order
        if prize.won_by is WonBy.COUNT:
            ten = Card.of(TEN, order.trump) in self.cards
            banked = self.rules.discards_count * _DISCARD_FOR_GAME * self.discards
            return _likely(_GAME_SLOPE * command + _TEN_FOR_GAME * ten + banked)
        if card := order.card_of(prize):
            return self._chance_to_get(prize, card, command)
        # High, or Low, goes with the first of these cards that is in play at all.
        ours, undecided = 0.0, 1.0
        for card in order.trumps if prize.won_by is WonBy.HIGHEST else reversed(order.trumps):
            if order.can_be_high_or_low(card):
                ours += undecided * self._chance_to_get(prize, card, command)
                undecided *= 1 - sum(self.where(card))
                if undecided < 1e-3:
                    break
        return ours

    def _chance_to_get(self, prize: Prize, card: Card, command: float) -> float:
        mine, partners, opponents = self.where(card)
        if prize.to_player:
            return mine + partners
        if not self.order.is_trump(card):
            in_play = 1 if card in self.cards else (mine + partners + opponents) * _PLAIN_JICK_KEPT
            return in_play * _likely(command + _PLAIN_JICK) * (not self.rules.trumps_only)
        own = _OUR_JACK if card in self.order.trumps[:5] else _OUR_LOW_PRIZE
        if not self.rules.calls_trump and len(self.held) == 1:
            own = _PITCHED_PRIZE
        return (
            mine * _likely(command + own)
            + partners * _likely(command + _PARTNERS_PRIZE)
            + opponents * _likely(_THEIR_PRIZE_SLOPE * command + _THEIR_PRIZE)
        )


def _likely(advantage: float) -> float:
    return 1 / (1 + exp(-advantage))


def _totals(points: Iterable[tuple[int, float]]) -> list[float]:
    """The chance of each number of points, from none."""
    totals = [1.0]
    for worth, chance in points:
        missed, got = totals + [0.0] * worth, [0.0] * worth + totals
        totals = [
            without * (1 - chance) + within * chance for without, within in zip(missed, got, strict=True)
        ]
    return totals
