"""Whole card faces: the paper, the corner indices and what goes between them."""

from dataclasses import dataclass

from aces import ace
from courts import court
from jokers import joker, joker_cap, joker_roundel
from lettering import letter
from motifs import pip
from palette import PAPER, PAPER_EDGE, SUIT_INK
from pen import both_ends, document, group, panel

CORNER = 125 + 175j
CODES = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"] + ["RJ", "BJ"]


@dataclass(frozen=True)
class Deck:
    rank_at: complex  # from the card's top left corner, as is suit_at
    rank_height: float
    suit_at: complex
    suit_size: float
    pip_spread: complex  # the bottom right pip, from the card's centre
    pip_size: float
    picture_size: float


DECKS = {
    "regular": Deck(29 + 41j, 54, 29 + 96j, 41, 41 + 113j, 49, 1),
    "jumbo": Deck(40.5 + 55j, 82, 40.5 + 133j, 61, 25 + 76j, 32, 0.68),
}
_FOUR = [-1 - 1j, 1 - 1j, -1 + 1j, 1 + 1j]
_FOUR_ROWS = _FOUR + [complex(p.real, p.imag / 3) for p in _FOUR]
PIPS: dict[str, list[complex]] = {
    "2": [-1j, 1j],
    "3": [-1j, 0, 1j],
    "4": _FOUR,
    "5": [*_FOUR, 0],
    "6": [*_FOUR, -1, 1],
    "7": [*_FOUR, -1, 1, -0.5j],
    "8": [*_FOUR, -1, 1, -0.5j, 0.5j],
    "9": [*_FOUR_ROWS, 0],
    "T": [*_FOUR_ROWS, -2j / 3, 2j / 3],
}


def card(art: str) -> str:
    """The file of a card with this art on its paper."""
    return document(panel(CORNER - (0.8 + 0.8j), 15.2, PAPER, PAPER_EDGE, 1.6) + art, 250, 350)


def _pips(rank: str, suit: str, deck: Deck) -> str:
    spread = deck.pip_spread
    spots = [complex(p.real * spread.real, p.imag * spread.imag) for p in PIPS[rank]]
    return "".join(pip(suit, spot, deck.pip_size, 180 if spot.imag > 0 else 0) for spot in spots)


def face(code: str, deck: Deck) -> str:
    rank, suit = code[0], code[1]
    if suit == "J":
        index = group(joker_cap(rank == "R"), deck.rank_at, deck.rank_height / 54)
        index += group(joker_roundel(rank == "R"), deck.suit_at, deck.suit_size / 100)
        middle = group(joker(rank == "R"), size=deck.picture_size)
    else:
        index = letter(rank, deck.rank_at, deck.rank_height, SUIT_INK[suit])
        index += pip(suit, deck.suit_at, deck.suit_size)
        if rank in PIPS:
            middle = _pips(rank, suit, deck)
        else:
            middle = group(ace(suit) if rank == "A" else court(code), size=deck.picture_size)
    return card(middle + both_ends(group(index, -CORNER)))
