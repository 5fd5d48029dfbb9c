"""The order in which a person likes to hold cards."""

from collections.abc import Iterable
from itertools import pairwise, permutations

from schmear.core.cards import SUITS, Card, Suit
from schmear.core.ranking import Ranking


def sorted_hand(cards: Iterable[Card], order: Ranking | None) -> list[Card]:
    """Trumps first, or Jokers until there is a trump; then suits in alternating colours; all high to low."""
    cards = list(cards)
    if order:
        front = [card for card in order.trumps if card in cards]
    else:
        front = sorted(card for card in cards if card.is_joker)
    rest = sorted((card for card in cards if card not in front), reverse=True)
    suits = [suit for suit in reversed(SUITS) if any(card.suit is suit for card in rest)]
    before = (order.trump,) if order and front else ()

    def clashes(arranged: tuple[Suit, ...]) -> int:
        return sum(left.is_red == right.is_red for left, right in pairwise((*before, *arranged)))

    return front + [
        card for suit in min(permutations(suits), key=clashes) for card in rest if card.suit is suit
    ]
