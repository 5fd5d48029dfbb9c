"""How a hand ended, and whether that ends the game."""

from typing import Annotated

from schmear.players.kernel.constants import MOON, NOBODY, SEATS, TIE_BIDDERS, TIE_DEFENDERS
from schmear.players.kernel.dialect import exported, native, struct
from schmear.players.kernel.primitives import lowest, size
from schmear.players.kernel.ruleset import Ruleset
from schmear.players.kernel.table import Table


@struct
class Ending:
    """A set of teams has a bit for each. A team has the number of its first seat."""

    rules: Ruleset
    bidder: int  # a team; NOBODY for a deal thrown in
    bidders: int  # the teams of that side
    taken: int  # by them, in points
    made: bool
    moon: bool
    change: Annotated[list[int], SEATS]  # for the moon, only the defenders'
    scores: Annotated[list[int], SEATS]  # see `apply`

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @native
    def begin(self, bidder: int, made: bool) -> None:
        self.bidder, self.made, self.moon = bidder, made, False
        self.bidders = 0 if bidder == NOBODY else 1 << bidder
        for team in range(self.rules.teams):
            self.change[team] = 0

    @exported
    def score(self, table: Table) -> None:
        bid = table.auction.bid
        bidding = table.side_of(table.auction.bidder)
        game = self.game_goes_to(table, bidding)
        self.begin(table.auction.bidder % self.rules.teams, False)
        for team in range(self.rules.teams):
            side = table.side_of(team)
            points: int = table.total(table.prizes, side) + self.rules.game_worth * (side == game)
            if table.high != NOBODY:
                points += self.rules.high_worth * (side >> table.high_seat & 1)
                points += self.rules.low_worth * (side >> table.low_seat & 1)
            if side == bidding:
                self.bidders |= 1 << team
                self.taken = points
                swept: bool = not table.auction.needs_sweep() or table.takers & ~side == 0
                self.made = points >= table.auction.needed() and swept
                self.moon = bid == MOON
                points = -bid if not self.made else bid if self.rules.scores_bid else max(points, bid)
            self.change[team] = 0 if side == bidding and self.moon else points

    @native
    def game_goes_to(self, table: Table, bidding: int) -> int:
        """A side, or no seats at all."""
        most: int = -1
        level: int = 0  # the seats of the sides with the highest count
        for team in range(self.rules.teams):
            side = table.side_of(team)
            count = table.total(table.count, side)
            if count >= most:
                most, level = count, side | (level if count == most else 0)
        if level == table.side_of(lowest(level)):
            return level
        if self.rules.game_tie == TIE_BIDDERS:
            return level & bidding
        # Several defending sides together are equal to no one side.
        return level & ~bidding if self.rules.game_tie == TIE_DEFENDERS else 0

    @native
    def apply(self, before: list[int], hands_scored: int) -> int:
        """Works out the new scores, and gives the teams that have won by them. This hand has been counted."""
        target = self.rules.target
        everyone: int = (1 << self.rules.teams) - 1
        out: int = 0
        lost: int = self.bidders if self.moon and not self.made and self.rules.moon_loses else 0
        for team in range(self.rules.teams):
            score = before[team] + self.change[team]
            if self.moon and self.bidders >> team & 1:
                score = score - target if not self.made else 0 if score < 0 else target
            if self.rules.win_on_bid and team != self.bidder:
                score = min(score, target)
            elif score >= target and (self.made or not self.rules.win_on_bid):
                out |= 1 << team
            lost |= (self.rules.sinks and score <= -target) << team
            self.scores[team] = score
        if self.rules.hands:
            return self.leaders(everyone) if hands_scored >= self.rules.hands else 0
        if out:
            out = self.leaders(out & self.bidders if self.rules.bidders_first and out & self.bidders else out)
            return out & self.bidders if out & self.bidders else out
        return self.leaders(everyone if lost == everyone else everyone & ~lost) if lost else 0

    @native
    def leaders(self, teams: int) -> int:
        leaders: int = 0
        for team in range(self.rules.teams):
            if teams >> team & 1:
                if not leaders or self.scores[team] > self.scores[lowest(leaders)]:
                    leaders = 1 << team
                elif self.scores[team] == self.scores[lowest(leaders)]:
                    leaders |= 1 << team
        return leaders

    @native
    def share(self, winners: int, team: int) -> float:
        return (winners >> team & 1) / (1.0 * size(winners))

    def parts(self) -> tuple[int, bool, tuple[int, ...]]:
        return self.bidder, self.made, tuple([self.change[team] for team in range(self.rules.teams)])
