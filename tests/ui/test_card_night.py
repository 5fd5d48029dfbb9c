"""Card nights, by mouse and keys."""

import time
from dataclasses import replace

import pygame
import pytest
from msgspec import structs
from screens.nights import PEOPLE, TEAMS, night, played, result, under_way
from screens.tournament import KNOCKOUT, MIXER, ROUND_ROBIN, SWISS, enter, open_list

from schmear.core.presets import PRESETS
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.store import Store
from schmear.tournament import draw, round_progress
from schmear.tournament.collection import collection
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Entrant, SecondChance, System
from schmear.tournament.night import changes
from schmear.ui.scenes.tournament.night.desk import DeskScene
from schmear.ui.shell import desktop
from schmear.ui.widgets import clipboard


def desk(driver):
    return next(scene for scene in driver.app.scenes if isinstance(scene, DeskScene))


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


def test_a_pasted_list_is_one_entry_and_a_name_typed_twice_is_asked_about(driver, monkeypatch):
    enter(driver, night(MIXER, 2, 3))
    say(driver, PEOPLE[0].upper())
    assert "is on the list already" in driver.text
    driver.click("Another person")
    paste(driver, monkeypatch, f"Name\n\n Cy \n{PEOPLE[1]}\nDi\ncy\n")
    driver.press(pygame.K_RETURN)
    names = [entrant.name for entrant in desk(driver).document.entrants]
    assert names == [*PEOPLE[:2], f"{PEOPLE[0].upper()} (2)", "Cy", "Di"]
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert "3 people" in driver.text


def test_too_few_and_too_many_are_told_so_and_nothing_is_lost(driver, monkeypatch):
    enter(driver, night(SWISS, 2, 3))
    driver.click("Draw")
    assert "needs at least 3 teams" in driver.text
    driver.click("OK")
    paste(driver, monkeypatch, "\n".join(PEOPLE[:63]))
    assert "room for only 62 more" in driver.text
    assert len(desk(driver).document.entrants) == 2


def test_a_dropped_spreadsheet_adds_its_teams_and_a_name_can_be_changed_or_removed(driver, tmp_path):
    enter(driver, night(ROUND_ROBIN, 1))
    (tmp_path / "teams.csv").write_bytes("Zoë,Åke\r\nCy,Di\r\n".encode("utf-16"))
    driver.drop(tmp_path / "teams.csv")
    driver.press(pygame.K_RETURN)
    driver.click("entrant Cy & Di")
    say(driver, "zoë & åke")
    assert "is on the list already" in driver.text
    driver.press(pygame.K_a, pygame.KMOD_CTRL)
    say(driver, "Jicks")
    driver.click(f"entrant {TEAMS[0]}")
    driver.click("Remove")
    assert [entrant.name for entrant in desk(driver).document.entrants] == ["Zoë & Åke", "Jicks"]


def test_a_correction_says_what_it_changes_and_is_saved_and_can_be_undone(launch):
    driver, before = launch(), under_way(night(SWISS, 11, 5), 2)
    enter(driver, before)
    driver.click("Previous round")
    driver.click("Table 1")
    say(driver, *map(str, before.table_at(1, 0).result.scores[::-1]))
    assert "This game goes to" in driver.text and "up from" in driver.text
    assert desk(driver).document == before
    driver.click("Correct it")
    corrected = desk(driver).document
    driver.click("Undo")
    assert desk(driver).document.tables == before.tables != corrected.tables
    driver.click("Redo")
    assert collection(launch().app.store).under_way[0].tables == corrected.tables


@pytest.mark.parametrize("typed", ["", "1.5", "ten"])
def test_what_is_no_score_is_refused_and_the_other_is_kept(driver, typed):
    enter(driver, under_way(night(SWISS, 4, 2)))
    say(driver, "", "15", typed)
    assert "Type a whole number" in driver.text and driver.control("Score 1").value == "15"


@pytest.mark.parametrize(("rules", "scores"), [("four-point", ("15", "15")), ("setback", ("23", "21"))])
def test_the_organiser_is_asked_who_won_when_the_numbers_do_not_say(driver, rules, scores):
    start = under_way(night(KNOCKOUT, 4, rules=PRESETS[rules].rules))
    enter(driver, start)
    say(driver, "", *scores)
    (second,) = start.tables[0].sides[1]
    driver.click(start.entrants[second].name)
    assert desk(driver).document.table_at(1, 0).sides[0] == (second,)


@pytest.mark.parametrize(("answer", "tables"), [("Play now", 6), ("From the next round", 5)])
def test_a_late_team_plays_now_or_waits(driver, answer, tables):
    enter(driver, under_way(night(SWISS, 11, 5), 1, 2))
    driver.choose("Show", "entrants")
    driver.click("Name")
    say(driver, "Latecomers")
    driver.click(answer)
    driver.choose("Show", "tables")
    assert f"2 of {tables} results in" in driver.text and len(desk(driver).document.entrants) == 12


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
    assert set(desk(driver).document.table_at(1, 2).entrants) == set(start.table_at(1, 2).entrants)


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
    assert desk(driver).document.tables[0].result.scores == (3, 1)
    games = KeptGames(driver.app.store)
    kept = games.load(desk(driver).document.tables[0].kept_game)
    games.save(replace(kept, entries=(structs.replace(kept.entries[0], bid=4),)))
    driver = launch()
    driver.click("Continue")
    assert "In the scorekeeper it is now −4 to 1" in driver.text
    driver.click("Take the change")
    assert desk(driver).document.tables[0].result.scores == (-4, 1)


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
    enter(driver, under_way(night(KNOCKOUT, 11, second_chance=SecondChance.CONSOLATION, title="../A/B: C")))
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
    assert round_progress.is_over(desk(driver).document) and "Won by" in driver.text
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
    assert desk(driver).document.rules.players == 4


def test_a_large_draw_is_worked_out_behind_a_dialog(driver, monkeypatch):
    pages = []
    monkeypatch.setattr(desktop, "open_path", lambda path: pages.append(path.read_text("utf-8")) or True)
    enter(driver, under_way(night(MIXER, 45, 3)))
    for key in ("Print", "The draw"):
        driver.click(key)
    driver.wait_until(lambda: pages)
    assert "Round 3 of 3" in pages[0] and pages[0].count("<td class=place>") == 3 * 11


@pytest.mark.parametrize("answer", ["Keep the result", "Take the change"])
def test_a_hand_undone_in_the_scorekeeper_strikes_out_no_final_unasked_or_for_good(launch, answer):
    driver, start = (
        launch(),
        under_way(night(KNOCKOUT, 4, rules=PRESETS["four-point"].rules.changed(hands=1))),
    )
    enter(driver, start)
    dealer = start.entrants[start.tables[0].entrants[0]].name.split(" & ")[0]
    for key in (
        "Table 1",
        "Hand by hand",
        dealer,
        "bidder 0",
        "bid 2",
        "took 0 3",
        "took 1 1",
        "Save",
        "Back",
    ):
        driver.click(key)
    say(driver, "", "4", "0", "", "3", "1")
    over, games = desk(driver).document, KeptGames(driver.app.store)
    kept = games.load(over.tables[0].kept_game)
    games.save(replace(kept, entries=()))

    def reopened():
        driver = launch()
        open_list(driver, cups=False)
        driver.click(over.id)
        driver.frame()
        return driver

    driver = reopened()
    assert "is struck out" in driver.text and desk(driver).document.tables == over.tables
    driver.click(answer)
    assert round_progress.is_over(desk(driver).document) == (answer == "Keep the result")
    games = KeptGames(driver.app.store)
    games.save(replace(games.load(kept.id), entries=kept.entries))
    results = [table.result for table in desk(reopened()).document.tables]
    assert results == [table.result for table in over.tables] and all(results)


def test_a_score_far_past_the_target_is_taken_only_after_a_question(driver):
    enter(driver, under_way(night(SWISS, 4, 2)))
    say(driver, "", "51", "8")
    assert "Is 51 to 8 right?" in driver.text
    driver.press(pygame.K_RETURN)
    assert driver.control("Score 1").value == "51" and not round_progress.played(desk(driver).document)
    for key in ("Save", "It is right"):
        driver.click(key)
    assert desk(driver).document.tables[0].result.scores == (51, 8)


def test_the_desk_and_the_big_screen_follow_another_window(driver):
    start = under_way(night(SWISS, 6, 2))
    enter(driver, start)
    driver.app.store.flush()
    other = Store(driver.app.store.data_folder)
    for number, shown in enumerate(("1 of 3 results in", "−7")):
        theirs = documents_in(other).get(start.id)
        documents_in(other).put(
            start.id, round_progress.with_result(theirs, theirs.tables[number], result(15, -6 - number))
        )
        other.flush()
        driver.frame(0.6)
        assert shown in driver.text
        driver.click("Close" if number else "Big screen")
    other.close()
    assert "2 of 3 results in" in driver.text


def test_a_leaver_says_whose_tally_cards_to_print_and_only_those_are_printed(driver, monkeypatch):
    pages, start = [], played(night(MIXER, 28, 3), 1)
    monkeypatch.setattr(desktop, "open_path", lambda path: pages.append(path.read_text("utf-8")) or True)
    enter(driver, start)
    driver.choose("Show", "entrants")
    for key in (f"entrant {PEOPLE[0]}", "Leaving early"):
        driver.click(key)
    named = [name for name in PEOPLE[1:28] if name in driver.app.scene.words]
    for key in ("They have left", "Back", start.id, "Print", "Changed tally cards", "Done", "Print"):
        driver.click(key)
    assert not driver.has("Changed tally cards")
    for key in ("Cancel", "Undo", "Print"):  # the cards just printed are now the wrong ones
        driver.click(key)
    assert "For 7 people" in driver.text
    assert [name for name in PEOPLE[:28] if f"<h2><bdi>{name}" in pages[0]] == named and len(named) == 6


def test_long_names_are_whole_at_the_desk(driver):
    long = "Margaret-Elizabeth Vanderwerff-Kuusisto"
    start = changes.described(night(MIXER, 4, 3), 0, long, "Wilhelmina Abernathy-Smythe", None)
    enter(driver, draw.with_next_round(start))
    for key in ("Table 1", "Not played", "Cancel", "Cancel"):
        assert "Abernathy-Smythe)" in driver.text and "…" not in driver.text
        driver.click(key)
    for view in ("entrants", "standings"):
        driver.choose("Show", view)
        assert "Vanderwerff-Kuusisto" in driver.text and "…" not in driver.text


def test_long_winners_are_whole_in_the_bracket_and_below_it(driver):
    start = night(System.KNOCKOUT, 4)
    names = (f"{name} Vanderwerff-Kuusisto and Bartholomew Lindqvist" for name in ("Al", "Bo", "Cy", "Di"))
    enter(driver, played(replace(start, entrants=tuple(map(Entrant, names)))))
    driver.choose("Show", "bracket")
    assert "Won by" in driver.text and "…" not in driver.text


def test_one_who_cannot_move_is_given_a_table_in_a_progressive_party(driver):
    enter(driver, night(System.PROGRESSIVE, 8, 3))
    for key in (f"entrant {PEOPLE[0]}", "Fixed seat", "Save", "Draw"):
        driver.click(key)
    say(driver, "", "3", "15", "", "15", "3", "")
    tournament = desk(driver).document
    assert [tournament.entrants[tables[0].entrants[0]].name for tables in tournament.rounds] == [
        PEOPLE[0]
    ] * 2


def test_the_round_clock_runs_on_while_the_window_is_closed_and_a_new_round_sets_it_back(launch, monkeypatch):
    driver, began, sounds = launch(), time.time(), []
    monkeypatch.setattr(time, "time", lambda: began)
    enter(driver, under_way(night(SWISS, 3, 2)))
    driver.click("Big screen")
    driver.choose("Show", "clock")
    driver.click("Start")
    driver = launch()
    monkeypatch.setattr(driver.app, "sound", sounds.append)
    for key in ("Continue", "Big screen"):
        driver.click(key)
    for seconds, shown in ((65, "28:55"), (1801, "Time")):
        monkeypatch.setattr(time, "time", lambda seconds=seconds: began + seconds)
        driver.frame()
        assert shown in driver.text
    driver.click("Close")
    driver.click("Table 1")
    say(driver, "9", "7", "")  # time was called, so a short game is no surprise
    assert len(sounds) == 1 and not desk(driver).document.clock.in_use and "Round 2 of 2" in driver.text


@pytest.mark.parametrize("view", ["tables", "standings"])
def test_the_big_screen_cuts_no_name_short(driver, view):
    names = [
        f"{name}, of the Lindqvist-Kowalski Hardware and Feed Company, Grand Marais" for name in TEAMS[:12]
    ]
    enter(
        driver,
        under_way(replace(night(SWISS, 0, 3), title=names[0], entrants=tuple(map(Entrant, names))), 1, 2),
    )
    driver.click("Big screen")
    driver.choose("Show", view)
    assert all(name in driver.text for name in names) and "…" not in driver.text


def test_the_best_of_a_night_go_into_a_playoff(driver):
    enter(driver, played(night(SWISS, 6, 2)))
    driver.click("Playoff")
    driver.choose("Second chance", SecondChance.DOUBLE)
    for key in ("Start the playoff", "Draw"):
        driver.click(key)
    assert "Winners' round 1" in driver.text and len(collection(driver.app.store).past_nights) == 1
