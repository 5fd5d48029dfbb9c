"""Two teams of computer players meet in pairs of games, with the same deals and the seats swapped."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from typing import NamedTuple

from schmear.core.rules import Rules
from schmear.play.unattended import play_out

Team = tuple[str, str]  # the levels of two partners

# Student's t for a 95% interval, by degrees of freedom from 1. Beyond these, a series is exact enough.
_T_VALUES = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262)


class PairOfGames(NamedTuple):
    """One sample. Everything is from the side of the first team."""

    wins: int
    losses: int
    unfinished: int
    hands: int  # scored
    net: int  # its score less the other team's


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

    def play_pair(self, number: int) -> PairOfGames:
        wins = losses = unfinished = hands = net = 0
        for team, sides in enumerate([(self.first, self.second), (self.second, self.first)]):
            levels = [side[place] for place in range(2) for side in sides]
            standing = play_out(self.rules, f"{self.seed}/{number}", levels, self.effort).state.standing
            wins += standing.winner == team
            losses += standing.winner == 1 - team
            unfinished += not standing.over
            hands += standing.hands_scored
            net += standing.scores[team] - standing.scores[1 - team]
        return PairOfGames(wins, losses, unfinished, hands, net)

    def play(self, games: int, jobs: int = 1, progress: Callable[[int], None] | None = None) -> Result:
        """`progress` is told how many games are done. The result does not depend on `jobs`."""
        pairs = []
        for pair in self._pairs(games // 2, jobs):
            pairs.append(pair)
            if progress:
                progress(2 * len(pairs))
        return summarise(pairs, self.rules)

    def _pairs(self, count: int, jobs: int) -> Iterator[PairOfGames]:
        if min(jobs, count) == 1:
            yield from map(self.play_pair, range(count))
        else:
            from schmear.play.workers import map_in_processes

            yield from map_in_processes(self.play_pair, count, jobs)


def summarise(pairs: Sequence[PairOfGames], rules: Rules) -> Result:
    wins, losses, unfinished, hands, _ = map(sum, zip(*pairs, strict=True))
    widest = rules.max_bid + rules.points  # a set, with every point to the defenders
    net, interval = _ratio([(pair.net, pair.hands) for pair in pairs], -widest, widest)
    share, win_interval = _ratio([(pair.wins, 2) for pair in pairs], 0, 1)
    if share in (0, 1):  # a clean sweep has no spread to go by
        least = 0.025 ** (1 / len(pairs))
        win_interval = (least, 1.0) if share else (0.0, 1 - least)
    return Result(2 * len(pairs), (wins, losses), unfinished, hands, net, interval, share, win_interval)


def _ratio(
    samples: Sequence[tuple[int, int]], least: float, most: float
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
