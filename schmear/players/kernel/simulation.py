"""Takes a deal through the bidding, the discards and the play, with each seat in its own style."""

from typing import Annotated, Any

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import rate_bids
from schmear.players.kernel.card_policy import CardPolicy
from schmear.players.kernel.constants import (
    BLIND,
    BY_POLICY,
    CARD_STYLES,
    CARDS,
    CLUB,
    COUNTING,
    HAND,
    IMITATED_HEAT,
    KEEN,
    NAT,
    NOBODY,
    OPTIONS,
    OUT,
    PILES,
    SEATS,
    SOUND,
    STOCK,
)
from schmear.players.kernel.dialect import Mask, native, struct, unlocked
from schmear.players.kernel.hand_policy import best_keep, rate_calls, rate_suits
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import Luck, Options, log_chance
from schmear.players.kernel.primitives import bit, lowest, size
from schmear.players.kernel.ruleset import Ruleset
from schmear.players.kernel.stakes import Stakes
from schmear.players.kernel.table import Table

# By style: how far below the best a card may be rated and still be played.
CARD_HEAT: Annotated[list[int], CARD_STYLES] = [40, 130, 40] + [IMITATED_HEAT] * (CARD_STYLES - CLUB)


@struct
class Simulation:
    """One deal and the room to play it. It belongs to one thread. The result is the stakes' ending."""

    rules: Ruleset
    stakes: Stakes
    options: Options  # of the last decision rated
    net: Network
    club: Network  # foretells a club player's bids and cards
    luck: Luck
    auction: Auction
    table: Table
    cards: CardPolicy
    piles: Annotated[list[Mask], PILES]  # by the core's numbers for cards
    bid_styles: Annotated[list[int], SEATS]
    card_styles: Annotated[list[int], SEATS]
    order: Annotated[list[int], CARDS]  # shuffled cards; during the discards, the stock
    drawn: int  # how many of it
    oddness: Annotated[list[int], OPTIONS]  # how unlikely each card is from a club player, as a logarithm

    def __init__(self, stakes: Stakes, weights: object, club_weights: object, seed: Mask) -> None:
        self.rules, self.stakes = stakes.rules, stakes
        self.options, self.luck = Options(), Luck(seed)
        self.net = Network(self.rules, weights, self.options)
        self.club = Network(self.rules, club_weights, self.options)
        self.auction = Auction(self.rules, stakes.dealer)
        self.table = Table(self.rules, self.auction)
        self.cards = CardPolicy(self.table, stakes)

    def check(self) -> None:
        self.net.check()
        self.club.check()

    @native
    def work(self) -> int:
        return self.net.work + self.club.work

    @native
    def shuffle(self, cards: Mask, wanted: int) -> None:
        """Puts so many of the cards, chosen at random, at the front of `order`."""
        count: int = 0
        while cards:
            self.order[count] = lowest(cards)
            cards &= cards - 1
            count += 1
        for place in range(min(wanted, count)):
            other = place + self.luck.roll(count - place)
            self.order[place], self.order[other] = self.order[other], self.order[place]

    @native
    def cut(self, start: int, count: int) -> Mask:
        cards: Mask = 0
        for place in range(start, start + count):
            cards |= bit(self.order[place])
        return cards

    @native
    def some_of(self, cards: Mask, count: int) -> Mask:
        self.shuffle(cards, count)
        return self.cut(0, count)

    @native
    def shuffle_stock(self) -> None:
        if self.rules.draws:
            self.shuffle(self.piles[STOCK], CARDS)

    @native
    def deal(self) -> None:
        each, seats = self.rules.dealt, self.rules.seats
        self.shuffle(self.rules.deck, seats * each + self.rules.blind)
        self.piles[BLIND] = self.cut(seats * each, self.rules.blind)
        self.piles[STOCK] = self.rules.deck ^ self.piles[BLIND]
        for seat in range(seats):
            self.piles[seat] = self.cut(seat * each, each)
            self.piles[STOCK] ^= self.piles[seat]
        self.shuffle_stock()
        self.auction.rewind(0)

    @native
    def rate_bids(self, style: int) -> None:
        cards: Mask = self.piles[self.auction.turn]
        if style == KEEN:
            rate_bids(self.net, self.net, self.auction, self.stakes, cards, style)
        else:
            rate_bids(self.club, self.net, self.auction, self.stakes, cards, style)

    @native
    def weigh_bids(self) -> None:
        """Gives each option the chance that the seat to speak takes it."""
        style = self.bid_styles[self.auction.turn]
        self.rate_bids(style)
        # Real people are less regular than the counters that the network learned from.
        self.options.soften(90 if style == KEEN else 180 if style >= COUNTING else IMITATED_HEAT)

    @native
    def finish_auction(self) -> None:
        while not self.auction.is_over():
            self.weigh_bids()
            self.auction.speak(self.options.pick(self.luck))

    @native
    def rate_suits(self) -> None:
        bidder = self.auction.bidder
        rate_suits(self.net, self.auction, bidder, self.piles[bidder] | self.piles[BLIND], True)

    @native
    def discarder(self, step: int) -> int:
        return self.rules.discarders[(self.auction.bidder * SEATS + self.auction.dealer) * SEATS + step]

    @native
    def draws(self, seat: int) -> bool:
        return self.rules.draws and seat != self.auction.taker()

    @native
    def pool(self, seat: int, trump: int, stock: Mask) -> Mask:
        """What the seat holds when it comes to discard, if this is what is left of the stock."""
        cards: Mask = self.piles[seat] | (self.piles[BLIND] if seat == self.auction.bidder else 0)
        return self.rules.relative(cards | stock if seat == self.auction.taker() else cards, trump)

    @native
    def exchange(self, trump: int, first: int, chooser: int, chosen: Mask) -> None:
        """Lets all but the `first` few seats discard and draw. Any chooser keeps the chosen cards."""
        stock: Mask = self.piles[STOCK]
        self.drawn = 0
        for step in range(first, self.rules.seats):
            seat = self.discarder(step)
            pool: Mask = self.pool(seat, trump, stock)
            may_draw = min(size(stock), self.rules.most_drawn) if self.draws(seat) else 0
            kept: Mask = chosen if seat == chooser else pool
            if seat != chooser and (may_draw or size(pool) > HAND):
                kept = best_keep(self.net, self.auction, seat, pool, may_draw)
            new: Mask = self.cut(self.drawn, HAND - size(kept))
            self.drawn += size(new)
            stock &= ~new
            new = self.rules.relative(new, trump)
            self.table.give(seat, kept | new, pool | new, size(kept))

    @native
    def rate_calls(self) -> None:
        bidder = self.auction.bidder
        seen: Mask = self.table.known[bidder] | self.table.burnt_by(self.rules.everyone)
        rate_calls(self.net, self.auction, self.table.hands[bidder], seen)

    @native
    def start_play(self, called: int) -> None:
        if called == BY_POLICY and self.rules.calls_partner:
            self.rate_calls()
            called = self.options.moves[self.options.best()]
        self.table.start(max(called, NOBODY))

    @native
    def rate_cards(self, legal: Mask, style: int) -> None:
        if style >= CLUB:
            self.cards.rate(self.club, legal, style)
        else:
            self.cards.rate(self.net, legal, style)

    @native
    def weigh_cards(self, legal: Mask, style: int) -> None:
        """Gives each card the chance that a seat of this style plays it."""
        if style == SOUND:
            self.rate_cards(legal, CLUB)
            self.options.soften(CARD_HEAT[CLUB])
            for option in range(self.options.count):
                self.oddness[option] = -log_chance(self.options.chances[option])
        self.rate_cards(legal, style)
        for option in range(self.options.count if style == SOUND else 0):
            self.options.scores[option] -= self.oddness[option] * 30 // NAT
        self.options.soften(CARD_HEAT[style])

    @native
    def choose_card(self, legal: Mask) -> int:
        if not legal & (legal - 1):
            return lowest(legal) if legal else OUT
        style = self.card_styles[self.table.turn]
        # Convention settles only close calls, so a playout can save the work of asking it.
        if style in (KEEN, SOUND):
            self.rate_cards(legal, KEEN)
            return self.options.moves[self.options.best()]
        self.weigh_cards(legal, style)
        return self.options.pick(self.luck)

    @native
    def finish_play(self) -> None:
        while not self.table.is_over() and (self.table.trick or not self.table.settle_early()):
            self.table.play(self.choose_card(self.table.legal()))
        self.stakes.ending.score(self.table)
        self.net.work += 30

    @native
    def play_contract(self, trump: int) -> None:
        """From the end of the bidding."""
        if self.auction.bidder == NOBODY:
            self.stakes.ending.begin(NOBODY, False)
            return
        if trump == BY_POLICY:
            self.rate_suits()
            trump = self.options.moves[self.options.best()]
        self.exchange(trump, 0, NOBODY, 0)
        self.start_play(BY_POLICY)
        self.finish_play()

    def tally(self, deals: int) -> Any:
        """How often each ending comes up in so many new deals, leaving out moons and deals thrown in."""
        counts: Any = {}
        for _ in range(deals):
            with unlocked:
                self.deal()
                self.finish_auction()
                self.play_contract(BY_POLICY)
            if self.stakes.ending.bidder != NOBODY and not self.stakes.ending.moon:
                parts = self.stakes.ending.parts()
                counts[parts] = counts.get(parts, 0) + 1
        self.check()
        return counts
