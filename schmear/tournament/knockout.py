"""A knockout: its bracket, its byes and its consolation, and how results travel along them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from schmear.core.deal import derive_seed
from schmear.tournament.model import Feed, GameResult, Side, Table, Tournament

Column = list[Table]


def laid_out(tournament: Tournament) -> Tournament:
    """Every table to the final. All the byes are in the first round, spread evenly from a place by lot."""
    teams = tournament.present
    slots = _first_tables(len(teams))
    lot = derive_seed(tournament.seed, "byes") % slots
    spread = sorted(range(slots), key=lambda slot: f"{slot ^ lot:08b}"[::-1])
    games = spread[: len(teams) - slots]
    numbered = sorted(range(slots), key=lambda slot: slot not in games)
    first = []
    for slot in range(slots):
        sides = (teams.pop(0),), ((teams.pop(0),) if slot in games else ())
        first.append(Table(0, numbered.index(slot), sides))
    later = _fed_by([Feed(*table.place) for table in first], 1)
    return settled(tournament.keeping((*first, *later)))


def _first_tables(teams: int) -> int:
    return 1 << ((teams - 1).bit_length() - 1)


def _fed_by(feeds: Sequence[Feed], number: int, main: Sequence[Column] = ()) -> Iterator[Table]:
    """A bracket that starts in this round. Given the `main` one, it is the consolation."""
    while len(feeds) > 1:
        slots, first = _first_tables(len(feeds)), len(main[number]) if number < len(main) else 0
        games = len(feeds) - slots
        pairs: list[tuple[Feed | None, Feed | None]] = [
            (feeds[2 * n], feeds[2 * n + 1]) for n in range(games)
        ]
        pairs += [(feed, None) for feed in feeds[2 * games :]]
        tables = [
            Table(number, first + n, feeds=pair, consolation=bool(main)) for n, pair in enumerate(pairs)
        ]
        yield from tables
        feeds, number = [Feed(*table.place) for table in tables], number + 1


def settled(tournament: Tournament) -> Tournament:
    """Seats everybody whose table is known. A result stands only while the same two sides sit there."""
    tournament = _with_consolation(tournament)
    tables: dict[tuple[int, int], Table] = {}
    has_played: dict[Side, int] = {}  # the round of its first game
    for table in tournament.tables:
        if table.round:
            feeders = [tables[feed.round, feed.number] if feed else None for feed in table.feeds]
            first, second = (_comes(*one, has_played) for one in zip(table.feeds, feeders, strict=True))
            if (first, second) != table.sides:
                table = replace(table, sides=(first, second), result=None, kept_game="")
            table = replace(table, waiting=not all(feeder.done for feeder in feeders if feeder))
        if table.is_game:
            for side in table.sides:
                has_played.setdefault(side, table.round)
            table = _conceded(tournament, table)
        tables[table.place] = table
    return replace(tournament, tables=tuple(tables.values()))


def _comes(feed: Feed | None, feeder: Table | None, has_played: dict[Side, int]) -> Side:
    if feed is None or feeder is None:
        return ()
    if not feed.loser:
        return feeder.winners
    return feeder.losers if has_played.get(feeder.losers) == feeder.round else ()


def _conceded(tournament: Tournament, table: Table) -> Table:
    here = [tournament.entrants[team].present for team in table.entrants]
    if table.result or all(here):
        return table
    return replace(table, result=GameResult((0, 0), int(here[1]), walkover=True), kept_game="")


def _with_consolation(tournament: Tournament) -> Tournament:
    """It is for all who lose their first game, which after a bye is in the second round."""
    main = columns(tournament)
    feeds = [Feed(*table.place, loser=True) for table in main[0] if table.is_game]
    for number, table in enumerate(main[1] if len(main) > 2 else ()):
        if not all(feeder.is_game for feeder in main[0][2 * number : 2 * number + 2]):
            feeds.append(Feed(*table.place, loser=True))
    feeds = feeds if tournament.consolation else []
    if set(feeds) == {feed for table in tournament.tables for feed in table.feeds if feed and feed.loser}:
        return tournament
    consolation = _fed_by(feeds, feeds[-1].round + 1, main) if feeds else ()
    return tournament.keeping((*(table for column in main for table in column), *consolation))


def columns(tournament: Tournament, consolation: bool = False) -> list[Column]:
    """A bracket's rounds, the tables of each from top to bottom: two feed one. There may be none."""
    found = []
    column = [table for table in tournament.tables if table.consolation == consolation][-1:]
    while column:
        found.append(column)
        feeds = (feed for table in column for feed in table.feeds if feed and not feed.loser)
        column = [tournament.table_at(feed.round, feed.number) for feed in feeds]
    return found[::-1]
