"""Deals the cards that one seat cannot see, each deal about as often as it is likely.

It is a Metropolis walk over the whole deal, Blind and stock included. A step swaps a few cards, or
changes the style that a seat is thought to have. It is kept or undone by how well each seat's cards then
*fit* what it did: its bid, its suit, its discard and each card played. Any legal action has some chance, so
no history is too foolish. An impossible deal has a very bad fit, which leads the walk away from it.
"""

from typing import Any

import cython

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import bid_heat, rate_bids
from schmear.players.kernel.bits import BIT, Mask, lane_mask, lane_size, lowest, size
from schmear.players.kernel.card_policy import rate_cards
from schmear.players.kernel.constants import (
    CERTAIN,
    CLUB,
    DRAW,
    DRAWN,
    KEEN,
    NAT,
    NOBODY,
    PILES,
    SIX,
    STEADY,
    STYLES,
    TEN,
    TIMID,
    TRUMPS,
)
from schmear.players.kernel.hand_policy import best_keep, rate_keeps, rate_suits, sure_keeps, top_rated
from schmear.players.kernel.policy import log_chance
from schmear.players.kernel.simulation import Simulation

# By style: how far below the best a card may be rated and still be played (for each point in the game),
# and how many cards and bids in 100 are pure whim.
CARD_HEAT = cython.declare(cython.int[STYLES], [14, 36, 44, 32])
CARD_WHIM = cython.declare(cython.int[STYLES], [3, 12, 16, 3])
BID_WHIM = cython.declare(cython.int[STYLES], [2, 4, 4, 2])
SUIT_HEAT = cython.declare(cython.int, 60)
# Twenty likely opponents, then twenty partners, who are trusted more to be like us.
LIKELY_STYLES = cython.declare(
    cython.int[40],
    [KEEN] * 4 + [STEADY] * 2 + [TIMID] * 3 + [CLUB] * 11 + [KEEN] * 13 + [STEADY] * 4 + [CLUB] * 3,
)
IMPOSSIBLE = cython.declare(cython.int, -200 * NAT)  # for each card that cannot be where it is
ODD_KEEP = cython.declare(cython.int, -NAT)  # for each card kept that the policy would not keep


@cython.final
@cython.cclass
class Sampler:
    """Made from an `Evidence`. The present deal is in the simulation's piles."""

    sim: Simulation
    seat: cython.int
    dealer: cython.int
    trump: cython.int
    auction: Auction  # as it stands
    earlier: Auction
    bids: cython.int[4]
    play_count: cython.int
    plays: cython.int[24]
    played: cython.ulonglong[4]
    barred: cython.ulonglong[4]  # the cards that a seat has shown it does not hold
    keeps: cython.int[4]  # how many cards a seat kept; NOBODY if it has yet to discard
    hands: cython.ulonglong[4]  # the six cards with which it began to play
    fits: cython.int[4]
    loose_count: cython.int
    loose: cython.int[54]  # the cards whose pile is not known, those that matter most first
    key_count: cython.int
    pile_of: cython.int[64]
    unseen: Mask
    owner: cython.int[PILES]

    def __init__(self, sim: Simulation, evidence: Any) -> None:
        self.sim = sim
        self.seat, self.dealer, self.trump = evidence.seat, evidence.dealer, evidence.trump
        self.auction, self.earlier = Auction(), Auction()
        self.auction.start(self.dealer)
        for amount in evidence.bids:
            self.auction.speak(amount)
        sim.auction.copy(self.auction)
        self.bids = padded(evidence.bids, 4)
        self.play_count = len(evidence.plays)
        self.plays = padded(evidence.plays, 24)
        self.played = evidence.played
        self.keeps = evidence.keeps
        self.hands = [evidence.hand if seat == self.seat else 0 for seat in range(4)]
        self.fits = [0, 0, 0, 0]
        self.loose_count = len(evidence.loose)
        self.loose = padded(evidence.loose, 54)
        self.key_count = evidence.key_count
        self.unseen = evidence.unseen
        bidder = self.auction.bidder if self.auction.spoken == 4 else NOBODY
        stock_owner = bidder if sim.rules.deal == TEN and self.trump != NOBODY else NOBODY
        self.owner = [0, 1, 2, 3, 0, 1, 2, 3, bidder, stock_owner]
        self.pile_of = [0] * 64
        for pile, cards in enumerate(evidence.piles):
            sim.piles[pile] = 0
            for card in cards:
                sim.piles[pile] |= BIT[card]
                self.pile_of[card] = pile
        self.barred = [0, 0, 0, 0]
        self.find_voids()

    @cython.cfunc
    @cython.nogil
    def find_voids(self) -> cython.void:
        self.replay()
        seat: cython.int
        lane: cython.int
        for seat in range(4):
            for lane in range(4):
                if self.sim.table.voids >> (4 * lane + seat) & 1:
                    self.barred[seat] |= lane_mask(lane) & self.sim.table.unplayed

    @cython.cfunc
    @cython.nogil
    def give_hand(self, seat: cython.int) -> cython.void:
        self.sim.table.give(seat, self.hands[seat], self.hands[seat] | self.sim.pool(seat, self.trump))

    @cython.cfunc
    @cython.nogil
    def replay(self) -> cython.void:
        """Sets the simulation's table to the present position, with the present deal."""
        seat: cython.int
        for seat in range(4):
            self.give_hand(seat)
        self.sim.table.start(self.auction.bidder, self.auction.bid)
        for number in range(self.play_count):
            self.sim.table.play(self.plays[number])

    @cython.cfunc
    @cython.nogil
    def fit(self, seat: cython.int) -> cython.int:
        """The logarithm of the chance that the seat would have acted as it did. Also sets its hand."""
        if seat == NOBODY or seat == self.seat:
            return 0
        total: cython.int = 0
        if self.keeps[seat] != NOBODY:
            total = self.discard_fit(seat)
            if total <= IMPOSSIBLE:
                return total
        if seat == self.auction.bidder and self.trump != NOBODY:
            rate_suits(self.sim.policy, self.sim.calling_cards(), self.sim.styles[seat])
            total += self.sim.policy.likelihood(self.trump, SUIT_HEAT * self.sim.rules.points, 3)
        return total + self.bid_fit(seat) + self.play_fit(seat)

    @cython.cfunc
    @cython.nogil
    def bid_fit(self, seat: cython.int) -> cython.int:
        place = (seat - self.dealer - 1) & 3
        if place >= self.auction.spoken:
            return 0
        self.earlier.start(self.dealer)
        for number in range(place):
            self.earlier.speak(self.bids[number])
        style = self.sim.styles[seat]
        rate_bids(self.sim.policy, self.earlier, self.sim.piles[seat], self.sim.stakes, style)
        return self.sim.policy.likelihood(self.bids[place], bid_heat(self.sim.policy, style), BID_WHIM[style])

    @cython.cfunc
    @cython.nogil
    def discard_fit(self, seat: cython.int) -> cython.int:
        """The seat is taken to have kept what it has played, and beyond that what the policy would."""
        pool: Mask = self.sim.pool(seat, self.trump)
        drawn: Mask = self.sim.rules.relative(self.sim.piles[DRAWN + seat], self.trump)
        kept: Mask = pool
        wanted = self.keeps[seat]
        odd: cython.int = 0
        wrong: cython.int = 0
        if self.sim.rules.deal == DRAW or size(pool) > wanted:
            step = (seat - self.auction.bidder) & 3
            liked: Mask = best_keep(self.sim.policy, pool, step)
            allowed: Mask = pool & ~self.barred[seat]
            kept = pool & self.played[seat] | sure_keeps(pool) & allowed
            kept |= top_rated(self.sim.policy, allowed & ~kept, wanted - size(kept))
            if size(kept) < wanted and lane_size(pool) > 6:
                rate_keeps(self.sim.policy, pool, pool & ~kept & ~TRUMPS, step)
                kept |= top_rated(self.sim.policy, allowed, wanted - size(kept))
            odd = max(size(kept & ~liked), size(liked & ~kept))
            wrong = abs(size(kept) - wanted)
            if self.sim.rules.deal != SIX:
                wrong += min(lane_size(pool), 6) - min(lane_size(kept), 6)
        self.hands[seat] = kept | drawn
        return odd * ODD_KEEP + (wrong + size(self.hands[seat] & self.barred[seat])) * IMPOSSIBLE

    @cython.cfunc
    @cython.nogil
    def play_fit(self, seat: cython.int) -> cython.int:
        if not self.played[seat]:
            return 0
        style = self.sim.styles[seat]
        heat = CARD_HEAT[style] * self.sim.rules.points
        total: cython.int = 0
        self.give_hand(seat)
        self.sim.table.start(self.auction.bidder, self.auction.bid)
        for number in range(self.play_count):
            if self.sim.table.turn == seat:
                legal: Mask = self.sim.table.legal()
                if legal & (legal - 1):
                    rate_cards(self.sim.policy, self.sim.table, legal, style)
                    total += self.sim.policy.likelihood(self.plays[number], heat, CARD_WHIM[style])
            self.sim.table.play(self.plays[number])
        return total

    @cython.cfunc
    @cython.nogil
    def swap(self, one: cython.int, other: cython.int, cards: Mask) -> cython.void:
        """Moves each of the cards from one of two piles to the other."""
        self.sim.swap(one, other, cards)
        while cards:
            self.pile_of[lowest(cards)] ^= one ^ other
            cards &= cards - 1

    @cython.cfunc
    @cython.nogil
    def accept(self, one: cython.int, other: cython.int) -> cython.bint:
        """Whether to keep a change to these seats' cards or styles. Either may be NOBODY."""
        # Seat 3 stands in for NOBODY in the arrays, and is left as it was.
        hand_one: Mask = self.hands[one & 3]
        hand_other: Mask = self.hands[other & 3]
        bar: cython.int = log_chance(self.sim.dice.roll(CERTAIN))
        bar += (one != NOBODY) * self.fits[one & 3] + (other != NOBODY) * self.fits[other & 3]
        fit_one = self.fit(one)
        # No fit is above 0, so the second cannot make up for a bad first.
        if fit_one >= bar:
            fit_other = self.fit(other)
            if fit_one + fit_other >= bar:
                if one != NOBODY:
                    self.fits[one] = fit_one
                if other != NOBODY:
                    self.fits[other] = fit_other
                return True
        self.hands[one & 3], self.hands[other & 3] = hand_one, hand_other
        return False

    @cython.cfunc
    @cython.nogil
    def may_swap(self, one: cython.int, other: cython.int) -> cython.bint:
        if self.pile_of[one] == self.pile_of[other]:
            return False
        same_seat: cython.bint = self.owner[self.pile_of[one]] == self.owner[self.pile_of[other]]
        return same_seat or self.unseen >> one & self.unseen >> other & 1

    @cython.cfunc
    @cython.nogil
    def try_swap(self) -> cython.void:
        one = self.loose[self.sim.dice.roll(self.key_count if self.sim.dice.roll(2) else self.loose_count)]
        other = self.loose[self.sim.dice.roll(self.loose_count)]
        if not self.may_swap(one, other):
            return
        cards: Mask = BIT[one] | BIT[other]
        here, there = self.pile_of[one], self.pile_of[other]
        # Judging a fit is the slow part, so a few more cards often go along with the pair.
        ours: Mask = self.sim.piles[here] & self.unseen & ~cards
        theirs: Mask = self.sim.piles[there] & self.unseen & ~cards
        more = min(self.sim.dice.roll(5), size(ours), size(theirs))
        if more:
            cards |= self.sim.some_of(ours, more)
            cards |= self.sim.some_of(theirs, more)
        self.swap(here, there, cards)
        if not self.accept(
            self.owner[here], NOBODY if self.owner[there] == self.owner[here] else self.owner[there]
        ):
            self.swap(here, there, cards)

    @cython.cfunc
    @cython.nogil
    def try_style(self) -> cython.void:
        seat = (self.seat + 1 + self.sim.dice.roll(3)) & 3
        old = self.sim.styles[seat]
        self.sim.styles[seat] = LIKELY_STYLES[20 * (seat == self.seat ^ 2) + self.sim.dice.roll(20)]
        if self.sim.styles[seat] != old and not self.accept(seat, NOBODY):
            self.sim.styles[seat] = old

    @cython.cfunc
    @cython.nogil
    def walk(self, steps: cython.int) -> cython.void:
        self.sim.auction.copy(self.auction)
        self.try_style()
        for _ in range(steps):
            self.try_swap()

    @cython.ccall
    @cython.nogil
    def is_possible(self) -> cython.bint:
        return min(self.fits[0], self.fits[1], self.fits[2], self.fits[3]) > IMPOSSIBLE

    def settle(self, steps: cython.int) -> bool:
        """Shuffles, then walks for so many steps from the first possible deal. False if it finds none."""
        seat: cython.int
        with cython.nogil:
            for number in range(3 * self.loose_count):
                one, other = self.loose[number // 3], self.loose[self.sim.dice.roll(self.loose_count)]
                if self.may_swap(one, other):
                    self.swap(self.pile_of[one], self.pile_of[other], BIT[one] | BIT[other])
            for seat in range(4):
                self.fits[seat] = self.fit(seat)
            for _ in range(20_000):
                if self.is_possible():
                    break
                self.try_swap()
            for _ in range(steps // 8):
                self.walk(8)
        return self.is_possible()

    def next_hands(self, steps: cython.int) -> list[int]:
        """Walks on, and gives the cards that each seat would now hold."""
        self.walk(steps)
        self.replay()
        return list(self.sim.table.hands)


def padded(items: list[int], length: int) -> list[int]:
    return [*items, *[0] * (length - len(items))]
