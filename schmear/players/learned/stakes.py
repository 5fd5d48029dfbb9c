"""What each way that a hand can end is worth at the present score."""

from collections.abc import Iterator
from functools import lru_cache

from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Stakes
from schmear.players.kernel.constants import CERTAIN, OUTCOMES, POINT, THROWN_IN
from schmear.players.kernel.encoding import outcome_of, score_inputs
from schmear.players.kernel.seats import TEAMS, other_team
from schmear.players.learned.odds import Odds, ending_of, odds_of

# Points keep a small share of the utility, and all of it once the game is as good as decided, so that
# play never looks careless.
_POINTS_SHARE = 0.04
_LEAST_CHANCE_PER_POINT = 0.0005


def can_end_within(rules: Rules, standing: Standing, hands: int) -> bool:
    if rules.hands:
        return standing.hands_scored + hands >= rules.hands
    reach = hands * rules.max_bid
    can_sink = rules.lose_at_minus and min(standing.scores) - reach <= -rules.target
    return can_sink or max(standing.scores) + reach >= rules.target


def _outcomes(rules: Rules) -> Iterator[int]:
    for team in TEAMS:
        for amount in range(rules.min_bid, rules.max_bid + 1):
            for defenders_points in range(rules.points + 1):
                yield outcome_of(team, False, amount, defenders_points)
                if min(amount, rules.points) + defenders_points <= rules.points:
                    yield outcome_of(team, True, amount, defenders_points)


def stakes_from(odds: Odds, standing: Standing, dealers: int) -> tuple[Stakes, float]:
    """The stakes, and the chance of winning that one point of their utility stands for.

    The utility is the chance of winning, scaled so that a sweep by either team is worth its points.
    """
    rules, scores = odds.rules, standing.scores
    played = standing.hands_scored if rules.hands else 0
    depth = int(COMPILED and can_end_within(rules, standing, 2))
    wins, points = [0.0] * OUTCOMES, [0] * OUTCOMES
    wins[THROWN_IN] = now = odds.chance(scores, played, other_team(dealers), depth)
    possible = list(_outcomes(rules))
    for outcome in possible:
        ending = ending_of(outcome)
        wins[outcome] = odds.after(scores, played, dealers, ending, depth)
        points[outcome] = ending[2][0] - ending[2][1]
    best, worst = (wins[outcome_of(team, True, rules.points, 0)] for team in TEAMS)
    per_point = (best - worst) / (2 * rules.points)
    # When one team cannot be caught by points taken, a set may still matter.
    extremes = [wins[outcome] for outcome in possible]
    per_point = max(per_point, (max(extremes) - min(extremes)) / (8 * rules.points))
    extra = _POINTS_SHARE * per_point + _LEAST_CHANCE_PER_POINT
    utility = [0] * OUTCOMES
    for outcome in possible:
        utility[outcome] = round(
            POINT * (wins[outcome] - now + extra * points[outcome]) / (per_point + extra)
        )
    chances = [round(CERTAIN * win) for win in wins]
    return Stakes(utility, points, chances, score_inputs(rules, standing)), per_point + extra


@lru_cache(maxsize=32)
def stakes_of(rules: Rules, standing: Standing, dealers: int) -> tuple[Stakes, float]:
    return stakes_from(odds_of(rules), standing, dealers)
