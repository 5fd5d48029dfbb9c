"""Seasons and leagues."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import Any

from schmear.core.deal import derive_seed
from schmear.storage.store import Store
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Ranking, System, Tournament
from schmear.tournament.season import league
from schmear.tournament.season.model import Counting, Member, Season
from schmear.tournament.season.nights import following, next_day, with_night
from schmear.tournament.season.stored import seasons_in
from screens.driver import Driver
from screens.nights import night, played
from screens.tournament import MIXER, SWISS, open_list

Whole = tuple[Season, list[Tournament]]
LEAGUE = System.LEAGUE


def season_of(system: System, size: int, weeks: int, rounds: int = 3, **more: Any) -> Whole:
    """On each night about one in eight stays at home."""
    first = night(
        system, size, rounds, title="Winter at the Legion", ranking=more.pop("ranking", Ranking.WINS)
    )
    roster = tuple(Member(entrant.name) for entrant in first.entrants)
    season = Season("season", replace(first, id="season", entrants=()), roster=roster, updated=1.79e9, **more)
    nights: list[Tournament] = []
    for week in range(weeks):
        absent = [n for n in range(size) if derive_seed(week, n) % 8 == 0][: size // 4]
        if season.league:
            season, new = league.started(season, nights, league.next_fixture(season, nights), absent, False)
        else:
            names = [member.name for n, member in enumerate(roster) if n not in absent]
            new = following(season, nights, week, next_day(season, nights), names)
            season = with_night(season, new)
        nights.append(played(replace(new, id=f"week-{week + 1}", seed=str(week))))
        season = replace(season, nights=tuple(one.id for one in nights))
    return season, nights


def store_season(store: Store, season: Season, nights: list[Tournament]) -> None:
    for one in nights:
        documents_in(store).put(one.id, one)
    seasons_in(store).put(season.id, season)


def open_season(driver: Driver, whole: Whole) -> None:
    store_season(driver.app.store, *whole)
    open_list(driver, cups=False)
    driver.click(whole[0].id)


def _at(make: Callable[[], Whole], view: str = "", *keys: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        open_season(driver, make())
        if view:
            driver.choose("Show", view)
        for key in keys:
            driver.click(key)

    return reach


@cache
def _mixers() -> Whole:
    return season_of(MIXER, 14, 6, ranking=Ranking.POINTS, counting=Counting.AVERAGE, nights_counted=5)


@cache
def _league() -> Whole:
    return season_of(LEAGUE, 7, 3, cycles=2)


def _new(driver: Driver) -> None:
    open_list(driver, cups=False)
    for key in ("New season", "League"):
        driver.click(key)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "season-setup": _new,
    "season-empty": _at(lambda: season_of(SWISS, 0, 0)),
    "season-list": _at(_mixers, "", "Back"),
    "season-roster": _at(_mixers, "roster"),
    "season-nights": _at(_mixers, "nights"),
    "season-standings": _at(_mixers),
    "season-who-came": _at(_mixers, "", "Onward"),
    "season-playoff": _at(_mixers, "", "Playoff"),
    "season-settings": _at(_mixers, "", "Settings"),
    "season-big-screen": _at(_mixers, "", "Big screen"),
    "league-nights": _at(_league, "nights"),
    "league-standings": _at(_league),
    "league-who-came": _at(_league, "", "Onward"),
    "league-night": _at(_league, "", "Onward", "tick Ann & Bob Maki", "Start the night"),
    "league-print": _at(_league, "", "Print"),
}
