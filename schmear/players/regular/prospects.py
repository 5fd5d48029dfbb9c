"""Sizing up a hand: with this suit as trump, how likely is our side to get each point?"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import exp

from schmear.core.cards import ACE, SUITS, TEN, Card, Cards, Suit
from schmear.core.exchange import TRICKS
from schmear.core.ranking import Ranking, ranking
from schmear.core.view import View

_DRAWN = 4.5  # the cards that a seat usually takes in the draw
_PLAIN_JICK_KEPT = 0.5  # unlike a trump, it may be discarded
_TOP_TRUMPS = (0.7, 0.45, 0.3, 0.2)  # what the Ace, King, Queen and Jack add to a hand's command
_LUCK = ((-1.2, 0.25), (0.0, 0.5), (1.2, 0.25))  # how the cards lie helps or hurts every point together


@dataclass(frozen=True)
class Whereabouts:
    """The chance that a trump which we have not seen ends up in each place. Otherwise it is never played."""

    mine: float
    partner: float
    opponents: float


@dataclass(frozen=True)
class Prospects:
    trump: Suit
    command: float  # 0 is an even fight for the tricks
    points: tuple[tuple[float, tuple[tuple[int, float], ...]], ...]  # by luck: each point's worth and chance

    @property
    def expected(self) -> float:
        return sum(share * worth * chance for share, points in self.points for worth, chance in points)

    def chance_of(self, bid: int) -> float:
        """Of taking at least so many points."""
        return sum(share * _at_least(bid, points) for share, points in self.points)


def best_prospects(view: View) -> Prospects:
    # Where the lead names trump, only a suit that is held can be named.
    suits = SUITS if view.rules.calls_trump else sorted({card.suit for card in view.cards if card.suit})
    return max((prospects(view, suit) for suit in suits), key=lambda found: round(found.expected, 9))


def prospects(view: View, trump: Suit) -> Prospects:
    order = ranking(view.rules, trump)
    where = _whereabouts(view, order)
    command = _command(order, view.cards, where)
    by_luck = tuple((share, _points(order, view.cards, where, command + luck)) for luck, share in _LUCK)
    return Prospects(trump, command, by_luck)


def _whereabouts(view: View, order: Ranking) -> Whereabouts:
    rules, hand = view.rules, view.hand
    unseen = len(rules.deck) - len(view.dealt) - len(view.picked_up)
    to_come, each = float(hand.blind), float(rules.cards_dealt)
    if rules.exchange.takes_stock:
        to_come += hand.stock
    if rules.exchange.draws:
        to_come += max(0, TRICKS - 1 - len(order.trumps_in(view.cards)))
        each += _DRAWN
    side = len(view.sides.with_seat(view.seat))
    others = len(rules.seating.seats) - side
    return Whereabouts(to_come / unseen, (side - 1) * each / unseen, others * each / unseen)


def _command(order: Ranking, cards: Cards, where: Whereabouts) -> float:
    """Long trumps and top trumps command the play; side Aces and tens help a little."""
    held = order.trumps_in(cards)
    missing = len(order.trumps) - len(held)
    length = min(TRICKS, len(held) + missing * where.mine) - missing * where.opponents / 2
    tops = sum(
        worth * (1 if card in held else where.mine)
        for card, worth in zip(order.trumps, _TOP_TRUMPS, strict=False)
    )
    aces = sum(card.rank == ACE and card not in held for card in cards)
    exchange = order.rules.exchange
    defenders_pick_as_well = exchange.dealt > TRICKS and not exchange.takes_stock
    par = 0.85 if defenders_pick_as_well else 0.6
    return 0.5 * length + tops + 0.12 * aces - par


def _points(
    order: Ranking, cards: Cards, where: Whereabouts, command: float
) -> tuple[tuple[int, float], ...]:
    def taken(card: Card) -> float:
        return _chance_to_take(order, card, cards, where, command)

    def played(card: Card) -> float:
        return 1 if card in cards else where.mine + where.partner

    natural = [card for card in order.trumps if order.can_be_high_or_low(card)]
    high = _first_in_play(((card, played(card)) for card in natural), cards, where)
    wins_low = taken if order.rules.low == "taker" else played
    low = _first_in_play(((card, wins_low(card)) for card in reversed(natural)), cards, where)
    game = _likely(command + 0.3 * (Card.of(TEN, order.trump) in cards))
    return (
        (1, high),
        (1, low),
        (1, game),
        *((point.worth, taken(card)) for card, point in order.prizes.items()),
    )


def _first_in_play(chances: Iterable[tuple[Card, float]], cards: Cards, where: Whereabouts) -> float:
    """High, or Low, goes with the first of these cards that is in play at all."""
    ours, undecided = 0.0, 1.0
    for card, chance in chances:
        ours += undecided * chance
        if card in cards:
            break
        undecided *= 1 - where.mine - where.partner - where.opponents
    return ours


def _chance_to_take(order: Ranking, card: Card, cards: Cards, where: Whereabouts, command: float) -> float:
    if not order.is_trump(card):
        in_play = (
            1 if card in cards else min(1, where.mine + where.partner + where.opponents) * _PLAIN_JICK_KEPT
        )
        return in_play * _likely(command - 0.5)
    if card in cards:
        return _likely(command + (1.4 if card.is_joker or card == order.jick else 2.0))
    return (where.mine + where.partner) * _likely(command + 0.6) + where.opponents * _likely(command - 2.2)


def _likely(advantage: float) -> float:
    return 1 / (1 + exp(-advantage))


def _at_least(bid: int, points: Iterable[tuple[int, float]]) -> float:
    totals = [1.0]
    for worth, chance in points:
        missed, got = totals + [0.0] * worth, [0.0] * worth + totals
        totals = [
            without * (1 - chance) + within * chance for without, within in zip(missed, got, strict=True)
        ]
    return sum(totals[bid:])
