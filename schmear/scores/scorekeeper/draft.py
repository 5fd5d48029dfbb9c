"""A hand while it is being entered."""

from dataclasses import dataclass, field

from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.core.words import listed
from schmear.scores.scorekeeper.keeping import Refused
from schmear.scores.scorekeeper.possible import why_impossible
from schmear.storage.kept_game import HandEntry


@dataclass
class HandDraft:
    """Nothing is assumed: a point that nobody got has to be marked so."""

    rules: Rules
    bidder: int | None = None
    bid: int | None = None
    trump: Suit | None = None
    takers: dict[str, int | None] = field(
        default_factory=dict
    )  # by a prize's key: a side, or None for nobody
    swept: bool | None = None

    @staticmethod
    def of(rules: Rules, entry: HandEntry) -> "HandDraft":
        if entry.bidder is None:
            return HandDraft(rules)
        takers = {prize.key: entry.awards.get(prize.key) for prize in rules.prizes}
        draft = HandDraft(rules, entry.bidder, entry.bid, entry.trump, takers)
        draft.swept = entry.swept if draft.hangs_on_tricks else None
        return draft

    def give_the_rest(self, side: int | None) -> None:
        """Every point that is not yet marked."""
        self.takers = {prize.key: side for prize in self.rules.prizes} | self.takers

    @property
    def hangs_on_tricks(self) -> bool:
        """The bidders have every point, and their bid still needs every trick."""
        if self.bidder is None or not Contract(self.rules, self.bidder, self.bid or 0).needs_every_trick:
            return False
        bidders = self.rules.seating.sides(self.bidder).of(self.bidder)
        return all(self.takers.get(prize.key) == bidders for prize in self.rules.prizes)

    @property
    def lacking(self) -> str | None:
        """What is to be entered next."""
        if self.bidder is None:
            return "Choose who won the bidding."
        if self.bid is None:
            return "Choose the bid."
        if unmarked := [prize.spoken for prize in self.rules.prizes if prize.key not in self.takers]:
            return f"Mark who got {'each point' if len(unmarked) > 3 else listed(unmarked)}."
        if self.hangs_on_tricks and self.swept is None:
            return "Say whether the bidders took all six tricks."
        return None

    def entry(self) -> HandEntry:
        """Raises Refused unless it is complete and possible."""
        awards = {key: side for key, side in self.takers.items() if side is not None}
        swept = self.hangs_on_tricks and bool(self.swept)
        entry = HandEntry(self.bidder, self.bid or 0, awards, self.trump, swept)
        if reason := self.lacking or why_impossible(self.rules, entry):
            raise Refused(reason)
        return entry
