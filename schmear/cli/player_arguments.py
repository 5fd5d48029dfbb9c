"""The arguments that choose a computer player and say how it thinks."""

import argparse
from collections.abc import Callable

from schmear.core.errors import quoted
from schmear.core.words import listed
from schmear.players.cast import CAST
from schmear.players.levels import LEVELS

_MOST_EFFORT = 100


def add_thinking_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number(), default=0, metavar="N", help="the same seed repeats a run (default: 0)"
    )
    parser.add_argument(
        "--effort",
        type=_effort,
        default=1.0,
        metavar="X",
        help="how much a searching player thinks; 0.25 is a quarter of the work (default: 1)",
    )


def level(text: str) -> str:
    if (key := text.strip().lower()) not in (*LEVELS, *CAST):
        choices = listed([*LEVELS, "a key from `schmear players`"], "or")
        raise argparse.ArgumentTypeError(f"There is no level {quoted(text)}. Choose {choices}.")
    return key


def whole_number(least: int | None = None) -> Callable[[str], int]:
    def parse(text: str) -> int:
        try:
            number = int(text)
        except ValueError:
            raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number.") from None
        if least is not None and number < least:
            raise argparse.ArgumentTypeError(f"It must be at least {least}, not {quoted(number)}.")
        return number

    return parse


def _effort(text: str) -> float:
    refusal = argparse.ArgumentTypeError(f"{quoted(text)} is not a number above 0 and up to {_MOST_EFFORT}.")
    try:
        effort = float(text)
    except ValueError:
        raise refusal from None
    if not 0 < effort <= _MOST_EFFORT:
        raise refusal
    return effort
