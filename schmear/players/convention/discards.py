"""Discards by convention: the trumps that count stay, and so does a side Ace."""

from collections import defaultdict

from schmear.core.actions import Discard
from schmear.core.cards import ACE, TEN, Card, Cards
from schmear.core.ranking import Ranking, game_value

_SIDE_ACE = 0.6  # the surprise of letting one go


def discard_surprise(order: Ranking, held: Cards, going: Cards, usual: Cards) -> float:
    def missed(card: Card) -> float:
        if not order.is_trump(card):
            return _SIDE_ACE * (card.rank == ACE)
        return card.rank >= TEN or card in order.prizes or card == _lowest_trump(order, held)

    return sum(missed(card) for card in going if card not in usual)


def natural_discard(order: Ranking, held: Cards, discard: Discard) -> Discard:
    """Of cards that differ only in height, the lowest go."""
    alike, lowest = defaultdict(list), _lowest_trump(order, held)
    for card in sorted(held, key=order.strength):
        count = card.rank == TEN if order.is_trump(card) else game_value(order.rules, card)
        alike[order.suit_of(card), order.prize_worth(card), count, card == lowest].append(card)
    going = set(discard.cards)
    return Discard(tuple(card for like in alike.values() for card in like[: len(going.intersection(like))]))


def _lowest_trump(order: Ranking, held: Cards) -> Card | None:
    return min(filter(order.can_be_high_or_low, held), key=order.strength, default=None)
