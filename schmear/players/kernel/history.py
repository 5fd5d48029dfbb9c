"""What one seat has seen of a hand, and how well a deal fits it.

A seat's *fit* is the logarithm of the chance that, with the cards that the deal gives it, it would have bid,
named trump, discarded, called and played as it did. Any legal action has some chance, so no history is too
foolish.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import (
    CARD_STYLES,
    CLUB,
    COUNTING,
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
from schmear.players.kernel.primitives import bit, lowest, size
from schmear.players.kernel.simulation import Simulation

# By style: how many cards in 100 are played on a whim.
CARD_WHIM: Annotated[list[int], CARD_STYLES] = [3, 8, 3] + [5] * (CARD_STYLES - CLUB)


@native
def misfit(must: Mask, may: Mask, count: int) -> int:
    """How far it is from possible to choose so many cards: all of one set, and only from another."""
    return size(must & ~may) + max(0, size(must) - count) + max(0, count - size(may))


@struct
class History:
    """Made from an `Evidence`. The deal is the one in the simulation's piles."""

    sim: Simulation
    seat: int  # NOBODY for an onlooker
    spoken: int
    trump: int
    has_called: bool
    called: int
    shown: int  # as a set of seats, the partner who showed the called card at the call
    move_count: int
    moves: Annotated[list[int], MOVES]
    played: Annotated[list[Mask], SEATS]
    proven: Annotated[list[Mask], SEATS]  # those, and any other card that a seat is known to have kept
    burnt: Annotated[list[Mask], SEATS]
    barred: Annotated[list[Mask], SEATS]  # the cards that a seat has shown it does not hold
    keeps: Annotated[list[int], SEATS]  # how many cards a seat kept; NOBODY if it has yet to discard
    could_draw: Annotated[list[int], SEATS]
    kept_only_trumps: int  # a set of seats
    may_have_buried: int  # and those that may have put trumps down unseen
    hands: Annotated[list[Mask], SEATS]  # the six cards with which it began to play
    known: Annotated[list[Mask], SEATS]
    is_lenient: bool

    def __init__(self, sim: Simulation, evidence: Any) -> None:
        self.sim, self.seat, self.trump = sim, evidence.seat, evidence.trump
        self.has_called, self.called = evidence.is_playing and sim.rules.calls_partner, evidence.called
        self.spoken = len(evidence.bids)
        for amount in evidence.bids:
            sim.auction.speak(amount)
        self.keeps, self.could_draw = padded(evidence.keeps, SEATS), padded(evidence.could_draw, SEATS)
        self.kept_only_trumps = evidence.kept_only_trumps
        # Until a deal is found, the other seats are known only by what they burnt.
        self.known = padded(evidence.burnt, SEATS)
        self.burnt, self.shown = padded(evidence.burnt, SEATS), evidence.shown
        if self.seat != NOBODY:
            self.hands[self.seat], self.known[self.seat] = evidence.hand, evidence.known
        for pile, cards in enumerate(evidence.piles):
            sim.piles[pile] = cards
        if self.trump == NOBODY:
            return
        self.give_hands()
        self.start_play()
        for seat, card in evidence.plays:
            self.pass_to(seat)
            self.follow(card)
            self.played[seat] |= bit(card)
        if sim.rules.trumps_only and evidence.is_playing:
            self.pass_to(evidence.turn)
        self.sum_up()

    @native
    def start_play(self) -> None:
        self.sim.table.start(self.called)
        self.sim.table.partner = self.shown

    @native
    def follow(self, card: int) -> None:
        """The seat holds no card that would have kept it from playing this one."""
        played: Mask = 0 if card == OUT else bit(card)
        others: Mask = self.sim.table.unplayed & ~played
        while others:
            other: Mask = bit(lowest(others))
            others ^= other
            if self.sim.table.legal_from(played | other) == other:
                self.barred[self.sim.table.turn] |= other
        self.moves[self.move_count] = card
        self.move_count += 1
        self.sim.table.play(card)

    @native
    def pass_to(self, seat: int) -> None:
        """The seats that were skipped, and those left at the end of a trick, are out of the hand."""
        while not self.sim.table.is_over() and self.sim.table.turn != seat:
            self.follow(OUT)

    @native
    def sum_up(self) -> None:
        called: Mask = self.sim.table.called
        for seat in range(self.sim.rules.seats):
            self.proven[seat] = self.played[seat] | (called if self.shown >> seat & 1 else 0)
            if not (self.sim.table.suspects | self.shown) >> seat & 1:
                self.barred[seat] |= called
            self.barred[seat] = self.barred[seat] & self.sim.table.unplayed | self.burnt[seat]
            possible: Mask = self.proven[seat] | self.sim.table.unplayed & ~self.barred[seat] & TRUMPS
            if self.keeps[seat] == HAND and size(possible) >= HAND and not possible & ~TRUMPS:
                self.may_have_buried |= (not self.sim.rules.burns_blanks) << seat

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
        self.start_play()
        for number in range(self.move_count):
            self.sim.table.play(self.moves[number])

    @native
    def misplaced(self, seat: int) -> int:
        """How many cards keep the seat from having done what it did."""
        if seat == NOBODY or seat == self.seat or self.keeps[seat] == NOBODY:
            return 0
        pool: Mask = self.sim.pool(seat, self.trump, self.sim.piles[STOCK])
        drawn: Mask = self.sim.rules.relative(self.sim.piles[DRAWN + seat], self.trump)
        proven: Mask = pool & self.proven[seat]
        if self.is_lenient:
            return max(0, size(proven) - self.keeps[seat])
        wrong: int = size(drawn & self.barred[seat]) + self.unkept(seat, pool, proven)
        if seat == self.sim.auction.bidder and self.called != NOBODY:
            wrong += pool >> self.called & 1
        return wrong

    @native
    def unkept(self, seat: int, pool: Mask, proven: Mask) -> int:
        """How far the pool is from one out of which the seat could legally have kept what it did."""
        allowed: Mask = pool & ~self.barred[seat]
        burnt: Mask = self.burnt[seat]
        keeps = self.keeps[seat]
        if not self.sim.rules.names_trump:
            return misfit(proven, allowed, keeps)
        if self.kept_only_trumps >> seat & 1:
            allowed &= TRUMPS
        if burnt & self.sim.rules.prizes:
            allowed &= self.sim.rules.prizes | self.sim.rules.ends
        keeping_all = misfit(proven | pool & TRUMPS & ~burnt, allowed, keeps)
        if not self.may_have_buried >> seat & 1:
            return keeping_all
        # Or it had too many trumps, and put some down unseen. The nearer of the two leads the walk.
        return min(keeping_all, misfit(proven, allowed & TRUMPS, keeps))

    @native
    def become_lenient(self) -> None:
        """From now on a deal need only give each seat the cards that it was seen to have."""
        self.is_lenient = True
        for seat in range(SEATS):
            self.barred[seat] = self.burnt[seat]

    @native
    def fit(self, seat: int, bar: int) -> int:
        """For a seat with no card misplaced. Also sets its hand. It gives up once below the bar."""
        if seat == NOBODY or seat == self.seat:
            return 0
        total = self.bid_fit(seat)
        is_bidder: bool = seat == self.sim.auction.bidder
        if total >= bar and is_bidder and self.trump != NOBODY:
            self.sim.rate_suits()
            self.sim.options.soften(240 if self.sim.bid_styles[seat] >= COUNTING else 130)
            total += self.sim.options.likelihood(self.trump, 1)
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
        total: int = 0
        for turn in range(self.spoken):
            if self.sim.auction.speakers[turn] == seat:
                self.sim.auction.rewind(turn)
                self.sim.weigh_bids()
                self.sim.auction.rewind(self.spoken)
                total += self.sim.options.likelihood(self.sim.auction.said[turn], 1)
        return total

    @native
    def discard_fit(self, seat: int) -> int:
        """The seat is taken to have kept what it has played, and beyond that what the policy would."""
        pool: Mask = self.sim.pool(seat, self.trump, self.sim.piles[STOCK])
        drawn: Mask = self.sim.rules.relative(self.sim.piles[DRAWN + seat], self.trump)
        kept: Mask = pool
        wanted = self.keeps[seat]
        odd: int = 0
        if self.sim.draws(seat) or size(pool) > wanted:
            liked: Mask = best_keep(self.sim.net, self.sim.auction, seat, pool, self.could_draw[seat])
            allowed: Mask = pool & ~self.barred[seat]
            kept = pool & self.proven[seat]
            # Where trump is not named before the discard, trumps may have gone with it.
            sure: Mask = sure_keeps(self.sim.rules, pool) & allowed
            kept |= sure if size(kept | sure) <= wanted else 0
            kept |= self.sim.options.top_cards(allowed & ~kept, wanted - size(kept))
            if size(kept) < wanted:
                rate_keeps(self.sim.net, self.sim.auction, seat, pool, allowed & ~kept)
                kept |= self.sim.options.top_cards(allowed, wanted - size(kept))
            odd = max(size(kept & ~liked), size(liked & ~kept))
        self.hands[seat], self.known[seat] = kept | drawn, pool | drawn
        # People differ over which side cards to keep, but few keep any in place of a chance at a trump.
        return -odd * (3 * NAT if self.sim.rules.trumps_only else NAT)

    @native
    def play_fit(self, seat: int, bar: int) -> int:
        left = size(self.played[seat])
        style = self.sim.card_styles[seat]
        total: int = 0
        if left:
            self.give_hand(seat)
            self.start_play()
        for number in range(self.move_count):
            if not left or total < bar:
                break
            if self.sim.table.turn == seat:
                left -= 1
                legal: Mask = self.sim.table.legal()
                if legal & (legal - 1):
                    self.sim.weigh_cards(legal, style)
                    total += self.sim.options.likelihood(self.moves[number], CARD_WHIM[style])
            self.sim.table.play(self.moves[number])
        self.sim.net.work += self.move_count
        return total
