"""All that the whole table knows about one deal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from schmear.core.cards import Card, Suit
from schmear.core.contract import Contract
from schmear.core.prizes import Prize
from schmear.core.rules import Rules
from schmear.core.seating import Scores, Sides


class Phase(StrEnum):
    BID = "bid"
    CALL = "call"
    DISCARD = "discard"
    PLAY = "play"
    DONE = "done"  # scored, or thrown in


class Spoken(NamedTuple):
    seat: int
    amount: int | None  # None for a pass


class Played(NamedTuple):
    seat: int
    card: Card


class Trick(NamedTuple):
    plays: tuple[Played, ...]
    taker: int


@dataclass(frozen=True, slots=True)
class Award:
    prize: Prize
    side: int
    card: Card | None = None  # the card that won it; none for a count


@dataclass(frozen=True, slots=True)
class HandScore:
    awards: tuple[Award, ...]
    count: tuple[int, ...]  # for Game, by side; empty if a scorekeeper did not say
    points: tuple[int, ...]  # taken, by side
    made: bool
    change: Scores  # how each team's score really moved


class Hand(NamedTuple):
    dealer: int
    phase: Phase
    turn: int | None  # None when the deal is done, and between the events of one action
    held: tuple[int, ...]  # how many cards each seat has
    blind: int  # how many cards lie in the Blind
    stock: int  # and in the stock
    discards: tuple[int | None, ...]  # how many each seat put down; None until it does
    bids: tuple[Spoken, ...] = ()
    bidder: int | None = None  # during the bidding, the highest so far
    bid: int = 0
    trump: Suit | None = None
    tricks: tuple[Trick, ...] = ()  # those taken
    trick: tuple[Played, ...] = ()  # the one on the table
    score: HandScore | None = None  # None until scored, and when thrown in

    @property
    def plays(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)


def contract_of(rules: Rules, hand: Hand) -> Contract | None:
    """During the bidding, the highest bid so far."""
    return None if hand.bidder is None else Contract(rules, hand.bidder, hand.bid)


def sides_of(rules: Rules, hand: Hand) -> Sides:
    """As far as the whole table knows them."""
    return rules.seating.sides(hand.bidder or 0)
