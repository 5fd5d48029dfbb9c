"""Tables whose games are kept hand by hand, in the scorekeeper."""

import re
from dataclasses import replace

from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import KeptGame
from schmear.tournament import wording
from schmear.tournament.lists.names import told_apart
from schmear.tournament.model import GameResult, Side, Table, Tournament

_BETWEEN_NAMES = (r"\s*(?:[&/+]|\band\b)\s*", r"\s*(?:[&/+,]|\band\b)\s*")  # "Moe, Flo" may be one


def new_game(tournament: Tournament, table: Table) -> KeptGame:
    """Not yet saved. The players' names are read from their teams', where those hold them."""
    by_side = (_players(tournament, side) for side in table.sides)
    names: list[str] = []
    for name in (name for seats in zip(*by_side, strict=True) for name in seats):
        names.append(told_apart(name, names))
    game = keeping.new_game(tournament.rules, tuple(names), 0, tournament.rules_name)
    return replace(game, title=f"{tournament.title}, {wording.where(tournament, table).lower()}")


def _players(tournament: Tournament, side: Side) -> list[str]:
    entrants, seats = [tournament.entrants[one] for one in side], len(tournament.rules.seating.seats_of(0))
    names = [(tournament.mixer and one.substitute) or one.name for one in entrants]
    for found in (names, *(re.split(between, names[0]) for between in _BETWEEN_NAMES)):
        if len(found) == seats and all(found):
            return found
    return [f"{names[0]} {seat + 1}" for seat in range(seats)]


def game_at(games: KeptGames, table: Table) -> KeptGame | None:
    """None too if it has been deleted from the scorekeeper."""
    return games.documents.get(table.kept_game) if table.kept_game else None


def score_so_far(game: KeptGame) -> tuple[int, ...]:
    return keeping.kept_sheet(game).standing.scores


def with_kept_result(tournament: Tournament, games: KeptGames, table: Table) -> Table:
    """The table as its kept game now has it."""
    game = game_at(games, table)
    if game is None or len(game.rules.seating.teams) != 2:
        return table
    standing = keeping.kept_sheet(game).standing
    decided = standing.winner is not None or (standing.over and not tournament.needs_winners)
    return replace(table, result=GameResult(standing.scores, standing.winner) if decided else None)
