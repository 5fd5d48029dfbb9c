"""A league: a season of fixed teams, whose whole schedule follows from its roster."""

from collections.abc import Collection
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from schmear.tournament import draw, rotations
from schmear.tournament.model import TEAM_COUNTS, Refused, Tournament
from schmear.tournament.rotations import Pair
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import Nights, following


class Fixture(NamedTuple):
    number: int  # from 0
    day: date
    meetings: list[Pair]  # by table; of places on the roster
    byes: set[int]
    night: Tournament | None  # once it has been started


def fixtures(season: Season, nights: Nights) -> list[Fixture]:
    """A night that is moved takes those to come along with it."""
    teams, stored = len(season.roster), {night.id: night for night in nights}
    cycle = teams - 1 + teams % 2 if teams in TEAM_COUNTS else 0
    keys, found = dict(enumerate(season.nights)), list[Fixture]()
    for number in range(max(cycle * season.cycles, len(keys) * bool(cycle))):
        night = stored.get(keys.get(number, ""))
        day = found[-1].day + timedelta(season.days_apart) if found else season.first_night.day
        # Second time round, the teams change sides.
        meetings = [
            (b, a) if number // cycle % 2 else (a, b) for a, b in rotations.round_robin(teams, number)
        ]
        byes = set(range(teams)).difference(*meetings)
        found.append(Fixture(number, night.day if night else day, meetings, byes, night))
    return found


def next_fixture(season: Season, nights: Nights) -> Fixture:
    """Raises Refused."""
    whole = fixtures(season, nights)
    if not whole:
        raise Refused(f"A league needs {TEAM_COUNTS[0]} to {TEAM_COUNTS[-1]} teams on its roster.")
    if all(one.night for one in whole):
        raise Refused("The whole schedule has been played. To go round again, change the season's settings.")
    return next(one for one in whole if not one.night)


def started(
    season: Season, nights: Nights, fixture: Fixture, absent: Collection[int], make_up: bool
) -> tuple[Season, Tournament]:
    """With every game drawn. Those of the `absent` are forfeited, or put off to be made up."""
    night = following(season, nights, fixture.number, fixture.day, [one.name for one in season.roster])
    night = draw.foreseen(draw.with_games(night, [((a,), (b,)) for a, b in fixture.meetings]))
    missed = [table for table in night.tables if table.is_game and set(table.entrants).intersection(absent)]
    without = replace(
        night, entrants=tuple(replace(one, present=n not in absent) for n, one in enumerate(night.entrants))
    )
    night = night.with_tables(
        replace(one, postponed=True) if make_up else without.conceded(one) for one in missed
    )
    keys = (*season.nights[: fixture.number], night.id, *season.nights[fixture.number + 1 :])
    return replace(season, nights=keys), night
