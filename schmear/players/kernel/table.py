"""The tricks of one hand."""

from typing import Annotated

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.constants import HAND, LEAD_NATURAL, LEAD_TRUMP, NOBODY, OUT, SEATS, TRUMPS
from schmear.players.kernel.dialect import Mask, exported, native, struct
from schmear.players.kernel.options import sum_over
from schmear.players.kernel.primitives import bit, lowest
from schmear.players.kernel.ruleset import Ruleset


@struct
class Table:
    """Only `hands`, `known`, `buried` and `holder` are secret. Whatever is taken is counted by seat."""

    rules: Ruleset
    auction: Auction
    hands: Annotated[list[Mask], SEATS]
    known: Annotated[list[Mask], SEATS]  # every card that a seat has held, its discards too
    buried: int  # what the bidder's discards add to the count for Game
    burnt: Annotated[list[Mask], SEATS]  # the trumps that each put down for all to see
    holder: int  # of the called card
    kept: Annotated[list[int], SEATS]  # how many cards, before drawing
    called: Mask
    partner: int  # as a set of seats, once the called card is played or shown
    suspects: int  # the seats that may yet turn out to hold it
    leaning: Annotated[list[int], SEATS]  # how far the play of each has favoured the bidder
    unplayed: Mask
    voids: Annotated[list[int], 4]  # by suit, the seats that have shown that they have none
    spent: Annotated[list[int], SEATS]  # how many trumps each has played
    showed: Annotated[list[int], SEATS]  # the last of them, and how: see `remember_trump`
    turn: int
    tricks: int  # finished
    waiting: int  # the seats still to play to this trick
    trick: Mask
    led: int  # a suit
    is_free: bool  # the lead need not be followed
    best: int  # the card that is winning
    winner: int  # and its seat
    pot: int  # the trick's count for Game
    prize: int  # and its points
    takers: int  # the seats that have taken a trick
    count: Annotated[list[int], SEATS]
    prizes: Annotated[list[int], SEATS]
    earned: Annotated[list[Mask], SEATS]  # the cards that those points came with
    high: int  # so far
    high_seat: int
    low: int
    low_seat: int  # that played it, or where Low can be taken the one that took it

    def __init__(self, rules: Ruleset, auction: Auction) -> None:
        self.rules, self.auction = rules, auction

    @exported
    def give(self, seat: int, hand: Mask, known: Mask, kept: int) -> None:
        self.hands[seat], self.known[seat], self.kept[seat] = hand, known, kept
        discards: Mask = known & ~hand
        self.burnt[seat] = discards & TRUMPS if self.rules.burns_blanks else 0
        if self.rules.discards_count and seat == self.auction.bidder:
            self.buried = sum_over(self.rules.value, discards)

    @exported
    def start(self, called: int) -> None:
        """Clears all but the hands, for the first lead."""
        self.turn = self.winner = self.auction.bidder
        self.unplayed = self.rules.cards & ~self.burnt_by(self.rules.everyone)
        self.waiting = self.rules.everyone
        self.called = 0 if called == NOBODY else bit(called) & self.unplayed
        self.suspects = self.rules.everyone & ~(1 << self.turn) if self.called else 0
        self.partner = self.tricks = self.led = self.best = self.pot = self.prize = self.takers = 0
        self.trick = 0
        self.holder = self.high = self.low = self.high_seat = self.low_seat = NOBODY
        for suit in range(4):
            self.voids[suit] = 0
        for seat in range(self.rules.seats):
            self.spent[seat] = self.showed[seat] = self.count[seat] = self.prizes[seat] = 0
            self.earned[seat], self.leaning[seat] = 0, 0
            if self.hands[seat] & self.called:
                self.holder = seat
        if self.rules.shows_at_call:
            self.partner, self.suspects = 0 if self.holder == NOBODY else 1 << self.holder, 0

    @exported
    def is_over(self) -> bool:
        return self.tricks == HAND or (self.rules.trumps_only and self.voids[0] == self.rules.everyone)

    @exported
    def legal(self) -> Mask:
        """Nothing, for a seat that is out of the hand."""
        return self.legal_from(self.hands[self.turn])

    @native
    def legal_from(self, hand: Mask) -> Mask:
        trumps: Mask = hand & TRUMPS
        if self.rules.shows_early and hand & self.called:
            return self.called
        if not self.trick:
            leads: Mask = trumps if self.rules.trumps_only else hand if self.tricks else self.openings(hand)
            return leads & ~self.rules.last_leads if leads & ~self.rules.last_leads else leads
        if self.rules.trumps_only:
            return trumps
        if self.is_free:
            return hand
        followers: Mask = hand & self.rules.suits[self.led]
        if followers:
            return followers if self.rules.strict_suit else followers | trumps
        return trumps if self.rules.strict_trump and trumps else hand

    @native
    def openings(self, hand: Mask) -> Mask:
        if not self.rules.names_trump:
            # The lead names trump, so with trump settled it must be a card of that printed suit.
            return hand & TRUMPS & self.rules.natural
        if self.rules.first_lead == LEAD_NATURAL and hand & self.rules.natural:
            return hand & self.rules.natural
        return hand & TRUMPS if self.rules.first_lead == LEAD_TRUMP and hand & TRUMPS else hand

    @exported
    def play(self, card: int) -> None:
        seat = self.turn
        if card == OUT:
            self.voids[0] |= 1 << seat
        else:
            self.lay(seat, card)
        if self.suspects:
            called_suit = self.rules.suit[lowest(self.called)]
            self.suspects &= ~(self.voids[called_suit] | self.rules.shows_early << seat)
        self.turn = self.rules.after(seat, 1)
        if self.trick:
            self.waiting &= ~(1 << seat)
            if not self.waiting:
                self.gather()

    @native
    def lay(self, seat: int, card: int) -> None:
        played: Mask = bit(card)
        suit = self.rules.suit[card]
        if played == self.called:
            self.partner, self.suspects = 1 << seat, 0
        if not self.trick:
            self.led, self.best, self.winner = suit, card, seat
            self.is_free = self.rules.free_leads & played != 0
            if suit and self.tricks == 0 and self.rules.first_lead == LEAD_TRUMP:
                self.voids[0] |= 1 << seat
        else:
            if suit != self.led and not (self.is_free or (played == self.called and self.rules.shows_early)):
                self.voids[self.led] |= (suit != 0 or self.rules.strict_suit) << seat
                self.voids[0] |= (suit != 0 and self.rules.strict_trump) << seat
            if self.suspects:
                self.leaning[seat] += self.favour(card)
            if self.rules.beaters[self.best] & played:
                self.best, self.winner = card, seat
        if suit == 0:
            self.remember_trump(seat, card)
        self.hands[seat] &= ~played
        self.unplayed &= ~played
        self.trick |= played
        self.pot += self.rules.value[card]
        self.prize += self.rules.to_taker[card]
        self.prizes[seat] += self.rules.to_player[card]
        self.earned[seat] |= played & ~self.rules.catchable

    @native
    def favour(self, card: int) -> int:
        """To the bidder, of following with this card: it may beat the best so far, or give it something."""
        to_bidder: bool = self.winner == self.auction.bidder
        if self.rules.beaters[self.best] >> card & 1:
            return -1 if to_bidder else 0
        gift: int = 2 if self.rules.to_taker[card] else self.rules.tens >> card & 1
        return gift if to_bidder else -gift

    @native
    def remember_trump(self, seat: int, card: int) -> None:
        """A good trump thrown to an opponent says that there was no other."""
        together: int = self.rules.mates[seat] >> self.winner & 1
        if self.rules.calls_partner:
            bidders = self.partner | 1 << self.auction.bidder
            together = bidders >> seat & 1 == bidders >> self.winner & 1
        self.spent[seat] += 1
        self.showed[seat] = 3 * self.rules.group[card] + (0 if seat == self.winner else 1 + together)
        self.rank(seat, card)

    @native
    def rank(self, seat: int, card: int) -> None:
        if self.rules.highs >> card & 1 and (
            self.high == NOBODY or self.rules.beaters[self.high] >> card & 1
        ):
            self.high, self.high_seat = card, seat
        if self.rules.lows >> card & 1 and (
            self.low == NOBODY or not self.rules.beaters[self.low] >> card & 1
        ):
            self.low, self.low_seat = card, seat

    @native
    def gather(self) -> None:
        self.turn = self.winner
        self.takers |= 1 << self.winner
        self.count[self.winner] += self.pot
        self.prizes[self.winner] += self.prize
        self.earned[self.winner] |= self.trick & self.rules.catchable
        if self.rules.low_is_taken and self.low != NOBODY and self.trick >> self.low & 1:
            self.low_seat = self.winner
        self.trick = 0
        self.pot = self.prize = 0
        self.waiting = self.rules.everyone
        self.tricks += 1

    @native
    def side_of(self, seat: int) -> int:
        """The seats that truly play with this one. It is for scoring: no seat may be told it."""
        if not self.rules.calls_partner:
            return self.rules.mates[seat]
        bidders: int = 1 << self.auction.bidder | (0 if self.holder == NOBODY else 1 << self.holder)
        return bidders if bidders >> seat & 1 else self.rules.everyone & ~bidders

    @native
    def count_of(self, side: int) -> int:
        """For Game. It too is for scoring, as only the bidder knows what it buried."""
        return sum_over(self.count, side) + self.buried * (side >> self.auction.bidder & 1)

    @native
    def burnt_by(self, seats: int) -> Mask:
        cards: Mask = 0
        for seat in range(self.rules.seats if self.rules.burns_blanks else 0):
            cards |= self.burnt[seat] if seats >> seat & 1 else 0
        return cards

    @native
    def forfeited_by(self, seats: int) -> int:
        """The points in the cards that they burnt."""
        cards: Mask = self.burnt_by(seats)
        return sum_over(self.rules.to_taker, cards) + sum_over(self.rules.to_player, cards)

    @exported
    def settle_early(self) -> bool:
        """Between tricks: if the points must fall one way however the rest is played, awards High and Low."""
        left: Mask = 0
        for seat in range(self.rules.seats):
            left |= self.hands[seat]
        if left & self.rules.prizes or self.auction.needs_every_trick():
            return False
        if self.rules.low_is_taken and left & self.rules.lows & (bit(self.low if self.low >= 0 else 63) - 1):
            return False
        if self.rules.game_worth and not self.game_is_won(left):
            return False
        for seat in range(self.rules.seats):
            left = self.hands[seat] & TRUMPS
            while left:
                self.rank(seat, lowest(left))
                left &= left - 1
        return True

    @native
    def game_is_won(self, left: Mask) -> bool:
        most: int = 0
        second: int = 0
        seats: int = self.rules.everyone
        while seats:
            side = self.side_of(lowest(seats))
            seats &= ~side
            count = self.count_of(side)
            most, second = max(most, count), max(second, min(most, count))
        return most > second and most > second + sum_over(self.rules.value, left)
