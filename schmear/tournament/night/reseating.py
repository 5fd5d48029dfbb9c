"""Changing who sits where in a round that has been drawn."""

from collections.abc import Sequence
from dataclasses import replace

from schmear.tournament import round_progress
from schmear.tournament.model import SITTING_OUT, Refused, Side, Table, Tournament


def without(tournament: Tournament, number: int, table: Table, entrant: int) -> Tournament:
    others = tuple(one for one in table.entrants if one != entrant)
    if table.is_bye:
        return _sitting_out(tournament, number, others)
    byes = _byes(tournament, number)
    for stand_in in (*byes, *_unseated(tournament, number)):
        if _may_meet(tournament, (*others, stand_in)):
            filled = replace(table.exchanging(entrant, stand_in), kept_game="")
            return _sitting_out(tournament.with_tables([filled]), number, [n for n in byes if n != stand_in])
    broken_up = tournament.keeping(one for one in tournament.tables if one.place != table.place)
    return _sitting_out(broken_up, number, (*byes, *others))


def seated_at_once(tournament: Tournament) -> Tournament:
    """With new tables in the round under way, if late arrivals and those sitting out can make any."""
    if tournament.knockout or not tournament.tables or all(table.done for table in tournament.rounds[-1]):
        return tournament
    number, size = len(tournament.rounds) - 1, tournament.side_size
    byes, late = _byes(tournament, number), _unseated(tournament, number)
    group = (*late, *byes)[: 2 * size]
    if not late or len(group) < 2 * size or not _may_meet(tournament, group):
        return tournament
    used = {table.number for table in tournament.rounds[number]}
    table = Table(number, min(set(range(len(used) + 1)) - used), (group[:size], group[size:]))
    rest = [entrant for entrant in byes if entrant not in group]
    return seated_at_once(_sitting_out(tournament.with_tables([table]), number, rest))


def _may_meet(tournament: Tournament, group: Side) -> bool:
    return tournament.mixer or round_progress.ordered(*group) not in round_progress.opponents(tournament)


def _byes(tournament: Tournament, number: int) -> Side:
    return next((table.entrants for table in tournament.rounds[number] if table.is_bye), ())


def _unseated(tournament: Tournament, number: int) -> list[int]:
    drawn = {entrant for table in tournament.rounds[number] for entrant in table.entrants}
    return [entrant for entrant in tournament.present if entrant not in drawn]


def _sitting_out(tournament: Tournament, number: int, byes: Sequence[int]) -> Tournament:
    others = [table for table in tournament.tables if table.place != (number, SITTING_OUT)]
    return tournament.keeping([*others, *([Table(number, SITTING_OUT, (tuple(byes), ()))] if byes else [])])


def movable(tournament: Tournament, number: int) -> list[int]:
    """Those whose seats in this round can be changed by hand."""
    tables = [table for table in tournament.rounds[number] if not table.result and not table.kept_game]
    late = [] if tournament.knockout else _unseated(tournament, number)
    return [*(entrant for table in tables for entrant in table.entrants), *late]


def swapped(tournament: Tournament, number: int, first: int, second: int) -> Tournament:
    """The two change places. Whoever gives their place to a late arrival has a bye."""
    tables = [table for table in tournament.rounds[number] if {first, second}.intersection(table.entrants)]
    if len({table.second_bracket for table in tables}) > 1:
        raise Refused("They are in different brackets, so they cannot change places.")
    feeds = {side: feed for table in tables for side, feed in zip(table.sides, table.feeds, strict=True)}
    changed = [table.exchanging(first, second) for table in tables]
    if tournament.knockout:
        for place, table in enumerate(changed):
            one, other = (feeds[side] if side else table.feeds[n] for n, side in enumerate(table.sides))
            changed[place] = replace(table, feeds=(one, other))
        return round_progress.seated(tournament, *changed)
    after = tournament.with_tables(changed)
    ousted = set(_unseated(after, number)) - set(_unseated(tournament, number))
    return _sitting_out(after, number, (*_byes(after, number), *ousted))
