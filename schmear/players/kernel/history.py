"""What one seat has seen of a hand, and how well a deal fits it.

A seat's *fit* is the logarithm of the chance that, with the cards that the deal gives it, it would have bid,
named trump, discarded, called and played as it did. Any legal action has some chance, so no history is too
foolish.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import (
    DRAWN,
    HAND,
    IMPOSSIBLE,
    MOVES,
    NAT,
    NOBODY,
    OUT,
    SEATS,
    STOCK,
    TRUMPS,
)
from schmear.players.kernel.dialect import Mask, native, padded, struct
from schmear.players.kernel.hand_policy import best_keep, rate_keeps, sure_keeps
from schmear.players.kernel.primitives import bit, size
from schmear.players.kernel.simulation import Simulation
from schmear.players.kernel.styles import CARD_HEAT, CARD_WHIM


@struct
class History:
    """Made from an `Evidence`. The deal is the one in the simulation's piles."""

    sim: Simulation
    seat: int  # NOBODY for an onlooker
    spoken: int
    trump: int
    has_called: bool
    called: int
    move_count: int
    moves: Annotated[list[int], MOVES]
    played: Annotated[list[Mask], SEATS]
    barred: Annotated[list[Mask], SEATS]  # the cards that a seat has shown it does not hold
    keeps: Annotated[list[int], SEATS]  # how many cards a seat kept; NOBODY if it has yet to discard
    hands: Annotated[list[Mask], SEATS]  # the six cards with which it began to play
    known: Annotated[list[Mask], SEATS]

    def __init__(self, sim: Simulation, evidence: Any) -> None:
        self.sim, self.seat, self.trump = sim, evidence.seat, evidence.trump
        self.has_called, self.called = evidence.is_playing and sim.rules.calls_partner, evidence.called
        self.spoken = len(evidence.bids)
        for amount in evidence.bids:
            sim.auction.speak(amount)
        self.keeps = padded(evidence.keeps, SEATS)
        if self.seat != NOBODY:
            self.hands[self.seat], self.known[self.seat] = evidence.hand, evidence.known
        for pile, cards in enumerate(evidence.piles):
            sim.piles[pile] = cards
        if self.trump == NOBODY:
            return
        sim.table.start(self.called)
        for seat, card in evidence.plays:
            self.pass_to(seat)
            self.follow(card)
            self.played[seat] |= bit(card)
        if sim.rules.trumps_only and evidence.is_playing:
            self.pass_to(evidence.turn)
        self.find_barred()

    @native
    def follow(self, card: int) -> None:
        self.moves[self.move_count] = card
        self.move_count += 1
        self.sim.table.play(card)

    @native
    def pass_to(self, seat: int) -> None:
        """The seats that were skipped, and those left at the end of a trick, are out of the hand."""
        while not self.sim.table.is_over() and self.sim.table.turn != seat:
            self.follow(OUT)

    @native
    def find_barred(self) -> None:
        for seat in range(self.sim.rules.seats):
            for suit in range(4):
                if self.sim.table.voids[suit] >> seat & 1:
                    self.barred[seat] |= self.sim.rules.suits[suit]
            if not self.sim.table.suspects >> seat & 1:
                self.barred[seat] |= self.sim.table.called
            self.barred[seat] &= self.sim.table.unplayed

    @native
    def give_hand(self, seat: int) -> None:
        self.sim.table.give(seat, self.hands[seat], self.known[seat], self.keeps[seat])

    @native
    def give_hands(self) -> None:
        for seat in range(self.sim.rules.seats):
            self.give_hand(seat)

    @native
    def replay(self) -> None:
        """Sets the simulation's table to the present position."""
        self.give_hands()
        self.sim.table.start(self.called)
        for number in range(self.move_count):
            self.sim.table.play(self.moves[number])

    @native
    def misplaced(self, seat: int) -> int:
        """How many cards keep the seat from having done what it did."""
        if seat == NOBODY or seat == self.seat or self.keeps[seat] == NOBODY:
            return 0
        pool: Mask = self.sim.pool(seat, self.trump, self.sim.piles[STOCK])
        drawn: Mask = self.sim.rules.relative(self.sim.piles[DRAWN + seat], self.trump)
        must: Mask = pool & self.played[seat]
        may: Mask = pool & ~self.barred[seat]
        wrong: int = size(drawn & self.barred[seat])
        if self.sim.rules.names_trump:
            must |= sure_keeps(pool)
            if size(pool & TRUMPS) > HAND:
                may &= TRUMPS
                wrong += (size(pool & TRUMPS) - self.keeps[seat]) * (self.keeps[seat] < HAND)
        if seat == self.sim.auction.bidder and self.called != NOBODY:
            wrong += pool >> self.called & 1
        wrong += size(must & ~may) + max(0, size(must) - self.keeps[seat])
        return wrong + max(0, self.keeps[seat] - size(may))

    @native
    def fit(self, seat: int, bar: int) -> int:
        """For a seat with no card misplaced. Also sets its hand. It gives up once below the bar."""
        if seat == NOBODY or seat == self.seat:
            return 0
        total = self.bid_fit(seat)
        is_bidder: bool = seat == self.sim.auction.bidder
        if total >= bar and is_bidder and self.trump != NOBODY:
            self.sim.rate_suits()
            self.sim.options.soften(130)
            total += self.sim.options.likelihood(self.trump, 2)
        if total >= bar and self.keeps[seat] != NOBODY:
            total += self.discard_fit(seat)
        if total >= bar and is_bidder and self.has_called:
            self.give_hand(seat)
            self.sim.rate_calls()
            self.sim.options.soften(120)
            total += self.sim.options.likelihood(self.called, 5)
        return total + self.play_fit(seat, bar - total) if total >= bar else IMPOSSIBLE

    @native
    def bid_fit(self, seat: int) -> int:
        place = self.sim.rules.after(seat, self.sim.rules.seats - 1 - self.sim.auction.dealer)
        if place >= self.spoken:
            return 0
        self.sim.auction.rewind(place)
        self.sim.weigh_bids()
        self.sim.auction.rewind(self.spoken)
        return self.sim.options.likelihood(self.sim.auction.said[place], 2)

    @native
    def discard_fit(self, seat: int) -> int:
        """The seat is taken to have kept what it has played, and beyond that what the policy would."""
        pool: Mask = self.sim.pool(seat, self.trump, self.sim.piles[STOCK])
        drawn: Mask = self.sim.rules.relative(self.sim.piles[DRAWN + seat], self.trump)
        kept: Mask = pool
        wanted = self.keeps[seat]
        odd: int = 0
        if self.sim.draws(seat) or size(pool) > wanted:
            liked: Mask = best_keep(self.sim.net, self.sim.auction, seat, pool, self.stock_for(seat))
            allowed: Mask = pool & ~self.barred[seat]
            kept = pool & self.played[seat]
            # Where trump is not named before the discard, trumps may have gone with it.
            if size(kept | sure_keeps(pool) & allowed) <= wanted:
                kept |= sure_keeps(pool) & allowed
            kept |= self.sim.options.top_cards(allowed & ~kept, wanted - size(kept))
            if size(kept) < wanted:
                rate_keeps(self.sim.net, self.sim.auction, seat, pool, allowed & ~kept)
                kept |= self.sim.options.top_cards(allowed, wanted - size(kept))
            odd = max(size(kept & ~liked), size(liked & ~kept))
        self.hands[seat], self.known[seat] = kept | drawn, pool | drawn
        # People differ over which side cards to keep, but few keep any in place of a chance at a trump.
        return -odd * (3 * NAT if self.sim.rules.trumps_only else NAT)

    @native
    def stock_for(self, seat: int) -> int:
        """How many cards the seat could have drawn."""
        left = size(self.sim.piles[STOCK])
        for step in range(self.sim.rules.seats - 1, -1, -1):
            left += size(self.sim.piles[DRAWN + self.sim.discarder(step)])
            if self.sim.discarder(step) == seat:
                break
        return left if self.sim.draws(seat) else 0

    @native
    def play_fit(self, seat: int, bar: int) -> int:
        left = size(self.played[seat])
        style = self.sim.card_styles[seat]
        total: int = 0
        if left:
            self.give_hand(seat)
            self.sim.table.start(self.called)
        for number in range(self.move_count):
            if not left or total < bar:
                break
            if self.sim.table.turn == seat:
                left -= 1
                legal: Mask = self.sim.table.legal()
                if legal & (legal - 1):
                    self.sim.rate_cards(legal, style)
                    self.sim.options.soften(CARD_HEAT[style])
                    total += self.sim.options.likelihood(self.moves[number], CARD_WHIM[style])
            self.sim.table.play(self.moves[number])
        self.sim.net.work += self.move_count
        return total
