"""Each team's chance of winning the game from a score, between teams of equal strength.

The rest of the game is treated as a random walk, at the pace of self-play. Near the end of a game of two
teams, the next hand is first worked out exactly from how such hands ended. The arithmetic is all of the kinds
that round alike on every platform.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import ENDINGS, SEATS
from schmear.players.kernel.dialect import native, padded, struct
from schmear.players.kernel.ending import Ending
from schmear.players.kernel.primitives import sqrt
from schmear.players.kernel.ruleset import Ruleset


@struct
class Odds:
    """Never changes once made. Its teams are counted from the dealer's."""

    rules: Ruleset
    pace: float  # how far a team moves in a hand
    spread: float  # and the gap between two teams
    sweeps: float  # the share of hands that are won outright
    edge: Annotated[list[float], SEATS]  # of each team, from where it sits
    count: int
    shares: Annotated[list[float], ENDINGS]
    bidders: Annotated[list[int], ENDINGS]
    made: Annotated[list[int], ENDINGS]
    swept: Annotated[list[int], ENDINGS]
    changes: Annotated[list[int], 2 * ENDINGS]

    def __init__(self, rules: Ruleset, tally: Any) -> None:
        """`tally` counts the `Ending.parts` of hands that seat 0 dealt."""
        self.rules = rules
        teams: int = rules.teams
        seen = dict(tally)
        # Where the lowest bid is out of reach, nearly every deal is thrown in.
        for team in range(teams):
            for made in (False, True):
                amount = rules.min_bid if made else -rules.min_bid
                parts = (team, made, 0, tuple([amount * (other == team) for other in range(teams)]))
                seen[parts] = seen.get(parts, 0) + 1
        hands: float = sum(seen.values())
        squares: float = 0.0
        for (_, _, swept, change), times in seen.items():
            mean: float = sum(change) / (1.0 * teams)
            self.sweeps += bool(swept) * times / hands
            self.pace += mean * times / hands
            for team in range(teams):
                gap: float = change[team] - mean
                self.edge[team] += gap * times / hands
                squares += gap * gap * times / hands
        self.pace = max(self.pace, 0.2 * rules.points / teams)
        self.spread = sqrt(2 * squares / (teams - 1))
        common = sorted(seen, key=seen.__getitem__, reverse=True)[:ENDINGS] if teams == 2 else []
        hands = sum([seen[parts] for parts in common])
        self.count = len(common)
        self.shares = padded([seen[parts] / hands for parts in common], ENDINGS)
        self.bidders = padded([parts[0] for parts in common], ENDINGS)
        self.made = padded([parts[1] for parts in common], ENDINGS)
        self.swept = padded([parts[2] for parts in common], ENDINGS)
        self.changes = padded([points for parts in common for points in parts[3]], 2 * ENDINGS)

    @native
    def foresee(self, scores: list[int], hands_scored: int, dealer: int, team: int, spare: Ending) -> float:
        """With the next hand worked out exactly. There must be two teams."""
        chance: float = 0.0
        for number in range(self.count):
            spare.begin(self.bidders[number] ^ dealer & 1, self.made[number] != 0)
            spare.swept = self.swept[number] ^ 3 * (dealer & 1) if self.swept[number] else 0
            spare.change[dealer & 1] = self.changes[2 * number]
            spare.change[~dealer & 1] = self.changes[2 * number + 1]
            winners = spare.apply(scores, hands_scored + 1)
            if winners:
                chance += self.shares[number] * spare.share(winners, team)
            else:
                chance += self.shares[number] * self.guess(spare.scores, hands_scored + 1, dealer + 1, team)
        return chance

    @native
    def guess(self, scores: list[int], hands_scored: int, dealer: int, team: int) -> float:
        nearest: float = 1e30
        second: float = 1e30
        lowest_score: int = scores[0]
        for other in range(self.rules.teams):
            distance = self.distance(scores, dealer, other)
            nearest, second = min(nearest, distance), min(second, max(nearest, distance))
            lowest_score = min(lowest_score, scores[other])
        hands_left: float = 0.2 + 0.5 * max(nearest + second, 0.0) / self.pace
        if self.rules.hands:
            hands_left = self.rules.hands - hands_scored
        else:
            # Among many teams, one soon runs ahead of the common pace.
            hands_left /= 1 + 0.06 * (self.rules.teams - 2)
            if self.rules.sinks:
                room: float = (self.rules.target + lowest_score) / self.spread
                hands_left = min(hands_left, 1 + 4 * room * room)
        scale: float = self.spread * sqrt(hands_left)
        total: float = 0.0
        ours: float = 0.0
        for other in range(self.rules.teams):
            weight = fading((self.distance(scores, dealer, other) - nearest) / scale)
            total += weight
            ours = weight if other == team else ours
        # A sweep may end the game first, and is as likely to be anyone's.
        sudden: float = self.sweeps * hands_left
        return (ours / total + sudden / self.rules.teams) / (1 + sudden)

    @native
    def distance(self, scores: list[int], dealer: int, team: int) -> float:
        """How far a team is from winning. One that must bid to win is never much nearer than a bid."""
        need: float = self.rules.shortfall(scores, team)
        if self.rules.win_on_bid:
            usual_bid: float = max(1.0 * self.rules.min_bid, 0.7 * self.rules.points)
            # Points beyond the target only make a set easier to bear.
            cushion: float = 0.3 * min(need, 0.0) / (self.rules.points - min(need, 0.0))
            need = sqrt(max(need, 0.0) * need + usual_bid * usual_bid) * (1 + cushion)
        return (
            need - 0.5 * self.edge[(team + self.rules.teams - dealer % self.rules.teams) % self.rules.teams]
        )


@native
def fading(deviations: float) -> float:
    """The odds on one who trails by so much: close to the normal distribution's, with longer tails."""
    deviations = min(deviations, 1000.0)  # a record may start at any score
    root: float = 1 + 0.22 * deviations + 0.035 * deviations * deviations
    for _ in range(3):
        root *= root
    return 1 / root
