"""Drawing the next round."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, combinations, product

from schmear.tournament import knockout, rotations, schedule
from schmear.tournament.lots import by_lot
from schmear.tournament.matching import REPEAT, cheapest, with_foresight
from schmear.tournament.model import (
    PEOPLE_COUNTS,
    SITTING_OUT,
    TEAM_COUNTS,
    Ranking,
    Refused,
    Side,
    System,
    Table,
    Tournament,
)
from schmear.tournament.rotations import Pair
from schmear.tournament.schedule import ordered
from schmear.tournament.standings import standings
from schmear.tournament.wording import entrants_counted

Meeting = tuple[Side, Side]

_WIN_APART = 10**5  # more than any gap in places costs
_CHOICE_ENOUGH = 40  # sides. More find their opponents in two halves, which is several times quicker.


def allowed_counts(tournament: Tournament) -> range:
    return PEOPLE_COUNTS if tournament.mixer else TEAM_COUNTS


def why_no_draw(tournament: Tournament) -> str | None:
    count, allowed = len(tournament.present), allowed_counts(tournament)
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
    if not tournament.tables and not tournament.cup:
        tournament = replace(tournament, entrants=tuple(by_lot(tournament.entrants, tournament.seed, "draw")))
    if tournament.knockout:
        return knockout.laid_out(tournament)
    number = len(tournament.rounds)
    games = _GAMES[tournament.system](tournament)
    tables = [Table(number, place, sides) for place, sides in enumerate(games)]
    playing = {entrant for table in tables for entrant in table.entrants}
    if byes := tuple(entrant for entrant in tournament.present if entrant not in playing):
        tables.append(Table(number, SITTING_OUT, (byes, ())))
    return tournament.with_tables(tables)


def foreseen(tournament: Tournament) -> Tournament:
    """With the rounds to come, where results do not decide them. They hold if nobody comes or goes."""
    if tournament.system in (System.ROUND_ROBIN, System.MIXER):
        while schedule.has_more_to_draw(tournament) and not why_no_draw(tournament):
            tournament = with_next_round(tournament)
    return tournament


def _round_robin(tournament: Tournament) -> list[Meeting]:
    number, met = len(tournament.rounds), schedule.opponents(tournament)
    plan = rotations.round_robin(len(tournament.entrants), number)
    if _as_planned(tournament, met, rotations.round_robin):
        return _between(plan)
    planned = {ordered(*pair) for pair in plan}
    unmet = set(schedule.unmet(tournament))
    to_play = Counter(chain(*unmet))

    def cost(pair: Pair) -> int:
        """Those with the most games still to play go first."""
        return -2 * (to_play[pair[0]] + to_play[pair[1]]) - (pair in planned) if pair in unmet else 0

    return _between(pair for pair in _paired(tournament, cost) if pair in unmet)


def _swiss(tournament: Tournament) -> list[Meeting]:
    lines = [line for line in standings(tournament) if tournament.entrants[line.entrant].present]
    places = {line.entrant: place for place, line in enumerate(lines)}
    wins = {line.entrant: round(2 * line.wins) * (tournament.ranking is not Ranking.POINTS) for line in lines}
    # The bye stands at the foot, so the last team that has had none gets it.
    bye = len(tournament.entrants)
    places[bye], wins[bye] = len(lines), min(wins.values())

    def cost(pair: Pair) -> int:
        first, second = pair
        return _WIN_APART * (wins[first] - wins[second]) ** 2 + (places[first] - places[second]) ** 2

    return _between(sorted(_paired(tournament, cost), key=lambda pair: min(map(places.__getitem__, pair))))


def _paired(tournament: Tournament, cost: Callable[[Pair], int]) -> list[Pair]:
    """In an odd field the bye is one more team, which those who have sat out have met."""
    met, teams, bye = schedule.opponents(tournament), tournament.present, len(tournament.entrants)
    if len(teams) % 2:
        met.update((team, bye) for team, behind in _games_behind(tournament).items() if behind)
        teams.append(bye)
    costs = {pair: REPEAT * met[pair] + cost(pair) for pair in combinations(teams, 2)}
    rounds_after = max(schedule.round_count(tournament) - len(tournament.rounds) - 1, 0)
    return [pair for pair in with_foresight(costs, rounds_after) if bye not in pair]


def _mixer(tournament: Tournament) -> list[Meeting]:
    partners, opponents = schedule.partners(tournament), schedule.opponents(tournament)
    sides: Sequence[Side]
    if _as_planned(tournament, partners, rotations.partnerships):
        sides = rotations.partnerships(len(tournament.entrants), len(tournament.rounds))
    else:
        sides = _fresh_partners(tournament, partners)
    sides = by_lot(sides, tournament.seed, "tables", len(tournament.rounds))

    def cost(first: int, second: int) -> int:
        across = (ordered(*pair) for pair in product(sides[first], sides[second]))
        return sum(4 * opponents[pair] ** 2 + partners[pair] for pair in across)

    places, half = range(len(sides)), len(sides) // 4 * 2
    groups = (places,) if len(sides) <= _CHOICE_ENOUGH else (places[:half], places[half:])
    tables = (cheapest({pair: cost(*pair) for pair in combinations(group, 2)}) for group in groups)
    return [(sides[first], sides[second]) for first, second in chain(*tables)]


def _fresh_partners(tournament: Tournament, partners: Counter[Pair]) -> list[Pair]:
    """Each bye is one more person, whose partner sits out. Fair byes come before fresh partners."""
    people, behind = tournament.present, _games_behind(tournament)
    byes = range(len(tournament.entrants), len(tournament.entrants) + len(people) % 4)
    costs = {pair: partners[pair] ** 2 for pair in combinations(people, 2)}
    costs |= {(person, bye): REPEAT * behind[person] for person in people for bye in byes}
    return [pair for pair in cheapest(costs) if pair[1] not in byes]


def _games_behind(tournament: Tournament) -> dict[int, int]:
    """Rounds that were missed count as byes do, so that a late arrival is not the first to sit out."""
    games = Counter(entrant for table in schedule.games(tournament) for entrant in table.entrants)
    most = max(games[entrant] for entrant in tournament.present)
    return {entrant: most - games[entrant] for entrant in tournament.present}


def _as_planned(tournament: Tournament, met: Counter[Pair], plan: Callable[[int, int], list[Pair]]) -> bool:
    size = len(tournament.entrants)
    so_far = (ordered(*pair) for number in range(len(tournament.rounds)) for pair in plan(size, number))
    return len(tournament.present) == size and met == Counter(so_far)


def _between(pairs: Iterable[Pair]) -> list[Meeting]:
    return [((first,), (second,)) for first, second in pairs]


_GAMES = {System.ROUND_ROBIN: _round_robin, System.SWISS: _swiss, System.MIXER: _mixer}
