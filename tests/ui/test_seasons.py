"""Seasons and leagues, by mouse and keys."""

from dataclasses import replace

import pygame
import pytest
from screens.nights import TEAMS, night, played
from screens.seasons import LEAGUE, open_season, season_of
from screens.tournament import MIXER, SWISS, open_list

from schmear.tournament.collection import collection, seasons
from schmear.tournament.file_format import documents_in
from schmear.ui.shell import desktop
from tests.ui.test_card_night import desk, say


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def wins(driver):
    sheet = driver.app.scene.totals
    return {sheet.roster.names[line.entrant]: line.wins for line in sheet.standings(len(sheet.nights))}


def test_a_season_from_its_roster_to_its_second_week(launch):
    driver = launch()
    open_list(driver, cups=False)
    driver.click("New season")
    driver.tab_to("Rounds")
    driver.type("1")
    driver.click("Next: the roster")
    say(driver, *"ABCDE")
    click(driver, "Onward", "tick E", "Start the night", "entrant A", "Substitute")
    say(driver, "Joe")
    driver.click("Draw")
    assert "A (sub: Joe)" in driver.text
    say(driver, "", "15", "3", "", "17", "9")
    driver.click("To the season")
    assert "High game of the night: 17" in driver.text and sorted(wins(driver)) == [*"ABCDE"]
    click(driver, "Onward", "Start the night", "Name")
    say(driver, "Newcomers")
    driver = launch()
    driver.click("Continue")
    second = desk(driver).document
    assert [one.name for one in second.entrants] == [*"ABCD", "Newcomers"] and second.length == 1
    driver.click("Back")
    assert "Newcomers" in driver.text and "Carry on" in driver.text


def test_next_week_has_the_rounds_that_were_planned_however_last_week_ended(driver):
    open_season(driver, season_of(MIXER, 4, 0, rounds=3))
    click(driver, "Onward", "Start the night", "Draw")
    say(driver, "", "15", "3")
    click(driver, "Finish here", "To the season", "Onward", "Start the night")
    assert desk(driver).document.length == 3


def test_a_night_takes_only_the_forms_that_suit_its_season(driver):
    open_season(driver, season_of(MIXER, 4, 0))
    click(driver, "Onward", "Start the night", "Settings")
    assert driver.has("Progressive") and not any(map(driver.has, ("Set rounds", "Round robin", "Knockout")))


def test_a_regular_who_comes_late_is_added_by_a_click(driver):
    open_season(driver, season_of(SWISS, 5, 0))
    click(driver, "Onward", f"tick {TEAMS[0]}", "Start the night", "Draw")
    driver.choose("Show", "entrants")
    driver.click(f"add {TEAMS[0]}")
    assert desk(driver).document.entrants[-1].name == TEAMS[0] and "Not here" not in driver.text


def test_a_league_night_with_a_forfeit_that_is_made_up_later(driver):
    open_season(driver, season_of(LEAGUE, 4, 0, rounds=1))
    click(driver, "Onward", f"tick {TEAMS[0]}", "Start the night")
    assert "Won by forfeit" in driver.text
    say(driver, "", "15", "3")
    driver.click("To the season")
    assert wins(driver)[TEAMS[1]] == 1
    driver.choose("Show", "nights")
    driver.click(driver.app.scene.nights[0].id)
    driver.choose("Show", "tables")
    click(driver, "Table 1", "Not played", "To be made up later", "Back")
    assert "1 game to be made up" in driver.text and wins(driver)[TEAMS[1]] == 0
    driver.click(driver.app.scene.nights[0].id)
    say(driver, "", "15", "3")
    driver.click("Back")
    assert wins(driver)[TEAMS[0]] == 1


def test_a_stored_night_is_put_in_and_undo_takes_it_out_again_on_another_day(launch):
    driver, old = launch(), replace(played(night(SWISS, 4, 2)), id="old")
    documents_in(driver.app.store).put(old.id, old)
    open_season(driver, season_of(SWISS, 4, 1))
    driver.choose("Show", "nights")
    driver.click("Put a night in")
    driver.press(pygame.K_RETURN)
    assert len(driver.app.scene.nights) == 2 and not any(collection(driver.app.store))
    driver = launch()
    open_list(driver, cups=False)
    click(driver, "season", "Undo")
    assert collection(driver.app.store).past_nights == [old]
    driver.choose("Show", "nights")
    click(driver, "Take out week-1", "Take it out")
    assert len(collection(driver.app.store).past_nights) == 2 and "No nights yet" in driver.text


def test_a_playoff_is_seeded_from_the_standings_and_leaves_them_alone(driver):
    open_season(driver, season_of(SWISS, 8, 3))
    before = wins(driver)
    first, absent, *rest = before
    click(driver, "Playoff", f"tick {absent}", "Start the playoff", "Draw")
    assert [one.name for one in desk(driver).document.entrants] == [first, *rest[:2]]
    assert f"Bye: {first}" in driver.text
    say(driver, "", "15", "3", "", "15", "3")
    driver.click("To the season")
    assert wins(driver) == before and f"Won by {first}" in driver.text


@pytest.mark.parametrize("choice", ["The schedule", "Standings", "Night by night", "Spreadsheet"])
def test_each_printout_is_written(driver, monkeypatch, choice):
    monkeypatch.setattr(desktop, "open_path", lambda path: True)
    open_season(driver, season_of(LEAGUE, 4, 1 - (choice == "Night by night")))
    click(driver, "Print", choice)
    content = driver.app.scene.path.read_bytes()
    assert content.startswith(b"PK") if choice == "Spreadsheet" else b"Carol &amp; Dale" in content


def test_deleting_a_season_keeps_its_nights(driver):
    open_season(driver, season_of(SWISS, 4, 2))
    click(driver, "Settings", "Delete this season", "Delete it")
    assert not seasons(driver.app.store) and len(collection(driver.app.store).past_nights) == 2
