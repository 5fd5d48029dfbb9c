import json
from collections import Counter
from dataclasses import replace
from datetime import timedelta
from functools import cache
from itertools import combinations
from pathlib import Path

import pytest
from screens.nights import DAY, night, played, result
from screens.seasons import LEAGUE, season_of, store_season
from screens.tournament import MIXER, SWISS

from schmear.tournament import collection, round_progress
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Ranking, Refused, System
from schmear.tournament.night import changes, typed_scores
from schmear.tournament.printed import season_pages, workbooks
from schmear.tournament.season import league, roster, wording
from schmear.tournament.season.model import Counting, Member
from schmear.tournament.season.nights import NightReader, following, next_day, with_night
from schmear.tournament.season.roster import Roster
from schmear.tournament.season.standings import SeasonTotals, high_game
from schmear.tournament.season.stored import SEASON, seasons_in
from schmear.tournament.standings import standings
from tests.tournament.test_printed import ODD, Read, tabs

FOLDER = Path(__file__).parent / "fixtures"


@cache
def long_season():
    return season_of(System.PROGRESSIVE, 128, 30, 4, ranking=Ranking.POINTS)


def by_name(season, nights, count=None):
    totals = SeasonTotals(season, nights)
    return {totals.roster.names[line.entrant]: line for line in totals.standings(count or len(nights))}


def nightly(nights):
    """Each one's lines, night by night."""
    found = {}
    for one in nights:
        for line in standings(one):
            found.setdefault(one.entrants[line.entrant].name, []).append(line)
    return found


@pytest.mark.parametrize("count", [1, 17, 30])
def test_over_30_nights_of_128_people_the_totals_are_the_sum_of_the_nights(count):
    season, nights = long_season()
    lines, parts = by_name(season, nights, count), nightly(nights[:count])
    for name, line in lines.items():
        for figure in ("won", "lost", "byes", "games", "scored", "difference", "wins"):
            assert getattr(line, figure) == sum(getattr(part, figure) for part in parts.get(name, ()))
        assert line.figure == pytest.approx(sum(part.points for part in parts.get(name, ())))
    placed = [line for line in lines.values() if line.place]
    assert [line.place for line in placed] == list(range(1, len(parts) + 1)) and len(lines) == 128
    assert [line.figure for line in placed] == sorted((line.figure for line in placed), reverse=True)
    assert sum(line.difference for line in placed) == 0


def test_nobody_is_in_two_places_and_everybody_who_came_is_in_one():
    season, nights = long_season()
    members = Roster(season, nights)
    for week, one in enumerate(nights):
        assert len(set(members.at(one))) == len(one.entrants) and one.day == DAY + timedelta(weeks=week)
        for tables in one.rounds:
            assert sorted(n for table in tables for n in table.entrants) == list(range(len(one.entrants)))


def test_by_average_and_by_the_best_nights():
    season, nights = long_season()
    parts = nightly(nights)
    for name, line in by_name(replace(season, counting=Counting.BEST, nights_counted=20), nights).items():
        assert line.figure == pytest.approx(sum(sorted(part.points for part in parts[name])[-20:]))
    lines = by_name(replace(season, counting=Counting.AVERAGE, nights_counted=26), nights)
    for name, line in lines.items():
        scored, games = (sum(getattr(part, figure) for part in parts[name]) for figure in ("scored", "games"))
        assert line.figure == round(scored / games, 2) and bool(line.place) == (len(parts[name]) >= 26)
    placed = [bool(line.place) for line in lines.values()]
    assert placed == sorted(placed, reverse=True) and {*placed} == {True, False}


def test_a_long_season_comes_back_from_its_files_and_prints_on_one_page(open_store):
    season, nights = long_season()
    store_season(open_store(), season, nights)
    store = open_store()
    assert collection.seasons(store) == [season] and not any(collection.collection(store))
    assert NightReader(documents_in(store)).read(season.nights) == nights
    page = Read(season_pages.standings_html(SeasonTotals(season, nights), 30))
    assert page.tags.count("table") == 3 and {one.name for one in season.roster} <= {*page.texts}


def test_correcting_an_old_night_corrects_the_standings_and_the_high_game():
    season, nights = season_of(SWISS, 8, 4)
    table = nights[1].table_at(0, 0)
    mended = [
        nights[0],
        round_progress.with_result(
            nights[1], table, result(*(18 if n != table.winner else 2 for n in (0, 1)))
        ),
        *nights[2:],
    ]
    name = nights[1].entrants[table.losers[0]].name
    assert by_name(season, mended)[name].figure == by_name(season, nights)[name].figure + 1
    assert by_name(season, mended, 1) == by_name(season, nights, 1)
    assert high_game(mended) == (18, [(mended[1], table.losers)])
    assert wording.high_games(mended)[1] == f"High game of the season: 18, by {name} (15 Jan)."


def test_next_week_has_last_weeks_form_rules_and_fixed_seats_but_no_substitute():
    season, (first,) = season_of(MIXER, 9, 1)
    last = changes.described(
        replace(first, length=3, rules=first.rules.changed(target=21)), 0, "Gran", "Joe", 1
    )
    members = Roster(season, [last])
    assert members.names == [one.name for one in season.roster]  # neither the pet name nor the substitute
    new = following(season, [last], 1, next_day(season, [last]), members.names)
    new = roster.with_fixed_seats(new, members, [last])
    assert (new.system, new.length, new.rules.target, new.day) == (MIXER, 3, 21, DAY + timedelta(7))
    assert [(one.name, one.substitute) for one in new.entrants if one.fixed_table == 1] == [
        (first.entrants[0].name, "")
    ]


def test_a_stored_night_is_put_in_by_its_names_and_a_misspelling_can_be_joined_up():
    season, nights = season_of(SWISS, 4, 1)
    names = [one.name for one in season.roster]
    old = replace(
        played(changes.added(night(SWISS, 0, 3), [names[0].upper(), names[1], "Typo", "New"])), id="old"
    )
    season, nights = with_night(season, old), [old, *nights]
    members = Roster(season, nights)
    assert sorted(members.names[4:]) == ["New", "Typo"] and by_name(season, nights)[names[0]].nights == 2
    joined = roster.renamed(season, members, members.number_of("Typo"), names[2])
    renamed = roster.renamed(joined, Roster(joined, nights), 2, "Third")
    assert by_name(renamed, nights)["Third"].games == by_name(season, nights)[names[2]].games + 3
    with pytest.raises(Refused, match="on an earlier night"):
        roster.joined(renamed, Roster(renamed, nights), [names[2]])
    with pytest.raises(Refused, match="for teams"):
        with_night(season, night(MIXER, 4, 1))


@pytest.mark.parametrize(("size", "cycles"), [(3, 1), (6, 2), (7, 3)])
def test_a_league_plays_the_schedule_that_was_printed_at_the_start(size, cycles):
    start, _ = season_of(LEAGUE, size, 0, cycles=cycles)
    printed = league.fixtures(start, [])
    season, nights = season_of(LEAGUE, size, len(printed), cycles=cycles)
    for fixture, one in zip(printed, nights, strict=True):
        games = [[table.entrants for table in tables if table.is_game] for tables in one.rounds]
        assert games == [fixture.meetings] * 3 and one.day == fixture.day
    met = sum(map(round_progress.opponents, nights), Counter())
    assert met == dict.fromkeys(combinations(range(size), 2), 3 * cycles)
    assert {line.won + line.lost for line in by_name(season, nights).values()} == {3 * cycles * (size - 1)}
    with pytest.raises(Refused, match="whole schedule has been played"):
        league.next_fixture(season, nights)


def test_an_absent_team_forfeits_or_makes_it_up_and_no_average_moves():
    season, nights = season_of(LEAGUE, 4, 1, counting=Counting.AVERAGE, nights_counted=1)
    fixture = league.next_fixture(season, nights)
    absent, other = (season.roster[team].name for team in fixture.meetings[0])
    before = by_name(season, nights)
    _, forfeited = league.started(season, nights, fixture, fixture.meetings[0][:1], make_up=False)
    after = by_name(season, [*nights, played(forfeited)])
    assert (after[other].won, after[absent].lost) == (before[other].won + 3, before[absent].lost + 3)
    assert all(after[name].figure == before[name].figure for name in (absent, other))
    put_off = played(league.started(season, nights, fixture, fixture.meetings[0][:1], make_up=True)[1])
    assert (
        "3 games still to be made up."
        in wording.season_sheet(SeasonTotals(season, [*nights, put_off]), 2).notes
    )
    made_up = typed_scores.entered(put_off, put_off.table_at(0, 0), result(15, 1))
    assert by_name(season, [*nights, made_up])[absent].games == before[absent].games + 1


def test_a_late_team_can_take_only_the_byes_place_and_a_moved_night_moves_those_to_come():
    season, nights = season_of(LEAGUE, 5, 1)
    more = roster.joined(season, Roster(season, nights), ["Late"])
    for old, new in zip(league.fixtures(season, nights), league.fixtures(more, nights), strict=True):
        assert [pair for pair in new.meetings if 5 not in pair] == old.meetings
    with pytest.raises(Refused, match="no free place"):
        roster.joined(more, Roster(more, nights), ["Later"])
    assert league.next_fixture(season, [replace(nights[0], day=DAY + timedelta(1))]).day == DAY + timedelta(8)
    assert league.next_fixture(season, []).number == 0  # its night was deleted


def test_names_stay_text_on_a_seasons_pages_and_in_its_workbook():
    season, nights = season_of(LEAGUE, 5, 2)
    odd = replace(
        season, roster=tuple(Member(name, (old.name,)) for name, old in zip(ODD, season.roster, strict=True))
    )

    def pages(one):
        totals = SeasonTotals(one, nights)
        made = (season_pages.standings_html(totals, 2), season_pages.night_by_night_html(totals, 2))
        return map(Read, (*made, season_pages.schedule_html(one, nights)))

    for plain, page in zip(pages(season), pages(odd), strict=True):
        assert page.tags == plain.tags and {*ODD} <= {*page.texts} and "January 2027" in "".join(page.texts)
    book = tabs(workbooks.season_workbook(SeasonTotals(odd, nights), 2))
    assert {row[1] for row in book["Standings"][1:]} == {*ODD} and len(book["Results"]) == 1 + 2 * 3 * 3
    assert [row[2] for row in book["Standings"][1:]] == [
        sum(filter(None, row[2:])) for row in book["Night by night"][1:]
    ]


@pytest.mark.parametrize("version", range(1, SEASON.version + 1))
def test_a_file_of_every_version_opens_and_a_wrong_value_is_refused(open_store, version):
    store, sound = open_store(), json.loads((FOLDER / f"season-{version}.json").read_text(encoding="utf-8"))
    folder = seasons_in(store)
    folder.path_of("old").parent.mkdir(parents=True)

    def read(document):
        folder.path_of("old").write_text(json.dumps(document))
        return folder.peek("old")

    season = read(sound)
    assert wording.facts(season) == "League, twice round · Placed by total wins" and len(season.undo) == 1
    assert not any(read(sound | {key: -0.5}) for key in sound) and not read(sound | {"nights": ["../x"]})
