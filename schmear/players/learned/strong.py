"""The `strong` level: the learned policy, as it stands."""

from threading import Event

from schmear.core.actions import Action
from schmear.core.view import View
from schmear.players.learned.deliberation import decide


def choose(
    view: View, seed: int, effort: float = 1.0, cancel: Event | None = None, boldness: float = 0.0
) -> Action:
    """It is quick already, so `effort` changes nothing. See the expert for `boldness`."""
    return decide(view, seed, 0, cancel, boldness)
