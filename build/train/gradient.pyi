from typing import Any

from schmear.players.kernel.network import Network

class Gradient:
    pulls: list[float]  # on each option's score, for the decision in hand

    def __init__(self, sums: Any) -> None: ...
    def pull(self, net: Network) -> None:
        """Passes the pulls back through the decision that the network last rated, into the sums."""

def adam(
    state: Any,
    pulls: Any,
    rounded: Any,
    rows: Any,
    part: int,
    rate: float,
    fading: float,
    decay: float,
    floor: float,
) -> None:
    """Moves one part of the weights by the pulls of every shard, and clears those. See learner.py."""
