"""The learned weights: which set serves which rules, and the file that each is kept in.

A file is MAGIC, the fingerprint of the features that it was trained with, then the weights as
little-endian 16-bit integers, deflated.
"""

import sys
import zlib
from array import array
from functools import lru_cache
from pathlib import Path

from schmear.core.errors import SchmearError
from schmear.core.rules import Rules
from schmear.paths import asset_path
from schmear.players.kernel.features import FINGERPRINT, WEIGHTS

MAGIC = b"schmear-weights"
FAMILIES = ("four", "prizes", "exchange", "pitch", "called", "solo", "crowd")
CLUB = "club"  # the set that foretells a club player's cards, at any table
SETS = (*FAMILIES, CLUB)


class BadWeights(SchmearError):
    """A file of weights is missing or damaged."""


def family_of(rules: Rules) -> str:
    """Rules that are played in much the same way share one set of weights."""
    seats, teams = len(rules.seating.seats), len(rules.seating.teams)
    if rules.seating.calls_partner:
        return "called"
    if rules.trumps_only:
        return "pitch"
    if teams == seats:
        return "solo"
    if seats > 4:
        return "crowd"
    if rules.exchange.calls_trump:
        return "exchange"
    return "four" if rules.points <= 4 else "prizes"


def path_of(family: str) -> Path:
    return asset_path("weights", f"{family}.bin")


def encode(weights: "array[int]") -> bytes:
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)  # which suits small, scattered numbers
    return MAGIC + FINGERPRINT + packer.compress(_little_endian(weights).tobytes()) + packer.flush()


def read(path: Path) -> "array[int]":
    header = MAGIC + FINGERPRINT
    try:
        data = path.read_bytes()
        weights = array("h", zlib.decompress(data[len(header) :]))
    except (OSError, zlib.error, ValueError) as error:
        raise BadWeights(
            f"The computer players' file {path} cannot be read. Install the game again."
        ) from error
    if not data.startswith(header) or len(weights) != WEIGHTS:
        raise BadWeights(
            f"The computer players' file {path} is from another version. Install the game again."
        )
    return _little_endian(weights)


@lru_cache(maxsize=3)  # each takes megabytes, and a game needs only two
def load(family: str) -> "array[int]":
    return read(path_of(family))


def _little_endian(weights: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        weights = array("h", weights)
        weights.byteswap()
    return weights
