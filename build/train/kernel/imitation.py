"""For training: goes over hands that club players have played, to learn what such a player will do.

Each option's score is pulled toward the one that was chosen and away from those that were expected. That
is the gradient of the likelihood.
"""

from typing import Any

import cython

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import Stakes, bid_heat, rate_bids
from schmear.players.kernel.card_policy import rate_cards
from schmear.players.kernel.constants import CERTAIN, CLUB, POINT
from schmear.players.kernel.hand_policy import rate_suits
from schmear.players.kernel.policy import Policy
from schmear.players.kernel.ruleset import Ruleset
from schmear.players.kernel.sampler import CARD_HEAT, SUIT_HEAT
from schmear.players.kernel.table import Table
from train.kernel.gradient import Gradient


@cython.final
@cython.cclass
class Imitation:
    """Each method gives how many of the hand's choices were foretold, and how many there were."""

    pupil: Policy
    gradient: Gradient
    auction: Auction
    table: Table
    foretold: cython.int
    choices: cython.int

    def __init__(self, rules: Ruleset, weights: Any, gradient: Any) -> None:
        self.pupil = Policy(rules, weights, True)
        self.gradient = Gradient(gradient)
        self.auction = Auction()
        self.table = Table(rules)

    def bids(self, stakes: Stakes, dealer: int, dealt: list[int], bids: list[int]) -> tuple[int, int]:
        """The cards dealt to each seat are laid out by printed suit."""
        self.foretold = self.choices = 0
        self.auction.start(dealer)
        for amount in bids:
            rate_bids(self.pupil, self.auction, dealt[self.auction.turn], stakes, CLUB)
            if self.pupil.options > 1:
                self.learn(amount, bid_heat(self.pupil, CLUB))
                self.gradient.pull_network(self.pupil, CLUB)
            self.auction.speak(amount)
        return self.foretold, self.choices

    def suit(self, cards: int, trump: int) -> tuple[int, int]:
        self.foretold = self.choices = 0
        rate_suits(self.pupil, cards, CLUB)
        self.learn(trump, SUIT_HEAT * self.pupil.rules.points)
        return self.foretold, self.choices

    def cards(
        self, bidder: int, bid: int, hands: list[int], known: list[int], plays: list[int]
    ) -> tuple[int, int]:
        """Cards are relative to trump."""
        self.foretold = self.choices = 0
        for seat in range(4):
            self.table.give(seat, hands[seat], known[seat])
        self.table.start(bidder, bid)
        for card in plays:
            rate_cards(self.pupil, self.table, self.table.legal(), CLUB)
            if self.pupil.options > 1:
                self.learn(card, CARD_HEAT[CLUB] * self.pupil.rules.points)
            self.table.play(card)
        return self.foretold, self.choices

    @cython.cfunc
    @cython.nogil
    def learn(self, move: cython.int, heat: cython.int) -> cython.void:
        self.choices += 1
        self.foretold += self.pupil.moves[self.pupil.best()] == move
        self.pupil.soften(heat)
        for option in range(self.pupil.options):
            surprise: cython.double = (
                CERTAIN * (self.pupil.moves[option] == move) - self.pupil.chances[option]
            )
            self.gradient.pulls[option] = surprise * POINT / CERTAIN
        self.gradient.pull_tables(self.pupil)
