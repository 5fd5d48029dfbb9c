"""The bidding of one hand."""

from __future__ import annotations

import cython

from schmear.players.kernel.constants import NOBODY, PASS
from schmear.players.kernel.ruleset import Ruleset


@cython.final
@cython.cclass
class Auction:
    turn: cython.int
    spoken: cython.int  # how many seats have had their say
    pattern: cython.int  # a 1, then a bit for each of them: whether it bid
    bidder: cython.int
    bid: cython.int

    @cython.cfunc
    @cython.nogil
    def start(self, dealer: cython.int) -> cython.void:
        self.turn = (dealer + 1) & 3
        self.spoken = 0
        self.pattern = 1
        self.bidder = NOBODY
        self.bid = 0

    @cython.cfunc
    @cython.nogil
    def copy(self, other: Auction) -> cython.void:
        self.turn = other.turn
        self.spoken = other.spoken
        self.pattern = other.pattern
        self.bidder = other.bidder
        self.bid = other.bid

    @cython.cfunc
    @cython.nogil
    def speak(self, amount: cython.int) -> cython.void:
        if amount != PASS:
            self.bidder = self.turn
            self.bid = amount
        self.pattern = 2 * self.pattern + (amount != PASS)
        self.spoken += 1
        self.turn = (self.turn + 1) & 3

    @cython.cfunc
    @cython.nogil
    def least_bid(self, rules: Ruleset) -> cython.int:
        return max(rules.min_bid, self.bid + (not (rules.may_match and self.spoken == 3)))

    @cython.cfunc
    @cython.nogil
    def may_pass(self, rules: Ruleset) -> cython.bint:
        return not (rules.stick and self.spoken == 3 and self.bidder == NOBODY)
