"""The order of a round robin, and who won a tournament."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from schmear.core.deal import derived
from schmear.scores.tournament.model import OURS, Tournament
from schmear.scores.tournament.schedule import Pairing, bracket, is_over, played

HEAD_TO_HEAD, POINTS_SCORED, LOT = "head to head", "points scored", "the drawing of lots"


class Tally(NamedTuple):
    team: int
    won: int
    drawn: int
    lost: int
    scored: int
    difference: int
    placed_by: str = ""  # the tie-break, if wins and score difference left it level with another


def standings(tournament: Tournament) -> list[Tally]:
    """By wins, then score difference, then head to head; failing those, by points scored and then by lot."""
    games = played(tournament)
    lines = [_line(team, games) for team in range(len(tournament.teams))]
    if not games:
        return lines

    def merit(line: Tally) -> tuple[int, int]:
        return -line.won, -line.difference

    groups = groupby(sorted(lines, key=merit), merit)
    return [line for _, level in groups for line in _separated(list(level), games, tournament.seed)]


def _line(team: int, games: Sequence[Pairing]) -> Tally:
    won = drawn = lost = scored = conceded = 0
    for game in games:
        if game.result and team in game.teams:
            side = game.teams.index(team)
            won += game.winner == team
            drawn += game.winner is None
            lost += game.winner == game.teams[1 - side]
            scored += game.result.scores[side]
            conceded += game.result.scores[1 - side]
    return Tally(team, won, drawn, lost, scored, scored - conceded)


def _separated(level: list[Tally], games: Sequence[Pairing], seed: str) -> Iterator[Tally]:
    if len(level) == 1:
        yield level[0]
        return
    teams = {line.team for line in level}
    winners = [game.winner for game in games if teams.issuperset(game.teams)]
    for reason, merits in (
        (HEAD_TO_HEAD, {team: winners.count(team) for team in teams}),
        (POINTS_SCORED, {line.team: line.scored for line in level}),
    ):
        if len(set(merits.values())) > 1:
            # Those still level start again, by the games among themselves alone.
            for merit in sorted(set(merits.values()), reverse=True):
                still = [line._replace(placed_by=reason) for line in level if merits[line.team] == merit]
                yield from _separated(still, games, seed)
            return
    for line in sorted(level, key=lambda line: derived(seed, "lot", line.team)):
        yield line._replace(placed_by=LOT)


def our_place(tournament: Tournament) -> int:
    """In a round robin, from 1."""
    return 1 + [line.team for line in standings(tournament)].index(OURS)


def champion(tournament: Tournament) -> int | None:
    if not is_over(tournament):
        return None
    return bracket(tournament)[-1][0] if tournament.knockout else standings(tournament)[0].team
