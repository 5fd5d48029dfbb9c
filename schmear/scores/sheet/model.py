"""What a scoresheet says, however the game was played and however the sheet is shown."""

from dataclasses import dataclass, replace
from functools import cached_property

from schmear.core.record import Record, replay
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.standing import Standing
from schmear.play.team_names import team_names


@dataclass(frozen=True)
class Sheet:
    rules: Rules
    rules_name: str = ""  # of a saved rule set
    names: tuple[str, ...] = ()  # none on a blank sheet
    title: str = ""
    played: float | None = None  # seconds since 1970
    kept: bool = False  # played with real cards, so that nobody is "us" and the count for Game is unknown
    opening: Scores = ()
    first_dealer: int = 0
    lines: tuple[DealResult, ...] = ()

    @property
    def blank(self) -> bool:
        return not self.names

    @property
    def teams(self) -> range:
        return self.rules.seating.teams

    @property
    def standing(self) -> Standing:
        return self.lines[-1].standing if self.lines else Standing(self.opening or (0,) * len(self.teams))

    @property
    def next_dealer(self) -> int:
        return self.rules.seating.left_of(self.lines[-1].dealer) if self.lines else self.first_dealer

    @cached_property
    def marks(self) -> tuple[str, ...]:
        """For each team, a name short enough for a cell: its initials, where those tell it apart."""
        seats_of = self.rules.seating.seats_of
        if len(self.teams) == 2 and not self.kept:
            return "Us", "Them"
        initials = [[name[0].upper() for name in self.names_at(seats_of(team))] for team in self.teams]
        apart = len({"".join(sorted(one)) for one in initials}) == len(self.teams)
        if apart and all(letter.isalpha() for one in initials for letter in one):
            return tuple(map("+".join, initials))
        return tuple(chr(ord("A") + team) for team in self.teams)

    def names_at(self, seats: tuple[int, ...]) -> list[str]:
        return [name for seat, name in enumerate(self.names) if seat in seats]

    def team_name(self, team: int) -> str:
        return self.marks[team] if self.blank else team_names(self.names, team, len(self.teams))

    def hands_to_come(self, rows: int = 0) -> range:
        """The numbers of the empty rows: the rest of a set number of hands, or enough to make so many."""
        done = self.standing.hands_scored
        last = done if self.standing.over else self.rules.hands or done + rows - len(self.lines)
        return range(done + 1, last + 1)

    def with_line(self, line: DealResult) -> "Sheet":
        return replace(self, lines=(*self.lines, line))


def sheet_of(record: Record, title: str = "", played: float | None = None, hands: int | None = None) -> Sheet:
    """The finished deals. With `hands`, no more than so many scored ones: a table may not have shown all."""
    lines = tuple(
        one for one in replay(record).results if hands is None or one.standing.hands_scored <= hands
    )
    about = (record.rules, record.rules_name, record.names, title, played)
    return Sheet(*about, opening=record.scores, first_dealer=record.dealer, lines=lines)
