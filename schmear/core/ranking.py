"""What each card is once trump is known: its suit, its strength and its worth."""

from collections.abc import Iterable
from functools import lru_cache

from schmear.core.cards import ACE, ALL_CARDS, JACK, KING, QUEEN, RED_JOKER, TEN, Card, Cards, Suit
from schmear.core.prizes import Prize, WonBy
from schmear.core.rules import Rules

_RANK_VALUES = {ACE: 4, KING: 3, QUEEN: 2, JACK: 1, TEN: 10}
_GAME_VALUES = {card: _RANK_VALUES.get(card.rank, 0) for card in ALL_CARDS if not card.is_joker}


def game_value(rules: Rules, card: Card) -> int:
    """What the card adds to the count for Game."""
    return _GAME_VALUES.get(card, rules.joker_game_value)


class Ranking:
    """Get one from `ranking`, which keeps them."""

    def __init__(self, rules: Rules, trump: Suit) -> None:
        self.rules = rules
        self.trump = trump
        self.jick = None if rules.jick == "off" else Card.of(JACK, trump.same_colour)
        # The particular cards that score.
        self.prizes = {card: prize for prize in rules.prizes if (card := prize.card(trump))}
        # What High and Low are when they are fixed.
        self.ends = (Card.of(ACE, trump), Card.of(rules.bottom_rank, trump))
        self._fixed = dict(zip((WonBy.HIGHEST, WonBy.LOWEST), self.ends, strict=True))
        self._joined = {card for card, prize in self.prizes.items() if prize.joins_trump}
        self._suits = {card: trump if card in self._joined else card.suit or trump for card in rules.deck}
        self._strengths = {card: self._strength_of(card) for card in rules.deck}
        # Highest first.
        self.trumps = tuple(sorted(self.trumps_in(rules.deck), key=self.strength, reverse=True))

    def _strength_of(self, card: Card) -> int:
        # Ranks are spread out, to leave room for the Jick and Jokers between the 10 and the Jack.
        if card.is_joker:
            base = 0 if self.rules.joker_rank == "bottom" else 4 * TEN + 1
            return base + (self.rules.joker_tie == "red" and card == RED_JOKER)
        return 4 * card.rank - (card in self._joined)

    def suit_of(self, card: Card) -> Suit:
        """The suit that the card leads and follows."""
        return self._suits[card]

    def is_trump(self, card: Card) -> bool:
        return self._suits[card] is self.trump

    def trumps_in(self, cards: Iterable[Card]) -> Cards:
        return self.in_suit(cards, self.trump)

    def in_suit(self, cards: Iterable[Card], suit: Suit) -> Cards:
        return tuple([card for card in cards if self._suits[card] is suit])

    def strength(self, card: Card) -> int:
        """Orders the cards of one suit. Two Jokers are equal when the order of play decides."""
        return self._strengths[card]

    def beats(self, later: Card, earlier: Card) -> bool:
        """Whether a card beats the best one played before it."""
        if self._suits[later] is not self._suits[earlier]:
            return self.is_trump(later)
        gap = self._strengths[later] - self._strengths[earlier]
        return gap > 0 or (gap == 0 and self.rules.joker_tie == "last")

    def is_natural(self, card: Card) -> bool:
        """Whether it is neither a Joker nor a card, such as the Jick, that scores for trump's colour."""
        return not card.is_joker and not (card in self.prizes and self.prizes[card].off)

    def can_be_high_or_low(self, card: Card) -> bool:
        if self.rules.high_low == "fixed":
            return card in self.ends
        return self.is_trump(card) and not (card.is_joker and self.rules.joker_rank == "bottom")

    def card_of(self, prize: Prize) -> Card | None:
        """The one card that wins it. None for a count, and for a High or Low that the play decides."""
        fixed = self._fixed.get(prize.won_by) if self.rules.high_low == "fixed" else None
        return fixed or prize.card(self.trump)

    def prize_worth(self, card: Card) -> int:
        return self.prizes[card].worth if card in self.prizes else 0


@lru_cache(maxsize=256)
def ranking(rules: Rules, trump: Suit) -> Ranking:
    return Ranking(rules, trump)
