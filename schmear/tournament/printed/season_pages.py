"""A season's pages to print."""

from dataclasses import replace
from functools import partial

from schmear.core.words import counted
from schmear.tournament import wording
from schmear.tournament.model import Tournament
from schmear.tournament.printed.night_pages import night_page, standings_page
from schmear.tournament.season import league
from schmear.tournament.season import wording as season_wording
from schmear.tournament.season.model import Season
from schmear.tournament.season.nights import Nights
from schmear.tournament.season.standings import SeasonTotals

_NIGHTS_ACROSS = 10


def standings_html(totals: SeasonTotals, count: int) -> str:
    """After so many nights."""
    sheet = season_wording.season_sheet(totals, count)
    highs = season_wording.high_games(totals.nights[:count])
    return standings_page(_dated(totals, count), sheet, highs, facts=season_wording.facts(totals.season))


def night_by_night_html(totals: SeasonTotals, count: int) -> str:
    nights = list(enumerate(totals.nights[:count], 1))
    return night_page(
        "night_by_night",
        _dated(totals, count),
        "Night by night",
        facts=season_wording.facts(totals.season),
        sheet=season_wording.season_sheet(totals, count),
        deciding=season_wording.deciding_title(totals),
        pages=[nights[first : first + _NIGHTS_ACROSS] for first in range(0, count or 1, _NIGHTS_ACROSS)],
        worth=partial(season_wording.worth, totals),
        unit="points" if totals.by_points else "wins",
    )


def schedule_html(season: Season, nights: Nights) -> str:
    terms, fixtures = nights[-1] if nights else season.first_night, league.fixtures(season, nights)
    facts = (
        season_wording.facts(season),
        f"{counted(season.first_night.length, 'game')} at a meeting",
        wording.game_length(terms.rules),
    )
    return night_page(
        "league_schedule",
        replace(season.first_night, day=fixtures[0].day) if fixtures else season.first_night,
        "The schedule",
        facts=" · ".join(facts),
        fixtures=fixtures,
        names=[member.name for member in season.roster],
        sides=wording.side_titles(terms),
    )


def _dated(totals: SeasonTotals, count: int) -> Tournament:
    first = totals.season.first_night
    return replace(first, day=totals.nights[count - 1].day) if count else first
