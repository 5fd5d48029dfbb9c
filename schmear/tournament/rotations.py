"""The perfect schedules, which hold for as long as nobody comes, goes or changes seats."""

Pair = tuple[int, int]


def round_robin(size: int, number: int) -> list[Pair]:
    """A round's games, by the circle method. In an odd field, the bye is the place of a team to come."""
    return [pair for pair in _circle(size + size % 2, number) if size not in pair]


def partnerships(size: int, number: int) -> list[Pair]:
    """A round of a mixer. No pair comes again until all have come, and nobody is ever two games behind.

    Where more than one must sit out, every pair is put in one long queue, in which nobody stands twice
    within a round's length, and each round takes the next so many.
    """
    if size % 4 < 2:
        return round_robin(size, number)
    wanted = size // 4 * 2
    pair_at = _walecki_pair if size % 2 else _circle_pair
    return [pair_at(size, place) for place in range(number * wanted, (number + 1) * wanted)]


def _circle(size: int, number: int) -> list[Pair]:
    return [_circle_pair(size, number * size // 2 + table) for table in range(size // 2)]


def _circle_pair(size: int, place: int) -> Pair:
    """The first entrant stays put, and the others move round it."""
    number, table = divmod(place, size // 2)
    # Each sits on either side equally often, which matters when every table has the same cards.
    first, second = (1 + (number + step) % (size - 1) for step in (table, -table))
    return (first if table else 0), second


def _walecki_pair(size: int, place: int) -> Pair:
    """An odd number of people stand in Walecki's zigzag rings. Twice round a ring pairs all neighbours."""
    ring, pair = divmod(place, size)

    def person(step: int) -> int:
        zigzag = step // 2 * (-1 if step % 2 else 1)
        return 1 + (ring + zigzag) % (size - 1) if step else 0

    return person(2 * pair % size), person((2 * pair + 1) % size)
