"""For training: passes a pull on each option's score back to the weights that made it."""

from typing import Any

import cython

from schmear.players.kernel.constants import (
    CARD_TABLES,
    HIDDEN,
    INPUTS,
    MAX_OPTIONS,
    NOBODY,
    OUTPUT_WEIGHTS,
    POINT,
)
from schmear.players.kernel.policy import Policy, first_weight


@cython.final
@cython.cclass
class Gradient:
    sums: cython.float[::1]  # by weight
    pulls: cython.double[MAX_OPTIONS]  # by option, for the decision in hand

    def __init__(self, sums: Any) -> None:
        self.sums = sums
        self.pulls = [0.0] * MAX_OPTIONS

    @cython.cfunc
    @cython.nogil
    def pull_tables(self, pupil: Policy) -> cython.void:
        for option in range(pupil.options):
            if self.pulls[option] and pupil.moves[option] != NOBODY:
                for number in range(pupil.width):
                    self.sums[pupil.features[option * CARD_TABLES + number]] += self.pulls[option]

    @cython.cfunc
    @cython.nogil
    def pull_network(self, pupil: Policy, style: cython.int) -> cython.void:
        back = cython.declare(cython.double[HIDDEN])
        for unit in range(HIDDEN):
            back[unit] = 0.0
        for option in range(pupil.options):
            if self.pulls[option]:
                start: cython.Py_ssize_t = first_weight(style) + OUTPUT_WEIGHTS + pupil.moves[option] * HIDDEN
                pull: cython.double = self.pulls[option] / POINT
                for unit in range(HIDDEN):
                    self.sums[start + unit] += pull * pupil.hidden[unit]
                    back[unit] += pull * pupil.weights[start + unit] * (pupil.hidden[unit] > 0)
        for number in range(INPUTS):
            start = pupil.inputs[number]
            for unit in range(HIDDEN):
                self.sums[start + unit] += back[unit]
