"""All that the whole table knows about one deal."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from schmear.core.cards import Card, Cards, Suit
from schmear.core.contract import Contract
from schmear.core.prizes import Prize
from schmear.core.rules import Rules
from schmear.core.seating import Scores, Sides


class Phase(StrEnum):
    BID = "bid"
    CALL = "call"  # trump
    DISCARD = "discard"
    PARTNER = "partner"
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
    called: Card | None = None
    partner: int | None = None  # the seat that has played or shown the called card
    out: tuple[int, ...] = ()  # with trumps only, the seats that had none when their turn came
    misdeal: int | None = None  # the seat that showed its hand to throw the deal in
    drawn: tuple[int, ...] = ()  # how many cards each seat has had from the stock
    burnt: tuple[Played, ...] = ()  # the trumps that were put down face up
    turned_up: Cards = ()  # the bidder's discards where they count for Game, once the hand is scored

    @property
    def plays(self) -> tuple[Played, ...]:
        """Every card played so far, in order."""
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    def burner(self, card: Card | None) -> int | None:
        """The seat that burnt this card, if any did."""
        return next((seat for seat, burnt in self.burnt if burnt == card), None)


def contract_of(rules: Rules, hand: Hand) -> Contract | None:
    """During the bidding, the highest bid so far."""
    return None if hand.bidder is None else Contract(rules, hand.bidder, hand.bid)


def sides_known(rules: Rules, hand: Hand) -> bool:
    """Whether the whole table knows who plays with whom."""
    if not rules.seating.calls_partner or hand.partner is not None or hand.score:
        return True
    if hand.phase is not Phase.PLAY:
        return False
    if hand.called is None or rules.partner_shows == "at_once" or hand.burner(hand.called) is not None:
        return True
    return (rules.shows_partner_early and bool(hand.tricks)) or (hand.turn is None and not hand.trick)


def sides_of(rules: Rules, hand: Hand) -> Sides:
    """Until the whole table knows a called partner, each seat is a side of its own."""
    if hand.bidder is None or not sides_known(rules, hand):
        return rules.seating.team_sides
    return rules.seating.sides(hand.bidder, hand.partner)
