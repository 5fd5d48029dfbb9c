"""A puzzle as it is stored. It keeps the search's figures, so that solving it needs no search."""

import json
from enum import IntEnum
from functools import cache
from typing import Annotated, Any

from msgspec import Meta, Struct

from schmear.coach.themes import Theme
from schmear.core.cards import Suit
from schmear.paths import asset_path
from schmear.storage.files.decoding import decoded


class Difficulty(IntEnum):
    EASY = 1  # `novice` finds the answer
    MEDIUM = 2  # `regular` does
    HARD = 3


class Choice(Struct, frozen=True, array_like=True):
    """A `ChoiceValue`, with its action as a record writes it."""

    action: str
    suit: Suit | None
    figures: tuple[float, float, float, float, float, float]


class Puzzle(Struct, frozen=True):
    key: str  # permanent: progress is stored by it
    theme: Theme
    difficulty: Difficulty
    record: dict[str, Any]  # of one deal, up to the turn
    choices: Annotated[tuple[Choice, ...], Meta(min_length=2)]  # the best first
    answers: Annotated[int, Meta(ge=1)] = 1  # how many of the first come to the same


@cache
def shipped() -> tuple[Puzzle, ...]:
    """From easy to hard, with the themes in turn. build/puzzles.py makes them."""
    return decoded(json.loads(asset_path("puzzles.json").read_bytes()), tuple[Puzzle, ...])
