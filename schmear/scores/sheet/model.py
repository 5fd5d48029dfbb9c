"""What a scoresheet says, however the game was played and however the sheet is shown."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from schmear.core.record import Record, replay
from schmear.core.result import DealResult, dealer_after
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.standing import Standing
from schmear.core.words import listed
from schmear.scores.sheet.marks import team_marks
from schmear.storage.saved_game import SavedGame

BROUGHT_FORWARD = "Brought forward"


@dataclass(frozen=True)
class Remark:
    """A line that is no deal: the scores brought forward, an adjustment, a new dealer, a concession."""

    words: str
    standing: Standing  # after it
    next_dealer: int
    change: Scores = ()  # none if it leaves the totals' columns empty


SheetLine = DealResult | Remark


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    rules_name: str = ""  # of a saved rule set
    names: tuple[str, ...] = ()  # none on a blank sheet
    title: str = ""
    played: float | None = None  # seconds since 1970
    kept: bool = False  # played with real cards, so that nobody is "us" and the count for Game is unknown
    first_dealer: int = 0
    lines: tuple[SheetLine, ...] = ()
    team_names: tuple[str, ...] = ()  # by team, if any has one of its own
    conceded: tuple[int, ...] = ()  # teams
    won_before: tuple[int, ...] = ()  # games, by team, if this one carries on from others

    @property
    def blank(self) -> bool:
        return not self.names

    @property
    def teams(self) -> range:
        return self.rules.seating.teams

    @property
    def standing(self) -> Standing:
        return self.lines[-1].standing if self.lines else Standing((0,) * len(self.teams))

    @property
    def next_dealer(self) -> int:
        if not self.lines:
            return self.first_dealer
        last = self.lines[-1]
        if isinstance(last, Remark):
            return last.next_dealer
        return dealer_after(self.rules, last.dealer, thrown_in=last.score is None)

    @property
    def deals(self) -> list[DealResult]:
        return [line for line in self.lines if isinstance(line, DealResult)]

    @cached_property
    def sets(self) -> tuple[int, ...]:
        """How often each team has been set, as a called partner too."""
        lost = [
            {self.rules.seating.team_of(seat) for seat in deal.sides.with_seat(deal.contract.bidder)}
            for deal in self.deals
            if deal.contract and deal.score and not deal.score.made
        ]
        return tuple(sum(team in teams for teams in lost) for team in self.teams)

    @cached_property
    def marks(self) -> tuple[str, ...]:
        """For each team, a name short enough for a cell."""
        if not self.kept and len(self.teams) == 2 < len(self.rules.seating.seats):
            return "Us", "Them"
        return team_marks([self.names_at(seats) for seats in self.rules.seating.team_sides])

    @property
    def side_marks(self) -> tuple[str, ...]:
        return ("Bid", "Def") if self.rules.seating.calls_partner else self.marks

    def names_at(self, seats: tuple[int, ...]) -> list[str]:
        return [name for seat, name in enumerate(self.names) if seat in seats]

    def team_name(self, team: int) -> str:
        own = self.marks[team] if self.blank else dict(enumerate(self.team_names)).get(team)
        return own or listed(self.names_at(self.rules.seating.seats_of(team)))

    def hands_to_come(self, rows: int = 0) -> range:
        """The numbers of the empty rows: the rest of a set number of hands, or enough to make so many."""
        done = self.standing.hands_scored
        last = done if self.standing.over else self.rules.hands or done + rows - len(self.lines)
        return range(done + 1, last + 1)

    def with_line(self, line: SheetLine) -> "Sheet":
        return replace(self, lines=(*self.lines, line))


def sheet_of(
    record: Record, title: str = "", played: float | None = None, results: Iterable[DealResult] | None = None
) -> Sheet:
    """Of its finished deals. Give their `results` if they are known, to save replaying it."""
    opening = Remark(BROUGHT_FORWARD, Standing(record.scores), record.dealer, (0,) * len(record.scores))
    deals = tuple(replay(record).results if results is None else results)
    about = (record.rules, record.rules_name, record.names, title, played)
    return Sheet(*about, first_dealer=record.dealer, lines=(opening, *deals) if any(record.scores) else deals)


def sheet_of_game(game: SavedGame, hands: int | None = None) -> Sheet:
    """With its concession, if any. `hands` leaves out the scored hands after so many."""
    shown = [one for one in game.results if hands is None or one.standing.hands_scored <= hands]
    sheet = replace(sheet_of(game.record, game.title, game.updated, shown), team_names=game.team_names)
    if not game.conceded or sheet.standing.over or len(shown) < len(game.results):
        return sheet
    words = f"{listed(map(sheet.team_name, game.conceded))} conceded"
    return replace(sheet, conceded=game.conceded).with_line(Remark(words, game.standing, sheet.next_dealer))
