"""The shapes of a knockout: its first round, and which tables feed which in each bracket."""

from collections.abc import Iterator, Sequence

from schmear.core.deal import derive_seed
from schmear.tournament.model import Feed, Side, Table, Tournament

Column = list[Table]


def main_bracket(tournament: Tournament) -> list[Table]:
    """All the byes are in the first round, whose games are numbered first."""
    teams = tournament.present
    slots = _by_seed(teams) if tournament.seeded else _by_lot(teams, tournament.seed)
    numbered = sorted(range(len(slots)), key=lambda slot: not all(slots[slot]))
    first = [Table(0, numbered.index(slot), sides) for slot, sides in enumerate(slots)]
    return [*first, *_fed_by([Feed(*table.place) for table in first], 1)]


def _by_lot(teams: list[int], seed: str) -> list[tuple[Side, Side]]:
    """The byes are spread evenly, from a place by lot."""
    slots, waiting = _first_tables(len(teams)), iter(teams)
    lot = derive_seed(seed, "byes") % slots
    spread = sorted(range(slots), key=lambda slot: f"{slot ^ lot:08b}"[::-1])
    games = spread[: len(teams) - slots]
    return [((next(waiting),), (next(waiting),) if slot in games else ()) for slot in range(slots)]


def _by_seed(teams: list[int]) -> list[tuple[Side, Side]]:
    """The best meet the worst, or have the byes, and meet each other as late as can be."""
    order = [0]
    while len(order) < len(teams):
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    sides = [tuple(teams[seed : seed + 1]) for seed in order]
    return list(zip(sides[::2], sides[1::2], strict=True))


def _first_tables(teams: int) -> int:
    return 1 << ((teams - 1).bit_length() - 1)


def _fed_by(feeds: Sequence[Feed], number: int, main: Sequence[Column] = ()) -> Iterator[Table]:
    """A bracket that starts in this round. Given the `main` one, it is the consolation."""
    while len(feeds) > 1:
        games = len(feeds) - _first_tables(len(feeds))
        pairs = [*_in_pairs(feeds[: 2 * games]), *((feed, None) for feed in feeds[2 * games :])]
        tables = _column(pairs, number, main)
        yield from tables
        feeds, number = [Feed(*table.place) for table in tables], number + 1


def _in_pairs(feeds: Sequence[Feed]) -> list[tuple[Feed, Feed]]:
    return list(zip(feeds[::2], feeds[1::2], strict=True))


def _column(pairs: Sequence[tuple[Feed, Feed | None]], number: int, main: Sequence[Column]) -> Column:
    first = len(main[number]) if number < len(main) else 0
    return [Table(number, first + n, feeds=pair, second_bracket=bool(main)) for n, pair in enumerate(pairs)]


def consolation(main: Sequence[Column]) -> list[Table]:
    """It is for all who lose their first game, which after a bye is in the second round."""
    feeds = [Feed(*table.place, loser=True) for table in main[0] if table.is_game]
    for number, table in enumerate(main[1] if len(main) > 2 else ()):
        if not all(feeder.is_game for feeder in main[0][2 * number : 2 * number + 2]):
            feeds.append(Feed(*table.place, loser=True))
    return list(_fed_by(feeds, feeds[-1].round + 1, main))


def losers_bracket(main: Sequence[Column]) -> list[Table]:
    """With the final, between the winners of the two brackets. Its teams play off, then meet new losers."""
    columns: list[Column] = []
    feeds = [Feed(*table.place, loser=True) for table in main[0]]
    for number, beaten_in in enumerate(main[1:]):
        columns.append(_column(_in_pairs(feeds), len(columns) + 1, main))
        # From alternate ends, which puts off a rematch.
        dropping = [Feed(*table.place, loser=True) for table in beaten_in][:: 1 if number % 2 else -1]
        pairs = [(Feed(*table.place), feed) for table, feed in zip(columns[-1], dropping, strict=True)]
        columns.append(_column(pairs, len(columns) + 1, main))
        feeds = [Feed(*table.place) for table in columns[-1]]
    final = Table(len(columns) + 1, 0, feeds=(Feed(*main[-1][0].place), feeds[0]))
    return [*(table for column in columns for table in column), final]
