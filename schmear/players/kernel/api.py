"""The kernel's classes: compiled if possible, and otherwise straight from the source."""

from typing import TYPE_CHECKING

from schmear.players.kernel import COMPILED

if COMPILED and not TYPE_CHECKING:
    from schmear.players.kernel._compiled import Ruleset, Sampler, Search, Simulation, Stakes, Table
else:
    from schmear.players.kernel.bid_policy import Stakes
    from schmear.players.kernel.ruleset import Ruleset
    from schmear.players.kernel.sampler import Sampler
    from schmear.players.kernel.search import Search
    from schmear.players.kernel.simulation import Simulation
    from schmear.players.kernel.table import Table

__all__ = ["Ruleset", "Sampler", "Search", "Simulation", "Stakes", "Table"]
