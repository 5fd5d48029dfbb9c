"""Cards and suits, and how they are written."""

from __future__ import annotations

import re
from collections.abc import Iterable
from enum import StrEnum

from schmear.core.errors import Malformed, quoted

TEN, JACK, QUEEN, KING, ACE = 10, 11, 12, 13, 14
_RANK_LETTERS = "23456789TJQKA"
_RANK_WORDS = {JACK: "Jack", QUEEN: "Queen", KING: "King", ACE: "Ace"}


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def is_red(self) -> bool:
        return self in (Suit.DIAMONDS, Suit.HEARTS)

    @property
    def same_colour(self) -> Suit:
        return SUITS[3 - SUITS.index(self)]


SUITS = tuple(Suit)


class Card(int):
    """A card, numbered in the order of a new deck: clubs to spades, low to high, then the Jokers."""

    __slots__ = ()

    @staticmethod
    def of(rank: int, suit: Suit) -> Card:
        return ALL_CARDS[SUITS.index(suit) * 13 + rank - 2]

    @property
    def is_joker(self) -> bool:
        return self >= 52

    @property
    def suit(self) -> Suit | None:
        """The printed suit; a Joker has none."""
        return None if self >= 52 else SUITS[self // 13]

    @property
    def rank(self) -> int:
        """2 to 14 (the Ace); 0 for a Joker."""
        return 0 if self >= 52 else self % 13 + 2

    @property
    def rank_word(self) -> str:
        return "Joker" if self.is_joker else _RANK_WORDS.get(self.rank, str(self.rank))

    @property
    def name(self) -> str:
        """As a player says it: "Ace of spades", "red Joker"."""
        if self.suit is None:
            return "red Joker" if self == RED_JOKER else "black Joker"
        return f"{self.rank_word} of {self.suit.word}"

    def __repr__(self) -> str:
        return _CODES[self]

    def __bool__(self) -> bool:
        # Otherwise the 2 of clubs, being number 0, would count as no card.
        return True


Cards = tuple[Card, ...]

ALL_CARDS = tuple(Card(number) for number in range(54))
RED_JOKER, BLACK_JOKER = JOKERS = ALL_CARDS[52:]
_CODES = (*(rank + suit for suit in SUITS for rank in _RANK_LETTERS), "RJ", "BJ")
_BY_CODE = dict(zip(_CODES, ALL_CARDS, strict=True))
# Mail programs follow a suit sign with an invisible mark that asks for its emoji or text form.
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


def _plain(text: str) -> str:
    return text.strip().translate(_SIGNS).upper()


def parse_suit(text: str) -> Suit:
    for suit in SUITS:
        if _plain(text) in (suit.value, suit.name):
            return suit
    raise Malformed(f"{quoted(text)} is not a suit. Write C, D, H or S.")


def parse_card(text: str) -> Card:
    card = _BY_CODE.get(text) or _BY_CODE.get(_plain(text).replace("10", "T"))
    if card is None:
        raise Malformed(f"{quoted(text)} is not a card. Write a rank and a suit, such as AS, TH or 4D.")
    return card


def split_words(text: str) -> list[str]:
    return re.findall(r"[^\s,]+", text)


def parse_cards(text: str) -> Cards:
    return tuple(map(parse_card, split_words(text)))


def write_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(repr, cards))
