"""What the "How to play" page is made of."""

from typing import NamedTuple

from schmear.core.cards import Card, Cards
from schmear.core.hand import Trick
from schmear.core.seating import Sides


class TrumpOrder(NamedTuple):
    caption: str
    cards: Cards  # highest first
    prizes: Cards  # those that score for whoever takes them


class Following(NamedTuple):
    """A lead, and which cards of a hand may be played to it."""

    caption: str
    lead: Card
    held: Cards
    legal: Cards


class PointLine(NamedTuple):
    name: str
    worth: int
    card: Card | None  # to illustrate it
    sentence: str
    side: int | None = None  # who won it, in the example
    winners: str = ""  # and their name


class Points(NamedTuple):
    lines: tuple[PointLine, ...]


class Tricks(NamedTuple):
    tricks: tuple[Trick, ...]
    names: tuple[str, ...]  # by seat
    sides: Sides


class Ruling(NamedTuple):
    """How we settle something that published rules leave open."""

    question: str
    answer: str


Block = str | TrumpOrder | Following | Points | Tricks | Ruling


class Section(NamedTuple):
    title: str
    blocks: tuple[Block, ...]
