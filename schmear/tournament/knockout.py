"""A knockout: how results travel along its brackets."""

from collections import Counter
from dataclasses import replace

from schmear.tournament import brackets
from schmear.tournament.brackets import Column
from schmear.tournament.model import Feed, Place, SecondChance, Side, Table, Tournament
from schmear.tournament.table_numbers import numbered


def laid_out(tournament: Tournament) -> Tournament:
    """Every table to the final."""
    return settled(replace(tournament.keeping(brackets.main_bracket(tournament)), struck_out=()))


def settled(tournament: Tournament) -> Tournament:
    """Seats everybody whose table is known. A result stands only while the same two sides sit there."""
    tables: dict[Place, Table] = {}
    struck_out = {(table.place, table.sides): table for table in tournament.struck_out}
    strikes: Counter[Side] = Counter()  # with more than one, a loser has no second chance
    chance_at: set[Place] = set()  # the tables whose losers have one
    for table in _with_second_bracket(tournament):
        if table.round:
            feeders = [tables[feed.place] if feed else None for feed in table.feeds]
            first, second = (_comes(*one, chance_at) for one in zip(table.feeds, feeders, strict=True))
            if (first, second) != table.sides:
                if table.result and not table.result.forfeit:
                    struck_out[table.place, table.sides] = table
                earlier = struck_out.pop((table.place, (first, second)), Table(*table.place))
                table = replace(table, sides=(first, second), result=earlier.result)
                table = replace(table, kept_game=earlier.kept_game)
            table = replace(table, waiting=not all(feeder.done for feeder in feeders if feeder))
        tables[table.place] = table = tournament.conceded(table)
        if table.is_game:
            strikes.update([table.losers] if tournament.double_elimination else table.sides)
            chance_at |= {table.place} if strikes[table.losers] == 1 else set()
    if tournament.double_elimination and not table.is_game:
        del tables[table.place]  # the final need not be played again
    return replace(tournament, tables=numbered([*tables.values()]), struck_out=(*struck_out.values(),))


def _comes(feed: Feed | None, feeder: Table | None, chance_at: set[Place]) -> Side:
    if feed is None or feeder is None:
        return ()
    if not feed.loser:
        return feeder.winners
    return feeder.losers if feeder.place in chance_at else ()


def _with_second_bracket(tournament: Tournament) -> list[Table]:
    """The one that is there stays, with any seats changed by hand, while it is for the same losers."""
    main = columns(tournament)[: main_rounds(tournament)]
    wanted = [table for column in main for table in column]
    if tournament.second_chance is not SecondChance.NONE:
        wanted += (brackets.losers_bracket if tournament.double_elimination else brackets.consolation)(main)
    last = max(table.round for table in wanted)
    there = [table for table in tournament.tables if table.round <= last]
    same = _losers_fed(there) == _losers_fed(wanted) and len(there) == len(wanted)
    tables = there if same else sorted(wanted, key=lambda table: table.place)
    if not tournament.double_elimination:
        return tables
    again = [table for table in tournament.tables if table.round > last and same]
    return tables + (again or [Table(last + 1, 0, feeds=(Feed(last, 0, loser=True), Feed(last, 0)))])


def _losers_fed(tables: list[Table]) -> set[Feed]:
    return {feed for table in tables for feed in table.feeds if feed and feed.loser}


def main_rounds(tournament: Tournament) -> int:
    """How many it takes to leave one team unbeaten."""
    return len(tournament.rounds[0]).bit_length()


def columns(tournament: Tournament, second_bracket: bool = False) -> list[Column]:
    """A bracket's rounds, the tables of each from top to bottom. There may be none."""
    found = []
    column = [table for table in tournament.tables if table.second_bracket == second_bracket][-1:]
    while column:
        found.append(column)
        feeds = (feed for table in column for feed in table.feeds if feed and not feed.loser)
        feeders = (tournament.table_at(*feed.place) for feed in feeds)
        column = [table for table in feeders if table.second_bracket == second_bracket]
    return found[::-1]
