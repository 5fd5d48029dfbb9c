"""Deals the cards that one seat cannot see, each deal about as often as it is likely.

It is a Metropolis walk over the whole deal, Blind and stock included. A step swaps a few cards, or changes
the style that a seat is thought to have, and is kept or undone by how well the deal then fits the history.
A secret partner is whoever the deal gives the called card.
"""

from typing import Annotated, Any

from schmear.players.kernel.constants import (
    BID_STYLES,
    BLIND,
    CARD_STYLES,
    CARDS,
    CERTAIN,
    DRAWN,
    IMPOSSIBLE,
    NAT,
    NOBODY,
    PILES,
    SEATS,
    STOCK,
)
from schmear.players.kernel.dialect import Mask, native, padded, struct, unlocked
from schmear.players.kernel.history import History
from schmear.players.kernel.options import Options, log_chance
from schmear.players.kernel.primitives import bit, lowest, size
from schmear.players.kernel.simulation import Simulation


@struct
class Sampler:
    sim: Simulation
    history: History
    fits: Annotated[list[int], SEATS]
    loose_count: int
    loose: Annotated[list[int], CARDS]  # the cards whose pile is not known, those that matter most first
    key_count: int
    unseen: Mask  # the other loose cards have been seen, so they stay with their seat
    pile_of: Annotated[list[int], CARDS]
    owner: Annotated[list[int], PILES]
    # For each seat in turn, the chance of each style before this hand.
    bid_habits: Annotated[list[int], SEATS * BID_STYLES]
    card_habits: Annotated[list[int], SEATS * CARD_STYLES]
    # The swap being tried.
    here: int
    there: int
    moved: Mask

    def __init__(self, sim: Simulation, evidence: Any, bid_habits: Any, card_habits: Any) -> None:
        self.sim, self.history = sim, History(sim, evidence)
        self.loose_count, self.loose = len(evidence.loose), padded(evidence.loose, CARDS)
        self.key_count, self.unseen = evidence.key_count, evidence.unseen
        self.bid_habits = padded(bid_habits, SEATS * BID_STYLES)
        self.card_habits = padded(card_habits, SEATS * CARD_STYLES)
        for pile in range(PILES):
            self.owner[pile] = pile % DRAWN
            for card in range(CARDS):
                if sim.piles[pile] >> card & 1:
                    self.pile_of[card] = pile
        self.owner[BLIND] = sim.auction.bidder if sim.auction.is_over() else NOBODY
        self.owner[STOCK] = sim.auction.taker() if sim.auction.is_over() else NOBODY

    @native
    def swap(self) -> None:
        """Doing it again undoes it."""
        self.sim.piles[self.here] ^= self.moved
        self.sim.piles[self.there] ^= self.moved
        cards: Mask = self.moved
        while cards:
            self.pile_of[lowest(cards)] ^= self.here ^ self.there
            cards &= cards - 1

    @native
    def propose(self, most: int) -> bool:
        """Chooses a pair of cards to swap, and up to so many more pairs from the same piles."""
        one = self.loose[self.sim.luck.roll(self.key_count if self.sim.luck.roll(2) else self.loose_count)]
        other = self.loose[self.sim.luck.roll(self.loose_count)]
        self.here, self.there, self.moved = self.pile_of[one], self.pile_of[other], bit(one) | bit(other)
        self.sim.net.work += 2
        if self.here == self.there:
            return False
        if self.moved & ~self.unseen and self.owner[self.here] != self.owner[self.there]:
            return False
        ours: Mask = self.sim.piles[self.here] & self.unseen & ~self.moved
        theirs: Mask = self.sim.piles[self.there] & self.unseen & ~self.moved
        more = min(self.sim.luck.roll(most + 1), size(ours), size(theirs))
        if more:
            self.moved |= self.sim.some_of(ours, more)
            self.moved |= self.sim.some_of(theirs, more)
        self.sim.net.work += 12
        return True

    @native
    def misplaced(self) -> int:
        return self.history.misplaced(self.owner[self.here]) + self.history.misplaced(self.owner[self.there])

    @native
    def accept(self, one: int, other: int) -> bool:
        """Whether to keep a change to these seats' cards or styles. Either may be NOBODY."""
        # The last seat stands in for NOBODY in the arrays, and is left as it was.
        first, second = one & SEATS - 1, other & SEATS - 1
        hand_one, hand_other = self.history.hands[first], self.history.hands[second]
        known_one, known_other = self.history.known[first], self.history.known[second]
        bar: int = log_chance(self.sim.luck.roll(CERTAIN))
        bar += (one != NOBODY) * self.fits[first] + (other != NOBODY) * self.fits[second]
        # No fit is above 0, so the second cannot make up for a bad first.
        fit_one = self.history.fit(one, bar)
        if fit_one >= bar:
            fit_other = self.history.fit(other, bar - fit_one)
            if fit_one + fit_other >= bar:
                if one != NOBODY:
                    self.fits[one] = fit_one
                if other != NOBODY:
                    self.fits[other] = fit_other
                return True
        self.history.hands[first], self.history.hands[second] = hand_one, hand_other
        self.history.known[first], self.history.known[second] = known_one, known_other
        return False

    @native
    def try_swap(self) -> None:
        # Judging a fit is the slow part, so a few more cards often go along with the pair.
        if self.propose(4):
            self.swap()
            one, other = self.owner[self.here], self.owner[self.there]
            if self.misplaced() or not self.accept(one, NOBODY if other == one else other):
                self.swap()

    @native
    def draw_style(self, habits: list[int], seat: int, styles: int) -> int:
        left = self.sim.luck.roll(CERTAIN)
        for style in range(styles):
            left -= habits[seat * styles + style]
            if left < 0:
                return style
        return 0

    @native
    def try_style(self) -> None:
        seat = self.sim.luck.roll(self.sim.rules.seats)
        if seat == self.history.seat:
            return
        bidding, playing = self.sim.bid_styles[seat], self.sim.card_styles[seat]
        self.sim.bid_styles[seat] = self.draw_style(self.bid_habits, seat, BID_STYLES)
        self.sim.card_styles[seat] = self.draw_style(self.card_habits, seat, CARD_STYLES)
        changed: bool = self.sim.bid_styles[seat] != bidding or self.sim.card_styles[seat] != playing
        if changed and not self.accept(seat, NOBODY):
            self.sim.bid_styles[seat], self.sim.card_styles[seat] = bidding, playing

    @native
    def walk(self, steps: int) -> None:
        self.sim.auction.rewind(self.history.spoken)
        self.try_style()
        for _ in range(steps):
            self.try_swap()

    @native
    def find_deal(self) -> bool:
        """Shuffles, then walks downhill, with a little give, until no card is misplaced."""
        for _ in range(4 * self.loose_count):
            if self.propose(0):
                self.swap()
        wrong: int = 0
        for seat in range(self.sim.rules.seats):
            wrong += self.history.misplaced(seat)
        for _ in range(200_000):
            if not wrong:
                break
            if self.propose(0):
                before = self.misplaced()
                self.swap()
                rise = self.misplaced() - before
                if rise > 0 and self.sim.luck.roll(200 * rise):
                    self.swap()
                else:
                    wrong += rise // 2 if self.owner[self.here] == self.owner[self.there] else rise
        return wrong == 0

    def settle(self, steps: int) -> float:
        """Walks for so many steps from a first possible deal, and gives the work that a step takes."""
        with unlocked:
            if not self.find_deal():
                # A worse guess at the cards is better than no move.
                self.history.become_lenient()
                self.find_deal()
            for seat in range(self.sim.rules.seats):
                self.fits[seat] = self.history.fit(seat, IMPOSSIBLE)
            self.sim.net.work = self.sim.club.work = 0
            for _ in range(steps // 2):
                self.walk(2)
        return self.sim.work() / (1.5 * steps)

    def is_exact(self) -> bool:
        """Once settled: whether its deals agree with all that was seen."""
        return not self.history.is_lenient

    def next_hands(self, steps: int) -> list[int]:
        """Walks on, and gives the cards that each seat would now hold."""
        self.walk(steps)
        self.history.replay()
        return [self.sim.table.hands[seat] for seat in range(self.sim.rules.seats)]

    def read_styles(self, deals: int, steps: int) -> tuple[list[int], list[int]]:
        """How well each style explains each seat, laid out as the habits are. Those must be level."""
        bidding, playing = [0] * (SEATS * BID_STYLES), [0] * (SEATS * CARD_STYLES)
        styles: Options = Options()
        for _ in range(deals):
            with unlocked:
                self.walk(steps)
            for seat in range(self.sim.rules.seats):
                self.weigh_styles(styles, seat, self.sim.bid_styles, BID_STYLES)
                for style in range(BID_STYLES):
                    bidding[seat * BID_STYLES + style] += styles.chances[style]
                self.weigh_styles(styles, seat, self.sim.card_styles, CARD_STYLES)
                for style in range(CARD_STYLES):
                    playing[seat * CARD_STYLES + style] += styles.chances[style]
        self.sim.check()
        return bidding, playing

    @native
    def weigh_styles(self, styles: Options, seat: int, present: list[int], count: int) -> None:
        held = present[seat]
        styles.count = 0
        for style in range(count):
            present[seat] = style
            fit = (
                self.history.bid_fit(seat) if count == BID_STYLES else self.history.play_fit(seat, IMPOSSIBLE)
            )
            styles.add(style, fit)
        present[seat] = held
        styles.soften(NAT)
