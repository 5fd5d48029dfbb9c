"""Card nights, by mouse and keys."""

from dataclasses import replace

import pygame
import pytest
from msgspec import structs
from screens.nights import PEOPLE, TEAMS, night, played, under_way
from screens.tournament import KNOCKOUT, MIXER, ROUND_ROBIN, SWISS, enter, open_list

from schmear.core.presets import PRESETS
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.tournament import schedule
from schmear.tournament.collection import collection
from schmear.ui.shell import desktop
from schmear.ui.widgets import clipboard


def desk(driver):
    return next(scene for scene in driver.app.scenes if hasattr(scene, "organiser"))


def say(driver, *lines):
    for line in lines:
        driver.type(line)
        driver.press(pygame.K_RETURN)


def paste(driver, monkeypatch, text):
    monkeypatch.setattr(clipboard, "pasted", lambda: text)
    driver.press(pygame.K_v, pygame.KMOD_CTRL)


def test_an_evening_by_keyboard_from_the_names_to_the_winners(launch):
    driver = launch()
    open_list(driver, cups=False)
    driver.click("New card night")
    say(driver, "Legion night")
    driver.tab_to("Rounds")
    driver.type("2")
    driver.click("Next: the entrants")
    say(driver, *"ABCDE")
    driver.click("Draw")
    for number in (1, 2):
        assert f"Round {number} of 2: 0 of 2 results in" in driver.text
        say(driver, "", "15", "-3", "", "9", "16")
        if number == 1:
            driver.press(pygame.K_RETURN)
    assert "Won by" in driver.text and "Placed by wins" in driver.text
    driver.click("Play on")
    driver.click("Draw")
    driver = launch()
    assert "Card night: Legion night" in driver.text
    driver.click("Continue")
    assert "Round 3 of 3" in driver.text


def test_a_pasted_list_asks_about_each_name_given_twice(driver, monkeypatch):
    enter(driver, night(MIXER, 2, 3))
    paste(driver, monkeypatch, f"Name\n{PEOPLE[0].upper()}\n\n Cy \n{PEOPLE[1]}\nDi\ncy\n")
    assert "is on the list already" in driver.text
    driver.click("Another person")
    driver.click("Leave out every repeat")
    names = [entrant.name for entrant in desk(driver).tournament.entrants]
    assert names == [*PEOPLE[:2], f"{PEOPLE[0].upper()} (2)", "Cy", "Di"]
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert "2 people" in driver.text


def test_too_few_and_too_many_are_told_so_and_nothing_is_lost(driver, monkeypatch):
    enter(driver, night(SWISS, 2, 3))
    driver.click("Draw")
    assert "needs at least 3 teams" in driver.text
    driver.click("OK")
    paste(driver, monkeypatch, "\n".join(PEOPLE[:63]))
    assert "That would make 65 teams, and the most is 64." in driver.text
    assert len(desk(driver).tournament.entrants) == 2


def test_a_dropped_spreadsheet_adds_its_teams_and_a_name_can_be_changed_or_removed(driver, tmp_path):
    enter(driver, night(ROUND_ROBIN, 1))
    (tmp_path / "teams.csv").write_bytes("Zoë,Åke\r\nCy,Di\r\n".encode("utf-16"))
    driver.drop(tmp_path / "teams.csv")
    driver.click("entrant Cy & Di")
    say(driver, "zoë & åke")
    assert "is on the list already" in driver.text
    driver.press(pygame.K_a, pygame.KMOD_CTRL)
    say(driver, "Jicks")
    driver.click(f"entrant {TEAMS[0]}")
    driver.click("Remove")
    assert [entrant.name for entrant in desk(driver).tournament.entrants] == ["Zoë & Åke", "Jicks"]


def test_a_correction_says_what_it_changes_and_is_saved_and_can_be_undone(launch):
    driver, before = launch(), under_way(night(SWISS, 11, 5), 2)
    enter(driver, before)
    driver.click("Previous round")
    driver.click("Table 1")
    say(driver, *map(str, before.table_at(1, 0).result.scores[::-1]))
    assert "This game goes to" in driver.text and "up from" in driver.text
    assert desk(driver).tournament == before
    driver.click("Correct it")
    corrected = desk(driver).tournament
    driver.click("Undo")
    assert desk(driver).tournament.tables == before.tables != corrected.tables
    driver.click("Redo")
    assert collection(launch().app.store).under_way[0].tables == corrected.tables


@pytest.mark.parametrize("typed", ["", "1.5", "ten"])
def test_what_is_no_score_is_refused_and_the_other_is_kept(driver, typed):
    enter(driver, under_way(night(SWISS, 4, 2)))
    say(driver, "", "15", typed)
    assert "Type a whole number" in driver.text and driver.control("Score 1").value == "15"


@pytest.mark.parametrize(("rules", "scores"), [("four-point", ("9", "9")), ("setback", ("23", "21"))])
def test_the_organiser_is_asked_who_won_when_the_numbers_do_not_say(driver, rules, scores):
    start = under_way(night(KNOCKOUT, 4, rules=PRESETS[rules].rules))
    enter(driver, start)
    say(driver, "", *scores)
    (second,) = start.tables[0].sides[1]
    driver.click(start.entrants[second].name)
    assert desk(driver).tournament.table_at(1, 0).sides[0] == (second,)


@pytest.mark.parametrize(("answer", "tables"), [("Play now", 6), ("From the next round", 5)])
def test_a_late_team_plays_now_or_waits(driver, answer, tables):
    enter(driver, under_way(night(SWISS, 11, 5), 1, 2))
    driver.choose("Show", "entrants")
    driver.click("Name")
    say(driver, "Latecomers")
    driver.click(answer)
    driver.choose("Show", "tables")
    assert f"2 of {tables} results in" in driver.text and len(desk(driver).tournament.entrants) == 12


def test_somebody_leaves_early_and_comes_back(driver):
    start = under_way(night(MIXER, 12, 4), 1)
    name = start.entrants[start.table_at(1, 2).entrants[0]].name
    enter(driver, start)
    driver.choose("Show", "entrants")
    for key in (f"entrant {name}", "Leaving early"):
        driver.click(key)
    assert "is off" in driver.text and "A bye in round 2" in driver.text
    for key in ("They have left", f"entrant {name}", "Back again", "Play now"):
        driver.click(key)
    assert set(desk(driver).tournament.table_at(1, 2).entrants) == set(start.table_at(1, 2).entrants)


def test_two_change_seats_and_a_draw_can_be_taken_back(driver):
    start = under_way(night(MIXER, 9, 4))
    resting, sitting = start.tables[0].entrants[0], start.table_at(0, 1).entrants[3]
    enter(driver, start)
    for key in ("Change seats", *(f"seat {start.entrants[one].name}" for one in (resting, sitting)), "Done"):
        driver.click(key)
    assert f"Sitting out: {start.entrants[sitting].name}" in driver.text
    for key in ("Change seats", "Take back this draw"):
        driver.click(key)
    assert "Make the draw" in driver.text


def test_a_game_kept_hand_by_hand_gives_its_result_and_any_later_correction(launch):
    driver, start = (
        launch(),
        under_way(night(SWISS, 4, 2, rules=PRESETS["four-point"].rules.changed(hands=1))),
    )
    first = start.entrants[start.tables[0].entrants[0]].name.split(" & ")
    enter(driver, start)
    for key in ("Table 1", "Hand by hand", first[0]):
        driver.click(key)
    keeper = driver.app.scene
    assert list(keeper.game.names[::2]) == first
    for key in ("bidder 0", "bid 2", "took 0 3", "took 1 1", "Save", "Back"):
        driver.click(key)
    assert desk(driver).tournament.tables[0].result.scores == (3, 1)
    games = KeptGames(driver.app.store)
    kept = games.load(desk(driver).tournament.tables[0].kept_game)
    games.save(replace(kept, entries=(structs.replace(kept.entries[0], bid=4),)))
    driver = launch()
    driver.click("Continue")
    assert "has changed in the scorekeeper" in driver.text
    assert desk(driver).tournament.tables[0].result.scores == (-4, 1)


@pytest.mark.parametrize(
    ("choice", "words"),
    [
        ("Who sits where", "North and South"),
        ("Table cards", "Final score"),
        ("The draw", "Semi-finals"),
        ("Standings", "Placed by how far"),
        ("The bracket", "The consolation"),
    ],
)
def test_each_page_opens_in_the_browser(driver, monkeypatch, choice, words):
    pages = []
    monkeypatch.setattr(desktop, "open_path", lambda path: pages.append(path.read_text("utf-8")) or True)
    enter(driver, under_way(night(KNOCKOUT, 11, consolation=True, title="../A/B: C")))
    driver.click("Print")
    driver.click(choice)
    assert words in pages[0] and driver.app.scene.path.parent.name == "exports"


def test_the_big_screen_turns_its_own_pages_through_everybody_and_gives_the_window_back(driver):
    enter(driver, played(night(MIXER, 30, 3), 1))
    driver.click("Big screen")
    driver.press(pygame.K_RIGHT)
    seen = ""
    for _ in range(3):
        seen += driver.text
        driver.frame(10)
    assert all(name in seen for name in PEOPLE[:30]) and driver.app.window.full_screen
    heard = " ".join(part.label for part in driver.app.scene.accessible([]))
    assert all(name in heard for name in PEOPLE[:30])
    driver.press(pygame.K_ESCAPE)
    assert not driver.app.window.full_screen and not driver.app.preferences.full_screen


def test_finishing_early_and_deleting(driver):
    enter(driver, played(night(ROUND_ROBIN, 6), 2))
    driver.click("Finish here")
    assert schedule.is_over(desk(driver).tournament) and "Won by" in driver.text
    driver.click("Back")
    assert "Past card nights" in driver.text
    for key in ("night-round-robin", "Settings", "Delete this card night", "Delete it"):
        driver.click(key)
    assert not any(collection(driver.app.store)) and "Run a card night" in driver.text


def test_a_mixer_is_for_four_at_a_table(driver):
    driver.app.set_preferences(rules=PRESETS["six-handed"].rules)
    open_list(driver, cups=False)
    for key in ("New card night", "Mixer"):
        driver.click(key)
    assert "between two pairs, but these rules seat 6" in driver.text
    for key in ("Play it with four", "Next: the entrants"):
        driver.click(key)
    assert desk(driver).tournament.rules.players == 4


def test_a_large_draw_is_worked_out_behind_a_dialog(driver, monkeypatch):
    pages = []
    monkeypatch.setattr(desktop, "open_path", lambda path: pages.append(path.read_text("utf-8")) or True)
    enter(driver, under_way(night(MIXER, 45, 3)))
    for key in ("Print", "The draw"):
        driver.click(key)
    driver.wait_until(lambda: pages)
    assert "Round 3 of 3" in pages[0] and pages[0].count("<td class=place>") == 3 * 11
