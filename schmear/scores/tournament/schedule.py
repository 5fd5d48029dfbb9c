"""Who meets whom, and how far a tournament has got. Stored results rely on this order of the tables."""

from dataclasses import replace
from typing import NamedTuple

from schmear.scores.tournament.model import OURS, GameResult, Tournament


class Pairing(NamedTuple):
    round: int
    table: int
    teams: tuple[int, int]  # by side
    result: GameResult | None

    @property
    def ours(self) -> bool:
        return OURS in self.teams

    @property
    def winner(self) -> int | None:
        """A team."""
        return None if self.result is None or self.result.winner is None else self.teams[self.result.winner]


def bracket(tournament: Tournament) -> list[list[int | None]]:
    """A knockout's teams in each round, None where not yet known; and last, its winner alone."""
    columns: list[list[int | None]] = [list(range(len(tournament.teams)))]
    for number in range(tournament.rounds):
        teams = columns[-1]
        results = (tournament.results.get((number, table)) for table in range(len(teams) // 2))
        columns.append(
            [
                None if result is None or result.winner is None else teams[2 * table + result.winner]
                for table, result in enumerate(results)
            ]
        )
    return columns


def pairings(tournament: Tournament, number: int) -> list[Pairing]:
    """Those of a round that are known."""
    teams = bracket(tournament)[number] if tournament.knockout else _circle(len(tournament.teams), number)
    return [
        Pairing(number, table, (first, second), tournament.results.get((number, table)))
        for table, (first, second) in enumerate(zip(teams[::2], teams[1::2], strict=True))
        if first is not None and second is not None
    ]


def _circle(size: int, number: int) -> list[int | None]:
    """The teams of a round robin's round, two to a table: ours stays put, and the others move round it."""
    teams: list[int | None] = [OURS, 1 + number]
    for table in range(1, size // 2):
        # Each team sits on either side equally often, which matters when every table has the same cards.
        teams += [1 + (number + step) % (size - 1) for step in (table, -table)]
    return teams


def played(tournament: Tournament) -> list[Pairing]:
    every = (pairing for number in range(tournament.rounds) for pairing in pairings(tournament, number))
    return [pairing for pairing in every if pairing.result]


def current_round(tournament: Tournament) -> int | None:
    """The first with a game still to finish. None when the tournament is over."""
    for number in range(tournament.rounds):
        tables = len(tournament.teams) >> (number + 1 if tournament.knockout else 1)
        if any((number, table) not in tournament.results for table in range(tables)):
            return number
    return None


def is_over(tournament: Tournament) -> bool:
    return current_round(tournament) is None


def current_pairings(tournament: Tournament) -> list[Pairing]:
    number = current_round(tournament)
    return [] if number is None else pairings(tournament, number)


def our_next(tournament: Tournament) -> Pairing | None:
    """The game that the person can play now."""
    return next((one for one in current_pairings(tournament) if one.ours and not one.result), None)


def our_last(tournament: Tournament) -> Pairing | None:
    """The last game that the person finished."""
    return next((one for one in reversed(played(tournament)) if one.ours), None)


def knocked_out(tournament: Tournament) -> bool:
    last = our_last(tournament) if tournament.knockout else None
    return last is not None and last.winner != OURS


def as_shown(tournament: Tournament) -> Tournament:
    """Without the results of a round that the person has still to play: they could give its cards away."""
    waiting = our_next(tournament)
    if waiting is None:
        return tournament
    earlier = {place: result for place, result in tournament.results.items() if place[0] < waiting.round}
    return replace(tournament, results=earlier)


def with_result(tournament: Tournament, pairing: Pairing, result: GameResult) -> Tournament:
    kept = result if tournament.duplicate else result._replace(deals=())
    results = {**tournament.results, (pairing.round, pairing.table): kept}
    return replace(tournament, results=results, moves=() if pairing.ours else tournament.moves)
