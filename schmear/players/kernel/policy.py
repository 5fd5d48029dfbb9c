"""The learned weights, and the options of one decision as they rate them.

An option's score estimates its worth in points, against the other options. The functions in
card_policy.py, hand_policy.py and bid_policy.py fill in the options.
"""

from math import exp, log
from typing import Any

import cython

from schmear.players.kernel.bits import Dice
from schmear.players.kernel.constants import (
    CARD_TABLES,
    CERTAIN,
    CLUB,
    CLUB_WEIGHTS,
    HIDDEN,
    INPUTS,
    MAX_OPTIONS,
    NAT,
    OPTION_FEATURES,
)
from schmear.players.kernel.ruleset import Ruleset

# e to the power of -step / 32, and the logarithm of a chance in steps of 1/1024.
FADING = cython.declare(cython.int[256], [round(4096 * exp(-step / 32.0)) for step in range(255)] + [0])
LOGARITHM = cython.declare(
    cython.int[1025], [round(NAT * log((step + 0.5) / 1024.5)) for step in range(1025)]
)


@cython.cfunc
@cython.inline
@cython.nogil
def log_chance(chance: cython.int) -> cython.int:
    return LOGARITHM[chance >> 6]


@cython.cfunc
@cython.inline
@cython.nogil
def first_weight(style: cython.int) -> cython.int:
    """Where the set of weights for a style begins."""
    return CLUB_WEIGHTS * (style == CLUB)


@cython.final
@cython.cclass
class Policy:
    rules: Ruleset
    weights: cython.short[::1]
    is_pupil: cython.bint  # being trained
    options: cython.int  # how many
    moves: cython.int[MAX_OPTIONS]
    scores: cython.int[MAX_OPTIONS]
    chances: cython.int[MAX_OPTIONS]
    width: cython.int  # how many weights make up each score
    features: cython.Py_ssize_t[OPTION_FEATURES]  # which ones, CARD_TABLES places to an option
    rows: cython.Py_ssize_t[CARD_TABLES]  # the part of each feature that all cards share
    inputs: cython.Py_ssize_t[INPUTS]  # where the bidding network's active inputs have their weights
    hidden: cython.short[HIDDEN]

    def __init__(self, rules: Ruleset, weights: Any, is_pupil: bool) -> None:
        self.is_pupil = is_pupil
        self.rules = rules
        self.weights = weights
        self.moves = [0] * MAX_OPTIONS
        self.scores = [0] * MAX_OPTIONS
        self.chances = [0] * MAX_OPTIONS
        self.features = [0] * OPTION_FEATURES
        self.rows = [0] * CARD_TABLES
        self.inputs = [0] * INPUTS
        self.hidden = [0] * HIDDEN

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def clear(self, width: cython.int) -> cython.void:
        self.options = 0
        self.width = width

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def feature(self, option: cython.int, number: cython.int, index: cython.Py_ssize_t) -> cython.int:
        """Notes one feature of an option, for training, and gives its weight."""
        self.features[option * CARD_TABLES + number] = index
        return self.weights[index]

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def add(self, move: cython.int, score: cython.int) -> cython.void:
        self.moves[self.options] = move
        self.scores[self.options] = score
        self.options += 1

    @cython.cfunc
    @cython.inline
    @cython.nogil
    def best(self) -> cython.int:
        """The option with the highest score; the first of equals."""
        top: cython.int = self.scores[0] * 32 + 31
        option: cython.int
        for option in range(1, self.options):
            top = max(top, self.scores[option] * 32 + 31 - option)
        return 31 - (top & 31)

    @cython.cfunc
    @cython.nogil
    def blur(self, most: cython.int, dice: Dice) -> cython.void:
        for option in range(self.options):
            self.scores[option] += dice.roll(most)

    @cython.cfunc
    @cython.nogil
    def soften(self, heat: cython.int) -> cython.void:
        """Gives each option a chance, which falls by a factor of e for each `heat` below the best."""
        top = self.scores[self.best()]
        total: cython.int = 0
        for option in range(self.options):
            self.chances[option] = FADING[min((top - self.scores[option]) * 32 // heat, 255)]
            total += self.chances[option]
        share = CERTAIN * 4096 // total
        for option in range(self.options):
            self.chances[option] = self.chances[option] * share >> 12

    @cython.cfunc
    @cython.nogil
    def pick(self, heat: cython.int, dice: Dice) -> cython.int:
        """A move at random, the better ones more often."""
        self.soften(heat)
        left = dice.roll(CERTAIN)
        for option in range(self.options):
            left -= self.chances[option]
            if left < 0:
                return self.moves[option]
        return self.moves[self.best()]

    @cython.cfunc
    @cython.nogil
    def likelihood(self, move: cython.int, heat: cython.int, whim: cython.int) -> cython.int:
        """The logarithm of the chance of this move, from a player who acts at random `whim` times in 100."""
        self.soften(heat)
        chance: cython.int = whim * CERTAIN // self.options
        for option in range(self.options):
            if self.moves[option] == move:
                chance += (100 - whim) * self.chances[option]
        return log_chance(chance // 100)

    def rated(self) -> dict[int, int]:
        """Each move, with its score."""
        return {self.moves[option]: self.scores[option] for option in range(self.options)}
