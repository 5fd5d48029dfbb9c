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
        if self.kind is BidKind.MOON:
            return self.rules.smudge or self.rules.moon_needs == "tricks"
        return self.kind is BidKind.SMUDGE

    def is_made(self, points: int, swept: bool) -> bool:
        """`swept` is whether the bidders took every trick."""
        return points >= self.points_needed and (swept or not self.needs_every_trick)

    def reward(self, points: int, score: int) -> int:
        """What a bidding team at this score gains by making it with so many points."""
        if self.kind is BidKind.MOON:
            if self.goes_out(score):
                return max(self.rules.target - score, 0)
            return self.rules.target if self.rules.moon_wins == "target" else -score
        return points if self.kind is BidKind.PLAIN and self.rules.bidder_scores == "points" else self.amount

    def goes_out(self, score: int) -> bool:
        """Whether making it lifts a bidding team at this score straight to the target."""
        terms = self.rules.moon_wins
        return self.kind is BidKind.MOON and (terms == "game" or (terms == "unless_negative" and score >= 0))

    def sweeps_count_for(self, team: int, score: int, of_bidders: bool) -> bool:
        """Whether a team at this score goes out if its side takes every point without being set."""
        rules = self.rules
        if rules.sweep == "off" or rules.hands or (of_bidders and self.kind is BidKind.MOON):
            return False
        if rules.win_on_bid and team != rules.seating.team_of(self.bidder):
            return False
        return rules.sweep == "any" or (of_bidders and self.amount >= rules.points and score > 0)

    @property
    def penalty(self) -> int:
        """What a bidding team loses by being set."""
        return self.rules.target if self.kind is BidKind.MOON else self.amount

    @property
    def stakes_the_game(self) -> bool:
        """Whether being set loses the game outright."""
        return self.kind is BidKind.MOON and self.rules.moon == "costs_game"
