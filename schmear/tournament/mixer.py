"""A mixer's rounds. They are all planned at the first draw, so that people can have them on a card."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain, combinations, product

from schmear.tournament import rotations, round_progress
from schmear.tournament.lots import by_lot
from schmear.tournament.matching import REPEAT, cheapest
from schmear.tournament.model import Meeting, Side, Tournament
from schmear.tournament.rotations import Pair
from schmear.tournament.round_progress import ordered

_CHOICE_ENOUGH = 40  # sides. More find their opponents in two halves, which is several times quicker.
_BOTH_FIXED = 10**6  # the cost of a table with two people who cannot move


def next_games(tournament: Tournament) -> list[Meeting]:
    """By table. One that is not used has nobody."""
    return (_mended if len(tournament.rounds) < len(tournament.plan) else _drawn)(tournament)


def _drawn(tournament: Tournament) -> list[Meeting]:
    partners, opponents = round_progress.partners(tournament), round_progress.opponents(tournament)
    apart = set(combinations(tournament.fixed_tables, 2))
    sides: Sequence[Side]
    if not apart and round_progress.as_rotated(tournament, partners, rotations.partnerships):
        sides = rotations.partnerships(len(tournament.entrants), len(tournament.rounds))
    else:
        sides = _fresh_partners(tournament, partners, apart)
    sides = by_lot(sides, tournament.seed, "tables", len(tournament.rounds))

    def cost(first: int, second: int) -> int:
        across = (ordered(*pair) for pair in product(sides[first], sides[second]))
        return sum(4 * opponents[one] ** 2 + partners[one] + _BOTH_FIXED * (one in apart) for one in across)

    places, half = range(len(sides)), len(sides) // 4 * 2
    groups = (places,) if len(sides) <= _CHOICE_ENOUGH else (places[:half], places[half:])
    tables = (cheapest({pair: cost(*pair) for pair in combinations(group, 2)}) for group in groups)
    return [(sides[first], sides[second]) for first, second in chain(*tables)]


def _fresh_partners(tournament: Tournament, partners: Counter[Pair], apart: set[Pair]) -> list[Pair]:
    """Each bye is one more person, whose partner sits out. Fair byes come before fresh partners."""
    people, behind = tournament.present, round_progress.games_behind(tournament)
    byes = range(len(tournament.entrants), len(tournament.entrants) + len(people) % 4)
    costs = {pair: partners[pair] ** 2 + _BOTH_FIXED * (pair in apart) for pair in combinations(people, 2)}
    costs |= {(person, bye): REPEAT * behind[person] for person in people for bye in byes}
    return [pair for pair in cheapest(costs) if pair[1] not in byes]


def _mended(tournament: Tournament) -> list[Meeting]:
    """The planned round for those who are here now, with as few tables changed as fair byes allow."""
    number, behind = len(tournament.rounds), round_progress.games_behind(tournament)
    planned, past = tournament.plan[number], round_progress.partners(tournament)
    met = past + _partners_in(tournament.plan[number + 1 :])
    unplanned = past - _partners_in(tournament.plan[:number])
    tables = [list(four) for four in planned]
    idle = [person for person in behind if not any(person in four for four in planned)]

    def empty_seats(four: list[int]) -> list[int]:
        return [seat for seat, person in enumerate(four) if person not in behind]

    def repeats(person: int, four: list[int], seat: int) -> int:
        return met[ordered(person, four[seat ^ 1])]

    while sum(len(empty_seats(four)) for four in tables) > len(idle):
        emptiest = max(tables, key=lambda four: len(empty_seats(four)))
        idle += [person for person in emptiest if person in behind]
        emptiest.clear()
    for four in tables:
        for seat in empty_seats(four):
            *_, four[seat] = min((-behind[person], repeats(person, four, seat), person) for person in idle)
            idle.remove(four[seat])
    idle.sort(key=lambda person: -behind[person])
    while len(idle) >= 4:
        tables += [] if [] in tables else [[]]
        tables[tables.index([])], idle = idle[:4], idle[4:]
    for person in idle:  # who must not sit out again before others have
        seats = [
            (behind[other], repeats(person, four, seat), tuple(four) in planned, table, seat)
            for table, four in enumerate(tables)
            for seat, other in enumerate(four)
            if behind[other] < behind[person]
        ]
        if seats:
            *_, table, seat = min(seats)
            tables[table][seat] = person
    return [
        (one[:2], one[2:])
        if not one or (one in planned and not unplanned & _partners_in([[one]]))
        else with_fresh_partners(one, met)
        for one in map(tuple, tables)
    ]


def _partners_in(rounds: Iterable[Iterable[Side]]) -> Counter[Pair]:
    return Counter(ordered(*four[n : n + 2]) for four in chain(*rounds) if four for n in (0, 2))


def with_fresh_partners(four: Side, met: Counter[Pair]) -> Meeting:
    """As they sit, unless another way of sitting has fewer old partners."""
    a, b, c, d = four
    ways = (((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c)))
    return min(ways, key=lambda sides: sum(met[ordered(*side)] for side in sides))
