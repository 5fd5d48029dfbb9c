"""The order of the entrants, and who won."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import TypeVar

from schmear.core.deal import derive_seed
from schmear.tournament import knockout
from schmear.tournament.model import Meeting, Ranking, Side, System, Tournament
from schmear.tournament.round_progress import is_complete, played

HEAD_TO_HEAD, LOT, SHARED = "head to head", "the drawing of lots", "a shared place"
POINTS_A_GAME, POINTS_SCORED = "points scored a game", "points scored, without byes"

# In wins. A round robin's byes come out even, and a mixer's fall on good players as often as on bad.
BYE_WORTH = {System.SWISS: 1.0, System.MIXER: 0.5, System.PROGRESSIVE: 0.5}


@dataclass
class EntrantTotals:
    entrant: int
    won: int = 0
    drawn: int = 0
    lost: int = 0
    byes: int = 0
    games: int = 0  # really played: no bye or forfeit is in an average
    won_by_forfeit: int = 0
    scored: int = 0
    difference: int = 0
    wins: float = 0  # with what draws and byes are worth
    points: float = 0  # those scored, with what byes and forfeits are worth
    place: int = 0  # from 1; 0 until there is a result
    placed_by: str = ""  # the tie-break, if it is level with another on the figures

    def a_game(self, total: float) -> float:
        """Rounded as it is shown, so that nobody is parted by what cannot be seen."""
        return round(total / max(self.games, 1), 2)


Line = TypeVar("Line", bound=EntrantTotals)


def standings(tournament: Tournament) -> list[EntrantTotals]:
    lines, games = totals(tournament), played(tournament)
    reach, by_points = _reach(tournament), tournament.ranking is Ranking.POINTS

    def merit(line: EntrantTotals) -> tuple[float, ...]:
        return reach[line.entrant], line.points * by_points, line.wins

    wins = [(game.winners, game.losers) for game in games]
    return ranked(tournament, lines, merit, wins) if games else lines


def totals(tournament: Tournament) -> list[EntrantTotals]:
    """By entrant."""
    lines = [EntrantTotals(entrant) for entrant in range(len(tournament.entrants))]
    # A bye counts once its round has a result, or it would lead the field before a card was played.
    begun = {table.round for table in played(tournament)}
    for table in tournament.tables:
        result = table.result
        for side, entrants in enumerate(table.sides):
            for line in map(lines.__getitem__, entrants):
                if result is None:
                    line.byes += table.is_bye and table.round in begun
                elif result.forfeit:
                    line.won += result.winner == side
                    line.won_by_forfeit += result.winner == side
                    line.lost += result.winner != side
                else:
                    line.games += 1
                    line.won += result.winner == side
                    line.drawn += result.winner is None
                    line.lost += result.winner == 1 - side
                    line.scored += result.scores[side]
                    line.difference += result.scores[side] - result.scores[1 - side]
    draw_worth = 0 if tournament.ranking is Ranking.OUTRIGHT_WINS else 0.5
    bye_worth = BYE_WORTH.get(tournament.system, 0)
    usual = sum(line.scored for line in lines) / max(sum(line.games for line in lines), 1)
    for line in lines:
        line.wins = line.won + draw_worth * line.drawn + bye_worth * line.byes
        average = line.scored / line.games if line.games else usual * (not tournament.breaks_ties_by_totals)
        line.points = round(line.scored + average * (line.byes * bool(bye_worth) + line.won_by_forfeit), 1)
    return lines


def _reach(tournament: Tournament) -> Counter[int]:
    """The rounds that each has come through in a knockout."""
    if not tournament.double_elimination:
        main = [table for table in tournament.tables if tournament.knockout and not table.second_bracket]
        return Counter(team for table in main for team in table.winners)
    losses = Counter(team for table in tournament.tables for team in table.losers)
    last = {team: table.round for table in tournament.tables for team in table.entrants}
    return Counter({team: last[team] if losses[team] > 1 else len(tournament.rounds) for team in last})


def ranked(
    terms: Tournament,
    lines: Sequence[Line],
    merit: Callable[[Line], tuple[float, ...]],
    wins: Sequence[Meeting],
) -> list[Line]:
    """By merit, and score difference; then head to head, by points scored, and by lot or not at all.

    `wins` are the winners and losers of each game, and `terms` says how ties are broken.
    """

    def figures(line: Line) -> tuple[float, ...]:
        return *merit(line), line.difference if terms.breaks_ties_by_totals else line.a_game(line.difference)

    placed: list[Line] = []
    for _, level in groupby(sorted(lines, key=figures, reverse=True), figures):
        for sharing in _separated(terms, list(level), wins):
            placed += [replace(line, place=len(placed) + 1) for line in sharing]
    return placed


def _separated(terms: Tournament, level: list[Line], wins: Sequence[Meeting]) -> Iterator[list[Line]]:
    if len(level) == 1:
        yield level
        return
    tied, by_totals = {line.entrant for line in level}, terms.breaks_ties_by_totals
    wins = [win for win in wins if not tied.isdisjoint(win[1])]
    beat_another = Counter(entrant for winners, _ in wins for entrant in winners)
    scored = {line.entrant: line.scored if by_totals else line.a_game(line.scored) for line in level}
    for reason, merits in (
        (HEAD_TO_HEAD, {entrant: float(beat_another[entrant]) for entrant in tied}),
        (POINTS_SCORED if by_totals else POINTS_A_GAME, scored),
    ):
        if len(set(merits.values())) > 1:
            # Those still level start again, by the games among themselves alone.
            for merit in sorted(set(merits.values()), reverse=True):
                still = [replace(line, placed_by=reason) for line in level if merits[line.entrant] == merit]
                yield from _separated(terms, still, wins)
            return
    by_lot = sorted(level, key=lambda line: derive_seed(terms.seed, "lot", line.entrant))
    if terms.shares_places:
        yield [replace(line, placed_by=SHARED) for line in by_lot]
    else:
        yield from ([replace(line, placed_by=LOT)] for line in by_lot)


def places(tournament: Tournament) -> dict[int, int]:
    """Of each entrant, from 1."""
    return {line.entrant: line.place or row for row, line in enumerate(standings(tournament), 1)}


def champions(tournament: Tournament) -> Side:
    """A knockout has one as soon as its final is played, though the consolation may go on."""
    if tournament.knockout:
        return knockout.columns(tournament)[-1][0].winners if tournament.tables else ()
    decided = is_complete(tournament) and tournament.system is not System.LEAGUE  # which has a season's only
    return tuple(line.entrant for line in standings(tournament) if line.place == 1) if decided else ()


def champion(tournament: Tournament) -> int | None:
    """Of a cup, where no place is shared."""
    return next(iter(champions(tournament)), None)
