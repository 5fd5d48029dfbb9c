"""Finding what looks like a challenge's code in a message, however mail has treated it."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

PREFIX = "SCHM"
_LONGEST = 250  # characters

# A wrapped line, its reply marks, and characters that cannot be seen.
_BREAK = r"(?:[\s>|:\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff]|=\r?\n|&gt;|(?<=\n)[a-z]{1,3}> )*+"
_DASH = r"[-\u2010-\u2015\u2212]"
# Somebody who types a code may put spaces for its dashes, or nothing; but Schmalenberger is a surname.
_UNDASHED = r"[ \xa0](?=[a-z0-9]{5}[ \xa0])|(?=[a-z]*[2-9])(?=[2-9a-hj-np-z]{9,}+(?![a-z0-9@]))"
_AFTER_PREFIX = rf"{_BREAK}{_DASH}(?={_BREAK}[a-z0-9])|{_UNDASHED}"
# Not compiled here, which would cost every launch 5 ms.
_START = rf"(?i)(?<![a-z0-9]){_BREAK.join(PREFIX)}(?:{_AFTER_PREFIX})"
_PIECE = rf"(?i){_BREAK}{_DASH}?{_BREAK}([a-z0-9]+)"


class CodeSpan(NamedTuple):
    start: int
    end: int  # of the prefix
    readings: list[str]  # words may follow a code, so it may end after any of its pieces


def holds_challenge(text: str) -> bool:
    return re.search(_START, text) is not None


def sightings(text: str) -> Iterator[CodeSpan]:
    for found in re.finditer(_START, text):
        readings = accumulate(islice(_pieces(text, found.end()), _LONGEST))
        yield CodeSpan(*found.span(), [reading for reading in readings if len(reading) <= _LONGEST])


def _pieces(text: str, start: int) -> Iterator[str]:
    while piece := re.compile(_PIECE).match(text, start):
        yield piece[1].upper()
        start = piece.end()
