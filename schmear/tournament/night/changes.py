"""What an organiser can do to a tournament. Each gives the new tournament, or raises Refused."""

import os
import time
from collections.abc import Sequence
from dataclasses import replace

from schmear.core.errors import quoted
from schmear.core.rules import Rules
from schmear.storage.files.directory import new_key
from schmear.tournament import draw, knockout, round_progress, tally_cards
from schmear.tournament.lists.names import same_name
from schmear.tournament.model import (
    NOBODY,
    TABLE_NUMBERS,
    Entrant,
    Ranking,
    Refused,
    SecondChance,
    Side,
    System,
    Table,
    Tournament,
)
from schmear.tournament.night import reseating
from schmear.tournament.wording import entrants_counted

_USUAL_ROUNDS = {System.SWISS: 5, System.MIXER: 5, System.PROGRESSIVE: 5, System.LEAGUE: 3}


def new_night(rules: Rules, rules_name: str) -> Tournament:
    night = Tournament(
        new_key(), "", os.urandom(16).hex(), System.SWISS, rules, rules_name, updated=time.time()
    )
    return in_form(replace(night, title=f"Card night, {night.day.day} {night.day:%B}"), System.SWISS)


def in_form(tournament: Tournament, system: System) -> Tournament:
    """Before the draw. Settings that mean nothing in the new form are dropped."""
    usual, is_knockout = _USUAL_ROUNDS.get(system, 0), system is System.KNOCKOUT
    chosen = usual and (
        system is tournament.system or tournament.length != _USUAL_ROUNDS.get(tournament.system)
    )
    return replace(
        tournament,
        system=system,
        length=(chosen and tournament.length) or usual,
        ranking=Ranking.WINS if is_knockout else tournament.ranking,
        second_chance=tournament.second_chance if is_knockout else SecondChance.NONE,
    )


def name_fault(tournament: Tournament, name: str, own: int | None = None) -> str | None:
    for number, entrant in enumerate(tournament.entrants):
        if number != own and same_name(entrant.name) == same_name(name):
            return f"{quoted(entrant.name)} is on the list already."
    return None


def free_table(tournament: Tournament, entrant: int) -> int:
    """For one who cannot move: where they are now, or else the first that is nobody's own."""
    theirs = [table.number for table in round_progress.games(tournament) if entrant in table.entrants]
    taken = [table for one, table in tournament.fixed_tables.items() if one != entrant]
    return next((table for table in (*theirs[-1:], *TABLE_NUMBERS) if table not in taken), 0)


def described(
    tournament: Tournament, number: int, name: str, substitute: str, table: int | None
) -> Tournament:
    """A fixed table holds from the next round that is drawn."""
    if fault := name_fault(tournament, name, number) if name else "Type a name first.":
        raise Refused(fault)
    for other, theirs in tournament.fixed_tables.items():
        if other != number and theirs == table:
            raise Refused(f"{quoted(tournament.entrants[other].name)} keeps a seat at table {theirs + 1}.")
    return tournament.with_entrant(number, name=name, substitute=substitute, fixed_table=table)


def has_been_drawn(tournament: Tournament, entrant: int) -> bool:
    return any(entrant in table.entrants for table in tournament.tables)


def removed(tournament: Tournament, entrant: int) -> Tournament:
    """Only for one who has not been drawn. The others leave instead, and their results stay."""
    assert not has_been_drawn(tournament, entrant)

    def lowered(side: Side) -> Side:
        return tuple(NOBODY if number == entrant else number - (number > entrant) for number in side)

    def renumbered(tables: Sequence[Table]) -> tuple[Table, ...]:
        return tuple(replace(one, sides=(lowered(one.sides[0]), lowered(one.sides[1]))) for one in tables)

    return replace(
        tournament,
        entrants=tournament.entrants[:entrant] + tournament.entrants[entrant + 1 :],
        tables=renumbered(tournament.tables),
        struck_out=renumbered(tournament.struck_out),
        plan=tuple(tuple(map(lowered, fours)) for fours in tournament.plan),
    )


def added(tournament: Tournament, names: Sequence[str]) -> Tournament:
    """They come into the next round that is drawn, or into a knockout's bracket at once."""
    count, most = len(tournament.entrants) + len(names), draw.allowed_counts(tournament)[-1]
    if count > most:
        raise Refused(f"That would make {entrants_counted(tournament, count)}, and the most is {most}.")
    tournament = draw.with_plan(tournament)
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
            return round_progress.seated(tournament, replace(table, sides=(table.entrants, (team,))))
    if begun:
        raise Refused(
            "The bracket is full. Once games have been played, a late team can only take a bye's place."
        )
    return knockout.laid_out(tournament)


def come_back(tournament: Tournament, entrant: int) -> Tournament:
    """They take up the games that they were to give away. In a knockout, not if the winner has played on."""
    now = round_progress.current_round(tournament)
    tournament = draw.with_plan(tournament).with_entrant(entrant, present=True, forfeits=False)
    if tournament.knockout and not has_been_drawn(tournament, entrant):
        return _into_bracket(tournament, entrant)
    for table in round_progress.played(tournament):
        given_away = (
            table.result and table.result.forfeit and entrant in set(table.entrants) - {*table.winners}
        )
        if given_away and (tournament.knockout or (now is not None and table.round >= now)):
            undone = round_progress.seated(tournament, tournament.conceded(replace(table, result=None)))
            tournament = tournament if _real_results(undone) < _real_results(tournament) else undone
    return tournament


def _real_results(tournament: Tournament) -> int:
    return sum(not table.result.forfeit for table in tournament.tables if table.result)


def left(tournament: Tournament, entrant: int, forfeits: bool = False) -> Tournament:
    """Their results stand. Unless they forfeit their other games, one who sits out takes the seat."""
    tournament = draw.with_plan(tournament).with_entrant(entrant, present=False, forfeits=forfeits)
    if tournament.knockout or forfeits:
        their_games = (table for table in tournament.tables if entrant in table.entrants)
        return round_progress.seated(tournament, *map(tournament.conceded, their_games))
    for number, tables in enumerate(tournament.rounds):
        theirs = next((table for table in tables if entrant in table.entrants), None)
        if theirs and not theirs.result and not theirs.postponed and not all(table.done for table in tables):
            tournament = reseating.without(tournament, number, theirs, entrant)
    return tournament


def last_round_unplayed(tournament: Tournament) -> bool:
    """Whether the latest draw can be taken back."""
    tables = tournament.tables if tournament.knockout else tournament.rounds[-1] if tournament.tables else ()
    return bool(tables) and not any(
        (one.result and not one.result.forfeit) or one.kept_game for one in tables
    )


def undrawn(tournament: Tournament) -> Tournament:
    """Without the latest draw. A first one falls by new lots next time."""
    kept = [] if tournament.knockout else [one for tables in tournament.rounds[:-1] for one in tables]
    afresh = replace(tournament, seed=os.urandom(16).hex(), plan=(), struck_out=())
    return (tournament if kept else afresh).keeping(kept)


def cards_printed(tournament: Tournament) -> Tournament:
    marks = tally_cards.marks(draw.foreseen(tournament)) if tournament.plan else {}
    return replace(tournament, tally_cards=(*marks.values(),))


def ended(tournament: Tournament) -> Tournament:
    """With the rounds that have been drawn."""
    return _lasting(tournament, len(tournament.rounds))


def extended(tournament: Tournament) -> Tournament:
    """By a round; or a round robin that was cut short, to its proper end."""
    whole = tournament.system is System.ROUND_ROBIN
    return _lasting(tournament, 0 if whole else round_progress.round_count(tournament) + 1)


def _lasting(tournament: Tournament, length: int) -> Tournament:
    return replace(tournament, length=length, planned_length=tournament.planned_length or tournament.length)
