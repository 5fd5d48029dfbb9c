"""The six tricks of one hand, and its score."""

from __future__ import annotations

import cython

from schmear.players.kernel.bits import ALL_BITS, BIT, EVERY_LANE, Mask, lane_mask, lowest
from schmear.players.kernel.constants import (
    AMOUNTS,
    JACK_SLOT,
    LEAD_NATURAL,
    LEAD_TRUMP,
    NOBODY,
    SIX,
    TAKINGS,
    TIE_NOBODY,
    TRUMPS,
)
from schmear.players.kernel.ruleset import Ruleset


@cython.final
@cython.cclass
class Table:
    """Cards are relative to trump. Only `hands` and `known` are secret."""

    rules: Ruleset
    hands: cython.ulonglong[4]
    known: cython.ulonglong[4]  # every card that a seat has held, its discards too
    unplayed: Mask
    voids: cython.int  # bit 4 * lane + seat: the seat has shown that it has none
    spent: cython.int  # four bits for each seat: how many trumps it has played
    bidder: cython.int
    bid: cython.int
    turn: cython.int
    tricks: cython.int  # finished
    place: cython.int  # how many cards are in this trick
    trick: Mask
    led: cython.int  # a lane
    best: cython.int  # the card that is winning
    winner: cython.int  # and its seat
    pot: cython.int  # the trick's count for Game
    prize: cython.int  # and its points
    taken: cython.ulonglong[2]
    count: cython.int[2]
    prizes: cython.int[2]
    high: cython.int  # so far
    high_team: cython.int
    low: cython.int
    low_team: cython.int  # that played it

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        self.hands = [0, 0, 0, 0]
        self.known = [0, 0, 0, 0]
        self.taken = [0, 0]
        self.count = [0, 0]
        self.prizes = [0, 0]

    @cython.ccall
    @cython.nogil
    def give(self, seat: cython.int, hand: Mask, known: Mask) -> cython.void:
        self.hands[seat] = hand
        self.known[seat] = known

    @cython.ccall
    @cython.nogil
    def start(self, bidder: cython.int, bid: cython.int) -> cython.void:
        """Clears all but the hands, for the first lead."""
        self.unplayed = self.rules.cards
        self.bidder = self.turn = self.winner = bidder
        self.bid = bid
        self.voids = self.spent = self.tricks = self.place = self.led = self.best = self.pot = self.prize = 0
        self.trick = 0
        self.high = self.low = self.high_team = self.low_team = NOBODY
        for team in range(2):
            self.taken[team] = 0
            self.count[team] = self.prizes[team] = 0

    @cython.cfunc
    @cython.nogil
    def copy(self, other: Table) -> cython.void:
        for seat in range(4):
            self.hands[seat], self.known[seat] = other.hands[seat], other.known[seat]
        for team in range(2):
            self.taken[team] = other.taken[team]
            self.count[team], self.prizes[team] = other.count[team], other.prizes[team]
        self.unplayed, self.trick = other.unplayed, other.trick
        self.voids, self.spent = other.voids, other.spent
        self.bidder, self.bid, self.turn = other.bidder, other.bid, other.turn
        self.tricks, self.place, self.led = other.tricks, other.place, other.led
        self.best, self.winner, self.pot, self.prize = other.best, other.winner, other.pot, other.prize
        self.high, self.high_team = other.high, other.high_team
        self.low, self.low_team = other.low, other.low_team

    @cython.ccall
    @cython.nogil
    def legal(self) -> Mask:
        hand: Mask = self.hands[self.turn]
        if self.place == 0:
            return hand if self.tricks else self.openings(hand)
        trumps: Mask = hand & TRUMPS
        followers: Mask = hand & lane_mask(self.led)
        following: Mask = followers if self.rules.strict_suit else followers | trumps
        otherwise: Mask = trumps if self.rules.strict_trump and trumps else hand
        return following if followers else otherwise

    @cython.cfunc
    @cython.nogil
    def openings(self, hand: Mask) -> Mask:
        if self.rules.deal == SIX:
            # The lead names trump, so with trump settled it must be a card of that printed suit.
            return hand & TRUMPS & self.rules.natural
        if self.rules.first_lead == LEAD_NATURAL:
            return hand & self.rules.natural
        return hand & TRUMPS if self.rules.first_lead == LEAD_TRUMP and hand & TRUMPS else hand

    @cython.ccall
    @cython.inline
    @cython.nogil
    def play(self, card: cython.int) -> cython.void:
        bit: Mask = BIT[card]
        seat = self.turn
        lane = card >> 4
        self.hands[seat] &= ~bit
        self.unplayed &= ~bit
        if self.place == 0:
            self.led, self.best, self.winner = lane, card, seat
            if self.tricks == 0 and self.rules.first_lead == LEAD_TRUMP and lane:
                self.voids |= 1 << seat
        else:
            # Written without branches, which a processor would guess wrong half the time.
            strayed: cython.int = lane != self.led
            side: cython.int = lane != 0
            wins: cython.int = self.rules.beaters[self.best] & bit != 0
            self.voids |= (strayed & (side | self.rules.strict_suit)) << (4 * self.led + seat)
            self.voids |= (strayed & side & self.rules.strict_trump) << seat
            self.best += wins * (card - self.best)
            self.winner += wins * (seat - self.winner)
        if bit & self.rules.ranked:
            self.rank(card, seat & 1)
        self.spent += (4 - lane >> 2) << 4 * seat
        self.trick |= bit
        self.pot += self.rules.value[card]
        self.prize += self.rules.worth[card]
        self.place += 1
        self.turn = (seat + 1) & 3
        if self.place == 4:
            self.gather()

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def rank(self, card: cython.int, team: cython.int) -> cython.void:
        if self.high == NOBODY:
            self.high = self.low = card
            self.high_team = self.low_team = team
            return
        higher: cython.int = self.rules.beaters[self.high] >> card & 1
        lower: cython.int = 1 - (self.rules.beaters[self.low] >> card & 1)
        self.high += higher * (card - self.high)
        self.high_team += higher * (team - self.high_team)
        self.low += lower * (card - self.low)
        self.low_team += lower * (team - self.low_team)

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def gather(self) -> cython.void:
        team = self.winner & 1
        self.taken[team] |= self.trick
        self.count[team] += self.pot
        self.prizes[team] += self.prize
        self.trick = 0
        self.place = self.pot = self.prize = 0
        self.tricks += 1
        self.turn = self.winner

    @cython.ccall
    @cython.inline
    @cython.nogil
    def is_decided(self) -> cython.bint:
        """Between tricks: whether the points will fall the same way however the rest is played."""
        left: Mask = self.hands[0] | self.hands[1] | self.hands[2] | self.hands[3]
        to_take: Mask = self.rules.prizes
        if self.rules.low_is_taken:
            to_take |= self.rules.ranked & (TRUMPS if self.low == NOBODY else BIT[self.low] - 1)
        # The count still in the hands is added up in each lane, and one multiplication totals the lanes.
        counts: Mask = 10 * (left >> self.rules.ten & EVERY_LANE)
        for honour in range(4):
            counts += (honour + 1) * (left >> JACK_SLOT + honour & EVERY_LANE)
        to_count: cython.int = (counts * EVERY_LANE & ALL_BITS) >> 48
        game_is_won: cython.int = abs(self.count[0] - self.count[1]) > to_count
        return game_is_won & (left & to_take == 0) & (self.bid <= self.rules.points)

    @cython.ccall
    @cython.nogil
    def show_trumps(self) -> cython.void:
        """Settles High and Low from the cards in hand, so that a decided hand need not be played on."""
        seat: cython.int
        for seat in range(4):
            trumps: Mask = self.hands[seat] & self.rules.ranked
            while trumps:
                self.rank(lowest(trumps), seat & 1)
                trumps &= trumps - 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def has_low(self, team: cython.int) -> cython.int:
        if self.rules.low_is_taken:
            return self.low != NOBODY and self.taken[team] & BIT[self.low] != 0
        return self.low_team == team

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def card_points(self, team: cython.int) -> cython.int:
        """The team's points, apart from Game."""
        return self.prizes[team] + (self.high_team == team) + self.has_low(team)

    @cython.ccall
    @cython.nogil
    def outcome(self) -> cython.int:
        """How the finished hand ended: see `encoding.outcome_of`."""
        bidders = self.bidder & 1
        lead = self.count[bidders] - self.count[1 - bidders]
        if lead == 0 and self.rules.game_tie != TIE_NOBODY:
            lead = 1 - 2 * self.rules.game_tie
        points: cython.int = self.card_points(bidders) + (lead > 0)
        if self.bid > self.rules.points:
            points += self.taken[1 - bidders] == 0
        made: cython.int = points >= self.bid
        amount = max(points, self.bid)
        return (
            ((bidders * 2 + made) * AMOUNTS + amount) * TAKINGS + self.card_points(1 - bidders) + (lead < 0)
        )
