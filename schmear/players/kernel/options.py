"""The options of one decision with their scores, and chance."""

from math import exp, log
from typing import Annotated

from schmear.players.kernel.constants import CERTAIN, NAT, OPTIONS
from schmear.players.kernel.dialect import Mask, native, struct
from schmear.players.kernel.primitives import bit, lowest, scramble

# e to the power of -step / 32, and the logarithm of a chance in steps of 1/1024.
FADING: Annotated[list[int], 256] = [round(4096 * exp(-step / 32.0)) for step in range(255)] + [0]
LOGARITHM: Annotated[list[int], 1025] = [round(NAT * log((step + 0.5) / 1024.5)) for step in range(1025)]


@native
def log_chance(chance: int) -> int:
    return LOGARITHM[chance >> 6]


@native
def logistic(lead: int, scale: int) -> int:
    faded = FADING[min(abs(lead) * 32 // scale, 255)]
    return CERTAIN * (4096 if lead > 0 else faded) // (4096 + faded)


@native
def within(value: int, count: int) -> int:
    """The nearest number from 0 to `count` - 1."""
    return max(0, min(value, count - 1))


@native
def sum_over(values: list[int], places: Mask) -> int:
    """Of the values at a set of seats or of cards."""
    total: int = 0
    while places:
        total += values[lowest(places)]
        places &= places - 1
    return total


@struct
class Luck:
    state: Mask

    def __init__(self, seed: Mask) -> None:
        self.state = seed

    @native
    def roll(self, sides: int) -> int:
        """A number from 0 to `sides` - 1."""
        self.state = scramble(self.state)
        return (self.state >> 32) * sides >> 32


@struct
class Options:
    count: int
    moves: Annotated[list[int], OPTIONS]
    scores: Annotated[list[int], OPTIONS]
    chances: Annotated[list[int], OPTIONS]

    @native
    def add(self, move: int, score: int) -> None:
        self.moves[self.count] = move
        self.scores[self.count] = score
        self.count += 1

    @native
    def best(self) -> int:
        """The option with the highest score; the first of equals."""
        top: int = 0
        for option in range(1, self.count):
            top = option if self.scores[option] > self.scores[top] else top
        return top

    @native
    def top_cards(self, among: Mask, wanted: int) -> Mask:
        """So many of the moves, the best first, as far as there are any among these."""
        chosen: Mask = 0
        for _ in range(wanted):
            top: int = -1
            for option in range(self.count):
                if (among & ~chosen) >> self.moves[option] & 1 and (
                    top < 0 or self.scores[option] > self.scores[top]
                ):
                    top = option
            if top >= 0:
                chosen |= bit(self.moves[top])
        return chosen

    @native
    def soften(self, heat: int) -> None:
        """Gives each option a chance, which falls by a factor of e for each `heat` below the best."""
        top = self.scores[self.best()]
        total: int = 0
        for option in range(self.count):
            self.chances[option] = FADING[min((top - self.scores[option]) * 32 // heat, 255)]
            total += self.chances[option]
        share = CERTAIN * 4096 // total
        for option in range(self.count):
            self.chances[option] = self.chances[option] * share >> 12

    @native
    def pick(self, luck: Luck) -> int:
        """A move, by the chances."""
        left = luck.roll(CERTAIN)
        for option in range(self.count):
            left -= self.chances[option]
            if left < 0:
                return self.moves[option]
        return self.moves[self.best()]

    @native
    def likelihood(self, move: int, whim: int) -> int:
        """The logarithm of the chance of this move, from a player who acts at random `whim` times in 100."""
        chance: int = whim * CERTAIN // self.count
        for option in range(self.count):
            if self.moves[option] == move:
                chance += (100 - whim) * self.chances[option]
        return log_chance(chance // 100)

    def rated(self) -> dict[int, int]:
        """Each move, with its score."""
        return {self.moves[option]: self.scores[option] for option in range(self.count)}
