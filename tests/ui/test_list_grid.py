import pygame
import pytest
from screens.sheets import SIGN_UP

from schmear.scores.spreadsheet import xlsx_bytes
from schmear.ui.scenes.tournament.lists.grid import offer_list


@pytest.fixture
def offer(driver):
    def run(content, people=False, room=64, taken=()):
        added = []
        offer_list(driver.app, content, "list.csv", people=people, room=room, taken=taken, then=added.extend)
        driver.frame()
        return added

    return run


def test_nothing_is_added_until_enter_takes_our_guess(driver, offer):
    added = offer(SIGN_UP)
    assert "Carl Mäki & Dee Lund" in driver.text and "Line 6" in driver.text and not added
    driver.press(pygame.K_RETURN)
    assert added == ["Jick Magnets", "Carl Mäki & Dee Lund", "3 Amigos"]


def test_one_click_changes_a_row_or_a_column_and_enter_still_accepts(driver, offer):
    added = offer(SIGN_UP, taken=["ann & bob berg"])
    for key in ("Column 3: Team name", "Column 5: Last name", "Line 4", "Line 7"):
        driver.click(key)
    driver.press(pygame.K_RETURN)
    assert added == ["Ed & Flo Aho", "Ed & Flo Aho (2)"]


def test_it_works_by_keyboard_and_escape_adds_nothing(driver, offer):
    added = offer("Moose Lodge\nAnn\nBob", people=True)
    driver.tab_to("Line 1")
    driver.press(pygame.K_SPACE)
    assert "Add 2 people" in driver.text
    driver.press(pygame.K_ESCAPE)
    assert not added and not driver.has("Line 1")


def test_garbled_letters_are_shown_and_can_be_put_right(driver, offer):
    added = offer("Łukasz\nBożena".encode("cp1250"), people=True)
    assert "misspelt" in driver.text
    for key in ("Letters", "cp1250", "Add them"):
        driver.click(key)
    assert added == ["Łukasz", "Bożena"]


def test_another_sheet_can_be_chosen(driver, offer):
    added = offer(xlsx_bytes({"Old": [["Al"], ["Bo"], ["Cy"]], "New": [["Di"], ["Ed"], ["Flo"]]}))
    for key in ("Sheet", "New", "Add them"):
        driver.click(key)
    assert added == ["Di", "Ed", "Flo"]


@pytest.mark.parametrize(("count", "said"), [(5, "room for only 4 more"), (6400, "6,400 entries")])
def test_more_than_there_is_room_for_are_refused(driver, offer, count, said):
    added = offer("\n".join(f"Guest{number} Olson" for number in range(count)), people=True, room=4)
    assert said in driver.text
    driver.press(pygame.K_RETURN)
    assert not added
