"""Chance that comes out the same for the same seed and position, in every process and version of Python."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import TypeVar

from schmear.core.view import View

_Item = TypeVar("_Item")


class SeededRandom:
    def __init__(self, view: View, seed: int) -> None:
        hand = view.hand
        position = (view.seat, view.dealt, view.cards, len(hand.bids), len(hand.plays), hand.phase.value)
        self._state = f"{seed:x}/{position}".encode()

    def roll(self) -> float:
        """From 0 up to, but never, 1."""
        self._state = sha256(self._state).digest()
        return int.from_bytes(self._state[:6]) / (1 << 48)

    def pick(self, items: Sequence[_Item]) -> _Item:
        return items[int(self.roll() * len(items))]

    def shuffled(self, items: Iterable[_Item]) -> list[_Item]:
        return sorted(items, key=lambda _: self.roll())
