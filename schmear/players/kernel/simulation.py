"""Takes a deal through the bidding, the discards and the play, with the policy in every seat."""

from typing import Any

import cython

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import Stakes, bid_heat, rate_bids
from schmear.players.kernel.bits import BIT, Dice, Mask, lowest, size
from schmear.players.kernel.card_policy import play_out
from schmear.players.kernel.constants import (
    BLIND,
    DRAW,
    KEEN,
    NOBODY,
    OUTCOMES,
    PILES,
    SIX,
    STOCK,
    TEN,
    THROWN_IN,
)
from schmear.players.kernel.hand_policy import best_keep, best_suit
from schmear.players.kernel.policy import Policy
from schmear.players.kernel.ruleset import Ruleset
from schmear.players.kernel.table import Table


@cython.final
@cython.cclass
class Simulation:
    """One deal and the scratch space to play it. It belongs to one thread."""

    rules: Ruleset
    stakes: Stakes
    policy: Policy
    dice: Dice
    auction: Auction
    table: Table
    piles: cython.ulonglong[PILES]  # by printed suit
    styles: cython.int[4]
    order: cython.int[54]  # shuffled cards; in the draw, six for each seat that has yet to draw

    def __init__(self, rules: Ruleset, weights: Any, stakes: Stakes, seed: int) -> None:
        self.rules = rules
        self.stakes = stakes
        self.policy = Policy(rules, weights, False)
        self.dice = Dice(seed)
        self.auction = Auction()
        self.table = Table(rules)
        self.piles = [0] * PILES
        self.styles = [KEEN] * 4
        self.order = [0] * 54

    @cython.cfunc
    @cython.nogil
    def shuffle(self, cards: Mask, wanted: cython.int) -> cython.void:
        """Puts so many of the cards, chosen at random, at the front of `order`."""
        count: cython.int = 0
        while cards:
            self.order[count] = lowest(cards)
            cards &= cards - 1
            count += 1
        place: cython.int
        for place in range(min(wanted, count)):
            other = place + self.dice.roll(count - place)
            self.order[place], self.order[other] = self.order[other], self.order[place]

    @cython.cfunc
    @cython.nogil
    def cut(self, start: cython.int, count: cython.int) -> Mask:
        cards: Mask = 0
        for place in range(start, start + count):
            cards |= BIT[self.order[place]]
        return cards

    @cython.cfunc
    @cython.nogil
    def some_of(self, cards: Mask, count: cython.int) -> Mask:
        self.shuffle(cards, count)
        return self.cut(0, count)

    @cython.cfunc
    @cython.nogil
    def shuffle_stock(self) -> cython.void:
        if self.rules.deal == DRAW:
            self.shuffle(self.piles[STOCK], 24)

    @cython.cfunc
    @cython.nogil
    def deal(self) -> cython.void:
        """A new deal, with seat 3 as the dealer."""
        each = self.rules.dealt
        self.shuffle(self.rules.deck, 4 * each + self.rules.blind)
        self.piles[BLIND] = self.cut(4 * each, self.rules.blind)
        self.piles[STOCK] = self.rules.deck ^ self.piles[BLIND]
        seat: cython.int
        for seat in range(4):
            self.piles[seat] = self.cut(seat * each, each)
            self.piles[STOCK] ^= self.piles[seat]
        self.shuffle_stock()
        self.auction.start(3)

    @cython.cfunc
    @cython.nogil
    def swap(self, one: cython.int, other: cython.int, cards: Mask) -> cython.void:
        """Moves each of the cards from one of two piles to the other."""
        self.piles[one] ^= cards
        self.piles[other] ^= cards

    @cython.cfunc
    @cython.nogil
    def next_bid(self) -> cython.int:
        seat = self.auction.turn
        rate_bids(self.policy, self.auction, self.piles[seat], self.stakes, self.styles[seat])
        return self.policy.pick(bid_heat(self.policy, self.styles[seat]), self.dice)

    @cython.cfunc
    @cython.nogil
    def finish_auction(self) -> cython.void:
        while self.auction.spoken < 4:
            self.auction.speak(self.next_bid())

    @cython.cfunc
    @cython.nogil
    def calling_cards(self) -> Mask:
        """What the bidder holds when choosing trump."""
        return self.piles[self.auction.bidder] | self.piles[BLIND]

    @cython.cfunc
    @cython.nogil
    def pool(self, seat: cython.int, trump: cython.int) -> Mask:
        """What the seat holds when it comes to discard."""
        cards: Mask = self.piles[seat]
        if seat == self.auction.bidder:
            cards |= self.piles[BLIND] | (self.piles[STOCK] if self.rules.deal == TEN else 0)
        return self.rules.relative(cards, trump)

    @cython.cfunc
    @cython.nogil
    def keep(self, seat: cython.int, trump: cython.int, kept: Mask) -> cython.void:
        """Gives the seat its six cards: those kept, and in the draw enough new ones."""
        if self.rules.deal == DRAW:
            # Each seat has its own part of the stock, so that one's discard leaves the others' luck alone.
            still_to_draw = (self.auction.bidder - seat - 1) & 3
            kept |= self.rules.relative(self.cut(6 * still_to_draw, 6 - size(kept)), trump)
        self.table.give(seat, kept, self.pool(seat, trump) | kept)

    @cython.cfunc
    @cython.nogil
    def exchange(self, trump: cython.int, first: cython.int) -> cython.void:
        """Lets the seats discard, leaving out the `first` few from the bidder, and readies the first lead."""
        step: cython.int
        for step in range(first, 4):
            seat = (self.auction.bidder + step) & 3
            kept: Mask = self.pool(seat, trump)
            if self.rules.deal != SIX or (step == 0 and self.rules.blind):
                kept = best_keep(self.policy, kept, step)
            self.keep(seat, trump, kept)
        self.table.start(self.auction.bidder, self.auction.bid)

    @cython.cfunc
    @cython.nogil
    def finish_play(self) -> cython.int:
        styles: cython.int = 0
        for seat in range(4):
            styles = 4 * styles + self.styles[3 - seat]
        play_out(self.policy, self.table, styles, self.dice)
        return self.table.outcome()

    @cython.cfunc
    @cython.nogil
    def play_contract(self, trump: cython.int) -> cython.int:
        """The outcome, from the end of the bidding. With NOBODY for trump, the policy chooses."""
        if self.auction.bidder == NOBODY:
            return THROWN_IN
        if trump == NOBODY:
            trump = best_suit(self.policy, self.calling_cards(), self.styles[self.auction.bidder])
        self.exchange(trump, 0)
        return self.finish_play()

    def tally(self, deals: cython.int) -> list[int]:
        """How often each outcome comes up in so many new deals by seat 3."""
        counts = cython.declare(cython.int[OUTCOMES], [0] * OUTCOMES)
        with cython.nogil:
            for _ in range(deals):
                self.deal()
                self.finish_auction()
                counts[self.play_contract(NOBODY)] += 1
        return list(counts)
