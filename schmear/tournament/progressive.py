"""A progressive party's next round: winners move up a table, and everybody changes partners.

At table 1 the winners stay, and the losers go down to the last table.
"""

from schmear.tournament import round_progress
from schmear.tournament.mixer import with_fresh_partners
from schmear.tournament.model import Meeting, Refused, Tournament


def next_games(tournament: Tournament) -> list[Meeting]:
    """Raises Refused."""
    last = [table for tables in tournament.rounds[-1:] for table in tables if table.is_game]
    if not all(table.result for table in last):
        raise Refused("Every table needs its result first, since the winners move up.")
    pairs = [side for table in last for side in (table.sides[::-1] if table.winner else table.sides)]
    moved = [person for side in (*pairs[:1], *pairs[2:], *pairs[1:2]) for person in side]
    line = _with_turns_taken(tournament, moved, {person for side in pairs[::2] for person in side})
    fixed = tournament.fixed_tables
    staying = sorted((person for person in fixed if person in line), key=fixed.__getitem__)
    line, last_table = [person for person in line if person not in staying], len(line) // 4 - 1
    for person in staying:  # the others close up, so nobody is moved by more than a table for each
        line.insert(4 * min(fixed[person], last_table), person)
    met = round_progress.partners(tournament)
    met.update({round_progress.ordered(*side): 2 * len(tournament.rounds) for side in pairs})
    return [with_fresh_partners(tuple(line[n : n + 4]), met) for n in range(0, len(line), 4)]


def _with_turns_taken(tournament: Tournament, line: list[int], winners: set[int]) -> list[int]:
    """Those who sat out take the seats of those whose turn it is: losers first, from the last table up."""
    behind = round_progress.games_behind(tournament)
    newcomers = [person for person in behind if person not in line]
    here = [person for person in reversed(line + newcomers) if person in behind]
    resting = sorted(here, key=lambda person: (behind[person], person in winners))[: len(here) % 4]
    coming = (person for person in newcomers if person not in resting)
    seats = [person if person in behind and person not in resting else next(coming, None) for person in line]
    return [person for person in (*seats, *coming) if person is not None]
