"""Help for a player: hints, review, lessons and puzzles. It knows only what the seat knew.

The public calls load when first asked for, so that opening a table does not wait for them.
"""

from importlib import import_module
from typing import Any

_PUBLIC = {
    "hints": ("Hint", "hint"),
    "verdicts": ("Grade", "Verdict", "judge"),
    "review.decisions": ("Decision", "GameReview", "WinChance", "review_game", "review_hand"),
    "card_tracker": ("Tracker", "tracker"),
    "why.asking": ("volunteered",),
}
_HOMES = {name: module for module, names in _PUBLIC.items() for name in names}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
