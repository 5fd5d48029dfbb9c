"""The kernel's classes: compiled if possible, and otherwise straight from the source."""

from typing import TYPE_CHECKING

from schmear.players.kernel import COMPILED

if COMPILED and not TYPE_CHECKING:
    from schmear.players.kernel._compiled import (
        Auction,
        Odds,
        Ruleset,
        Sampler,
        Search,
        Simulation,
        Stakes,
        Table,
    )
else:
    from schmear.players.kernel.auction import Auction
    from schmear.players.kernel.odds import Odds
    from schmear.players.kernel.ruleset import Ruleset
    from schmear.players.kernel.sampler import Sampler
    from schmear.players.kernel.search import Search
    from schmear.players.kernel.simulation import Simulation
    from schmear.players.kernel.stakes import Stakes
    from schmear.players.kernel.table import Table

__all__ = ["Auction", "Odds", "Ruleset", "Sampler", "Search", "Simulation", "Stakes", "Table"]
