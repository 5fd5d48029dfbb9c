"""A season's standings, worked out from its nights, and its high games."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from schmear.tournament.model import Meeting, Ranking, Side, Tournament
from schmear.tournament.round_progress import played
from schmear.tournament.season.model import Counting, Season
from schmear.tournament.season.nights import Nights
from schmear.tournament.season.roster import Roster
from schmear.tournament.standings import EntrantTotals, ranked, totals

_ADDED = ("won", "drawn", "lost", "byes", "games", "won_by_forfeit", "scored", "difference", "wins", "points")


@dataclass
class MemberTotals(EntrantTotals):
    """`entrant` is a place on the roster."""

    by_night: dict[str, float] = field(default_factory=dict)  # wins or points, by the night's id
    nights: int = 0  # on which they played a game, or came to play one
    figure: float = 0  # what the season goes by


class HighGame(NamedTuple):
    score: int
    by: list[tuple[Tournament, Side]]


class SeasonTotals:
    """The standings after each night that has a result."""

    def __init__(self, season: Season, nights: Nights) -> None:
        self.season, self.roster = season, Roster(season, nights)
        self.nights = [night for night in nights if played(night)]
        self.by_points = season.first_night.ranking is Ranking.POINTS
        self._lines = [MemberTotals(member) for member in range(len(self.roster.members))]
        self._after = [self._added(night) for night in self.nights]
        self._wins: dict[str, list[Meeting]] = {}

    def _added(self, night: Tournament) -> list[MemberTotals]:
        lines = self._lines = list(self._lines)
        for member, tonight in zip(self.roster.at(night), totals(night), strict=True):
            if tonight.won or tonight.lost or tonight.drawn or tonight.byes:
                line = lines[member]
                sums = {name: getattr(line, name) + getattr(tonight, name) for name in _ADDED}
                worth = line.by_night.get(night.id, 0) + (tonight.points if self.by_points else tonight.wins)
                came = bool(tonight.games or tonight.won_by_forfeit) and night.id not in line.by_night
                by_night = line.by_night | {night.id: worth}
                lines[member] = MemberTotals(member, **sums, by_night=by_night, nights=line.nights + came)
        return lines

    def fewest_nights(self, count: int) -> int:
        """To be placed, after so many."""
        return min(self.season.nights_counted, count) * (self.season.counting is Counting.AVERAGE)

    def standings(self, count: int) -> list[MemberTotals]:
        """After so many nights. Those who have too few come last, with no place."""
        if not count:
            return [MemberTotals(member) for member in range(len(self.roster.members))]
        lines = [replace(line, figure=self._figure(line)) for line in self._after[count - 1]]

        def is_placed(line: MemberTotals) -> bool:
            return bool(line.by_night) and line.nights >= self.fewest_nights(count)

        def merit(line: MemberTotals) -> tuple[float, ...]:
            return is_placed(line), bool(line.by_night), line.figure

        wins = [win for night in self.nights[:count] for win in self._wins_at(night)]
        order = ranked(self.season.first_night, lines, merit, wins)
        return [line if is_placed(line) else replace(line, place=0, placed_by="") for line in order]

    def _figure(self, line: MemberTotals) -> float:
        if self.season.counting is Counting.AVERAGE:
            won = line.won - line.won_by_forfeit + line.drawn / 2
            return line.a_game(line.scored if self.by_points else 100 * won)
        best = self.season.nights_counted if self.season.counting is Counting.BEST else None
        return round(sum(sorted(line.by_night.values(), reverse=True)[:best]), 1)

    def _wins_at(self, night: Tournament) -> list[Meeting]:
        if night.id not in self._wins:
            member = self.roster.at(night).__getitem__
            games = played(night)
            self._wins[night.id] = [
                ((*map(member, one.winners),), (*map(member, one.losers),)) for one in games
            ]
        return self._wins[night.id]


def high_game(nights: Iterable[Tournament]) -> HighGame | None:
    games = [
        (one, table) for one in nights for table in one.tables if table.result and not table.result.forfeit
    ]
    scores = [table.result.scores for _, table in games if table.result]
    best = max(map(max, scores), default=None)
    made = zip(games, scores, strict=True)
    by = [(night, table.sides[side]) for (night, table), two in made for side in (0, 1) if two[side] == best]
    return None if best is None else HighGame(best, by)
