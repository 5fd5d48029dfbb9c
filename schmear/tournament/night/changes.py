"""What an organiser can do to a tournament. Each gives the new tournament, or raises Refused."""

import os
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from schmear.core.errors import quoted
from schmear.core.rules import Rules
from schmear.storage.files.document_folder import new_key
from schmear.tournament import draw, knockout, schedule
from schmear.tournament.model import (
    SITTING_OUT,
    Entrant,
    Ranking,
    Refused,
    Side,
    System,
    Table,
    Tournament,
)
from schmear.tournament.night.name_list import same_name
from schmear.tournament.wording import entrants_counted

_USUAL_ROUNDS = 5


def new_night(rules: Rules, rules_name: str) -> Tournament:
    today = date.today()
    title, seed = f"Card night, {today.day} {today:%B}", os.urandom(16).hex()
    return in_form(
        Tournament(new_key(), title, seed, System.SWISS, rules, rules_name, updated=time.time()), System.SWISS
    )


def in_form(tournament: Tournament, system: System) -> Tournament:
    """Before the draw. Settings that mean nothing in the new form are dropped."""
    counts_rounds, is_knockout = system in (System.SWISS, System.MIXER), system is System.KNOCKOUT
    return replace(
        tournament,
        system=system,
        length=(tournament.length or _USUAL_ROUNDS) if counts_rounds else 0,
        ranking=Ranking.WINS if is_knockout else tournament.ranking,
        consolation=tournament.consolation and is_knockout,
    )


def name_fault(tournament: Tournament, name: str, own: int | None = None) -> str | None:
    for number, entrant in enumerate(tournament.entrants):
        if number != own and same_name(entrant.name) == same_name(name):
            return f"{quoted(entrant.name)} is on the list already."
    return None


def renamed(tournament: Tournament, entrant: int, name: str) -> Tournament:
    return _with_entrant(tournament, entrant, replace(tournament.entrants[entrant], name=name))


def has_been_drawn(tournament: Tournament, entrant: int) -> bool:
    return any(entrant in table.entrants for table in tournament.tables)


def removed(tournament: Tournament, entrant: int) -> Tournament:
    """Only for one who has not been drawn. The others leave instead, and their results stay."""
    assert not has_been_drawn(tournament, entrant)

    def renumbered(table: Table) -> Table:
        one, two = (tuple(number - (number > entrant) for number in side) for side in table.sides)
        return replace(table, sides=(one, two))

    entrants = tournament.entrants[:entrant] + tournament.entrants[entrant + 1 :]
    return replace(tournament, entrants=entrants, tables=tuple(map(renumbered, tournament.tables)))


def added(tournament: Tournament, names: Sequence[str]) -> Tournament:
    """They come into the next round that is drawn, or into a knockout's bracket at once."""
    count, most = len(tournament.entrants) + len(names), draw.allowed_counts(tournament)[-1]
    if count > most:
        raise Refused(f"That would make {entrants_counted(tournament, count)}, and the most is {most}.")
    for name in names:
        tournament = replace(tournament, entrants=(*tournament.entrants, Entrant(name)))
        if tournament.knockout and tournament.tables:
            tournament = _into_bracket(tournament, len(tournament.entrants) - 1)
    return tournament


def _into_bracket(tournament: Tournament, team: int) -> Tournament:
    begun = [table for table in tournament.tables if table.result or table.kept_game]
    playing = {entrant for table in begun for entrant in table.entrants}
    for table in tournament.rounds[0]:
        if table.is_bye and not playing.intersection(table.entrants):
            return schedule.seated(tournament, replace(table, sides=(table.entrants, (team,))))
    if begun:
        raise Refused(
            "The bracket is full. Once games have been played, a late team can only take a bye's place."
        )
    return knockout.laid_out(tournament)


def come_back(tournament: Tournament, entrant: int) -> Tournament:
    """In a knockout they take up the game that they gave away, unless its winner has played on."""
    tournament = _with_entrant(tournament, entrant, replace(tournament.entrants[entrant], present=True))
    if tournament.knockout and not has_been_drawn(tournament, entrant):
        return _into_bracket(tournament, entrant)
    for table in schedule.played(tournament):
        if table.result and table.result.walkover and table.losers == (entrant,):
            undone = schedule.with_result(tournament, table, None)
            return tournament if _real_results(undone) < _real_results(tournament) else undone
    return tournament


def _real_results(tournament: Tournament) -> int:
    return sum(not table.result.walkover for table in tournament.tables if table.result)


def left(tournament: Tournament, entrant: int) -> Tournament:
    """Their results stand. A seat that they leave empty goes to somebody who is sitting out."""
    tournament = _with_entrant(tournament, entrant, replace(tournament.entrants[entrant], present=False))
    if tournament.knockout:
        return schedule.seated(tournament)
    for number, tables in enumerate(tournament.rounds):
        theirs = next((table for table in tables if entrant in table.entrants), None)
        if theirs and not theirs.result and not all(table.done for table in tables):
            tournament = _without(tournament, number, theirs, entrant)
    return tournament


def _without(tournament: Tournament, number: int, table: Table, entrant: int) -> Tournament:
    others = tuple(one for one in table.entrants if one != entrant)
    if table.is_bye:
        return _sitting_out(tournament, number, others)
    byes = _byes(tournament, number)
    for stand_in in (*byes, *_unseated(tournament, number)):
        if _may_meet(tournament, (*others, stand_in)):
            filled = replace(_exchanged(table, entrant, stand_in), kept_game="")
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
    return tournament.mixer or schedule.ordered(*group) not in schedule.opponents(tournament)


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
    if len({table.consolation for table in tables}) > 1:
        raise Refused("One of them is in the consolation and the other is not, so they cannot change places.")
    feeds = {side: feed for table in tables for side, feed in zip(table.sides, table.feeds, strict=True)}
    changed = [_exchanged(table, first, second) for table in tables]
    if tournament.knockout:
        for place, table in enumerate(changed):
            one, other = (feeds[side] if side else table.feeds[n] for n, side in enumerate(table.sides))
            changed[place] = replace(table, feeds=(one, other))
        return schedule.seated(tournament, *changed)
    after = tournament.with_tables(changed)
    ousted = set(_unseated(after, number)) - set(_unseated(tournament, number))
    return _sitting_out(after, number, (*_byes(after, number), *ousted))


def _exchanged(table: Table, first: int, second: int) -> Table:
    other = {first: second, second: first}
    one, two = (tuple(other.get(entrant, entrant) for entrant in side) for side in table.sides)
    return replace(table, sides=(one, two))


def last_round_unplayed(tournament: Tournament) -> bool:
    """Whether the latest draw can be taken back."""
    tables = tournament.tables if tournament.knockout else tournament.rounds[-1] if tournament.tables else ()
    return bool(tables) and not any(
        (one.result and not one.result.walkover) or one.kept_game for one in tables
    )


def undrawn(tournament: Tournament) -> Tournament:
    """Without the latest draw. A first one falls by new lots next time."""
    kept = [] if tournament.knockout else [one for tables in tournament.rounds[:-1] for one in tables]
    return replace(tournament.keeping(kept), seed=tournament.seed if kept else os.urandom(16).hex())


def ended(tournament: Tournament) -> Tournament:
    """With the rounds that have been drawn."""
    return replace(tournament, length=len(tournament.rounds))


def extended(tournament: Tournament) -> Tournament:
    """By a round; or a round robin that was cut short, to its proper end."""
    whole = tournament.system is System.ROUND_ROBIN
    return replace(tournament, length=0 if whole else schedule.round_count(tournament) + 1)


def _with_entrant(tournament: Tournament, number: int, entrant: Entrant) -> Tournament:
    entrants = tournament.entrants
    return replace(tournament, entrants=(*entrants[:number], entrant, *entrants[number + 1 :]))
