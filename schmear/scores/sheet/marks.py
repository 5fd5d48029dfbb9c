"""What stands for a team in a narrow column."""

import re
from collections.abc import Sequence

_COMPASS = re.compile("(North|South)(east|west)?|East|West")
_WHOLE = 5  # letters: so short a name needs no shortening


def team_marks(teams: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """From each team's players: initials, or for one player the start of the name. Else A, B, C."""
    parts = [[_short(name, alone=len(players) == 1) for name in players] for players in teams]
    apart = len({tuple(sorted(map(str.casefold, team))) for team in parts}) == len(teams)
    if apart and all(part[0].isalpha() for team in parts for part in team):
        return tuple(("+" if len(team) == 2 else "").join(team) for team in parts)
    return tuple(chr(ord("A") + team) for team in range(len(teams)))


def _short(name: str, alone: bool) -> str:
    if _COMPASS.fullmatch(name):
        return name[0] + name[5:6].upper()
    if not alone:
        return name[0].upper()
    return name if len(name) <= _WHOLE else name[:3].strip()
