"""The kernel is laid out for four seats in two teams."""

SEATS = range(4)
TEAMS = range(2)


def team_of(seat: int) -> int:
    return seat % 2


def other_team(team: int) -> int:
    return 1 - team
