"""The running totals of a search, and comparisons between candidates on the deals that both were tried on."""

from collections.abc import Sequence
from math import fsum
from operator import mul, sub

from schmear.players.kernel.api import Search
from schmear.players.kernel.constants import SUMS
from schmear.players.learned.candidates import Candidate

BATCHES = 8  # in a round


class SearchTotals:
    """Neighbouring deals of the sampler's walk are alike, so errors are judged from batches of them."""

    def __init__(self, search: Search, batch_size: int, steps: int) -> None:
        self._search, self._batch_size, self._steps = search, batch_size, steps
        self._batches: dict[Candidate, list[list[float]]] = {}

    def run_round(self, candidates: Sequence[Candidate]) -> None:
        """A candidate that has missed a round must not come back."""
        batches = self._search.run([one.move for one in candidates], BATCHES, self._batch_size, self._steps)
        sums = zip(*batches, strict=True)
        for candidate in candidates:
            for column in self._batches.setdefault(candidate, [[] for _ in range(SUMS)]):
                column += next(sums)

    def mean(self, candidate: Candidate, measure: int) -> float:
        column = self._batches[candidate][measure]
        return fsum(column) / (len(column) * self._batch_size)

    def difference(self, one: Candidate, other: Candidate, measure: int) -> tuple[float, float, int]:
        """The mean of one less the other, the square of its standard error, and the number of deals."""
        gaps = list(map(sub, self._batches[one][measure], self._batches[other][measure]))
        count, total = len(gaps), fsum(gaps)
        deals = count * self._batch_size
        spread = max(0.0, count * fsum(map(mul, gaps, gaps)) - total * total) / (count - 1)
        return total / deals, spread / (deals * deals), deals
