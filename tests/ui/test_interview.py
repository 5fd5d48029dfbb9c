"""The interview and the book, by real events."""

import pygame
import pytest
from screens.rules import answering

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.storage.book import book
from schmear.ui.autoplay import table_of
from schmear.ui.draw import theme
from schmear.ui.scenes.lessons.offer import offer_lessons_once
from schmear.ui.scenes.rules.house_rules import HouseRulesScene
from schmear.ui.scenes.rules.interview import InterviewScene
from schmear.ui.widgets import Label, Scroll

OURS = PRESETS["ten-point"].rules.changed(all_pass="stick", win_on_bid=True)


@pytest.fixture
def asked(driver):
    driver.click("House rules")
    driver.click("How does your family play?")
    return driver


def scrolls(driver):
    return any(one.travel for one in driver.app.scene.form.root.walk() if isinstance(one, Scroll))


def test_a_game_in_no_book_is_dealt_from_the_first_launch_with_no_scrolling(launch):
    driver = launch(lessons_offered=False)
    offer_lessons_once(driver.app)
    driver.frame()
    driver.click("I know the game")
    while isinstance(driver.app.scene, InterviewScene):
        assert driver.has("Not sure") and not scrolls(driver)
        answering(OURS, 1)(driver)
    assert "the dealer must bid" in driver.text and not scrolls(driver)
    driver.click("Deal")
    match = table_of(driver).match
    assert (match.view.rules, match.rules_name) == (OURS, "Our game")
    assert driver.app.store.rule_sets.get("Our game").rules == OURS


def test_the_last_page_is_in_full_size_text_where_that_fits(asked):
    while isinstance(asked.app.scene, InterviewScene):
        answering(PRESETS["ten-point-pitch"].rules, 1)(asked)
    styles = {one.style for one in asked.control("target").walk() if isinstance(one, Label)}
    assert styles == {theme.BODY} and not scrolls(asked)


def test_changed_sentences_are_not_dropped_unasked(asked):
    for key in ("Skip the rest", "all_pass", "answer stick", "Back", "Stay"):
        asked.click(key)
    assert "the dealer must bid" in asked.text


def test_back_takes_an_answer_back_and_nothing_is_kept_until_the_end(asked):
    answering(OURS, 2)(asked)
    asked.press(pygame.K_ESCAPE)
    asked.click("answer 6")
    asked.click("Skip the rest")
    assert "There are 6 players." in asked.text
    for _ in range(4):
        asked.click("Back")
    assert isinstance(asked.app.scene, HouseRulesScene) and asked.app.preferences.rules == Rules()


def test_each_sentence_is_changed_on_the_spot_by_keyboard_too(asked):
    asked.click("Skip the rest")
    for key in ("cards", "answer jick", "Done", "all_pass", "answer stick", "target"):
        asked.tab_to(key)
        asked.press(pygame.K_RETURN)
    asked.tab_to("Another number")
    asked.type("33")
    asked.tab_to("Use it")
    asked.press(pygame.K_RETURN)
    asked.tab_to("Name")
    asked.type("The cabin")
    asked.click("Save")
    assert isinstance(asked.app.scene, HouseRulesScene) and asked.has("set The cabin")
    assert asked.app.preferences.rules == Rules(jick="trump", all_pass="stick", target=33)


def test_a_clash_on_the_last_page_is_not_dealt(asked):
    for key in ("Skip the rest", "players", "answer 5", "min_bid", "answer 6", "Deal"):
        asked.click(key)
    assert asked.app.scene.title == "These rules clash"
    asked.click("Start bids at 4")
    assert table_of(asked).match.view.rules == Rules(players=5, teams="none", min_bid=4)


def test_the_interview_replaces_neither_a_saved_game_nor_unsaved_changes_unasked(launch):
    driver = launch(rules=Rules(blind=3))
    driver.app.store.rule_sets.save("Ours", OURS)
    for key in ("House rules", "How does your family play?", "Skip the rest"):
        driver.click(key)
    driver.tab_to("Name")
    driver.type("ours")
    driver.click("Save")
    driver.click("Replace them")
    assert driver.app.scene.title == "That name is taken"
    assert (driver.app.preferences.rules, driver.app.store.rule_sets.get("Ours").rules) == (
        Rules(blind=3),
        OURS,
    )


def test_a_game_of_the_book_is_found_chosen_remembered_and_dealt_under_its_name(driver, launch):
    for key in ("New game", "Choose a game", "Book of games"):
        driver.click(key)
    driver.type("ontario")
    assert not driver.has("finnish-pidro")
    driver.click("fort-frances-bid-out")
    assert "pagat.com" in driver.text and "Our preset Three-handed differs" in driver.text
    driver.click("Use these rules")

    driver = launch()
    driver.click("New game")
    driver.click("Start")
    match = table_of(driver).match
    assert (match.view.rules, match.rules_name) == (
        book()["fort-frances-bid-out"].rules,
        "Fort Frances bid-out",
    )
