"""Plays hands, with a lesson at each decision. In the kernel's dialect; it only runs compiled."""

from typing import Annotated, Any

from schmear.players.kernel.bid_policy import list_bids, rate_bids
from schmear.players.kernel.constants import (
    BID_STYLES,
    BLIND,
    BY_POLICY,
    CARD_STYLES,
    CLUB,
    HAND,
    KEEN,
    MOVES,
    NOBODY,
    OUT,
    PASS,
    QUARTER,
    SEATS,
    STOCK,
    TRUMPS,
)
from schmear.players.kernel.dialect import Mask, native, struct, unlocked
from schmear.players.kernel.hand_policy import doubtful_keeps, rate_calls, rate_keeps, rate_suits
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import Options
from schmear.players.kernel.primitives import bit, lowest, size
from schmear.players.kernel.simulation import Simulation
from train.endings import Endings
from train.lesson import Lesson


@struct
class SelfPlay:
    sim: Simulation
    lesson: Lesson
    pupil: Network  # these two are the lesson's
    options: Options
    endings: Endings
    heat: int
    hands: Annotated[list[Mask], SEATS]
    called: int
    move_count: int
    moves: Annotated[list[int], MOVES]

    def __init__(self, sim: Simulation, sums: Any, heat: int) -> None:
        self.sim, self.heat, self.lesson = sim, heat, Lesson(sim, sums)
        self.pupil, self.options = self.lesson.pupil, self.lesson.options
        self.endings = Endings(sim.stakes.ending)

    def run(self, work: int) -> None:
        """Counting work, and not deals, keeps the threads of a step level."""
        with unlocked:
            while self.sim.work() + 4 * self.pupil.work < work:
                self.sim.deal()
                self.seat_strangers()
                self.learn_suits()
                self.learn_auction()
                if self.sim.auction.bidder != NOBODY:
                    self.learn_contract()
        self.sim.check()
        self.pupil.check()

    @native
    def seat_strangers(self) -> None:
        """Some seats often bid and play in other styles, as people and simple programs do."""
        strangers = self.sim.luck.roll(1 << self.sim.rules.seats) if self.sim.luck.roll(5) < 3 else 0
        for seat in range(self.sim.rules.seats):
            self.sim.bid_styles[seat] = self.sim.card_styles[seat] = KEEN
            if strangers >> seat & 1:
                self.sim.bid_styles[seat] = self.sim.luck.roll(BID_STYLES)
                self.sim.card_styles[seat] = (
                    CLUB if self.sim.luck.roll(2) else self.sim.luck.roll(CARD_STYLES)
                )

    @native
    def learn_suits(self) -> None:
        """Any seat is made the bidder, to learn the points that its side would take in each suit."""
        seat = self.sim.luck.roll(self.sim.rules.seats)
        seen: bool = self.sim.luck.roll(2) == 1
        cards: Mask = self.sim.piles[seat] | (self.sim.piles[BLIND] if seen else 0)
        rate_suits(self.pupil, self.sim.auction, seat, cards, seen)
        self.lesson.shortlist(4 * self.heat)
        points = self.sim.rules.points
        bid = max(0, self.options.scores[self.options.best()]) * points // (4 * QUARTER + QUARTER // 2)
        while not self.sim.auction.is_over():
            self.sim.auction.speak(max(2, min(bid, points)) if self.sim.auction.turn == seat else PASS)
        for option in range(self.options.count):
            if self.options.chances[option]:
                self.sim.play_contract(self.options.moves[option])
                self.lesson.earned[option] = 4.0 * self.sim.stakes.ending.taken / points
        self.lesson.pull(0.3)
        self.sim.auction.rewind(0)

    @native
    def learn_auction(self) -> None:
        self.endings.clear()
        while not self.sim.auction.is_over():
            if self.sim.bid_styles[self.sim.auction.turn] == KEEN:
                self.learn_bid()
            if self.sim.luck.roll(30 * self.sim.rules.seats):
                self.sim.weigh_bids()
            else:
                # A wild bid now and then, so that every contract is played.
                list_bids(self.sim.net, self.sim.auction, self.sim.piles[self.sim.auction.turn])
                self.sim.options.soften(1)
            self.sim.auction.speak(self.sim.options.pick(self.sim.luck))

    @native
    def learn_bid(self) -> None:
        seat, spoken = self.sim.auction.turn, self.sim.auction.spoken
        rate_bids(self.pupil, self.pupil, self.sim.auction, self.sim.stakes, self.sim.piles[seat], KEEN)
        if not self.lesson.shortlist(3 * self.heat + 100):
            return
        rolls: Mask = self.sim.luck.state
        for option in range(self.options.count):
            if self.options.chances[option]:
                self.sim.luck.state = rolls
                self.sim.auction.speak(self.options.moves[option])
                self.sim.finish_auction()
                self.play_contract()
                self.lesson.earned[option] = self.lesson.utility(seat)
                self.sim.auction.rewind(spoken)
        self.lesson.pull(0.0)

    @native
    def play_contract(self) -> None:
        """One contract is taken to end alike, whatever the bids that led to it."""
        bidder, bid = self.sim.auction.bidder, self.sim.auction.bid
        if bidder == NOBODY or not self.endings.recall(bidder, bid):
            self.sim.play_contract(BY_POLICY)
            if bidder != NOBODY:
                self.endings.keep(bidder, bid)

    @native
    def learn_contract(self) -> None:
        self.sim.rate_suits()
        self.sim.options.soften(self.heat)
        trump = self.sim.options.pick(self.sim.luck)
        self.learn_keep(trump, self.sim.auction.bidder)
        self.learn_keep(
            trump,
            self.sim.rules.after(self.sim.auction.bidder, 1 + self.sim.luck.roll(self.sim.rules.seats - 1)),
        )
        self.sim.exchange(trump, 0, NOBODY, 0)
        for seat in range(self.sim.rules.seats):
            self.hands[seat] = self.sim.table.hands[seat]
        self.move_count, self.called = 0, NOBODY
        if self.sim.rules.calls_partner:
            self.learn_call()
        self.learn_play()

    @native
    def learn_keep(self, trump: int, seat: int) -> None:
        """Empties one place in the seat's hand, and tries the cards that might fill it."""
        self.sim.exchange(trump, 0, NOBODY, 0)
        pool: Mask = self.sim.pool(seat, trump, 0) if self.sim.draws(seat) else self.sim.table.known[seat]
        kept: Mask = self.sim.table.hands[seat] & pool
        doubtful: Mask = doubtful_keeps(self.sim.rules, pool)
        if self.sim.rules.must_draw and not kept & doubtful:
            return
        if kept & doubtful and (size(kept) == HAND or self.sim.rules.must_draw or self.sim.luck.roll(2)):
            cards: Mask = kept & doubtful
            for _ in range(self.sim.luck.roll(size(cards))):
                cards &= cards - 1
            kept ^= bit(lowest(cards))
        may_draw: bool = self.stock_for(seat) >= HAND - size(kept) and not doubtful & TRUMPS
        may_draw = may_draw and not self.sim.rules.must_draw
        if size(kept) == HAND or (self.sim.rules.trumps_only and not may_draw and not doubtful & TRUMPS):
            return
        rate_keeps(self.pupil, self.sim.auction, seat, pool, doubtful & ~kept)
        if may_draw:
            self.pupil.starts[self.options.count] = self.pupil.row_count
            self.options.add(NOBODY, 0)
        if self.options.count > 1 and self.lesson.shortlist(2 * self.heat):
            for option in range(self.options.count):
                if self.options.chances[option]:
                    card = self.options.moves[option]
                    self.sim.exchange(trump, 0, seat, kept if card == NOBODY else kept | bit(card))
                    self.sim.start_play(BY_POLICY)
                    self.lesson.earned[option] = self.lesson.finish(seat)
            self.lesson.pull(0.0)

    @native
    def stock_for(self, seat: int) -> int:
        left = size(self.sim.piles[STOCK])
        step: int = 0
        while self.sim.discarder(step) != seat:
            left -= HAND - self.sim.table.kept[self.sim.discarder(step)]
            step += 1
        return min(left, self.sim.rules.most_drawn) if self.sim.draws(seat) else 0

    @native
    def learn_call(self) -> None:
        bidder = self.sim.auction.bidder
        seen: Mask = self.sim.table.known[bidder] | self.sim.table.burnt_by(self.sim.rules.everyone)
        rate_calls(self.pupil, self.sim.auction, self.hands[bidder], seen)
        if self.lesson.shortlist(2 * self.heat):
            for option in range(self.options.count):
                if self.options.chances[option]:
                    self.called = self.options.moves[option]
                    self.replay()
                    self.lesson.earned[option] = self.lesson.finish(bidder)
            self.lesson.pull(0.0)
        self.options.soften(2 * self.heat)
        self.called = self.options.pick(self.sim.luck)

    @native
    def replay(self) -> None:
        for seat in range(self.sim.rules.seats):
            self.sim.table.hands[seat] = self.hands[seat]
        self.sim.table.start(self.called)
        for number in range(self.move_count):
            self.sim.table.play(self.moves[number])

    @native
    def learn_play(self) -> None:
        self.replay()
        self.endings.clear()
        while not self.sim.table.is_over() and (self.sim.table.trick or not self.sim.table.settle_early()):
            legal: Mask = self.sim.table.legal()
            card: int = lowest(legal) if legal else OUT
            if legal & (legal - 1) and self.sim.card_styles[self.sim.table.turn] == KEEN:
                card = self.learn_card(legal)
            elif legal & (legal - 1):
                card = self.sim.choose_card(legal)
                self.endings.clear()
            self.sim.table.play(card)
            self.moves[self.move_count] = card
            self.move_count += 1

    @native
    def learn_card(self, legal: Mask) -> int:
        """Gives the card to play. Its playout is also that of the best card at the next choice."""
        seat = self.sim.table.turn
        self.sim.cards.rate(self.pupil, legal, KEEN)
        best = self.options.moves[self.options.best()]
        is_known = self.endings.recall(1, 0)
        self.endings.clear()
        if is_known:
            self.endings.keep(0, best)
        if self.lesson.shortlist(self.heat):
            rolls: Mask = self.sim.luck.state
            for option in range(self.options.count):
                card = self.options.moves[option]
                if self.options.chances[option]:
                    if not self.endings.recall(0, card):
                        self.sim.luck.state = rolls
                        self.sim.table.play(card)
                        self.sim.finish_play()
                        self.endings.keep(0, card)
                        self.replay()
                    self.lesson.earned[option] = self.lesson.reward(seat)
            self.lesson.pull(0.0)
        self.options.soften(self.heat)
        card = self.options.pick(self.sim.luck)
        if self.endings.recall(0, card):
            self.endings.keep(1, 0)
        return card
