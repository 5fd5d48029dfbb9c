"""The learned weights: which set serves which rules, and the file that each is kept in.

A file is MAGIC, the fingerprint of the features that it was trained with, then the weights as
little-endian 16-bit integers, deflated.
"""

import sys
import zlib
from array import array
from functools import cache, lru_cache
from pathlib import Path

from schmear.core.errors import SchmearError
from schmear.core.rules import Rules
from schmear.paths import asset_path
from schmear.players.kernel.encoding import facts_of
from schmear.players.kernel.features import FINGERPRINT, WEIGHTS
from schmear.players.kernel.rule_features import has_customs

MAGIC = b"schmear-weights"
# The policy for the game of four in two teams, for that game with the rarer customs, and for any other table;
# and the one for foretelling a club player.
FOUR, CUSTOMS, ANY, CLUB = SETS = ("four", "customs", "any", "club")


class BadWeights(SchmearError):
    """A file of weights is missing or damaged."""


@lru_cache(maxsize=64)
def set_for(rules: Rules) -> str:
    is_four = len(rules.seating.seats) == 4 and len(rules.seating.teams) == 2
    if not is_four or rules.trumps_only:
        return ANY
    return CUSTOMS if has_customs(rules, facts_of(rules)) else FOUR


def path_of(name: str) -> Path:
    return asset_path("weights", f"{name}.bin")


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


@cache
def load(name: str) -> "array[int]":
    return read(path_of(name))


def _little_endian(weights: "array[int]") -> "array[int]":
    if sys.byteorder == "big":
        weights = array("h", weights)
        weights.byteswap()
    return weights
