"""Tables whose games are kept hand by hand, in the scorekeeper."""

import re
from collections.abc import Sequence
from dataclasses import replace

from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import KeptGame
from schmear.tournament import schedule, wording
from schmear.tournament.model import GameResult, Side, Table, Tournament
from schmear.tournament.night import consequences
from schmear.tournament.night.name_list import told_apart
from schmear.tournament.night.organiser import Organiser

_BETWEEN_NAMES = re.compile(r"\s*(?:[&/+,]|\band\b)\s*")


def new_game(tournament: Tournament, table: Table) -> KeptGame:
    """Not yet saved. The players' names are read from their teams', where those hold them."""
    by_side = (_players(tournament, side) for side in table.sides)
    names: list[str] = []
    for name in (name for seats in zip(*by_side, strict=True) for name in seats):
        names.append(told_apart(name, names))
    game = keeping.new_game(tournament.rules, tuple(names), 0, tournament.rules_name)
    return replace(game, title=f"{tournament.title}, {wording.where(tournament, table).lower()}")


def _players(tournament: Tournament, side: Side) -> list[str]:
    names, seats = [tournament.entrants[one].name for one in side], len(tournament.rules.seating.seats_of(0))
    for found in (names, _BETWEEN_NAMES.split(names[0])):
        if len(found) == seats and all(found):
            return found
    return [f"{names[0]} {seat + 1}" for seat in range(seats)]


def game_at(games: KeptGames, table: Table) -> KeptGame | None:
    """None too if it has been deleted from the scorekeeper."""
    return games.documents.get(table.kept_game) if table.kept_game else None


def score_so_far(game: KeptGame) -> tuple[int, ...]:
    return keeping.kept_sheet(game).standing.scores


def take_results(organiser: Organiser, games: KeptGames, tables: Sequence[Table]) -> list[str]:
    """Brings these tables up to date with their kept games. Returns what any correction has changed."""
    news = []
    for place in (table.place for table in tables if table.kept_game):
        before = organiser.tournament
        table = before.table_at(*place)
        game = game_at(games, table)
        if game is None or len(game.rules.seating.teams) != 2:
            continue
        standing = keeping.kept_sheet(game).standing
        decided = standing.winner is not None or (standing.over and not before.knockout)
        result = GameResult(standing.scores, standing.winner) if decided else None
        if result != table.result:
            after, where = schedule.with_result(before, table, result), wording.where(before, table)
            organiser.enter(f"the result in {where.lower()}", after)
            if table.result:
                news += [
                    f"{where} has changed in the scorekeeper.",
                    *consequences.of_correction(before, after, table),
                ]
    return news
