"""What a scoresheet says, however the game was played and however the sheet is shown."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.hand import HandScore
from schmear.core.ranking import Point, points_in
from schmear.core.record import Record, replay
from schmear.core.rules import Rules
from schmear.core.seats import SEAT_COUNT, Pair, left_of
from schmear.core.standing import Standing, standing_after


@dataclass(frozen=True)
class Line:
    """One deal. If it was thrown in, it has no number and no bidder."""

    dealer: int
    scores: Pair  # after it
    number: int | None = None  # among the hands that were scored, from 1
    bidder: int | None = None
    bid: int = 0
    trump: Suit | None = None  # a scorekeeper need not say
    takers: Mapping[Point, int] = field(default_factory=dict)  # the team that got each point
    count: Pair = (0, 0)  # for Game
    made: bool = False
    change: Pair = (0, 0)


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    names: tuple[str, ...] = ("",) * SEAT_COUNT  # empty on a blank sheet
    marks: tuple[str, str] = ("Us", "Them")  # short enough for a cell
    title: str = ""
    played: float | None = None  # seconds since 1970
    counts_game: bool = True  # whether the count for Game is known
    opening: Pair = (0, 0)
    lines: tuple[Line, ...] = ()
    standing: Standing = field(default_factory=lambda: Standing((0, 0)))
    next_dealer: int = 0
    rules_name: str = ""  # of a saved rule set

    @property
    def blank(self) -> bool:
        return not any(self.names)

    @property
    def points(self) -> tuple[Point, ...]:
        return points_in(self.rules)

    def hands_to_come(self, rows: int = 0) -> range:
        """The numbers of the empty rows: the rest of a set number of hands, or enough to make so many."""
        done = self.standing.hands_scored
        last = done if self.standing.over else self.rules.hands or done + rows - len(self.lines)
        return range(done + 1, last + 1)

    def with_thrown_in(self) -> "Sheet":
        return self._with(Line(self.next_dealer, self.standing.scores), self.standing)

    def with_hand(self, bidder: int, bid: int, trump: Suit | None, score: HandScore) -> "Sheet":
        after = standing_after(
            self.standing, Contract(self.rules, bidder, bid), self.rules.seating.sides(bidder), score
        )
        takers = {award.point: award.team for award in score.awards}
        facts = (bidder, bid, trump, takers, score.count, score.made, score.change)
        return self._with(Line(self.next_dealer, after.scores, after.hands_scored, *facts), after)

    def _with(self, line: Line, standing: Standing) -> "Sheet":
        return replace(self, lines=(*self.lines, line), standing=standing, next_dealer=left_of(line.dealer))


def sheet_of(record: Record, title: str = "", played: float | None = None, hands: int | None = None) -> Sheet:
    """The finished deals. With `hands`, no more than so many scored ones: a table may not have shown all."""
    sheet = Sheet(
        record.rules,
        record.names,
        title=title,
        played=played,
        opening=record.scores,
        standing=Standing(record.scores),
        next_dealer=record.dealer,
        rules_name=record.rules_name,
    )
    for hand in replay(record).finished:
        if hand.score is None or hand.bidder is None:
            sheet = sheet.with_thrown_in()
        elif sheet.standing.hands_scored == hands:
            break
        else:
            sheet = sheet.with_hand(hand.bidder, hand.bid, hand.trump, hand.score)
    return sheet
