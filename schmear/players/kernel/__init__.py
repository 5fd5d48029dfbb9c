"""The fast inner loops of the learned players: rules as tables, the policy, playouts and sampling.

The source is plain Python, in the dialect of dialect.py. The build joins the files in SOURCES into one Cython
extension, so that the C compiler can inline across them; their top-level names must therefore differ. Without
the extension the same files run as they are, far more slowly. Import the classes from `api`.

The policy's arithmetic is in whole numbers, so a seed gives one answer on every platform.
"""

import os
from importlib import import_module

EXTENSION = "schmear.players.kernel._compiled"
# Each file comes after those that it imports.
SOURCES = (
    "options",
    "ruleset",
    "auction",
    "table",
    "ending",
    "odds",
    "stakes",
    "network",
    "card_policy",
    "hand_policy",
    "bid_policy",
    "simulation",
    "history",
    "sampler",
    "search",
)


def _extension_loads() -> bool:
    try:
        import_module(EXTENSION)
    except ImportError:
        return False
    return True


COMPILED = os.environ.get("SCHMEAR_UNCOMPILED", "0") in ("", "0") and _extension_loads()
