"""A bid that stands: what it needs, and what it pays."""

from dataclasses import dataclass, field
from enum import StrEnum

from schmear.core.rules import Rules


class BidKind(StrEnum):
    PLAIN = "plain"
    SMUDGE = "smudge"


@dataclass(frozen=True, slots=True)
class Contract:
    rules: Rules = field(repr=False)
    bidder: int  # a seat
    amount: int

    @property
    def kind(self) -> BidKind:
        return BidKind.SMUDGE if self.amount > self.rules.points else BidKind.PLAIN

    @property
    def word(self) -> str:
        """As it is bid: "3", or "smudge"."""
        return str(self.amount) if self.kind is BidKind.PLAIN else self.kind.value

    @property
    def points_needed(self) -> int:
        return min(self.amount, self.rules.points)

    @property
    def needs_every_trick(self) -> bool:
        return self.kind is BidKind.SMUDGE

    def is_made(self, points: int, swept: bool) -> bool:
        """`swept` is whether the bidders took every trick."""
        return points >= self.points_needed and (swept or not self.needs_every_trick)

    def reward(self, points: int, score: int) -> int:
        """What a bidding team at this score gains by making it with so many points."""
        return points if self.kind is BidKind.PLAIN else self.amount

    @property
    def penalty(self) -> int:
        """What a bidding team loses by being set."""
        return self.amount
