"""Drawing the next round."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import chain, combinations

from schmear.tournament import knockout, mixer, progressive, rotations, round_progress, tally_cards
from schmear.tournament.fixed_seats import with_fixed_seats
from schmear.tournament.lots import by_lot
from schmear.tournament.matching import REPEAT, with_foresight
from schmear.tournament.model import (
    PEOPLE_COUNTS,
    SITTING_OUT,
    TEAM_COUNTS,
    Meeting,
    Ranking,
    Refused,
    Side,
    System,
    Table,
    Tournament,
)
from schmear.tournament.rotations import Pair
from schmear.tournament.round_progress import ordered
from schmear.tournament.standings import standings
from schmear.tournament.wording import entrants_counted

_WIN_APART = 10**5  # more than any gap in places costs


def allowed_counts(tournament: Tournament) -> range:
    return PEOPLE_COUNTS if tournament.mixer else TEAM_COUNTS


def why_no_draw(tournament: Tournament) -> str | None:
    count, allowed = len(tournament.in_draw), allowed_counts(tournament)
    # Once it is under way, one table is enough.
    least = 2 * tournament.side_size if tournament.tables else allowed[0]
    if least <= count <= allowed[-1]:
        return None
    kind = "A mixer" if tournament.mixer else "A tournament"
    limit = "needs at least" if count < least else "takes at most"
    wanted = entrants_counted(tournament, least if count < least else allowed[-1])
    return f"{kind} {limit} {wanted}, and there {'is' if count == 1 else 'are'} {count or 'none'}."


def with_next_round(tournament: Tournament) -> Tournament:
    """A knockout's first draw is its only one. Raises Refused."""
    if reason := why_no_draw(tournament):
        raise Refused(reason)
    drawn = _with_round(tournament)
    return with_plan(drawn) if len(drawn.plan) < len(drawn.rounds) else drawn


def with_plan(tournament: Tournament) -> Tournament:
    """A mixer with its rounds to come settled, so that a change in its field disturbs few of them."""
    if tournament.system is not System.MIXER or not tournament.tables or why_no_draw(tournament):
        return tournament

    def by_number(tables: list[Table]) -> tuple[Side, ...]:
        fours = {table.number: table.entrants for table in tables}
        return tuple(fours.get(number, ()) for number in range(max(fours) + 1))

    whole = foreseen(tournament)
    cards = tournament.tally_cards if tournament.plan else (*tally_cards.marks(whole).values(),)
    return replace(tournament, plan=tuple(map(by_number, whole.rounds)), tally_cards=cards)


def foreseen(tournament: Tournament) -> Tournament:
    """With the rounds to come, where results do not decide them. They hold if nobody comes or goes."""
    if tournament.system in (System.ROUND_ROBIN, System.MIXER, System.LEAGUE):
        while round_progress.has_more_to_draw(tournament) and not why_no_draw(tournament):
            tournament = _with_round(tournament)
    return tournament


def _with_round(tournament: Tournament) -> Tournament:
    if not tournament.tables and not tournament.cup and not tournament.seeded:
        tournament = replace(tournament, entrants=tuple(by_lot(tournament.entrants, tournament.seed, "draw")))
    if tournament.knockout:
        return knockout.laid_out(tournament)
    return with_games(tournament, _GAMES[tournament.system](tournament))


def with_games(tournament: Tournament, games: Iterable[Meeting]) -> Tournament:
    """As its next round, in which everybody else has a bye."""
    number = len(tournament.rounds)
    tables = [Table(number, place, sides) for place, sides in enumerate(games) if all(sides)]
    tables = [tournament.conceded(table) for table in with_fixed_seats(tournament, tables)]
    playing = {entrant for table in tables for entrant in table.entrants}
    if byes := tuple(entrant for entrant in tournament.present if entrant not in playing):
        tables.append(Table(number, SITTING_OUT, (byes, ())))
    return replace(tournament.with_tables(tables), clock=tournament.clock.reset())


def _round_robin(tournament: Tournament) -> list[Meeting]:
    number, met = len(tournament.rounds), round_progress.opponents(tournament)
    plan = rotations.round_robin(len(tournament.entrants), number)
    if round_progress.as_rotated(tournament, met, rotations.round_robin):
        return _between(plan)
    planned = {ordered(*pair) for pair in plan}
    unmet = set(round_progress.unmet(tournament))
    to_play = Counter(chain(*unmet))

    def cost(pair: Pair) -> int:
        """Those with the most games still to play go first."""
        return -2 * (to_play[pair[0]] + to_play[pair[1]]) - (pair in planned) if pair in unmet else 0

    return _between(pair for pair in _paired(tournament, cost) if pair in unmet)


def _swiss(tournament: Tournament) -> list[Meeting]:
    lines = [line for line in standings(tournament) if tournament.entrants[line.entrant].present]
    places = {line.entrant: place for place, line in enumerate(lines)}
    wins = {line.entrant: round(2 * line.wins) * (tournament.ranking is not Ranking.POINTS) for line in lines}
    bye, behind = len(tournament.entrants), round_progress.games_behind(tournament)
    lowest = next(line.entrant for line in reversed(lines) if not behind[line.entrant])

    def cost(pair: Pair) -> int:
        first, second = pair
        if second == bye:
            return 0
        return _WIN_APART * (wins[first] - wins[second]) ** 2 + (places[first] - places[second]) ** 2

    pairs = _paired(tournament, cost, (lowest, bye) if len(lines) % 2 else None)
    return _between(sorted(pairs, key=lambda pair: min(map(places.__getitem__, pair))))


def _paired(tournament: Tournament, cost: Callable[[Pair], int], given: Pair | None = None) -> list[Pair]:
    """In an odd field the bye is one more team, which those who have sat out have met."""
    met, teams, bye = round_progress.opponents(tournament), tournament.in_draw, len(tournament.entrants)
    if len(teams) % 2:
        met.update((team, bye) for team, behind in round_progress.games_behind(tournament).items() if behind)
        teams.append(bye)
    costs = {pair: REPEAT * met[pair] + cost(pair) for pair in combinations(teams, 2)}
    rounds_after = max(round_progress.round_count(tournament) - len(tournament.rounds) - 1, 0)
    return [pair for pair in with_foresight(costs, rounds_after, given) if bye not in pair]


def _same_again(tournament: Tournament) -> list[Meeting]:
    games = {table.number: table.sides for table in tournament.rounds[-1] if table.is_game}
    return [games.get(number, ((), ())) for number in range(max(games, default=0) + 1)]


def _between(pairs: Iterable[Pair]) -> list[Meeting]:
    return [((first,), (second,)) for first, second in pairs]


_GAMES = {
    System.ROUND_ROBIN: _round_robin,
    System.SWISS: _swiss,
    System.MIXER: mixer.next_games,
    System.PROGRESSIVE: progressive.next_games,
    System.LEAGUE: _same_again,
}
