"""A bid that stands: what it needs, and what it pays."""

from dataclasses import dataclass, field
from enum import StrEnum

from schmear.core.actions import MOON
from schmear.core.rules import Rules


class BidKind(StrEnum):
    PLAIN = "plain"
    SMUDGE = "smudge"
    MOON = "moon"


@dataclass(frozen=True, slots=True)
class Contract:
    rules: Rules = field(repr=False)
    bidder: int  # a seat
    amount: int  # a number, or MOON

    @property
    def kind(self) -> BidKind:
        if self.amount == MOON:
            return BidKind.MOON
        return BidKind.SMUDGE if self.amount > self.rules.points else BidKind.PLAIN

    @property
    def word(self) -> str:
        """As it is bid: "3", "smudge" or "moon"."""
        return str(self.amount) if self.kind is BidKind.PLAIN else self.kind.value

    @property
    def points_needed(self) -> int:
        return min(self.amount, self.rules.points)

    @property
    def needs_every_trick(self) -> bool:
        return self.rules.smudge and self.kind is not BidKind.PLAIN

    def is_made(self, points: int, swept: bool) -> bool:
        """`swept` is whether the bidders took every trick."""
        return points >= self.points_needed and (swept or not self.needs_every_trick)

    def reward(self, points: int, score: int) -> int:
        """What a bidding team at this score gains by making it with so many points."""
        if self.kind is BidKind.MOON:
            return (0 if score < 0 else self.rules.target) - score
        return points if self.kind is BidKind.PLAIN and self.rules.bidder_scores == "points" else self.amount

    @property
    def penalty(self) -> int:
        """What a bidding team loses by being set."""
        return self.rules.target if self.kind is BidKind.MOON else self.amount

    @property
    def stakes_the_game(self) -> bool:
        """Whether being set loses the game outright."""
        return self.kind is BidKind.MOON and self.rules.moon == "costs_game"
