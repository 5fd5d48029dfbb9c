"""What each computer level gives up in a hand, by which a person's losses are placed among them."""

import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from functools import cache
from math import sqrt

from schmear.paths import asset_path

LEVELS = ("novice", "regular", "strong", "expert")
LOWEST, HIGHEST = -0.5, len(LEVELS) - 1.0

Ladder = Mapping[int, Sequence[float]]  # by the points in a hand: each level's counted cost a hand, falling

_MOST_A_CHOICE_COUNTS = 0.2  # of the points in a hand: at four, where a blunder begins


def counted_cost(cost: float, points: int) -> float:
    """One disaster tells no more of a player than a blunder does, and would drown forty hands."""
    return min(cost, _MOST_A_CHOICE_COUNTS * points)


@cache
def measured_ladder() -> Ladder:
    """Made by build/skill.py."""
    stored = json.loads(asset_path("skill.json").read_bytes())
    return {int(points): losses for points, losses in stored["loss_per_hand"].items()}


def rungs_at(ladder: Ladder, points: int) -> list[float]:
    """Between two games that were measured it goes by both, and beyond them all by the nearest."""
    known = sorted(ladder)
    place = bisect(known, points)
    low, high = known[max(place - 1, 0)], known[min(place, len(known) - 1)]
    if low == high:
        return [loss * points / low for loss in ladder[low]]
    share = (points - low) / (high - low)
    return [below + share * (above - below) for below, above in zip(ladder[low], ladder[high], strict=True)]


def place_of(root: float, rungs: Sequence[float]) -> float:
    """0 at the first level and 3 at the last. It takes the root of a loss, whose noise is even."""
    roots = list(map(sqrt, rungs))
    step = min(max(sum(root < one for one in roots) - 1, 0), len(roots) - 2)
    place = step + (roots[step] - root) / (roots[step] - roots[step + 1])
    return min(max(place, LOWEST), HIGHEST)
