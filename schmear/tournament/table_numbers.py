"""Which table in the hall each game of a knockout is played at.

Games of different rounds can be played at once, so two share a table only if one must wait for the other.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from schmear.tournament.model import SITTING_OUT, Place, Table


def numbered(tables: Sequence[Table]) -> tuple[Table, ...]:
    """A game keeps the table that it has, if it can."""
    earlier: dict[Place, set[Place]] = defaultdict(set)  # the tables that each must wait for
    coming: dict[Place, int] = defaultdict(int)  # how many of its sides are there, or may yet come
    to_play: set[Place] = set()
    for table in tables:
        for side, feed in zip(table.sides, table.feeds, strict=True):
            expected = feed and feed.place in to_play and coming[feed.place] > feed.loser
            coming[table.place] += bool(side or expected)
            earlier[table.place] |= {feed.place, *earlier[feed.place]} if feed else set()
        to_play |= set() if table.done else {table.place}
    users: dict[int, list[Place]] = defaultdict(list)
    numbers: dict[Place, int] = {}

    def take(place: Place, number: int | None) -> bool:
        if number is None or number == SITTING_OUT:
            return False
        if all(place in earlier[other] or other in earlier[place] for other in users[number]):
            users[number].append(place)
            numbers[place] = number
        return place in numbers

    games = [table for table in tables if coming[table.place] == 2]
    for table in [table for table in games if not take(table.place, table.hall_number)]:
        next(number for number in count() if take(table.place, number))
    return tuple(replace(table, hall_number=numbers.get(table.place, SITTING_OUT)) for table in tables)
