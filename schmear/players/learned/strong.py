"""The `strong` level: the learned policy, with a short search only in a hand that could end the game."""

from threading import Event

from schmear.core.actions import Action
from schmear.core.view import View
from schmear.players.kernel import COMPILED
from schmear.players.learned.deliberation import decide
from schmear.players.learned.stakes import can_end_within

_WORK = 600


def choose(view: View, seed: int, effort: float = 1.0, cancel: Event | None = None) -> Action:
    """It is quick already, so `effort` changes nothing."""
    searches = COMPILED and can_end_within(view.rules, view.standing, 1)
    return decide(view, seed, _WORK * searches, cancel)
