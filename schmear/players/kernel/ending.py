"""How a hand ended, and whether that ends the game."""

from typing import Annotated

from schmear.players.kernel.constants import (
    AWARDS,
    GAME_SLOT,
    HIGH_SLOT,
    LOW_SLOT,
    MOON,
    MOON_ADDS_TARGET,
    MOON_UNLESS_NEGATIVE,
    MOON_WINS_GAME,
    NOBODY,
    SEATS,
    SWEEP_ANY,
    SWEEP_IF_BID,
    TIE_BIDDERS,
    TIE_DEFENDERS,
)
from schmear.players.kernel.dialect import Mask, exported, native, struct
from schmear.players.kernel.options import sum_over
from schmear.players.kernel.primitives import bit, lowest, size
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
    swept: int  # the teams that took every point, where that may win
    awards: Annotated[list[Mask], SEATS]  # as slots, where they are counted out
    change: Annotated[list[int], SEATS]  # for the moon, only the defenders'
    scores: Annotated[list[int], SEATS]  # see `apply`

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules

    @native
    def begin(self, bidder: int, made: bool) -> None:
        self.bidder, self.made, self.moon, self.swept = bidder, made, False, 0
        self.bidders = 0 if bidder == NOBODY else 1 << bidder
        for team in range(self.rules.teams):
            self.change[team] = 0
            self.awards[team] = 0

    @exported
    def score(self, table: Table) -> None:
        bid = table.auction.bid
        bidding = table.side_of(table.auction.bidder)
        game = self.game_goes_to(table, bidding)
        self.begin(table.auction.bidder % self.rules.teams, False)
        for team in range(self.rules.teams):
            side = table.side_of(team)
            points = self.award(table, team, side, side == game)
            took_all: bool = points == self.rules.points
            if side == bidding:
                self.bidders |= 1 << team
                self.taken = points
                has_tricks: bool = not table.auction.needs_every_trick() or table.takers & ~side == 0
                self.made = points >= table.auction.needed() and has_tricks
                self.moon = bid == MOON
                took_all = took_all and self.made and not self.moon
                points = -bid if not self.made else bid if self.rules.scores_bid else max(points, bid)
            self.change[team] = 0 if side == bidding and self.moon else points
            if took_all and self.sweep_counts(team, side == bidding and bid >= self.rules.points):
                self.swept |= 1 << team

    @native
    def award(self, table: Table, team: int, side: int, has_game: bool) -> int:
        """The points that the team's side took. Of two sides, each gets what the other burnt."""
        burners: int = self.rules.everyone & ~side if self.rules.has_two_sides else 0
        high: int = table.high != NOBODY and side >> table.high_seat & 1
        low: int = table.low != NOBODY and side >> table.low_seat & 1
        if self.rules.counts_out:
            cards: Mask = table.burnt_by(burners)
            for seat in range(self.rules.seats):
                cards |= table.earned[seat] if side >> seat & 1 else 0
            self.awards[team] = (
                cards | high * bit(HIGH_SLOT) | low * bit(LOW_SLOT) | has_game * bit(GAME_SLOT)
            )
        points: int = (
            high * self.rules.high_worth + low * self.rules.low_worth + has_game * self.rules.game_worth
        )
        return points + sum_over(table.prizes, side) + table.forfeited_by(burners)

    @native
    def sweep_counts(self, team: int, bid_all: bool) -> bool:
        if self.rules.win_on_bid and team != self.bidder:
            return False
        return self.rules.sweep == SWEEP_ANY or (self.rules.sweep == SWEEP_IF_BID and bid_all)

    @native
    def game_goes_to(self, table: Table, bidding: int) -> int:
        """A side, or no seats at all."""
        most: int = -1
        level: int = 0  # the seats of the sides with the highest count
        for team in range(self.rules.teams):
            side = table.side_of(team)
            count = table.count_of(side)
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
        outright: int = 0  # by a moon or a sweep
        lost: int = self.bidders if self.moon and not self.made and self.rules.moon_loses else 0
        for team in range(self.rules.teams):
            score = before[team] + self.change[team]
            if self.goes_out(team, before[team]):
                score, outright = max(score, target), outright | 1 << team
            elif self.moon and self.bidders >> team & 1:
                gain = target if self.rules.moon_wins == MOON_ADDS_TARGET else -score
                score += gain if self.made else -target
            if self.rules.win_on_bid and team != self.bidder:
                score = min(score, max(before[team], self.rules.cap))
            elif score >= target and (self.made or not self.rules.win_on_bid):
                out |= 1 << team
            lost |= (self.rules.sinks and score <= -target) << team
            self.scores[team] = score
        if self.rules.hands:
            return self.leaders(everyone) if hands_scored >= self.rules.hands else 0
        out = out & outright if out & outright else self.far_enough_ahead(out)
        if out:
            return self.winners_among(out, before)
        return self.leaders(everyone if lost == everyone else everyone & ~lost) if lost else 0

    @native
    def goes_out(self, team: int, before: int) -> bool:
        """Whether a moon or a sweep lifts the team to the target."""
        if self.moon and self.made and self.bidders >> team & 1:
            terms = self.rules.moon_wins
            return terms == MOON_WINS_GAME or (terms == MOON_UNLESS_NEGATIVE and before >= 0)
        return self.swept >> team & 1 != 0 and (self.rules.sweep == SWEEP_ANY or before > 0)

    @native
    def far_enough_ahead(self, teams: int) -> int:
        for team in range(self.rules.teams if self.rules.win_by else 0):
            teams &= ~((self.rules.shortfall(self.scores, team) > 0) << team)
        return teams

    @native
    def winners_among(self, out: int, before: list[int]) -> int:
        if self.rules.bidders_first and out & self.bidders:
            out &= self.bidders
        elif self.rules.counts_out:
            out = self.first_out(out, before)
        out = self.leaders(out)
        return out & self.bidders if out & self.bidders else out

    @native
    def first_out(self, out: int, before: list[int]) -> int:
        """Those that reach the target first, award by award; all of them, if none does so."""
        first: int = out
        fewest: int = AWARDS
        for team in range(self.rules.teams):
            score: int = before[team]
            counted: int = 0
            while score < self.rules.target and counted < AWARDS:
                is_ours: int = self.awards[team] >> self.rules.award_slots[counted] & 1
                score += is_ours * self.rules.award_worths[counted]
                counted += 1
            if out >> team & 1 and score >= self.rules.target and counted <= fewest:
                first, fewest = 1 << team | (first if counted == fewest else 0), counted
        return first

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

    def parts(self) -> tuple[int, bool, int, tuple[int, ...]]:
        changes = tuple([self.change[team] for team in range(self.rules.teams)])
        return self.bidder, self.made, self.swept, changes
