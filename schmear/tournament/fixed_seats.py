"""Keeping those who cannot move in one seat all night: North, at their own table."""

from dataclasses import replace

from schmear.tournament.model import Table, Tournament


def with_fixed_seats(tournament: Tournament, games: list[Table]) -> list[Table]:
    """Their whole game comes to them. Where two teams that cannot move must meet, one has to."""
    fixed, tables = tournament.fixed_tables, {table.number: table for table in games}
    for entrant, wanted in fixed.items():
        theirs = next((table for table in tables.values() if entrant in table.entrants), None)
        if theirs is None:
            continue
        there = tables.get(wanted)
        if not any(fixed.get(one) == theirs.number for one in theirs.entrants):
            del tables[theirs.number]
            tables |= {theirs.number: replace(there, number=theirs.number)} if there else {}
            tables[wanted] = replace(theirs, number=wanted)
        elif there and there is not theirs and tournament.mixer:
            other = min(there.entrants, key=lambda one: one in fixed)
            tables |= {table.number: table.exchanging(entrant, other) for table in (theirs, there)}
        if (table := tables.get(wanted)) and entrant in table.entrants:
            own, others = sorted(table.sides, key=lambda side: entrant not in side)
            tables[wanted] = replace(table, sides=((entrant, *(n for n in own if n != entrant)), others))
    return list(tables.values())
