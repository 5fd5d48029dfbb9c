"""The computer players by name, and the one way to ask any of them for an action."""

from collections.abc import Callable
from dataclasses import dataclass
from threading import Event

from schmear.core.actions import Action, Discard
from schmear.core.view import View
from schmear.players.cancel import Cancelled
from schmear.players.cast import boldness_of, level_of

# Given the view, the seed, the effort, the cancel event and the boldness.
Player = Callable[[View, int, float, Event | None, float], Action]
_MOMENT = 0.1  # as an effort


@dataclass(frozen=True)
class Level:
    key: str
    title: str
    line: str
    load: Callable[[], Player]  # imports the player only when it is first wanted
    offered: bool = True  # on the screen


def _random() -> Player:
    from schmear.players import random_player

    return lambda view, seed, effort, cancel, boldness: random_player.choose(view, seed)


def _novice() -> Player:
    from schmear.players import novice

    return lambda view, seed, effort, cancel, boldness: novice.choose(view, seed, boldness)


def _regular() -> Player:
    from schmear.players import regular

    return lambda view, seed, effort, cancel, boldness: regular.choose(view, boldness)


def _strong() -> Player:
    from schmear.players.learned import strong

    return strong.choose


def _expert() -> Player:
    from schmear.players.learned import expert

    return expert.choose


# Weakest first.
LEVELS = {
    level.key: level
    for level in (
        Level("random", "Random", "Any legal action. For measuring only.", _random, offered=False),
        Level("novice", "Novice", "Knows the rules, and makes a beginner's mistakes.", _novice),
        Level("regular", "Regular", "A sound club player who goes by rules of thumb.", _regular),
        Level("strong", "Strong", "Has learned from a great many games, and plays to the score.", _strong),
        Level("expert", "Expert", "Thinks through how the unseen cards may lie.", _expert),
    )
}


def choose(view: View, level: str, seed: int, effort: float = 1.0, cancel: Event | None = None) -> Action:
    """What this level, or this character of the cast, does on the view's turn.

    The same view, seed and effort give the same answer. Raises Cancelled once `cancel` is set.
    """
    if cancel and cancel.is_set():
        raise Cancelled
    level, boldness = level_of(level), boldness_of(level)
    return LEVELS[level].load()(view, seed, effort, cancel, boldness)


def keep_best(view: View) -> Discard:
    """The best discard that the expert can find in a moment."""
    discard = choose(view, "expert", 0, _MOMENT)
    assert isinstance(discard, Discard)
    return discard
