"""The scoresheet, the scorekeeper and the statistics, worked by mouse and keys."""

from dataclasses import replace

import pygame
import pytest
from screens.sheets import NAMES, SCREENS, eventful_game, kept_game
from screens.staging import game_until, sit_down

from schmear.coach.skill import grader
from schmear.coach.skill.grades import GameGrades
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.core.words import signed
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.scores.statistics.history import history_of
from schmear.scores.statistics.luck import luck_of
from schmear.storage.kept_game import HandEntry
from schmear.storage.saved_game import one_person
from schmear.storage.store import Store
from schmear.tournament import draw
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Entrant, System, Tournament
from schmear.ui.scenes.sheets.totals import BigTotal
from schmear.ui.scenes.statistics import report
from schmear.ui.shell import desktop
from schmear.ui.widgets.form import visible_part
from tests.storage.samples import finished_game, saved, unfinished_game


@pytest.fixture(autouse=True)
def browser(monkeypatch):
    """The text of each file that was opened."""
    pages = []
    monkeypatch.setattr(desktop, "open_path", lambda path: pages.append(path.read_text("utf-8")) or True)
    return pages


def click(driver, *keys):
    for key in keys:
        driver.click(key)


def resume(driver, game):
    click(driver, "Scorekeeper", game.id, "Open")


def stored(driver, game):
    return KeptGames(driver.app.store).save(game)


def test_the_sheet_opens_from_the_table_the_result_and_the_ending(driver):
    table = sit_down(driver, game_until(Rules(hands=2), lambda state: state.standing.over))
    for open_sheet in (lambda: driver.press(pygame.K_s), lambda: driver.click("Scores")):
        open_sheet()
        assert driver.app.scene.sheet.standing == table.board.view.standing
        driver.press(pygame.K_s)
    click(driver, "Carry on", "Scoresheet")
    assert "Bidder" in driver.text
    sit_down(driver, unfinished_game())
    driver.click("Scores")
    assert driver.app.scene.sheet.standing.hands_scored == 1


def test_the_sheet_does_not_give_away_a_hand_that_the_table_is_still_showing(driver):
    driver.app.set_preferences(gather_on_click=True)
    game = game_until(
        Rules(), lambda state: len(state.hand.tricks) == 5 and len(state.hand.trick) == 3 and state.turn == 0
    )
    table = sit_down(driver, game)
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_s)
    assert driver.app.scene.sheet.standing.hands_scored == table.match.view.standing.hands_scored - 1


def test_a_stored_game_is_printed_filled_or_blank_and_exported(driver, browser):
    game = saved(driver.app.store, finished_game(title="Sunday"))
    click(
        driver, "Games", game.id, "Scoresheet", "Print", "Done", "Print a blank sheet", "Done", "Spreadsheet"
    )
    assert ["South and North" in page for page in browser] == [True, False]
    assert (driver.app.store.data_folder / "exports" / "Schmear scoresheet Sunday.xlsx").exists()


def test_a_blank_sheet_follows_the_chosen_rules_and_a_missing_browser_is_explained(driver, monkeypatch):
    monkeypatch.setattr(desktop, "open_path", lambda path: False)
    click(driver, "Scorekeeper", "Print a blank sheet", "Choose a game", "ten-point", "Print")
    assert "No web browser opened" in driver.text
    assert "Black Joker" in driver.app.scene.path.read_text("utf-8")


@pytest.mark.parametrize(("name", "text_size"), [("sheet-ten", 100), ("sheet", 150)])
def test_every_column_shows_in_the_smallest_window(launch, name, text_size):
    driver = launch(speed="instant", text_size=text_size)
    SCREENS[name](driver)
    driver.frame()
    assert {"Dealer", "Bidder", "Trump", "High", "count", "or set"} <= set(driver.app.words)


def scores(driver):
    return driver.app.scene.sheet.standing.scores


def test_a_game_is_kept_from_its_names_to_its_end_across_a_restart(launch):
    driver = launch(rules=Rules(target=5))
    click(driver, "Scorekeeper", "New game")
    for name in NAMES:
        driver.type(name)
        driver.press(pygame.K_RETURN)
    click(driver, "dealer 2", "Start")
    assert "Carl deals" in driver.text
    click(driver, "bidder -1", "Save", "bidder 1", "bid 3", "took 1 1", "took 0 2")
    assert "Bob is set, with 1 point. 1 point went to nobody." in driver.text and "0 → −3" in driver.text
    driver.click("Save")

    driver = launch()
    resume(driver, KeptGames(driver.app.store).listing().games[0])
    assert "Ann deals" in driver.text and {"−3", "1 set"} <= set(driver.app.words)
    click(driver, "bidder 0", "bid 2", "took 0 4", "Save")
    assert "Ann and Carl won, 6 to −3" in driver.text
    driver.click("Play again")
    assert "Bob deals" in driver.text
    driver.click("Back")
    assert "Won" in driver.text and "Unfinished" in driver.text


@pytest.mark.parametrize(
    ("preset", "typed", "wanted"),
    [
        ("four-point", "2331\r", (1, 3)),
        ("four-point", "c4\b231\r", (3, 1)),
        ("ten-point", "11010\r", (10, 0)),
        ("ten-point", "141\r9\r", (-4, 9)),
        ("ten-point", "1419\r", (-4, 9)),
        ("ten-point-pitch", "2m10\r", (0, 52)),
        ("five-handed", "26573\r", (3, 7, 3, 3, 7)),
        ("three-handed", "32211\r", (1, 1, 2)),
    ],
)
def test_a_hand_is_entered_by_a_few_keys(driver, preset, typed, wanted):
    resume(driver, stored(driver, kept_game(PRESETS[preset].rules, 0)))
    for key in typed:
        driver.press(ord(key))
    assert scores(driver) == wanted


def test_three_people_are_seated_in_a_tap(driver):
    click(driver, "Scorekeeper", "New game")
    driver.choose("players", 3)
    for seat, name in enumerate(NAMES[:3], 1):
        driver.click(f"Player {seat}")
        driver.type(name)
    driver.click("Start")
    assert scores(driver) == (0, 0, 0)


def test_a_double_click_answers_one_question_only(driver):
    resume(driver, stored(driver, kept_game(Rules(), 0)))
    driver.click_at(driver.control("bidder 0").rect.center, times=2)
    assert "What did Ann bid?" in driver.text


def test_details_are_optional_and_impossible_ones_are_not_saved(driver):
    resume(driver, stored(driver, kept_game(PRESETS["setback"].rules, 0)))
    assert not driver.has("bidder -1") and "High" not in driver.app.words
    click(driver, "bidder 0", "bid 5", "Details", "hearts", "high None", "rest 0", "Done")
    assert "the first card led is always a trump" in driver.text and not driver.has("Save")
    click(driver, "Mend", "high 0", "Done", "swept 1", "Save")
    assert scores(driver) == (5, 0) and "High" in driver.app.words


def test_a_score_is_adjusted_for_a_reason_and_the_dealer_changed_and_both_are_undone_after_a_restart(launch):
    driver = launch()
    game = stored(driver, kept_game(Rules(), 0))
    resume(driver, game)
    click(driver, "Adjust", "team 1", "Save")
    assert "Give a reason" in driver.text
    click(driver, "Renege", "Points")
    driver.type("3")
    click(driver, "Save", "Dealer", "dealer 2")
    assert "Renege: −3 to Bob and Dora" in driver.text and "Carl deals" in driver.text
    driver.click("Row 1")
    driver.choose("Way", 1)
    driver.click("Save")
    assert scores(driver) == (0, 3)
    driver = launch()
    resume(driver, game)
    click(driver, "Undo", "Undo")
    assert "Ann deals" in driver.text and not KeptGames(driver.app.store).load(game.id).entries
    click(driver, "Redo", "Redo")
    assert "Carl deals" in driver.text and scores(driver) == (0, 3) and not driver.has("Redo")


def test_a_row_is_corrected_without_losing_the_hand_in_progress(driver):
    resume(driver, stored(driver, eventful_game()))
    click(driver, "bidder 3", "Row 1", "Change took 0", "Row 2", "took 0 2", "took 1 2", "Save")
    assert scores(driver) == (-2, 0) and "What did Dora bid?" in driver.text
    click(driver, "Undo", "Undo")
    assert scores(driver) == (5, -2) and "Who won the bid?" in driver.text


def test_ending_the_game_sooner_is_asked_about_and_loses_no_row(driver):
    SCREENS["keeper-sooner"](driver)
    assert "ends at hand 2" in driver.text
    click(driver, "Go back", "Save", "Change it anyway")
    assert "Not counted: Bob bid 4" in driver.text
    click(driver, "Row 2", "Details", "high 1", "low 1", "jack 1", "Done", "Save")
    assert len(driver.app.scene.sheet.lines) == 6


def test_a_row_is_removed_and_put_back_and_the_players_can_be_changed(driver, browser):
    game = stored(driver, kept_game(Rules(), 3))
    resume(driver, game)
    click(driver, "Row 1", "Remove")
    assert driver.app.scene.game.entries == game.entries[1:]
    click(driver, "Undo", "Players")
    driver.type("Eve")
    driver.app.set_preferences(rules=Rules(target=21))
    click(driver, "Change the rules", "Save", "Print")
    assert "Eve and Carl" in browser[0] and "game to 21" in browser[0]
    assert KeptGames(driver.app.store).load(game.id).entries == game.entries


def test_the_latest_row_of_a_long_game_is_in_sight(driver):
    game = stored(driver, kept_game(Rules(hands=40), 30))
    resume(driver, game)
    assert visible_part(driver.control("Row 30")) and "Hand 31 of 40" in driver.text
    driver.click("View")
    assert {signed(score) for score in driver.app.scene.sheet.standing.scores} <= set(driver.app.words)
    assert not driver.has("Row 30")


def test_a_kept_game_is_renamed_deleted_and_brought_back(driver):
    game = stored(driver, kept_game(Rules(), 1))
    click(driver, "Scorekeeper", game.id, "Rename")
    driver.type("Sunday")
    click(driver, "Save", game.id, "Delete")
    assert "Deleted: Sunday" in driver.text and not driver.has(game.id)
    click(driver, "Undo", f"Resume {game.id}")
    assert driver.app.scene.game == replace(game, title="Sunday")


def test_an_empty_history_says_what_will_come(driver):
    saved(driver.app.store, unfinished_game())
    driver.click("Statistics")
    assert "Your record starts here" in driver.text and "1 game still to finish" in driver.text


def test_statistics_show_progress_and_then_can_be_narrowed(driver, monkeypatch):
    monkeypatch.setattr(report, "_READING_A_FRAME", 0)
    for seed in range(9):
        saved(
            driver.app.store,
            finished_game(
                seed,
                players=one_person(Rules(), "expert", "strong" if seed < 3 else "regular"),
                helped=(0,) * (seed > 6),
            ),
        )
    driver.click("Statistics")
    assert "Reading your games" in driver.text
    driver.wait_until(lambda: driver.has("rules"))
    assert " of 7" in driver.text and "50%" in driver.app.words
    click(driver, "opponents", "strong")
    assert "Opponents: Strong" in driver.text and " of 7" not in driver.text
    driver.choose("Aids", True)
    assert "No finished games like that" in driver.text
    driver.click("Show all games")
    assert " of 7" in driver.text


@pytest.mark.parametrize(
    "keys", [("bidder 1",), ("Row 1", "Change bid"), ("Players", "dealer 2"), ("Adjust", "Renege")]
)
def test_leaving_something_half_entered_asks_first(driver, keys):
    game = stored(driver, kept_game(Rules(), 1))
    resume(driver, game)
    click(driver, *keys)
    scene = driver.app.scene
    driver.press(pygame.K_ESCAPE)
    driver.click("Stay")
    assert driver.app.scene is scene
    driver.post(pygame.QUIT)
    assert driver.app.running and "is not saved" in driver.text
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_ESCAPE)
    driver.click("Leave")
    assert scene not in driver.app.scenes and KeptGames(driver.app.store).load(game.id) == game


def test_a_saved_rule_set_keeps_its_name_in_the_scorekeeper_and_on_paper(launch, browser):
    driver, name = launch(), "Olsen <cabin>"
    rules = driver.app.store.rule_sets.save(name, Rules(target=17), "four-point").rules
    driver.app.set_preferences(rules=rules, rules_name=name)
    click(driver, "Scorekeeper", "Print a blank sheet", "Print", "Done", "New game")
    for player in NAMES:
        driver.type(player)
        driver.press(pygame.K_RETURN)
    driver.click("Start")
    driver = launch(rules=Rules(), rules_name="")
    driver.click("Scorekeeper")
    assert name in driver.text
    click(driver, KeptGames(driver.app.store).listing().games[0].id, "Open", "Players", "Save", "Print")
    assert ["Olsen &lt;cabin&gt;, game to 17" in page for page in browser] == [True, True]


def test_a_very_long_sheet_is_turned_a_page_at_a_time(driver):
    resume(driver, stored(driver, replace(kept_game(Rules(), 0), entries=(HandEntry(None),) * 100)))
    driver.wait_until(lambda: driver.has("Row 100"))
    assert not driver.has("Row 40")
    driver.click("Earlier hands")
    assert driver.has("Row 1") and visible_part(driver.control("Row 40")) and not driver.has("Row 41")
    driver.click("Later hands")
    assert driver.has("Row 41")


def win(driver, seat):
    click(driver, f"bidder {seat}", "bid 2", f"took {seat} 4", "Save")


def test_a_second_enter_after_the_winning_hand_takes_nothing_back(driver):
    game = stored(driver, replace(kept_game(Rules(target=5), 0), entries=(HandEntry(0, 2, points=(4, 0)),)))
    resume(driver, game)
    for key in "124\r\r\r ":
        driver.press(ord(key))
    assert len(KeptGames(driver.app.store).load(game.id).entries) == 2


def test_undo_in_a_finished_game_that_was_just_opened_asks_first(driver):
    game = stored(driver, kept_game(Rules(), 99))
    resume(driver, game)
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    driver.press(pygame.K_RETURN)
    assert KeptGames(driver.app.store).load(game.id) == game
    click(driver, "Undo", "Take it off")
    assert driver.app.scene.game.entries == game.entries[:-1]


def test_games_won_are_tallied_across_play_again_and_follow_a_correction(launch):
    driver = launch()
    first = stored(driver, kept_game(Rules(hands=1), 0))
    resume(driver, first)
    for seat in (0, 0, 1):
        win(driver, seat)
        driver.click("Play again")
    assert [one.spoken for one in driver.app.scene.form.root.walk() if isinstance(one, BigTotal)] == [
        "Ann and Carl: 0, 2 wins",
        "Bob and Dora: 0, 1 win",
    ]
    last = driver.app.scene.game
    stored(
        driver, replace(KeptGames(driver.app.store).load(first.id), entries=(HandEntry(1, 2, points=(0, 4)),))
    )
    driver = launch()
    resume(driver, last)
    assert driver.app.scene.sheet.won_before == (1, 2)


def test_a_forgotten_hand_is_inserted_and_the_deal_moves_on_with_it(driver):
    game = stored(driver, kept_game(Rules(), 2))
    resume(driver, game)
    click(driver, "Row 2", "Insert")
    assert "Bob deals" in driver.text
    win(driver, 1)
    first, second = game.entries
    assert driver.app.scene.game.entries == (first, HandEntry(1, 2, points=(0, 4)), second)
    assert "Dora deals" in driver.text
    driver.click("Undo")
    assert driver.app.scene.game.entries == game.entries


def test_a_card_nights_game_cannot_be_changed_from_the_scorekeepers_own_list(driver):
    game, entrants = stored(driver, kept_game(Rules(), 99)), tuple(map(Entrant, NAMES))
    night = draw.with_next_round(
        replace(Tournament("night", "", "1", System.KNOCKOUT, Rules()), entrants=entrants)
    )
    first, *others = night.tables
    documents_in(driver.app.store).put(
        night.id, replace(night, tables=(replace(first, kept_game=game.id), *others))
    )
    for _ in ("before it is written", "and after"):
        driver.app.to_menu()
        driver.frame()
        resume(driver, game)
        driver.press(pygame.K_z, pygame.KMOD_CTRL)
        assert "belongs to a card night" in driver.text and driver.has("Print") and not driver.has("Undo")
        driver.app.store.flush()
    assert KeptGames(driver.app.store).load(game.id) == game


def test_a_conceded_game_is_a_loss_and_its_sheet_says_so(driver, browser):
    game = saved(driver.app.store, replace(unfinished_game(), conceded=(0,)))
    click(driver, "Games", game.id, "Scoresheet")
    assert "South and North conceded" in driver.text
    driver.click("Print")
    assert "West and East won by concession" in browser[0]
    assert [one.won for one in history_of(driver.app.store.games.listing().games).games] == [False]


def test_the_figure_of_skill_leads_to_the_puzzles_of_its_costliest_theme(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(driver.app.routes, "puzzles", lambda *given: opened.append(given), raising=False)
    SCREENS["statistics"](driver)
    theme = driver.app.scene.report.skill.skill.costliest[0]
    assert "You play like" in driver.text and theme.spoken in driver.text
    driver.tab_to("Practise it")
    driver.press(pygame.K_RETURN)
    assert opened == [(theme, "You")]


def test_a_long_history_is_added_up_off_the_frame_and_grades_show_as_they_come(driver, monkeypatch):
    monkeypatch.setattr(report, "_FEW_GAMES", 0)
    monkeypatch.setattr(grader, "_HEAD_START", 0)
    monkeypatch.setattr("schmear.players.kernel.COMPILED", True)
    monkeypatch.setattr(
        grader, "grade_record", lambda record, seats, cancel, played: GameGrades(played, 4, 12, ())
    )
    game = saved(driver.app.store, finished_game())
    driver.click("Statistics")
    driver.wait_until(lambda: "You play like an Expert" in driver.text)
    driver.wait_until(lambda: driver.app.scene.report.luck)
    assert driver.app.scene.report.luck == luck_of(game.record, 0)


def test_each_person_at_one_table_can_ask_whether_it_was_the_cards(driver):
    SCREENS["luck-shared"](driver)
    driver.frame()
    assert "Ann’s cards were" in driver.text and "Aces" in driver.text
    driver.choose("Whose cards", 3)
    assert "Dora’s cards were" in driver.text


def test_two_windows_on_one_kept_game_follow_each_other(driver):
    game = stored(driver, kept_game(Rules(), 1))
    driver.app.store.flush()
    resume(driver, game)
    other = Store(driver.app.store.data_folder)
    games = KeptGames(other)
    games.save(replace(games.load(game.id), entries=(*game.entries, HandEntry(None))))
    other.close()
    driver.wait_until(lambda: "Everyone passed" in driver.text)
    assert len(driver.app.scene.game.entries) == 2


def test_enter_after_printing_closes_the_message_and_opens_no_second_page(driver, browser):
    click(driver, "Scorekeeper", "Print a blank sheet", "Print")
    driver.press(pygame.K_RETURN)
    assert len(browser) == 1 and not driver.has("Done")
