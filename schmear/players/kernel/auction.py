"""The bidding of one hand."""

from typing import Annotated

from schmear.players.kernel.constants import (
    HAS_BID,
    MISDEAL,
    MISDEAL_STEP,
    MOON,
    MOON_STEP,
    NO_BID,
    NOBODY,
    OUR_BID,
    PASS,
    SAYINGS,
    SEATS,
    SMUDGE_STEP,
    THEIR_BID,
)
from schmear.players.kernel.dialect import exported, native, struct
from schmear.players.kernel.ruleset import Ruleset


@struct
class Auction:
    rules: Ruleset
    dealer: int
    turn: int
    waiting: int  # the seats that are to speak, even if nobody raises
    spoken: int  # how many turns have been taken
    said: Annotated[list[int], SAYINGS]  # in order
    speakers: Annotated[list[int], SAYINGS]
    last_bid: Annotated[list[int], SEATS]  # by seat; PASS for none
    stance: Annotated[list[int], SEATS]  # once it has spoken
    bidder: int
    bid: int

    def __init__(self, rules: Ruleset, dealer: int) -> None:
        self.rules, self.dealer = rules, dealer
        self.rewind(0)

    @native
    def rewind(self, spoken: int) -> None:
        """To where so many turns had been taken; or forward again, if nothing else has been said since."""
        self.turn, self.waiting = self.rules.after(self.dealer, 1), self.rules.everyone
        self.spoken = self.bid = 0
        self.bidder = NOBODY
        for seat in range(SEATS):
            self.last_bid[seat] = PASS
        for number in range(spoken):
            self.speak(self.said[number])

    @exported
    def speak(self, amount: int) -> None:
        seat = self.turn
        self.said[self.spoken], self.speakers[self.spoken] = amount, seat
        self.spoken += 1
        self.waiting &= ~(1 << seat)
        self.stance[seat] = HAS_BID if amount != PASS or self.last_bid[seat] != PASS else self.holder()
        if amount == MISDEAL:
            self.bidder, self.waiting = NOBODY, 0
        elif amount != PASS:
            if self.rules.rounds and self.bidder != NOBODY:
                self.waiting |= 1 << self.bidder
            self.bidder, self.bid, self.last_bid[seat] = seat, amount, amount
        while self.waiting and not self.waiting >> self.turn & 1:
            self.turn = self.rules.after(self.turn, 1)

    @exported
    def to_speak(self) -> int:
        return NOBODY if self.is_over() else self.turn

    @native
    def holder(self) -> int:
        """Whose the bid is, for the seat to speak."""
        if self.bidder == NOBODY:
            return NO_BID
        return OUR_BID if self.rules.mates[self.turn] >> self.bidder & 1 else THEIR_BID

    @exported
    def is_over(self) -> bool:
        return self.waiting == 0

    @exported
    def least_bid(self) -> int:
        """It is above the highest number when only the moon is left, and above the moon when nothing is."""
        return max(self.rules.min_bid, self.bid + (not self.may_match()))

    @native
    def may_match(self) -> bool:
        if self.last_bid[self.turn] == self.bid:
            return False
        if self.bid != self.rules.top_bid:
            return self.rules.dealer_matches and self.turn == self.dealer
        return self.rules.anyone_matches_top or (self.rules.dealer_matches_top and self.turn == self.dealer)

    @native
    def has_last_word(self) -> bool:
        """Nobody could speak after a bid by the seat whose turn it is."""
        return self.waiting == 1 << self.turn and not (self.rules.rounds and self.bidder != NOBODY)

    @exported
    def is_first_turn(self) -> bool:
        return self.spoken < self.rules.seats

    @exported
    def may_pass(self) -> bool:
        return not (self.rules.stick and self.turn == self.dealer and self.bidder == NOBODY)

    @native
    def needed(self) -> int:
        """The points that the contract needs."""
        return min(self.bid, self.rules.points)

    @native
    def needs_every_trick(self) -> bool:
        return self.rules.moon_needs_tricks if self.bid == MOON else self.bid > self.rules.points

    @native
    def taker(self) -> int:
        """Of the rest of the stock, once the bidding is over."""
        if self.rules.bidder_takes_stock:
            return self.bidder
        return self.dealer if self.rules.dealer_takes_stock else NOBODY

    @native
    def dealer_to(self, seat: int) -> int:
        """What the dealer is to a seat, for the networks: an opponent, a partner, or itself."""
        return (self.rules.mates[seat] >> self.dealer & 1) + (seat == self.dealer)

    @native
    def amount_step(self, amount: int) -> int:
        if amount <= self.rules.points:
            return min(amount, SMUDGE_STEP - 1)
        return MISDEAL_STEP if amount == MISDEAL else MOON_STEP if amount == MOON else SMUDGE_STEP
