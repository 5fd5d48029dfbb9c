"""The few routines that are written twice: here, and in C in primitives.pyx. Both give the same numbers."""

from math import sqrt as sqrt
from operator import mul

from schmear.players.kernel.constants import FIRST, SECOND
from schmear.players.kernel.dialect import Mask, Short, Weights

size = int.bit_count


def bit(place: int) -> Mask:
    return 1 << place


def lowest(cards: Mask) -> int:
    """The lowest place of a set that is not empty."""
    return (cards & -cards).bit_length() - 1


def highest(cards: Mask) -> int:
    return cards.bit_length() - 1


def scramble(state: Mask) -> Mask:
    """One step of a linear congruential generator. Only the top bits are any good."""
    return (state * 6364136223846793005 + 1) % (1 << 64)


def pointer_to(weights: Weights) -> Weights:
    return weights


def run_state(
    weights: Weights,
    bias: list[Short],
    bias_at: int,
    rows: list[int],
    count: int,
    between: int,
    first: list[Short],
    second: list[Short],
) -> None:
    """Adds up the state's rows into the first layer, and works out the second from it."""
    parts = (weights[row : row + FIRST] for row in rows[:count])
    first[:] = map(_active, map(sum, zip(bias[bias_at : bias_at + FIRST], *parts, strict=True)))
    starts = range(between, between + FIRST * SECOND, FIRST)
    sums = (sum(map(mul, first, weights[start : start + FIRST])) >> 10 for start in starts)
    second[:] = (max(-16000, min(total, 16000)) for total in sums)


def run_option(weights: Weights, second: list[Short], rows: list[int], start: int, end: int) -> int:
    """The score of the option whose rows these are. The first of them is its output."""
    output, *parts = (weights[row : row + SECOND] for row in rows[start:end])
    return sum(map(mul, output, map(_active, map(sum, zip(second, *parts, strict=True))))) >> 8


def _active(total: int) -> int:
    return 0 if total < 0 else min(total, 2047)
