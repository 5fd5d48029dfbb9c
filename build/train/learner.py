"""The weights while they are being learned."""

import numpy as np
from numpy.typing import NDArray

from schmear.players.kernel.constants import CLUB_WEIGHTS, INPUT_WEIGHTS, OUTPUT_WEIGHTS, WEIGHTS

Floats = NDArray[np.float32]


class Learner:
    """RMSProp, on only the weights that a step has touched."""

    def __init__(self, start: Floats, network_rate: float) -> None:
        """The network's rate is a multiple of the tables'."""
        self.exact = start.copy()
        self.rounded = np.rint(start).astype(np.int16)
        self.gradient = np.zeros(WEIGHTS, np.float32)
        self._squares = np.zeros(WEIGHTS, np.float32)
        self._visits = np.zeros(WEIGHTS, np.float32)
        self._network_rate = network_rate

    def step(self, rate: float) -> None:
        touched = np.flatnonzero(self.gradient != 0)
        pull = self.gradient[touched]
        self.gradient[touched] = 0
        visits = self._visits[touched] = np.minimum(self._visits[touched] + 1, 200)
        self._squares[touched] += (pull * pull - self._squares[touched]) / visits
        # The floor keeps a weight that is seldom seen from leaping at every scrap of evidence.
        move = rate * pull / (np.sqrt(self._squares[touched]) + 500)
        move[touched % CLUB_WEIGHTS >= OUTPUT_WEIGHTS] *= self._network_rate
        exact = self.exact[touched] = np.clip(self.exact[touched] + move, -8000, 8000)
        self.rounded[touched] = np.rint(exact)


def first_weights(seed: int) -> Floats:
    start = np.zeros(CLUB_WEIGHTS, np.float32)
    rng = np.random.default_rng(seed)
    start[OUTPUT_WEIGHTS:INPUT_WEIGHTS] = rng.normal(0, 100, INPUT_WEIGHTS - OUTPUT_WEIGHTS)
    # Only the first input starts at random, so that values never met in training add nothing.
    start[INPUT_WEIGHTS : INPUT_WEIGHTS + 2048] = rng.normal(60, 150, 2048)
    return np.tile(start, 2)
