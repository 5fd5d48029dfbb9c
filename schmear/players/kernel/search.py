"""Tries each candidate on the same sampled deals, and adds up how the hands end."""

from typing import Any

import cython

from schmear.players.kernel.bid_policy import rate_bids
from schmear.players.kernel.bits import Mask
from schmear.players.kernel.card_policy import rate_cards
from schmear.players.kernel.constants import (
    AMOUNTS,
    BIDDING,
    CALLING,
    DISCARDING,
    KEEN,
    MAX_CANDIDATES,
    NOBODY,
    PASS,
    PLAYING,
    SUM_MADE,
    SUM_PLAYED,
    SUM_POINTS,
    SUM_UTILITY,
    SUM_WINS,
    SUMS,
    TAKINGS,
    THROWN_IN,
)
from schmear.players.kernel.hand_policy import doubtful_keeps, rate_keeps, rate_suits
from schmear.players.kernel.sampler import Sampler
from schmear.players.kernel.simulation import Simulation
from schmear.players.kernel.table import Table


@cython.final
@cython.cclass
class Search:
    """One decision. A candidate is a move (a bid or a card), a trump, and the cards that the seat keeps."""

    sampler: Sampler
    sim: Simulation
    phase: cython.int
    reports: cython.bint  # a bid that is outbid is played out as well, to see if it would have been made
    position: Table
    count: cython.int
    moves: cython.int[MAX_CANDIDATES]
    trumps: cython.int[MAX_CANDIDATES]
    kept: cython.ulonglong[MAX_CANDIDATES]

    def __init__(self, sampler: Sampler, phase: int, reports: bool) -> None:
        self.sampler = sampler
        self.sim = sampler.sim
        self.phase = phase
        self.reports = reports
        self.position = Table(self.sim.rules)
        self.moves = [0] * MAX_CANDIDATES
        self.trumps = [0] * MAX_CANDIDATES
        self.kept = [0] * MAX_CANDIDATES

    def rate_bids(self) -> dict[int, int]:
        """This and the next three are the policy's own scores, by move."""
        cards: Mask = self.sim.piles[self.sampler.seat]
        rate_bids(self.sim.policy, self.sampler.auction, cards, self.sim.stakes, KEEN)
        return self.sim.policy.rated()

    def rate_suits(self, cards: Mask) -> dict[int, int]:
        rate_suits(self.sim.policy, cards, KEEN)
        return self.sim.policy.rated()

    def rate_keeps(self, pool: Mask) -> dict[int, int]:
        step = (self.sampler.seat - self.sampler.auction.bidder) & 3
        rate_keeps(self.sim.policy, pool, doubtful_keeps(pool), step)
        return self.sim.policy.rated()

    def rate_cards(self, hand: Mask, known: Mask) -> dict[int, int]:
        self.sampler.replay()
        self.sim.table.give(self.sampler.seat, hand, known)
        rate_cards(self.sim.policy, self.sim.table, self.sim.table.legal(), KEEN)
        return self.sim.policy.rated()

    def run(
        self,
        candidates: list[tuple[int, int, int]],
        batches: cython.int,
        samples: cython.int,
        steps: cython.int,
        sums: Any,
    ) -> None:
        """Adds to `sums`, which is laid out by candidate, then by what is summed, then by batch.

        The deals do not depend on which candidates are tried.
        """
        totals: cython.longlong[::1] = sums
        self.count = len(candidates)
        for number, (move, trump, kept) in enumerate(candidates):
            self.moves[number] = move
            self.trumps[number] = trump
            self.kept[number] = kept
        batch: cython.int
        with cython.nogil:
            for batch in range(batches):
                for _ in range(samples):
                    self.sampler.walk(steps)
                    self.try_all(totals, batch, batches)

    @cython.cfunc
    @cython.nogil
    def try_all(self, totals: cython.longlong[::1], batch: cython.int, batches: cython.int) -> cython.void:
        if self.phase == PLAYING:
            self.sampler.replay()
            self.position.copy(self.sim.table)
        else:
            self.sim.shuffle_stock()
        luck: Mask = self.sim.dice.state
        number: cython.int
        for number in range(self.count):
            # Every candidate has the same rolls, and they are not the ones that the walk will have next.
            self.sim.dice.state = luck >> 1
            outcome = self.try_one(number)
            start = number * SUMS * batches + batch
            totals[start + SUM_UTILITY * batches] += self.sim.stakes.utility[outcome]
            totals[start + SUM_POINTS * batches] += self.sim.stakes.points[outcome]
            totals[start + SUM_WINS * batches] += self.sim.stakes.wins[outcome]
            if outcome == THROWN_IN:
                continue
            # A thousandth of a point for each in the count settles ties as a partner would expect.
            totals[start + SUM_UTILITY * batches] += self.sim.table.count[0] - self.sim.table.count[1]
            if self.reports and self.phase == BIDDING and self.moves[number] != PASS:
                outcome = outcome if self.sim.auction.bidder == self.sampler.seat else self.let_stand(number)
            totals[start + SUM_PLAYED * batches] += 1
            totals[start + SUM_MADE * batches] += outcome // (AMOUNTS * TAKINGS) & 1
        self.sim.dice.state = luck

    @cython.cfunc
    @cython.nogil
    def let_stand(self, number: cython.int) -> cython.int:
        self.sim.auction.copy(self.sampler.auction)
        self.sim.auction.speak(self.moves[number])
        return self.sim.play_contract(self.trumps[number])

    @cython.cfunc
    @cython.nogil
    def try_one(self, number: cython.int) -> cython.int:
        seat = self.sampler.seat
        trump = self.trumps[number]
        if self.phase == BIDDING:
            self.sim.auction.copy(self.sampler.auction)
            self.sim.auction.speak(self.moves[number])
            self.sim.finish_auction()
            return self.sim.play_contract(trump if self.sim.auction.bidder == seat else NOBODY)
        if self.phase == CALLING:
            return self.sim.play_contract(trump)
        if self.phase == PLAYING:
            self.sim.table.copy(self.position)
        else:
            before = (seat - self.sampler.auction.bidder) & 3
            for step in range(before):
                self.sampler.give_hand((seat - 1 - step) & 3)
            self.sim.keep(seat, trump, self.kept[number])
            self.sim.exchange(trump, before + 1)
        if self.phase != DISCARDING:
            self.sim.table.play(self.moves[number])
        return self.sim.finish_play()
