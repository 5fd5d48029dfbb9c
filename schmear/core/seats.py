"""OLD: use `rules.seating`."""

SEAT_COUNT = 4
SEATS = tuple(range(SEAT_COUNT))
TEAMS = (0, 1)
SEAT_NAMES = ("South", "West", "North", "East")

Pair = tuple[int, ...]  # one number for each team


def team_of(seat: int) -> int:
    return seat % 2


def other_team(team: int) -> int:
    return 1 - team


def seats_of(team: int) -> tuple[int, ...]:
    return tuple(seat for seat in SEATS if team_of(seat) == team)


def partner_of(seat: int) -> int:
    return (seat + 2) % SEAT_COUNT


def left_of(seat: int) -> int:
    return (seat + 1) % SEAT_COUNT


def clockwise_from(seat: int) -> tuple[int, ...]:
    return tuple((seat + step) % SEAT_COUNT for step in SEATS)
