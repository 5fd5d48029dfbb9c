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
    spoken: int  # how many seats have had their say
    said: Annotated[list[int], SEATS]  # in order
    stance: Annotated[list[int], SEATS]  # by seat, once it has spoken
    bidder: int
    bid: int

    def __init__(self, rules: Ruleset, dealer: int) -> None:
        self.rules, self.dealer = rules, dealer
        self.rewind(0)

    @native
    def rewind(self, spoken: int) -> None:
        """To where so many seats had spoken; or forward again, if nothing else has been said since."""
        self.turn = self.rules.after(self.dealer, 1)
        self.spoken = self.bid = 0
        self.bidder = NOBODY
        for number in range(spoken):
            self.speak(self.said[number])

    @exported
    def speak(self, amount: int) -> None:
        self.said[self.spoken] = amount
        self.spoken += 1
        self.stance[self.turn] = HAS_BID if amount != PASS else self.holder()
        if amount == MISDEAL:
            self.bidder = NOBODY
            self.spoken = self.rules.seats
        elif amount != PASS:
            self.bidder, self.bid = self.turn, amount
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
        return self.spoken == self.rules.seats

    @exported
    def least_bid(self) -> int:
        """It is above the highest number when only the moon is left, and above the moon when nothing is."""
        return max(self.rules.min_bid, self.bid + (not (self.rules.may_match and self.turn == self.dealer)))

    @exported
    def may_pass(self) -> bool:
        return not (self.rules.stick and self.turn == self.dealer and self.bidder == NOBODY)

    @native
    def needed(self) -> int:
        """The points that the contract needs."""
        return min(self.bid, self.rules.points)

    @native
    def needs_sweep(self) -> bool:
        return self.bid > self.rules.points and self.rules.max_bid > self.rules.points

    @native
    def amount_step(self, amount: int) -> int:
        if amount <= self.rules.points:
            return min(amount, SMUDGE_STEP - 1)
        return MISDEAL_STEP if amount == MISDEAL else MOON_STEP if amount == MOON else SMUDGE_STEP
