"""Bringing a tournament of format 1 up to format 2.

Format 1 held only cups of 4, 8 or 16 teams. It stored results alone: who met whom followed from the order
of the teams.
"""

from typing import Any, Literal

from msgspec import Struct

from schmear.core.presets import rules_from
from schmear.storage.errors import Unreadable
from schmear.storage.files.decoding import decoded
from schmear.storage.files.text import Json
from schmear.storage.saved_game import PERSON
from schmear.tournament.rotations import Pair, round_robin


class _Team(Struct):
    name: str
    level: str


class _Placed(Struct):
    round: int
    table: int
    winner: Literal[0, 1] | None


class _File(Struct):
    system: Literal["knockout", "round-robin"]
    rules: dict[str, Any]
    names: list[str]
    teams: list[_Team]
    results: list[_Placed]
    players_seed: Any
    duplicate: Any
    moves: Any
    celebrated: Any


def upgraded(document: Json) -> Json:
    file = decoded(document, _File)
    if len(file.teams) not in (4, 8, 16):
        raise Unreadable("It must have 4, 8 or 16 teams.")
    results = {
        (one.round, one.table): whole for one, whole in zip(file.results, document["results"], strict=True)
    }
    tables = (_knockout if file.system == "knockout" else _round_robin)(len(file.teams), results)
    if sum(table["result"] is not None for table in tables) != len(file.results):
        raise Unreadable("It has a result for a game that was not due.")
    cup = {key: document[key] for key in ("players_seed", "duplicate", "moves", "celebrated")}
    return document | {"ranking": "outright-wins", "entrants": _entrants(file), "tables": tables, "cup": cup}


def _entrants(file: _File) -> list[Json]:
    ours, *others = file.teams
    levels = [PERSON, *[ours.level] * len(file.names)]
    entrants = [{"name": ours.name, "players": list(zip(levels, file.names, strict=False))}]
    seating = rules_from(file.rules).seating
    seats = [seating.names[seat] for seat in seating.seats_of(1)]
    for team in others:
        players = [(team.level, f"{seat} {team.name.removesuffix('s')}") for seat in seats]
        entrants.append({"name": team.name, "players": players})
    return entrants


def _knockout(size: int, results: dict[Pair, Json]) -> list[Json]:
    tables, teams = [], [[team] for team in range(size)]
    for number in range(size.bit_length() - 1):
        winners = []
        for table, sides in enumerate(zip(teams[::2], teams[1::2], strict=True)):
            result = results.get((number, table)) if all(sides) else None
            feeds = [{"round": number - 1, "number": 2 * table + side} if number else None for side in (0, 1)]
            about = {"feeds": feeds, "waiting": not all(sides)}
            tables.append({"round": number, "number": table, "sides": sides, "result": result, **about})
            winners.append(sides[result["winner"] or 0] if result else [])
        teams = winners
    return tables


def _round_robin(size: int, results: dict[Pair, Json]) -> list[Json]:
    """As far as the round that is being played."""
    tables: list[Json] = []
    for number in range(size - 1):
        if all(table["result"] for table in tables):
            for table, (first, second) in enumerate(round_robin(size, number)):
                result = results.get((number, table))
                tables.append(
                    {"round": number, "number": table, "sides": [[first], [second]], "result": result}
                )
    return tables
