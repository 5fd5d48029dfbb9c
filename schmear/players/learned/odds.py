"""The chance of winning the game from a score, between teams of equal strength.

How hands end under the rules is counted from self-play. The next hand is worked out exactly from those
counts, and the rest of the game is treated as a random walk.
"""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt

from schmear.core.contract import Contract
from schmear.core.hand import HandScore
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.standing import Standing, standing_after
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Ruleset, Simulation, Stakes
from schmear.players.kernel.constants import OUTCOMES, THROWN_IN
from schmear.players.kernel.encoding import outcome_of, outcome_parts, score_inputs
from schmear.players.kernel.seats import other_team, team_of
from schmear.players.learned import weights

_DEALS = 3000 if COMPILED else 60
Ending = tuple[int, bool, Scores]  # the bidding team, whether it made the bid, and each team's points


def ending_of(outcome: int) -> Ending:
    bidders, made, amount, defenders_points = outcome_parts(outcome)
    change = (amount if made else -amount, defenders_points)
    return bidders, made, (change[1], change[0]) if bidders else change


class Odds:
    """All chances are team 0's, and a draw counts as half a win."""

    def __init__(self, rules: Rules, counts: Sequence[int]) -> None:
        """`counts` says how often each outcome came up when team 1 dealt."""
        self.rules = rules
        seen = {outcome: count for outcome, count in enumerate(counts[:THROWN_IN]) if count}
        # Where the lowest bid is out of reach, nearly every deal is thrown in.
        for team in (0, 1):
            for made in (False, True):
                outcome = outcome_of(team, made, rules.min_bid, 0)
                seen[outcome] = seen.get(outcome, 0) + 1
        total = sum(seen.values())
        endings = [(ending_of(outcome), count / total) for outcome, count in seen.items()]
        mirrored = [
            ((other_team(team), made, (two, one)), share) for (team, made, (one, two)), share in endings
        ]
        self._endings = (mirrored, endings)  # by the dealer's team
        self._pace = max(0.1 * rules.points, sum(share * sum(ending[2]) / 2 for ending, share in endings))
        self._spread = sqrt(sum(share * (one - two) * (one - two) for (_, _, (one, two)), share in endings))
        self._dealers_edge = sum(share * (two - one) for (_, _, (one, two)), share in endings)
        self._usual_bid = min(rules.points, max(rules.min_bid, 0.7 * rules.points))
        self.chance = lru_cache(maxsize=5_000)(self._chance)

    def _chance(self, scores: Scores, hands_scored: int, dealers: int, depth: int) -> float:
        """In a game that is still on, with the next `depth` hands worked out exactly."""
        if depth == 0:
            return self._guess(scores, hands_scored, dealers)
        return sum(
            share * self.after(scores, hands_scored, dealers, ending, depth - 1)
            for ending, share in self._endings[dealers]
        )

    def after(self, scores: Scores, hands_scored: int, dealers: int, ending: Ending, depth: int) -> float:
        """The chance once the hand that this team dealt has ended so."""
        rules = self.rules
        bidders, made, change = ending
        new = (scores[0] + change[0], scores[1] + change[1])
        # Counting hands only where they matter lets the cache serve more often.
        hands_scored = hands_scored + 1 if rules.hands else 0
        if (
            hands_scored >= rules.hands
            if rules.hands
            else max(new) >= rules.target or min(new) <= -rules.target
        ):
            if rules.win_on_bid and not rules.hands:
                new = (min(new[0], rules.target), new[1]) if bidders else (new[0], min(new[1], rules.target))
            score = HandScore((), (0, 0), (0, 0), made, (0, 0))
            contract, sides = Contract(rules, bidders, rules.min_bid), rules.seating.sides(bidders)
            standing = standing_after(Standing(new, hands_scored - 1), contract, sides, score)
            if standing.over:
                return 0.5 if standing.winner is None else 1.0 - standing.winner
        return self.chance(new, hands_scored, other_team(dealers), depth)

    def _guess(self, scores: Scores, hands_scored: int, dealers: int) -> float:
        rules = self.rules
        lead: float
        if rules.hands:
            lead, hands_left = scores[0] - scores[1], float(rules.hands - hands_scored)
        else:
            ours, theirs = (self._distance(score) for score in scores)
            lead, hands_left = theirs - ours, 0.2 + 0.5 * (ours + theirs) / self._pace
            if rules.lose_at_minus:
                room = (rules.target + min(scores)) / self._spread
                hands_left = min(hands_left, 1 + 4 * room * room)
        lead += self._dealers_edge * (0.5 - dealers)
        return _bell_curve(lead / (self._spread * sqrt(hands_left)))

    def _distance(self, score: int) -> float:
        """How far a team is from winning. One that must bid to win is never much nearer than a bid."""
        need = self.rules.target - score
        return sqrt(need * need + self._usual_bid * self._usual_bid) if self.rules.win_on_bid else need


def _bell_curve(deviations: float) -> float:
    """Close to the normal distribution's, with longer tails, in arithmetic that is the same everywhere."""
    deviations = max(-1000, min(deviations, 1000))  # a record may start at any score
    root = 1 + 0.22 * abs(deviations) + 0.035 * deviations * deviations
    for _ in range(3):
        root *= root
    return root / (1 + root) if deviations > 0 else 1 / (1 + root)


@lru_cache(maxsize=32)
def ruleset_of(rules: Rules) -> Ruleset:
    return Ruleset(rules)


def count_outcomes(rules: Rules, policy_weights: object, deals: int) -> list[int]:
    nothing = [0] * OUTCOMES
    level = Stakes(nothing, nothing, nothing, score_inputs(rules, None))
    return Simulation(ruleset_of(rules), policy_weights, level, 0).tally(deals)


@lru_cache(maxsize=32)
def odds_of(rules: Rules) -> Odds:
    return Odds(rules, count_outcomes(rules, weights.load(weights.family_of(rules)), _DEALS))


def win_chance(rules: Rules, scores: Scores, hands_scored: int, dealer: int) -> float:
    """Team 0's chance of winning, before the hand that `dealer` deals. A draw counts as half.

    Scores at which the game must be over give 1, 0 or, when level, one half.
    """
    if rules.hands:
        over = hands_scored >= rules.hands
    else:
        out = max(scores) >= rules.target + rules.win_on_bid
        over = out or (rules.lose_at_minus and min(scores) <= -rules.target)
    if over:
        return 0.5 if scores[0] == scores[1] else float(scores[0] > scores[1])
    chance = odds_of(rules).chance(scores, hands_scored if rules.hands else 0, team_of(dealer), 1)
    return min(1.0, chance)
