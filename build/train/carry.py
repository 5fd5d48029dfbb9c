"""Carries the weights of another checkout over to the present features, so that training can go on."""

import json
import os
import subprocess
import sys
from array import array
from pathlib import Path

from schmear.players.kernel import features
from schmear.players.kernel.constants import FIRST, SECOND
from schmear.players.kernel.layout import Feature

# Only that checkout knows how its weights are laid out.
_DESCRIBE = """
import json, sys
from schmear.players.kernel import features as f
from schmear.players.learned import weights
named = {name: one for name, one in vars(f).items() if isinstance(one, f.Feature)}
layout = {name: [one.row(*[0] * len(one.ranges)), one.ranges] for name, one in named.items()}
name = sys.argv[1] if sys.argv[1] in weights.SETS else weights.FOUR
json.dump([layout, f.STARTS, weights.load(name).tolist()], sys.stdout)
"""


def carried_from(checkout: Path, name: str) -> "array[int]":
    """A feature keeps its rows if its name and ranges are the same. Any other starts at zero."""
    environment = {**os.environ, "SCHMEAR_UNCOMPILED": "1", "PYTHONPATH": str(checkout.resolve())}
    described = subprocess.check_output(
        [sys.executable, "-c", _DESCRIBE, name], cwd=checkout, env=environment
    )
    old_layout, old_starts, old = json.loads(described)
    new = array("h", bytes(2 * features.WEIGHTS))

    def copy(part: int, old_row: int, new_row: int, rows: int, width: int) -> None:
        source, target = old_starts[part] + old_row * width, features.STARTS[part] + new_row * width
        new[target : target + rows * width] = array("h", old[source : source + rows * width])

    for number, head in enumerate(features.NETWORKS):
        copy(3 * number + 1, 0, 0, SECOND, FIRST)
        for key, (old_row, ranges) in old_layout.items():
            feature = getattr(features, key, None)
            if isinstance(feature, Feature) and feature.ranges == ranges:
                if feature.rows in head.state.lineage:
                    copy(3 * number, old_row, feature.first_row, feature.row_count, FIRST)
                elif feature.rows in head.option.lineage:
                    copy(3 * number + 2, old_row, feature.first_row, feature.row_count, SECOND)
    return new
