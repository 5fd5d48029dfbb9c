"""What the ending of a hand is worth to each team, at the present score.

The utility is the chance of winning the game, scaled so that a hand's points are worth about their number.
Points keep a small share of it, and all of it once the game is as good as decided, so that play never looks
careless.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import NOBODY, REMEMBERED, SEATS
from schmear.players.kernel.dialect import exported, native, padded, struct
from schmear.players.kernel.ending import Ending
from schmear.players.kernel.odds import Odds
from schmear.players.kernel.options import within
from schmear.players.kernel.ruleset import Ruleset


@struct
class Stakes:
    """It belongs to one thread."""

    rules: Ruleset
    odds: Odds
    ending: Ending  # the one to be judged
    spare: Ending
    scores: Annotated[list[int], SEATS]
    hands_scored: int
    dealer: int
    looks_ahead: bool
    keys: Annotated[list[int], REMEMBERED]
    remembered: Annotated[list[float], REMEMBERED]  # team 0's chance
    # The rest are by team.
    now: Annotated[list[float], SEATS]  # the chance, if the deal is thrown in
    per_point: Annotated[list[float], SEATS]  # the chance that a point stands for
    extra: Annotated[list[float], SEATS]  # and what is added to keep points in mind
    rival: Annotated[list[int], SEATS]  # the best of the others
    need: Annotated[list[int], SEATS]  # these two in steps, for the networks
    lead: Annotated[list[int], SEATS]
    hands_left: int  # up to 3; otherwise 0

    def __init__(self, odds: Odds, scores: Any, hands_scored: int, dealer: int, looks_ahead: bool) -> None:
        self.rules, self.odds, self.dealer, self.hands_scored = odds.rules, odds, dealer, hands_scored
        self.ending, self.spare = Ending(self.rules), Ending(self.rules)
        self.scores = padded([max(-100_000, min(score, 100_000)) for score in scores], SEATS)
        left: int = self.rules.hands - hands_scored
        self.hands_left = left if self.rules.hands and left < 4 else 0
        reach: int = 2 * self.rules.max_bid
        may_sink = self.rules.sinks and min(scores) - reach <= -self.rules.target
        near = left <= 2 if self.rules.hands else may_sink or max(scores) + reach >= self.rules.target
        self.looks_ahead = looks_ahead and near and self.rules.teams == 2
        team: int
        for team in range(self.rules.teams):
            self.weigh(team)

    @native
    def weigh(self, team: int) -> None:
        points = self.rules.points
        rival: int = team == 0
        for other in range(self.rules.teams):
            rival = other if other != team and self.scores[other] > self.scores[rival] else rival
        self.rival[team] = rival
        eighths = (8 * max(0, self.rules.shortfall(self.scores, team)) + points - 1) // points
        self.need[team] = 19 if self.rules.hands else min(eighths if eighths <= 12 else 6 + eighths // 2, 19)
        lead = self.scores[team] - self.scores[rival]
        quarters = (4 * abs(lead) + points - 1) // points
        self.lead[team] = 12 + min(quarters if quarters < 9 else 6 + quarters // 3, 12) * (
            1 if lead > 0 else -1
        )

        self.ending.begin(NOBODY, False)
        self.now[team] = self.chance(team)
        swing = self.after_all_points(team, team, NOBODY) - self.after_all_points(team, rival, NOBODY)
        # When one team cannot be caught by points taken, a set may still matter.
        extreme = self.after_all_points(team, team, rival) - self.after_all_points(team, rival, team)
        net: float = points * self.rules.teams / (self.rules.teams - 1.0)
        self.per_point[team] = max(swing / net, extreme / (4 * net), 0.0)
        self.extra[team] = 0.04 * self.per_point[team] + 0.0005

    @native
    def after_all_points(self, team: int, taker: int, set_team: int) -> float:
        self.ending.begin(taker if set_team == NOBODY else set_team, set_team == NOBODY)
        self.ending.change[taker] = self.rules.points
        if set_team != NOBODY:
            self.ending.change[set_team] = -self.rules.points
        return self.chance(team)

    @native
    def chance(self, team: int) -> float:
        """Of winning the game, after the ending. A shared win counts as a share."""
        scored: int = self.ending.bidder != NOBODY
        winners = self.ending.apply(self.scores, self.hands_scored + scored)
        if winners and scored:
            return self.ending.share(winners, team)
        dealer: int = self.dealer + (1 if scored or not self.rules.same_dealer else 0)
        if not self.looks_ahead:
            return self.odds.guess(self.ending.scores, self.hands_scored + scored, dealer, team)
        ours = within(self.ending.scores[0] - self.scores[0] + 512, 1024)
        key = ((ours * 1024 + within(self.ending.scores[1] - self.scores[1] + 512, 1024)) * 2 + scored) + 1
        place = key % (REMEMBERED - 3)
        if self.keys[place] != key:
            self.keys[place] = key
            self.remembered[place] = self.odds.foresee(
                self.ending.scores, self.hands_scored + scored, dealer, 0, self.spare
            )
        return 1 - self.remembered[place] if team else self.remembered[place]

    @native
    def net_points(self, team: int) -> float:
        """After `chance`: the team's change less the mean of the others', before any stop at the target."""
        total: int = 0
        ours: int = 0
        for other in range(self.rules.teams):
            change = self.ending.change[other]
            if self.ending.moon and self.ending.bidders >> other & 1:
                change = self.ending.scores[other] - self.scores[other]
            total += change
            ours = change if other == team else ours
        return ours - (total - ours) / (self.rules.teams - 1.0)

    @native
    def utility(self, team: int, chance: float) -> float:
        gain = chance - self.now[team] + self.extra[team] * self.net_points(team)
        return gain / (self.per_point[team] + self.extra[team])

    @exported
    def chance_per_point(self, team: int) -> float:
        return self.per_point[team] + self.extra[team]

    @exported
    def chance_before(self, team: int) -> float:
        """Before this hand is dealt."""
        if self.rules.teams == 2:
            return self.odds.foresee(self.scores, self.hands_scored, self.dealer, team, self.spare)
        return self.odds.guess(self.scores, self.hands_scored, self.dealer, team)

    def judge(self, table: Any) -> tuple[bool, list[int], list[int]]:
        """Of a finished hand: whether the bid was made, the new scores, and the teams that have won."""
        self.ending.score(table)
        winners = self.ending.apply(self.scores, self.hands_scored + 1)
        teams = range(self.rules.teams)
        scores = [self.ending.scores[team] for team in teams]
        return self.ending.made, scores, [team for team in teams if winners >> team & 1]
