"""The fast inner loops of the learned players: rules as tables, the policy, playouts and sampling.

The source is Python that Cython can compile. setup.py joins the files in SOURCES into one extension, so
that the C compiler can inline across them; their top-level names must therefore differ. Without the
extension the same files run as they are, about 300 times slower. Import the classes from `api`.

The arithmetic that decides a move is all on integers, so a seed gives one answer on every platform.
"""

import os
from importlib import import_module

EXTENSION = "schmear.players.kernel._compiled"
# Each file comes after those that it imports.
SOURCES = (
    "bits",
    "ruleset",
    "auction",
    "table",
    "policy",
    "card_policy",
    "hand_policy",
    "bid_policy",
    "simulation",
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
