"""Setting a tournament up: its name, its field and the draw."""

import os
import time
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import cycle, islice
from typing import NamedTuple, TypeVar

from schmear.core.deal import derived
from schmear.core.rules import Rules
from schmear.core.words import listed
from schmear.play.team_names import NAMED_AFTER
from schmear.scores.tournament.model import System, Team, Tournament
from schmear.storage.shelf import new_key

_Item = TypeVar("_Item")

# Each makes its singular by dropping the s.
_CUPS = (
    "Maple", "Harvest", "Snowshoe", "Lakeside", "Birch", "Cranberry", "Wild Rice", "Lantern", "Woodstove",
    "Pinecone", "Bluebell", "Canoe", "Porch", "Rhubarb", "Northern Lights", "First Frost",
)  # fmt: skip


class Strength(NamedTuple):
    title: str
    levels: tuple[str, ...]  # given out in turn


STRENGTHS = {
    "gentle": Strength("Gentle", ("novice", "regular")),
    "mixed": Strength("Mixed", ("regular", "strong", "novice", "expert")),
    "tough": Strength("Tough", ("expert", "strong")),
}


@dataclass(frozen=True)
class Plan:
    """What the person chooses."""

    rules: Rules
    partner: str
    system: System = System.KNOCKOUT
    size: int = 8
    strength: str = "mixed"
    duplicate: bool = False
    rules_name: str = ""

    @property
    def levels(self) -> list[str]:
        """Of the other teams."""
        return list(islice(cycle(STRENGTHS[self.strength].levels), self.size - 1))


def by_lot(items: Iterable[_Item], *seed: object) -> list[_Item]:
    placed = sorted(enumerate(items), key=lambda pair: derived(*seed, pair[0]))
    return [item for _, item in placed]


def new_tournament(
    plan: Plan, names: tuple[str, ...], titles_used: Collection[str] = (), seed: str | None = None
) -> Tournament:
    """Without a seed, the system's randomness gives one."""
    seed = seed or os.urandom(16).hex()
    titles = [f"{cup} Cup" for cup in by_lot(_CUPS, seed, "title")]
    others = map(Team, by_lot(NAMED_AFTER, seed, "names"), by_lot(plan.levels, seed, "levels"))
    return Tournament(
        id=new_key(),
        title=min(titles, key=lambda title: title in titles_used),
        seed=seed,
        players_seed=derived(seed, "players"),
        system=plan.system,
        rules=plan.rules,
        duplicate=plan.duplicate,
        names=names,
        teams=(Team(listed(names), plan.partner), *others),
        updated=time.time(),
        rules_name=plan.rules_name,
    )


def seat_names(tournament: Tournament, opponents: int) -> tuple[str, ...]:
    """At the person's table."""
    player = tournament.teams[opponents].name.removesuffix("s")
    names = [f"{seat} {player}" for seat in tournament.rules.seating.names]
    names[::2] = tournament.names
    return tuple(names)
