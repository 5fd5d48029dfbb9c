"""Setting a cup up: its name, its field and the draw."""

import os
import time
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import NamedTuple

from schmear.core.deal import derive_seed
from schmear.core.rules import Rules
from schmear.core.words import listed
from schmear.play.lineup import Lineup, SeatedPlayer, character, lineup
from schmear.players.cast import CAST, level_of
from schmear.storage.files.directory import new_key
from schmear.storage.preferences import Preferences
from schmear.tournament import draw, round_progress
from schmear.tournament.lots import by_lot
from schmear.tournament.model import (
    OURS,
    Cup,
    Entrant,
    GameResult,
    Ranking,
    System,
    Table,
    Tournament,
)

_CUPS = (
    "Maple", "Harvest", "Snowshoe", "Lakeside", "Birch", "Cranberry", "Wild Rice", "Lantern", "Woodstove",
    "Pinecone", "Bluebell", "Canoe", "Porch", "Rhubarb", "Northern Lights", "First Frost",
)  # fmt: skip
# For the seats and the teams that the cast is too few to fill.
_GUESTS = ("Ole", "Lena", "Sven", "Inga", "Nels", "Greta", "Karl", "Signe", "Dag", "Britta", "Juho", "Ulla")
_COMPANY = (
    "neighbour", "in-law", "classmate", "old friend", "pen pal", "lodger", "student",
    "workmate", "fishing pal", "bandmate", "campmate",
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
    partner: str  # a level
    system: System = System.KNOCKOUT
    size: int = 8
    strength: str = "mixed"
    duplicate: bool = False
    rules_name: str = ""
    length: int = 4  # of set rounds

    @property
    def levels(self) -> list[str]:
        """Of the other teams."""
        return list(islice(cycle(STRENGTHS[self.strength].levels), self.size - 1))


def our_side(preferences: Preferences, plan: Plan) -> Lineup:
    """The person's usual partners if they are of the level chosen, and otherwise others of the cast."""
    seated = lineup(preferences, plan.rules)
    person, *usual = (seated[seat] for seat in plan.rules.seating.seats_of(0))
    level = plan.partner
    partners = [one for one in usual if level_of(one.player) == level]
    taken = {one.player for one in partners}
    partners += [character(key) for key in CAST if level_of(key) == level and key not in taken]
    return person, *partners[: len(usual)]


def new_tournament(
    plan: Plan, ours: Lineup, titles_used: Collection[str] = (), seed: str | None = None
) -> Tournament:
    """Without a seed, the system's randomness gives one."""
    seed = seed or os.urandom(16).hex()
    titles = [f"{cup} Cup" for cup in by_lot(_CUPS, seed, "title")]
    others = [team for level in dict.fromkeys(plan.levels) for team in _teams(plan, level, ours, seed)]
    tournament = Tournament(
        id=new_key(),
        title=min(titles, key=lambda title: title in titles_used),
        seed=seed,
        system=plan.system,
        rules=plan.rules,
        rules_name=plan.rules_name,
        length=plan.length if plan.system is System.SWISS else 0,
        ranking=Ranking.OUTRIGHT_WINS,
        entrants=(Entrant(listed(one.name for one in ours), ours), *by_lot(others, seed, "draw")),
        cup=Cup(derive_seed(seed, "players"), plan.duplicate),
        updated=time.time(),
    )
    return draw.with_next_round(tournament)


def _teams(plan: Plan, level: str, ours: Lineup, seed: str) -> Iterator[Entrant]:
    """The characters of a level are shared among its teams, so that none plays for two."""
    cast = by_lot((key for key in CAST if level_of(key) == level), seed, level)
    free = [character(key) for key in cast if all(one.player != key for one in ours)]
    count = plan.levels.count(level)
    for number in range(count):
        own, guests = free[number::count][: len(ours)], by_lot(_GUESTS, seed, level, number)
        cousins = [SeatedPlayer(level, name) for name in guests[len(own) : len(ours)]]
        if own:
            kin = ["cousins" if len(cousins) > 1 else "cousin"] if cousins else []
            yield Entrant(listed([*(one.name for one in own), *kin]), (*own, *cousins))
        else:
            kind, host = divmod(number - len(free), len(cast))
            company = f"{'other ' * (kind >= len(_COMPANY))}{_COMPANY[kind % len(_COMPANY)]}"
            players = tuple(SeatedPlayer(level, name) for name in guests[: len(ours)])
            yield Entrant(f"{CAST[cast[host]].name}'s {company}{'s' * (len(ours) > 1)}", players)


def with_names(tournament: Tournament, table: Table, names: Sequence[str]) -> Tournament:
    """For the seats of that table. A team that goes by its players' names follows them."""
    entrants = list(tournament.entrants)
    for side, team in enumerate(table.entrants):
        old, own = entrants[team], [names[seat] for seat in tournament.rules.seating.seats_of(side)]
        players = tuple(one._replace(name=name) for one, name in zip(old.players, own, strict=True))
        follows = old.name == listed(one.name for one in old.players)
        entrants[team] = replace(old, name=listed(own) if follows else old.name, players=players)
    return replace(tournament, entrants=tuple(entrants))


def with_result(tournament: Tournament, table: Table, result: GameResult) -> Tournament:
    """The last result of a round draws the next."""
    kept = result if tournament.own_cup.duplicate else replace(result, deals=())
    tournament = round_progress.with_result(tournament, table, kept)
    if OURS in table.entrants:
        tournament = tournament.with_cup(moves=())
    drawn_out = round_progress.current_round(tournament) is None and round_progress.has_more_to_draw(
        tournament
    )
    return draw.with_next_round(tournament) if drawn_out else tournament
