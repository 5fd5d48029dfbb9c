"""Whether a tournament that was read from a file agrees with itself."""

from collections import Counter
from collections.abc import Iterator

from schmear.players.cast import level_of
from schmear.storage.files.decoding import LEVELS
from schmear.storage.saved_game import PERSON
from schmear.tournament import knockout, round_progress
from schmear.tournament.cup_progress import our_next
from schmear.tournament.model import (
    NOBODY,
    OURS,
    PEOPLE_COUNTS,
    TABLE_NUMBERS,
    TEAM_COUNTS,
    YEARS,
    Table,
    Tournament,
)
from schmear.tournament.round_clock import MINUTES
from schmear.tournament.table_game import TableGame


def faults(tournament: Tournament) -> Iterator[str]:
    """Take only the first: each check relies on those before it."""
    entrants, tables = tournament.entrants, tournament.tables
    if len(entrants) > PEOPLE_COUNTS[-1] or not all(entrant.name for entrant in entrants):
        yield "Its list of entrants cannot be."
    if [table.place for table in tables] != sorted({table.place for table in tables}) or not all(
        tournament.rounds
    ):
        yield "Its tables are out of order."
    seats = Counter((table.round, entrant) for table in tables for entrant in table.entrants)
    if any(times > 1 or entrant not in range(len(entrants)) for (_, entrant), times in seats.items()):
        yield "It seats somebody twice, or somebody who is not on its list."
    if not all(_is_sound(tournament, table) for table in (*tables, *tournament.struck_out)):
        yield "It has a game that cannot be."
    for fours in tournament.plan:
        people = [person for four in fours for person in four if person != NOBODY]
        if len(set(people)) < len(people) or not {*map(len, fours)} <= {0, 4}:
            yield "Its rounds to come cannot be."
    if not _has_sound_settings(tournament):
        yield "It has a setting that cannot be."
    if tournament.knockout and tables and not _is_bracket(tournament):
        yield "Its bracket does not follow from its results."
    if tournament.cup:
        yield from _cup_faults(tournament)


def _has_sound_settings(tournament: Tournament) -> bool:
    clock, fixed = tournament.clock, tournament.fixed_tables.values()
    times = all(0 <= seconds < 10**11 for seconds in (clock.used, clock.started or 0))
    seats = all(table in TABLE_NUMBERS for table in fixed)
    chance = tournament.knockout or not tournament.double_elimination
    return times and clock.minutes in MINUTES and seats and chance and tournament.day.year in YEARS


def _is_sound(tournament: Tournament, table: Table) -> bool:
    if not table.is_game:
        return table.result is None and (tournament.knockout or not table.waiting)
    undecided = tournament.knockout and table.result is not None and table.result.winner is None
    return not undecided and {*map(len, table.sides)} == {tournament.side_size}


def _is_bracket(tournament: Tournament) -> bool:
    places = {table.place for table in tournament.tables}
    feeds = [(table, feed) for table in tournament.tables for feed in table.feeds if feed]
    if any(feed.round >= table.round or feed.place not in places for table, feed in feeds):
        return False
    if len({feed for _, feed in feeds}) < len(feeds):
        return False
    widths, rounds = [len(one) for one in knockout.columns(tournament)], knockout.main_rounds(tournament)
    whole = sum(widths) == sum(not table.second_bracket for table in tournament.tables) > 1
    halving = widths[:rounds] == [2**n for n in reversed(range(rounds))]
    return whole and halving and rounds > 1 and knockout.settled(tournament) == tournament


def _cup_faults(tournament: Tournament) -> Iterator[str]:
    seats = len(tournament.rules.seating.seats_of(0))
    if len(tournament.entrants) not in TEAM_COUNTS or any(
        len(one.players) != seats for one in tournament.entrants
    ):
        yield "Its teams do not fill its seats."
    first, *levels = (level_of(one.player) for entrant in tournament.entrants for one in entrant.players)
    if first != PERSON or not {*levels} <= {*LEVELS}:
        yield "A computer player has no known level."
    stuck = round_progress.current_round(tournament) is None and round_progress.has_more_to_draw(tournament)
    if stuck or tournament.mixer or any(OURS in table.sides[1] for table in tournament.tables):
        yield "It has a game that cannot be."
    moves, table = tournament.own_cup.moves, our_next(tournament)
    if moves and (table is None or TableGame.at(tournament, table, moves).game.state.standing.over):
        yield "It has moves for a game that is not being played."
