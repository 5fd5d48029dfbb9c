"""A person's figure of skill: where they stand among the levels, how surely, and which way they are going."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import hypot, sqrt
from typing import NamedTuple

from schmear.coach.skill.grades import GameGrades, grades_of, seats_played
from schmear.coach.skill.ladder import Ladder, counted_cost, measured_ladder, place_of, rungs_at
from schmear.coach.themes import Theme
from schmear.storage.store import Store
from schmear.storage.summary import Summary

FEWEST_HANDS = 10
_FIGURE_HANDS, TREND_HANDS, _HISTORY_HANDS = 120, 40, 400
_AIDED_GAMES = 10  # among so many of the latest, these are graded too, for their puzzles
_SURE = 1.645  # standard errors, for nine times in ten
_CLEARLY = 1.4  # times that, for a change: it is looked for after every game
_LEAST_SLIP = 2.0  # a usual loss in a hand that has one, as a share of what a novice and a regular average

Graded = tuple[GameGrades, int]  # with the person's seat


class Estimate(NamedTuple):
    hands: int
    loss: float  # in points a hand
    place: float  # among the levels: 0 is a novice, and 3 an expert
    low: float  # nine times in ten, the true place is between these
    high: float


class Skill(NamedTuple):
    now: Estimate
    trend: list[float]  # the place after each game, the earliest first
    moving: int  # 1 if it is surely better than in the hands before, −1 if surely worse
    costliest: tuple[Theme, float] | None  # with its share of all that was given up


class SkillReport(NamedTuple):
    skill: Skill | None  # None with too few hands
    hands: int  # that are graded, and count
    ungraded: list[str]  # the ids of the games that should be, the latest first


def skill_report(store: Store, listed: Sequence[Summary], person: str) -> SkillReport:
    """It reads a file for each recent game, so call it off the window's thread."""
    seats = seats_played(store, listed, person)
    unaided = [(game, seat) for game, seat in seats if seat not in game.helped]
    counting = unaided[: _enough([game.deals for game, _ in unaided], _HISTORY_HANDS)]
    found = {game.id: grades_of(store, game) for game, _ in (*counting, *seats[:_AIDED_GAMES])}
    graded = [(grades, seat) for game, seat in counting if (grades := found[game.id])]
    hands = sum(grades.hands for grades, _ in graded)
    skill = skill_of(graded, measured_ladder()) if hands >= FEWEST_HANDS else None
    return SkillReport(skill, hands, [game_id for game_id, grades in found.items() if not grades])


def _enough(hands: Sequence[int], wanted: int) -> int:
    """How many of these games it takes."""
    return next((count for count, total in enumerate(accumulate(hands), 1) if total >= wanted), len(hands))


def skill_of(games: Sequence[Graded], ladder: Ladder) -> Skill:
    """The latest game comes first."""
    games = [game for game in games if game[0].hands]
    hands = [grades.hands for grades, _ in games]
    recent = games[: _enough(hands, _FIGURE_HANDS)]
    now, half = estimate(recent, ladder), _enough(hands, min(_FIGURE_HANDS, sum(hands) // 2))
    trend = [
        estimate(games[start : start + _enough(hands[start:], TREND_HANDS)], ladder).place
        for start in reversed(range(len(games)))
        if sum(hands[start:]) >= min(TREND_HANDS, sum(hands) / 2)
    ]
    moving = _change(estimate(games[half:], ladder), estimate(games[:half], ladder)) if games[half:] else 0
    costs: Counter[Theme] = Counter()
    for grades, seat in recent:
        for loss in grades.losses:
            costs[loss.theme] += round(1000 * loss.cost / _unit(rungs_at(ladder, grades.points))) * (
                loss.seat == seat
            )
    costliest = [(theme, cost / costs.total()) for theme, cost in costs.most_common(1) if cost]
    return Skill(now, trend, moving, costliest[0] if costliest else None)


def _change(before: Estimate, after: Estimate) -> int:
    gain = after.place - before.place
    lower, upper = (before, after) if gain > 0 else (after, before)
    noise = _CLEARLY * hypot(lower.high - lower.place, upper.place - upper.low)
    return 0 if abs(gain) <= noise or min(before.hands, after.hands) < TREND_HANDS else 1 if gain > 0 else -1


def _unit(rungs: Sequence[float]) -> float:
    """Losses are counted in these, so that a game of ten points weighs no more than one of four."""
    return (rungs[0] + rungs[1]) / 2


def estimate(games: Sequence[Graded], ladder: Ladder) -> Estimate:
    hands = sum(grades.hands for grades, _ in games)
    points = total = squares = 0.0
    expected = []
    for grades, seat in games:
        rungs, by_hand = rungs_at(ladder, grades.points), dict[int, float]()
        for loss in (loss for loss in grades.losses if loss.seat == seat):
            by_hand[loss.hand] = by_hand.get(loss.hand, 0) + counted_cost(loss.cost, grades.points)
            points += loss.cost
        total += sum(by_hand.values()) / _unit(rungs)
        squares += sum((cost / _unit(rungs)) ** 2 for cost in by_hand.values())
        expected.append([rung / _unit(rungs) * grades.hands / hands for rung in rungs])
    rungs, root = list(map(sum, zip(*expected, strict=True))), sqrt(total / hands)
    # Losses are rare and of all sizes, so the variance of their mean grows with the mean itself.
    error = _SURE * sqrt(max(squares / total - total / hands if total else 0, _LEAST_SLIP) / hands) / 2
    return Estimate(
        hands, points / hands, *(place_of(one, rungs) for one in (root, root + error, root - error))
    )
