"""The order of the entrants, and who won."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from schmear.core.deal import derive_seed
from schmear.tournament import knockout
from schmear.tournament.model import Ranking, System, Table, Tournament
from schmear.tournament.schedule import is_over, played

HEAD_TO_HEAD, POINTS_SCORED, LOT = "head to head", "points scored", "the drawing of lots"

# In wins. A round robin's byes come out even, and a mixer's fall on good players as often as on bad.
BYE_WORTH = {System.SWISS: 1.0, System.MIXER: 0.5}


@dataclass
class EntrantTotals:
    entrant: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    scored: int = 0
    difference: int = 0
    wins: float = 0  # with what draws and byes are worth
    points: float = 0  # those scored, with what byes are worth
    placed_by: str = ""  # the tie-break, if it is level with another on the figures


def standings(tournament: Tournament) -> list[EntrantTotals]:
    """By wins or points, and score difference; then head to head, by points scored, and by lot."""
    lines, games = _lines(tournament), played(tournament)
    if not games:
        return lines
    reach = _reach(tournament)

    def merit(line: EntrantTotals) -> tuple[float, ...]:
        points = line.points if tournament.ranking is Ranking.POINTS else 0
        return -reach[line.entrant], -points, -line.wins, -line.difference

    groups = groupby(sorted(lines, key=merit), merit)
    return [line for _, level in groups for line in _separated(list(level), games, tournament.seed)]


def _lines(tournament: Tournament) -> list[EntrantTotals]:
    lines = [EntrantTotals(entrant) for entrant in range(len(tournament.entrants))]
    # A bye counts once its round has a result, or it would lead the field before a card was played.
    begun = {table.round for table in played(tournament)}
    for table in tournament.tables:
        for side, entrants in enumerate(table.sides):
            for line in map(lines.__getitem__, entrants):
                line.byes += table.is_bye and table.round in begun
                if result := table.result:
                    line.won += result.winner == side
                    line.drawn += result.winner is None
                    line.lost += result.winner == 1 - side
                    line.scored += result.scores[side]
                    line.difference += result.scores[side] - result.scores[1 - side]
    draw_worth = 0 if tournament.ranking is Ranking.OUTRIGHT_WINS else 0.5
    for line in lines:
        line.wins = line.won + draw_worth * line.drawn + BYE_WORTH.get(tournament.system, 0) * line.byes
        average = line.scored / max(line.won + line.drawn + line.lost, 1)
        line.points = round(line.scored + average * line.byes * (tournament.system in BYE_WORTH), 1)
    return lines


def _reach(tournament: Tournament) -> Counter[int]:
    """The rounds that each has come through in a knockout's main bracket."""
    main = [table for table in tournament.tables if tournament.knockout and not table.consolation]
    return Counter(team for table in main for team in table.winners)


def _separated(level: list[EntrantTotals], games: Sequence[Table], seed: str) -> Iterator[EntrantTotals]:
    if len(level) == 1:
        yield level[0]
        return
    tied = {line.entrant for line in level}
    games = [game for game in games if tied.intersection(game.losers)]
    beat_another = Counter(entrant for game in games for entrant in game.winners)
    for reason, merits in (
        (HEAD_TO_HEAD, {entrant: beat_another[entrant] for entrant in tied}),
        (POINTS_SCORED, {line.entrant: line.scored for line in level}),
    ):
        if len(set(merits.values())) > 1:
            # Those still level start again, by the games among themselves alone.
            for merit in sorted(set(merits.values()), reverse=True):
                still = [replace(line, placed_by=reason) for line in level if merits[line.entrant] == merit]
                yield from _separated(still, games, seed)
            return
    for line in sorted(level, key=lambda line: derive_seed(seed, "lot", line.entrant)):
        yield replace(line, placed_by=LOT)


def places(tournament: Tournament) -> dict[int, int]:
    """Of each entrant, from 1."""
    return {line.entrant: place for place, line in enumerate(standings(tournament), 1)}


def champion(tournament: Tournament) -> int | None:
    """A knockout has one as soon as its final is played, though the consolation may go on."""
    if tournament.knockout:
        return next(iter(knockout.columns(tournament)[-1][0].winners), None) if tournament.tables else None
    return standings(tournament)[0].entrant if is_over(tournament) and played(tournament) else None
