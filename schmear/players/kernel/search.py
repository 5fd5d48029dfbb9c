"""Tries each candidate on the same sampled deals, and adds up how the hands end."""

from typing import Annotated, Any

from schmear.players.kernel.constants import (
    BIDDING,
    BY_POLICY,
    CALLING,
    CANDIDATES,
    HAND,
    KEEN,
    MISDEAL,
    NAMING,
    NOBODY,
    OPENING,
    PASS,
    PLAYING,
    QUARTER,
    SLOTS,
    SUM_MADE,
    SUM_PLAYED,
    SUM_POINTS,
    SUM_UTILITY,
    SUM_WINS,
    SUM_WORK,
    SUMS,
)
from schmear.players.kernel.dialect import Mask, native, struct, unlocked
from schmear.players.kernel.hand_policy import doubtful_keeps, rate_keeps, rate_suits
from schmear.players.kernel.history import History
from schmear.players.kernel.options import sum_over
from schmear.players.kernel.sampler import Sampler
from schmear.players.kernel.simulation import Simulation


@struct
class Search:
    """One decision. A candidate is a move (a bid or a card), a trump, and the cards that the seat keeps."""

    sampler: Sampler
    history: History
    sim: Simulation
    seat: int
    phase: int
    reports: bool  # a bid that is outbid is played out as well, to see if it would have been made
    count: int
    moves: Annotated[list[int], CANDIDATES]
    trumps: Annotated[list[int], CANDIDATES]
    kept: Annotated[list[Mask], CANDIDATES]
    sums: Annotated[list[float], CANDIDATES * SUMS]

    def __init__(self, sampler: Sampler, phase: int, reports: bool) -> None:
        self.sampler, self.history, self.sim = sampler, sampler.history, sampler.sim
        self.seat, self.phase, self.reports = sampler.history.seat, phase, reports

    def rate_bids(self) -> dict[int, int]:
        """This and the next four are the policy's own scores, by move."""
        self.sim.rate_bids(KEEN)
        return self.rated()

    def rate_suits(self, cards: Mask) -> dict[int, int]:
        rate_suits(self.sim.net, self.sim.auction, self.seat, cards, self.phase != BIDDING)
        return self.rated()

    def rate_keeps(self, pool: Mask) -> dict[int, int]:
        rate_keeps(self.sim.net, self.sim.auction, self.seat, pool, doubtful_keeps(self.sim.rules, pool))
        return self.rated()

    def rate_calls(self) -> dict[int, int]:
        """Any card that the policy would not think of calling is rated below all that it would."""
        self.history.give_hands()
        self.sim.rate_calls()
        rated = self.rated()
        return dict.fromkeys(range(SLOTS), min(rated.values()) - QUARTER) | rated

    def rate_cards(self, hand: Mask, known: Mask) -> dict[int, int]:
        self.history.replay()
        if self.phase == OPENING:
            self.sim.table.give(self.seat, hand, known, HAND)
        self.sim.rate_cards(self.sim.table.legal(), KEEN)
        return self.rated()

    def rated(self) -> dict[int, int]:
        self.sim.check()
        return self.sim.options.rated()

    def run(self, candidates: Any, batches: int, deals: int, steps: int) -> list[list[float]]:
        """For each batch of deals its sums, laid out by candidate and then by what is summed.

        The deals do not depend on which candidates are tried.
        """
        assert len(candidates) <= CANDIDATES
        self.count = len(candidates)
        for number, (move, trump, kept) in enumerate(candidates):
            self.moves[number], self.trumps[number], self.kept[number] = move, trump, kept
        results = []
        for _ in range(batches):
            with unlocked:
                self.run_batch(deals, steps)
            results.append([self.sums[place] for place in range(self.count * SUMS)])
        self.sim.check()
        return results

    @native
    def run_batch(self, deals: int, steps: int) -> None:
        self.sim.net.work = self.sim.club.work = 0
        for place in range(self.count * SUMS):
            self.sums[place] = 0.0
        for _ in range(deals):
            self.sampler.walk(steps)
            if self.phase != PLAYING:
                self.sim.shuffle_stock()
            rolls: Mask = self.sim.luck.state
            for number in range(self.count):
                # Every candidate has the same rolls, and they are not the ones that the walk will have next.
                self.sim.luck.state = rolls >> 1
                self.measure(number)
            self.sim.luck.state = rolls

    @native
    def measure(self, number: int) -> None:
        start, team, move = number * SUMS, self.seat % self.sim.rules.teams, self.moves[number]
        before = self.sim.work()
        self.play_out(move, self.trumps[number], self.kept[number])
        chance = self.sim.stakes.chance(team)
        self.sums[start + SUM_WORK] += self.sim.work() - before
        self.sums[start + SUM_WINS] += chance
        self.sums[start + SUM_UTILITY] += self.sim.stakes.utility(team, chance)
        self.sums[start + SUM_POINTS] += self.sim.stakes.net_points(team)
        if self.sim.auction.bidder == NOBODY:
            return
        # A thousandth of a point for each in the count settles ties as a partner would expect.
        side = self.sim.table.side_of(self.seat)
        lead = sum_over(self.sim.table.count, side)
        lead -= sum_over(self.sim.table.count, self.sim.rules.everyone & ~side)
        self.sums[start + SUM_UTILITY] += 0.001 * lead
        is_bid: bool = self.phase == BIDDING and move != PASS and move != MISDEAL
        if self.reports and is_bid and self.sim.auction.bidder != self.seat:
            self.sim.auction.rewind(self.history.spoken + 1)
            while not self.sim.auction.is_over():
                self.sim.auction.speak(PASS)
            self.sim.play_contract(self.trumps[number])
        self.sums[start + SUM_PLAYED] += 1
        self.sums[start + SUM_MADE] += self.sim.stakes.ending.made

    @native
    def play_out(self, move: int, trump: int, kept: Mask) -> None:
        if self.phase == BIDDING:
            self.sim.auction.rewind(self.history.spoken)
            self.sim.auction.speak(move)
            self.sim.finish_auction()
            self.sim.play_contract(trump if self.sim.auction.bidder == self.seat else BY_POLICY)
            return
        if self.phase == NAMING:
            self.sim.play_contract(trump)
            return
        if self.phase == PLAYING:
            self.history.replay()
        elif self.phase == CALLING:
            self.history.give_hands()
            self.sim.start_play(move)
        else:
            first: int = 0
            while self.sim.discarder(first) != self.seat:
                first += 1
            self.history.give_hands()
            self.sim.exchange(trump, first, self.seat, kept)
            self.sim.start_play(BY_POLICY)
        if self.phase == PLAYING or self.phase == OPENING:
            self.sim.table.play(move)
        self.sim.finish_play()
