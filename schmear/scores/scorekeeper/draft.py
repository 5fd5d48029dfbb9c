"""A hand while it is being entered."""

from dataclasses import dataclass, field

from schmear.core.cards import Suit
from schmear.core.ranking import Point, points_in
from schmear.core.rules import Rules
from schmear.core.seats import team_of
from schmear.core.words import listed
from schmear.scores.scorekeeper.keeping import Refused
from schmear.scores.scorekeeper.possible import spoken, why_impossible
from schmear.storage.kept_game import Entry


@dataclass
class Draft:
    """Nothing is assumed: a point that nobody got has to be marked so."""

    rules: Rules
    bidder: int | None = None
    bid: int | None = None
    trump: Suit | None = None
    takers: dict[Point, int | None] = field(default_factory=dict)  # a team, or None for nobody
    swept: bool | None = None

    @staticmethod
    def of(rules: Rules, entry: Entry) -> "Draft":
        if entry.bidder is None:
            return Draft(rules)
        takers = {point: entry.takers.get(point) for point in points_in(rules)}
        draft = Draft(rules, entry.bidder, entry.bid, entry.trump, takers)
        draft.swept = entry.swept if draft.hangs_on_tricks else None
        return draft

    def give_the_rest(self, team: int | None) -> None:
        """Every point that is not yet marked."""
        self.takers = dict.fromkeys(points_in(self.rules), team) | self.takers

    @property
    def unmarked(self) -> list[Point]:
        return [point for point in points_in(self.rules) if point not in self.takers]

    @property
    def hangs_on_tricks(self) -> bool:
        """A smudge with every point, which still needs every trick."""
        if self.bidder is None or self.bid is None or self.bid <= self.rules.points:
            return False
        return all(self.takers.get(point) == team_of(self.bidder) for point in points_in(self.rules))

    @property
    def lacking(self) -> str | None:
        """What is to be entered next."""
        if self.bidder is None:
            return "Choose who won the bidding."
        if self.bid is None:
            return "Choose the bid."
        if self.unmarked:
            points = "each point" if len(self.unmarked) > 3 else listed(map(spoken, self.unmarked))
            return f"Mark who got {points}."
        if self.hangs_on_tricks and self.swept is None:
            return "Say whether the bidders took all six tricks."
        return None

    def entry(self) -> Entry:
        """Raises Refused unless it is complete and possible."""
        if self.lacking:
            raise Refused(self.lacking)
        takers = {point: team for point, team in self.takers.items() if team is not None}
        entry = Entry(
            self.bidder, self.bid or 0, takers, self.trump, self.hangs_on_tricks and bool(self.swept)
        )
        if reason := why_impossible(self.rules, entry):
            raise Refused(reason)
        return entry
