"""Two windows on one card night or season: making one document of what each has entered."""

from collections.abc import Callable
from dataclasses import fields, replace
from itertools import zip_longest
from typing import Any, TypeVar

from schmear.storage.files.text import Json
from schmear.tournament import round_progress
from schmear.tournament.file_checks import faults
from schmear.tournament.model import Table, Tournament
from schmear.tournament.undo import Doc, recorded

_Part = TypeVar("_Part")


class _Clash(Exception):
    """Both changed the same thing, each in its own way."""


def merged(
    combine: Callable[[Doc, Doc, Doc], Doc],
    to_json: Callable[[Doc], Json],
    base: Doc | None,
    ours: Doc,
    theirs: Doc,
) -> Doc | None:
    """Ours comes after theirs, as the step that Undo takes back first. None if they clash."""
    try:
        both = combine(base, ours, theirs) if base else None
    except _Clash:
        return None
    return both and recorded(ours.undo[-1].entry if ours.undo else "the last entry", theirs, both, to_json)


def by_field(base: Doc, ours: Doc, theirs: Doc, **settled: Any) -> Doc:
    """`settled` are fields that the caller has merged already."""
    names = (one.name for one in fields(base) if one.compare and one.name not in (*settled, "updated"))
    chosen = {name: _changed(*(getattr(one, name) for one in (base, ours, theirs))) for name in names}
    return replace(ours, **chosen, **settled)


def by_table(base: Tournament, ours: Tournament, theirs: Tournament) -> Tournament:
    for one, other in ((ours, theirs), (theirs, ours)):
        if _renumbered(base, one) and (other.entrants, other.tables) != (base.entrants, base.tables):
            raise _Clash
    entrants = [_changed(*three) for three in zip_longest(base.entrants, ours.entrants, theirs.entrants)]
    versions = [{table.place: table for table in one.tables} for one in (base, ours, theirs)]
    places = sorted({place for tables in versions for place in tables})
    tables = [_table(base.knockout, *(one.get(place) for one in versions)) for place in places]
    both = by_field(
        base, ours, theirs, entrants=tuple(filter(None, entrants)), tables=tuple(filter(None, tables))
    )
    if not all(both.rounds) or (both.knockout and len(ours.rounds[:1]) != len(theirs.rounds[:1])):
        raise _Clash
    both = round_progress.seated(both)
    entered = (_results(ours) | _results(theirs)) - _results(base)
    if not entered <= _results(both) or any(faults(both)):
        raise _Clash
    return both


def _changed(base: _Part, ours: _Part, theirs: _Part) -> _Part:
    if base != ours != theirs != base:
        raise _Clash
    return theirs if ours == base else ours


def _table(knockout: bool, base: Table | None, ours: Table | None, theirs: Table | None) -> Table | None:
    """Results from both windows can lead to one table of a knockout, which is then seated afresh."""
    if knockout and ours and theirs and ours.feeds == theirs.feeds and ours.round:
        unplayed = not any(one.result or one.kept_game for one in (ours, theirs))
        if unplayed:
            return ours
    return _changed(base, ours, theirs)


def _renumbered(base: Tournament, changed: Tournament) -> bool:
    """As by the first draw, or by a name removed. Tables know their entrants by number."""
    numbers = {entrant.name: number for number, entrant in enumerate(base.entrants)}
    moved = any(numbers.get(one.name, number) != number for number, one in enumerate(changed.entrants))
    return moved or len(changed.entrants) < len(base.entrants)


def _results(tournament: Tournament) -> set[object]:
    return {(table.place, table.sides, table.result) for table in round_progress.played(tournament)}
