"""Cards by convention: one surprises as far as it seems worse by the rules of thumb."""

from math import inf

from schmear.core.cards import TEN, Card, Suit
from schmear.core.ranking import game_value
from schmear.core.view import View
from schmear.players.regular.card_values import CardValues
from schmear.players.regular.playing import merits

# Both in points.
_PLAIN_LOSS = 0.4  # a card that seems so much worse is a full surprise
_ALIKE = 0.1  # two cards whose worth differs by less may come to the same


class UsualCards:
    def __init__(self, view: View, trump: Suit) -> None:
        self._values = CardValues(view, trump)
        self._merits = merits(self._values)

    def surprise(self, card: Card) -> float:
        """Full for one that breaks a firm rule, such as to lead the top trump or bring the Jack home."""
        return min(1.0, (max(self._merits.values()) - self._merits.get(card, -inf)) / _PLAIN_LOSS)

    def natural(self, card: Card) -> Card:
        order = self._values.order
        suit = order.in_suit(self._values.legal, order.suit_of(card))
        alike = (other for other in suit if self._come_to_the_same(card, other))
        return max(alike, key=lambda one: (self._merits.get(one, -inf), -order.strength(one)), default=card)

    def _come_to_the_same(self, one: Card, other: Card) -> bool:
        """Alike in worth, and with no card that is still out between them, or both bound to lose."""
        values = self._values
        if abs(values.worth(one) - values.worth(other)) >= _ALIKE or (one.rank == TEN) != (other.rank == TEN):
            return False
        wins = {values.winning_after(card).card == card for card in (one, other)}
        if wins == {False}:
            count = {game_value(values.rules, card) for card in (one, other)}
            return values.order.is_trump(one) or len(count) == 1
        return len(wins) == 1 and values.higher_unseen(one) == values.higher_unseen(other)
