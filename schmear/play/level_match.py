"""Two levels meet on duplicate deals: a round has one game for each team that the first can play."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from typing import NamedTuple

from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.play.unattended import play_out

Team = tuple[str, str]  # the levels of its first two players; any more alternate

# Student's t for a 95% interval, by degrees of freedom from 1. Beyond these, a series is exact enough.
_T_VALUES = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class Round(NamedTuple):
    """One sample. Everything is from the side of the first level."""

    wins: int
    losses: int
    unfinished: int
    hands: int  # scored
    net: float  # its score less the mean of the others'


@dataclass(frozen=True)
class Result:
    games: int
    wins: tuple[int, int]
    unfinished: int
    hands: int
    net_per_hand: float
    interval: tuple[float, float]  # 95%, of net_per_hand
    win_share: float  # of all games, for the first team
    win_interval: tuple[float, float]


@dataclass(frozen=True)
class LevelMatch:
    rules: Rules
    first: Team
    second: Team
    seed: int = 0
    effort: float = 1.0

    def play_round(self, number: int) -> Round:
        seating, played = self.rules.seating, []
        for team in seating.teams:
            levels = [self._level_at(seat, team) for seat in seating.seats]
            standing = play_out(self.rules, f"{self.seed}/{number}", levels, self.effort).state.standing
            ours, winner = standing.scores[team], standing.winner
            net = ours - (sum(standing.scores) - ours) / (len(seating.teams) - 1)
            lost = winner not in (team, None)
            played.append(Round(winner == team, lost, not standing.over, standing.hands_scored, net))
        return _total(played)

    def _level_at(self, seat: int, first_team: int) -> str:
        seating = self.rules.seating
        team = seating.team_of(seat)
        return (self.first if team == first_team else self.second)[seating.seats_of(team).index(seat) % 2]

    def rounds_for(self, games: int) -> int:
        return ceil(games / len(self.rules.seating.teams))

    def play(self, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Result:
        """In whole rounds. `progress` is told how many games are done. The result owes nothing to `jobs`."""
        rounds = []
        for one in self._rounds(self.rounds_for(games), jobs):
            rounds.append(one)
            if progress:
                progress(len(self.rules.seating.teams) * len(rounds))
        return summarise(rounds, self.rules)

    def _rounds(self, count: int, jobs: int) -> Iterator[Round]:
        if min(jobs, count) == 1:
            yield from map(self.play_round, range(count))
        else:
            from schmear.play.workers import map_in_processes

            yield from map_in_processes(self.play_round, count, jobs)


def _total(rounds: Sequence[Round]) -> Round:
    return Round._make(map(sum, zip(*rounds, strict=True)))


def summarise(rounds: Sequence[Round], rules: Rules) -> Result:
    wins, losses, unfinished, hands, _ = _total(rounds)
    each = len(rules.seating.teams)
    # The dearest set, with every point to the defenders.
    widest = max(Contract(rules, 0, bid).penalty for bid in rules.bids) + rules.points
    net, interval = ratio_of([(one.net, one.hands) for one in rounds], -widest, widest)
    share, win_interval = ratio_of([(one.wins, each) for one in rounds], 0, 1)
    if share in (0, 1):  # a clean sweep has no spread to go by
        least = 0.025 ** (1 / len(rounds))
        win_interval = (least, 1.0) if share else (0.0, 1 - least)
    return Result(each * len(rounds), (wins, losses), unfinished, hands, net, interval, share, win_interval)


def ratio_of(
    samples: Sequence[tuple[float, int]], least: float, most: float
) -> tuple[float, tuple[float, float]]:
    """The ratio of two totals, and its 95% interval. One sample rules out nothing that is possible."""
    count = len(samples)
    above, below = map(sum, zip(*samples, strict=True))
    ratio = above / below if below else 0.0
    if count < 2 or not below:
        return ratio, (float(least), float(most))
    spread = sum((top - ratio * bottom) ** 2 for top, bottom in samples)
    margin = _t_value(count - 1) * sqrt(spread * count / (count - 1)) / below
    return ratio, (max(float(least), ratio - margin), min(float(most), ratio + margin))


def _t_value(freedom: int) -> float:
    if freedom <= len(_T_VALUES):
        return _T_VALUES[freedom - 1]
    return 1.96 + 2.372 / freedom + 3.1 / freedom**2
