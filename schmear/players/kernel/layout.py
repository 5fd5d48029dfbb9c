"""Gives each feature of a network its rows of weights."""

from collections.abc import Mapping
from hashlib import sha256
from math import prod

from schmear.players.kernel.constants import FIRST, SECOND

# A feature is one number, which the C compiler takes apart: its first row, and the range of each part.
_BITS = (6, 5, 4, 4)
_START_BITS = 12


class Feature(int):
    ranges: dict[str, int]
    rows: "Rows"  # the run that it is part of

    @property
    def first_row(self) -> int:
        return self >> sum(_BITS)

    @property
    def row_count(self) -> int:
        return prod(self.ranges.values())

    def row(self, *values: int) -> int:
        """As `Network.row` does in the kernel."""
        row = 0
        for (name, size), value in zip(self.ranges.items(), values, strict=True):
            if not 0 <= value < size:
                raise IndexError(f"{name} is {value}, outside its range of {size}.")
            row = row * size + value
        return self.first_row + row


class Rows:
    """A run of rows. A feature has one row for each mix of the values of its parts."""

    def __init__(self, shared: "Rows | None" = None) -> None:
        """It goes on from the shared rows."""
        self.count: int = shared.count if shared else 0
        self.lineage = (self, shared)

    def __call__(self, **ranges: int) -> Feature:
        packed = self.count
        for size, bits in zip([*ranges.values(), 1, 1, 1, 1], _BITS, strict=False):
            assert size < 1 << bits, f"{ranges} is too wide: put the widest part first"
            packed = packed << bits | size
        self.count += prod(ranges.values())
        assert len(ranges) <= len(_BITS) and self.count < 1 << _START_BITS
        feature = Feature(packed)
        feature.ranges, feature.rows = ranges, self
        return feature


class Head:
    """One network. Its weights are the state's rows, the layer between, and then the options' rows."""

    def __init__(self, shared_state: Rows, shared_options: Rows) -> None:
        self.state, self.option = Rows(shared_state), Rows(shared_options)

    @property
    def sizes(self) -> tuple[int, int, int]:
        return self.state.count * FIRST, FIRST * SECOND, self.option.count * SECOND


def fingerprint(names: Mapping[str, object]) -> bytes:
    """Changes with any feature's name, place or ranges, and with the widths of the layers."""
    features = [(name, int(one), one.ranges) for name, one in names.items() if isinstance(one, Feature)]
    return sha256(repr((FIRST, SECOND, features)).encode()).digest()[:8]
