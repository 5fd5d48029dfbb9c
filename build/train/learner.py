"""The weights while they are being learned."""

from array import array

import numpy as np

from schmear.players.kernel.constants import FIRST, SECOND
from schmear.players.kernel.features import HEADS, OUTPUT_ROWS, STARTS, WEIGHTS
from train.extension import kernel

_ROW, _FINE = 256, 1024  # what stands for 1: in a feature's row, and between the layers or in an output
_DECAY = 0.04
_FLOOR = 0.015  # keeps a weight that is seldom seen from leaping at every scrap of evidence


class Learner:
    """Adam. Several shards may add up pulls at once, and then each moves a part of the weights."""

    def __init__(self, seed: int, shards: int, start: "array[int] | None") -> None:
        rng = np.random.default_rng(seed)
        self._state = np.zeros((3, WEIGHTS), np.float32)  # each weight, its mean pull and its mean square
        exact, steps, limits = self._state[0], np.full(WEIGHTS, _ROW), np.full(WEIGHTS, 1000)
        for head in range(HEADS):
            # Features start at nothing, so that one never met in training adds nothing.
            state, between, options = STARTS[3 * head : 3 * head + 3]
            outputs = options + OUTPUT_ROWS * SECOND
            exact[state : state + FIRST] = rng.normal(0.1, 0.1, FIRST) * _ROW
            exact[between:options] = rng.normal(0, FIRST**-0.5, options - between) * _FINE
            exact[options:outputs] = np.tile(rng.normal(0, 0.1, SECOND), OUTPUT_ROWS) * _FINE
            steps[between:outputs], limits[between:outputs] = _FINE // 3, 4000
        if start:
            exact[:] = start
        self._rows = np.array([steps[::SECOND], limits[::SECOND]], np.float32)
        self.rounded = np.rint(exact).astype(np.int16)
        self.pulls = np.zeros((shards, WEIGHTS), np.float32)

    def step(self, number: int, rate: float, shard: int) -> None:
        fading = max(1 / (number + 1), 0.002)
        kernel().adam(self._state, self.pulls, self.rounded, self._rows, shard, rate, fading, _DECAY, _FLOOR)

    def result(self) -> "array[int]":
        """To make the file smaller, rows never used are cleared, and the rest rounded a little further."""
        exact, _, squares = self._state
        return array("h", (np.rint(exact / 4) * 4 * (squares > 0)).astype(np.int16).tobytes())
