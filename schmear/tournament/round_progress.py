"""How far a tournament has got, and who has met whom."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import chain, combinations, product
from math import ceil

from schmear.tournament import knockout
from schmear.tournament.model import GameResult, Side, System, Table, Tournament
from schmear.tournament.rotations import Pair


def ordered(first: int, second: int) -> Pair:
    return (first, second) if first < second else (second, first)


def games(tournament: Tournament) -> list[Table]:
    """Played or not."""
    return [table for table in tournament.tables if table.is_game]


def played(tournament: Tournament) -> list[Table]:
    return [table for table in tournament.tables if table.result]


def to_make_up(tournament: Tournament) -> list[Table]:
    return [table for table in tournament.tables if table.postponed]


def games_behind(tournament: Tournament) -> dict[int, int]:
    """Rounds that were missed count as byes do, so that a late arrival is not the first to sit out."""
    counts = Counter(entrant for table in games(tournament) for entrant in table.entrants)
    most = max(counts[entrant] for entrant in tournament.in_draw)
    return {entrant: most - counts[entrant] for entrant in tournament.in_draw}


def as_rotated(
    tournament: Tournament, met: Counter[Pair], rotation: Callable[[int, int], list[Pair]]
) -> bool:
    """Whether a perfect schedule has been followed so far, and still can be."""
    size = len(tournament.entrants)
    so_far = (ordered(*pair) for number in range(len(tournament.rounds)) for pair in rotation(size, number))
    return len(tournament.in_draw) == size and met == Counter(so_far)


def opponents(tournament: Tournament) -> Counter[Pair]:
    return Counter(ordered(*pair) for table in tournament.tables for pair in product(*table.sides))


def partners(tournament: Tournament) -> Counter[Pair]:
    sides = (side for table in games(tournament) for side in table.sides)
    return Counter(ordered(*pair) for side in sides for pair in combinations(side, 2))


def unmet(tournament: Tournament) -> list[Pair]:
    met = opponents(tournament)
    return [pair for pair in combinations(tournament.in_draw, 2) if pair not in met]


def round_count(tournament: Tournament) -> int:
    """Those drawn and those to come. Once a round robin's field has changed, it may need one more."""
    drawn = len(tournament.rounds)
    if tournament.knockout:
        return drawn or (len(tournament.entrants) - 1).bit_length()
    if tournament.system is not System.ROUND_ROBIN:
        return max(tournament.length, drawn)
    to_play = unmet(tournament)
    most_each = max(Counter(chain(*to_play)).values(), default=0)
    to_come = max(most_each, ceil(len(to_play) / max(len(tournament.in_draw) // 2, 1)))
    return max(min(drawn + to_come, tournament.length or drawn + to_come), drawn)


def rounds_without_repeat(tournament: Tournament) -> int:
    """The most that a whole field can play with no rematch, or in a mixer with no partner twice."""
    size = len(tournament.in_draw)
    pairs_a_round = size // 4 * 2 if tournament.mixer else size // 2
    return size * (size - 1) // 2 // max(pairs_a_round, 1)


def has_more_to_draw(tournament: Tournament) -> bool:
    return not tournament.tables or len(tournament.rounds) < round_count(tournament)


def current_round(tournament: Tournament) -> int | None:
    """The first with a game still to finish."""
    return next((table.round for table in tournament.tables if not table.done), None)


def due(tournament: Tournament) -> list[Table]:
    """The games of the current round, finished or not."""
    number = current_round(tournament)
    return [] if number is None else [table for table in tournament.rounds[number] if table.is_game]


def ready(tournament: Tournament, number: int) -> list[Table]:
    """A round's games, and in a knockout any of later rounds that can be played beside them."""
    later = tournament.tables if tournament.knockout and number == current_round(tournament) else ()
    ahead = [table for table in later if table.round > number and table.is_game and not table.result]
    return [table for table in tournament.rounds[number] if table.may_be_played] + ahead


def resting(tournament: Tournament, number: int) -> Side:
    """Those with a bye in a round, unless it has taken them to a game that is ready."""
    busy = {entrant for table in ready(tournament, number) for entrant in table.entrants}
    byes = (table for table in tournament.rounds[number] if table.is_bye)
    return tuple(entrant for table in byes for entrant in table.entrants if entrant not in busy)


def is_over(tournament: Tournament) -> bool:
    return current_round(tournament) is None and not has_more_to_draw(tournament)


def is_complete(tournament: Tournament) -> bool:
    """Over, with no game to be made up."""
    return is_over(tournament) and not to_make_up(tournament)


def seated(tournament: Tournament, *tables: Table) -> Tournament:
    """With these tables, and all that follows from them."""
    changed = tournament.with_tables(tables)
    return knockout.settled(changed) if changed.knockout and changed.tables else changed


def with_result(tournament: Tournament, table: Table, result: GameResult | None) -> Tournament:
    return seated(tournament, replace(table, result=result, postponed=False))
