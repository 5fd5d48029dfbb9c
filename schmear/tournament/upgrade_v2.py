"""Bringing a tournament of format 2 up to format 3."""

from datetime import date
from itertools import combinations
from typing import Any

from msgspec import Struct

from schmear.storage.files.decoding import Time, decoded
from schmear.storage.files.text import Json
from schmear.tournament.model import Feed, GameResult, Side, Table
from schmear.tournament.table_numbers import numbered


class _Entrant(Struct):
    present: bool = True


class _Table(Struct):
    round: int
    number: int
    sides: tuple[Side, Side]
    result: dict[str, Any] | None = None
    feeds: tuple[Feed | None, Feed | None] = (None, None)
    waiting: bool = False


class _File(Struct):
    system: str
    updated: Time
    entrants: list[_Entrant]
    tables: list[_Table]
    length: int = 0
    consolation: bool = False


def upgraded(document: Json) -> Json:
    file = decoded(document, _File)
    tables = [_table(one) for one in file.tables]
    stored = [one | {"second_bracket": one.get("consolation", False)} for one in document["tables"]]
    for one in stored:
        if one.get("result"):
            one["result"] = one["result"] | {"forfeit": one["result"].get("walkover", False)}
    for one, table in zip(stored, numbered(tables) if file.system == "knockout" else (), strict=False):
        one["hall_number"] = table.hall_number
    return document | {
        "tables": stored,
        "day": date.fromtimestamp(file.updated).isoformat(),
        "second_chance": "consolation" if file.consolation else "none",
        # Its winners have had their prizes.
        "breaks_ties_by_totals": _is_over(file, tables),
    }


def _table(one: _Table) -> Table:
    result = GameResult((0, 0), None) if one.result else None
    return Table(one.round, one.number, one.sides, result, "", one.feeds, one.waiting, hall_number=one.number)


def _is_over(file: _File, tables: list[Table]) -> bool:
    if not tables or not all(table.done for table in tables):
        return False
    drawn = tables[-1].round + 1
    if file.system != "round-robin":
        return drawn >= file.length
    present = [number for number, entrant in enumerate(file.entrants) if entrant.present]
    met = {tuple(sorted(table.entrants)) for table in tables if table.is_game}
    return 0 < file.length <= drawn or met.issuperset(combinations(present, 2))
