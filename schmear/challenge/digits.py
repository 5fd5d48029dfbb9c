"""Many small numbers as one short string, with a check on it."""

from collections.abc import Sequence
from hashlib import sha256
from typing import TypeVar

_ALPHABET = "23456789ABCDEFGHJKLMNPQRSTUVWXYZ"  # no 0, O, 1 or I, which are taken for each other
_CHECK = 4  # characters: one mistake in a million gets past

_Item = TypeVar("_Item")


class DigitWriter:
    """Each number is a digit of one large one, in a base of its own."""

    def __init__(self) -> None:
        self._sum, self._scale = 0, 1

    def put(self, digit: int, base: int) -> None:
        assert 0 <= digit < base
        self._sum += digit * self._scale
        self._scale *= base

    def put_number(self, number: int) -> None:
        """Of any size or sign: the smaller, the shorter."""
        rest = 2 * abs(number) - (number > 0)
        while True:
            rest, digit = divmod(rest, 16)
            self.put(digit, 16)
            self.put(rest > 0, 2)
            if not rest:
                return

    def text(self) -> str:
        body, rest = "", self._sum
        while rest or not body:
            rest, digit = divmod(rest, len(_ALPHABET))
            body += _ALPHABET[digit]
        return _check(body) + body


class DigitReader:
    def __init__(self, text: str) -> None:
        """The text must be sound."""
        digits = map(_ALPHABET.index, text[_CHECK:])
        self.rest: int = sum(digit * len(_ALPHABET) ** place for place, digit in enumerate(digits))

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit

    def take_from(self, items: Sequence[_Item], base: int) -> _Item:
        """Raises IndexError for one that a later release has added."""
        return items[self.take(base)]

    def take_number(self) -> int:
        folded, scale = self.take(16), 16
        while self.take(2):
            folded, scale = folded + scale * self.take(16), scale * 16
        return (folded + 1) // 2 if folded % 2 else -folded // 2


def is_sound(text: str) -> bool:
    return len(text) > _CHECK and set(text) <= set(_ALPHABET) and text.startswith(_check(text[_CHECK:]))


def _check(body: str) -> str:
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in sha256(body.encode()).digest()[:_CHECK])
