"""Self-play for training: plays hands, and works out how each weight should move.

At each decision the options are played out on the same deal. Every score is then pulled toward what its
option earned, measured from the average, and the harder the likelier the option is. That is the policy
gradient with a bonus for entropy, and it makes scores estimates of points.
"""

from typing import Any

import cython

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import rate_bids
from schmear.players.kernel.bits import BIT, Mask, lane_size, lowest, size
from schmear.players.kernel.card_policy import play_out, rate_cards
from schmear.players.kernel.constants import (
    CERTAIN,
    DRAW,
    KEEN,
    MAX_OPTIONS,
    NOBODY,
    POINT,
    SIX,
    STYLES,
)
from schmear.players.kernel.hand_policy import best_keep, doubtful_keeps, rate_keeps, rate_suits
from schmear.players.kernel.policy import Policy
from schmear.players.kernel.simulation import Simulation
from schmear.players.kernel.table import Table
from train.kernel.gradient import Gradient


@cython.final
@cython.cclass
class SelfPlay:
    sim: Simulation
    pupil: Policy  # holds the decision being learned from, while the simulation plays on
    gradient: Gradient
    heat: cython.int
    auction: Auction
    position: Table
    earned: cython.int[MAX_OPTIONS]

    def __init__(self, sim: Simulation, gradient: Any, heat: int) -> None:
        self.sim = sim
        self.pupil = Policy(sim.rules, sim.policy.weights, True)
        self.gradient = Gradient(gradient)
        self.heat = heat * sim.rules.points
        self.auction = Auction()
        self.position = Table(sim.rules)
        self.earned = [0] * MAX_OPTIONS

    def run(self, deals: cython.int) -> None:
        with cython.nogil:
            for _ in range(deals):
                self.sim.deal()
                self.learn_auction()
                if self.sim.auction.bidder != NOBODY:
                    trump = self.learn_suit()
                    self.learn_keep(trump)
                    self.sim.exchange(trump, 0)
                    self.learn_play()

    @cython.cfunc
    @cython.nogil
    def shortlist(self, heat: cython.int) -> cython.bint:
        """Weighs the options. An unlikely one is tried only now and then; False if only one is left."""
        self.pupil.soften(heat)
        tried: cython.int = 0
        for option in range(self.pupil.options):
            if self.pupil.chances[option] < CERTAIN // 32:
                lucky: cython.bint = (
                    self.sim.dice.roll(CERTAIN // 32) < self.pupil.chances[option] + CERTAIN // 512
                )
                self.pupil.chances[option] = CERTAIN // 32 if lucky else 0
            tried += self.pupil.chances[option] > 0
        return tried > 1

    @cython.cfunc
    @cython.nogil
    def pull(self) -> cython.void:
        total: cython.double = 0.0
        average: cython.double = 0.0
        for option in range(self.pupil.options):
            surprise: cython.double = self.earned[option] - self.pupil.scores[option]
            average += surprise * self.pupil.chances[option]
            total += self.pupil.chances[option]
        for option in range(self.pupil.options):
            surprise = self.earned[option] - self.pupil.scores[option]
            self.gradient.pulls[option] = (surprise - average / total) * self.pupil.chances[option] / total
        self.gradient.pull_tables(self.pupil)

    @cython.cfunc
    @cython.nogil
    def finish(self, seat: cython.int) -> cython.int:
        """Plays out the hand, and gives the net points of the seat's team, with a little for the count."""
        play_out(self.sim.policy, self.sim.table, 0, self.sim.dice)
        net = self.sim.stakes.points[self.sim.table.outcome()] * POINT
        return (net + self.sim.table.count[0] - self.sim.table.count[1]) * (1 - 2 * (seat & 1))

    @cython.cfunc
    @cython.nogil
    def learn_auction(self) -> cython.void:
        # One team is often more cautious, as people and simple programs are.
        cautious_team = self.sim.dice.roll(2)
        style = self.sim.dice.roll(STYLES)
        for seat in range(4):
            self.sim.styles[seat] = style if seat & 1 == cautious_team else KEEN
        while self.sim.auction.spoken < 4:
            if self.sim.styles[self.sim.auction.turn] == KEEN:
                self.learn_bid()
            self.sim.auction.speak(self.sim.next_bid())

    @cython.cfunc
    @cython.nogil
    def learn_bid(self) -> cython.void:
        seat = self.sim.auction.turn
        rate_bids(self.pupil, self.sim.auction, self.sim.piles[seat], self.sim.stakes, KEEN)
        if not self.shortlist(4 * self.heat):
            return
        self.auction.copy(self.sim.auction)
        luck: Mask = self.sim.dice.state
        for option in range(self.pupil.options):
            if self.pupil.chances[option]:
                self.sim.dice.state = luck
                self.sim.auction.speak(self.pupil.moves[option])
                self.sim.finish_auction()
                self.earned[option] = self.sim.stakes.utility[self.sim.play_contract(NOBODY)] * (
                    1 - 2 * (seat & 1)
                )
                self.sim.auction.copy(self.auction)
        self.pull()
        self.gradient.pull_network(self.pupil, KEEN)

    @cython.cfunc
    @cython.nogil
    def learn_suit(self) -> cython.int:
        rate_suits(self.pupil, self.sim.calling_cards(), KEEN)
        if self.shortlist(4 * self.heat):
            for option in range(self.pupil.options):
                if self.pupil.chances[option]:
                    self.sim.exchange(self.pupil.moves[option], 0)
                    self.earned[option] = self.finish(self.sim.auction.bidder)
            self.pull()
        return self.pupil.pick(2 * self.heat, self.sim.dice)

    @cython.cfunc
    @cython.nogil
    def any_card(self, cards: Mask) -> Mask:
        for _ in range(self.sim.dice.roll(size(cards))):
            cards &= cards - 1
        return BIT[lowest(cards)]

    @cython.cfunc
    @cython.nogil
    def learn_keep(self, trump: cython.int) -> cython.void:
        """Empties one place in one seat's hand, and tries the cards that might fill it."""
        if self.sim.rules.deal == SIX and not self.sim.rules.blind:
            return
        step = 0 if self.sim.rules.deal == SIX else self.sim.dice.roll(4)
        seat = (self.sim.auction.bidder + step) & 3
        pool: Mask = self.sim.pool(seat, trump)
        kept: Mask = best_keep(self.pupil, pool, step)
        doubtful: Mask = doubtful_keeps(pool)
        if kept & doubtful:
            kept ^= self.any_card(kept & doubtful)
        elif size(kept) == 6:
            return
        rate_keeps(self.pupil, pool, doubtful & ~kept, step)
        if self.sim.rules.deal == DRAW and lane_size(pool) <= 6:
            self.pupil.add(NOBODY, 0)
        if not self.shortlist(2 * self.heat):
            return
        self.sim.exchange(trump, 0)
        self.position.copy(self.sim.table)
        for option in range(self.pupil.options):
            if self.pupil.chances[option]:
                card = self.pupil.moves[option]
                self.sim.table.copy(self.position)
                self.sim.keep(seat, trump, kept if card == NOBODY else kept | BIT[card])
                self.earned[option] = self.finish(seat)
        self.pull()

    @cython.cfunc
    @cython.nogil
    def learn_play(self) -> cython.void:
        self.position.copy(self.sim.table)
        while self.position.tricks < 5:
            rate_cards(self.pupil, self.position, self.position.legal(), KEEN)
            if self.shortlist(self.heat):
                for option in range(self.pupil.options):
                    if self.pupil.chances[option]:
                        self.sim.table.copy(self.position)
                        self.sim.table.play(self.pupil.moves[option])
                        self.earned[option] = self.finish(self.position.turn)
                self.pull()
            self.position.play(self.pupil.pick(self.heat, self.sim.dice))
