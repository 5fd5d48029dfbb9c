"""The chance of winning the game from a score, between teams of equal strength. See kernel/odds.py."""

from functools import lru_cache

from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.standing import Standing, why_not_on
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Odds, Ruleset, Simulation, Stakes
from schmear.players.kernel.encoding import facts_of
from schmear.players.learned import weights

_SEATS_DEALT = 6000 if COMPILED else 0  # in the self-play that shows how hands end


@lru_cache(maxsize=32)
def odds_of(rules: Rules) -> Odds:
    ruleset, seating = Ruleset(facts_of(rules)), rules.seating
    level = Stakes(Odds(ruleset, {}), [0] * len(seating.teams), 0, 0, False)
    return Odds(ruleset, simulation_of(rules, level, 0).tally(_SEATS_DEALT // len(seating.seats)))


def stakes_of(rules: Rules, standing: Standing, dealer: int) -> Stakes:
    return Stakes(odds_of(rules), standing.scores, standing.hands_scored, dealer, COMPILED)


def simulation_of(rules: Rules, stakes: Stakes, seed: int) -> Simulation:
    return Simulation(stakes, weights.load(weights.set_for(rules)), weights.load(weights.CLUB), seed)


def win_chance(rules: Rules, scores: Scores, hands_scored: int, dealer: int, team: int = 0) -> float:
    """The team's chance of winning, before the hand that `dealer` deals. A shared win counts as a share.

    Scores at which the game must be over give 1, 0 or, when level, a share.
    """
    if why_not_on(rules, scores) or 0 < rules.hands <= hands_scored:
        return (scores[team] == max(scores)) / scores.count(max(scores))
    return min(1.0, stakes_of(rules, Standing(scores, hands_scored), dealer).chance_before(team))
