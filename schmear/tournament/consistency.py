"""Whether a tournament that was read from a file agrees with itself."""

from collections import Counter
from collections.abc import Iterator

from schmear.players.cast import level_of
from schmear.storage.files.decoding import LEVELS
from schmear.storage.saved_game import PERSON
from schmear.tournament import knockout, schedule
from schmear.tournament.cup_progress import our_next
from schmear.tournament.model import OURS, PEOPLE_COUNTS, TEAM_COUNTS, Table, Tournament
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
    if not all(_is_sound(tournament, table) for table in tables):
        yield "It has a game that cannot be."
    if tournament.knockout and tables and not _is_bracket(tournament):
        yield "Its bracket does not follow from its results."
    if tournament.cup:
        yield from _cup_faults(tournament)


def _is_sound(tournament: Tournament, table: Table) -> bool:
    if not table.is_game:
        return table.result is None and (tournament.knockout or not table.waiting)
    undecided = tournament.knockout and table.result is not None and table.result.winner is None
    return not undecided and {*map(len, table.sides)} == {tournament.side_size}


def _is_bracket(tournament: Tournament) -> bool:
    places = {table.place for table in tournament.tables}
    feeds = [(table, feed) for table in tournament.tables for feed in table.feeds if feed]
    if any(feed.round >= table.round or (feed.round, feed.number) not in places for table, feed in feeds):
        return False
    if len({feed for _, feed in feeds}) < len(feeds):
        return False
    widths = [len(column) for column in reversed(knockout.columns(tournament))]
    whole = sum(widths) == sum(not table.consolation for table in tournament.tables) > 1
    return (
        whole and widths == [2**n for n in range(len(widths))] and knockout.settled(tournament) == tournament
    )


def _cup_faults(tournament: Tournament) -> Iterator[str]:
    seats = len(tournament.rules.seating.seats_of(0))
    if len(tournament.entrants) not in TEAM_COUNTS or any(
        len(one.players) != seats for one in tournament.entrants
    ):
        yield "Its teams do not fill its seats."
    first, *levels = (level_of(one.player) for entrant in tournament.entrants for one in entrant.players)
    if first != PERSON or not {*levels} <= {*LEVELS}:
        yield "A computer player has no known level."
    stuck = schedule.current_round(tournament) is None and schedule.has_more_to_draw(tournament)
    if stuck or tournament.mixer or any(OURS in table.sides[1] for table in tournament.tables):
        yield "It has a game that cannot be."
    moves, table = tournament.own_cup.moves, our_next(tournament)
    if moves and (table is None or TableGame.at(tournament, table, moves).game.state.standing.over):
        yield "It has moves for a game that is not being played."
