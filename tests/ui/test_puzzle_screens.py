"""Puzzles, solved through the real scenes."""

from datetime import date, timedelta

import pygame
import pytest
from screens.puzzles import answer, posed_at

from schmear.coach.puzzles.posed import PuzzlePosition
from schmear.coach.puzzles.progress import ProgressFile
from schmear.coach.puzzles.puzzle import Difficulty, shipped
from schmear.coach.themes import Theme
from schmear.players.kernel import COMPILED
from schmear.storage.people import YOU
from schmear.ui.scenes.puzzles.collections import PuzzlesScene, show_puzzles
from schmear.ui.scenes.puzzles.solving import begin_solving
from tests.coach.test_puzzles import graded_game, holding_the_jack


def progress_of(driver, person=YOU):
    return ProgressFile(driver.app.store, person).progress


def open_puzzles(driver):
    show_puzzles(driver.app)
    driver.wait_until(lambda: driver.has("Next puzzle"))


def begin(driver, *puzzles):
    open_puzzles(driver)
    begin_solving(driver.app, driver.app.scene.file, puzzles)
    return posed_at(driver)


def test_the_right_move_gets_its_reason_and_is_remembered(launch):
    driver = launch(speed="instant")
    open_puzzles(driver)
    driver.press(pygame.K_RETURN)
    posed = posed_at(driver)
    answer(driver, rightly=True)
    assert f"Right. {posed.verdict(posed.best).why}" in driver.text
    driver.press(pygame.K_RETURN)
    assert posed_at(driver).view == PuzzlePosition(shipped()[1]).view
    driver = launch(speed="instant")
    assert progress_of(driver).solved(shipped()) == 1
    assert driver.app.store.games.summaries() == []


def test_the_list_of_keys_has_those_of_a_puzzle(driver):
    begin(driver, shipped()[0])
    driver.press(pygame.K_F1)
    assert "On this screen" in driver.text and "H Show the answer" in driver.text


def test_a_wrong_move_is_explained_and_counts_even_if_the_next_is_right(driver):
    puzzle = next(one for one in shipped() if one.theme is Theme.JACK)
    posed = begin(driver, puzzle)
    answer(driver, rightly=False)
    assert f"{posed.verdict(posed.values[-1].action).warning} Try again." in driver.text
    answer(driver, rightly=True)
    driver.click("Next")
    assert "You solved 0 of 1 puzzle" in driver.text
    driver.click("OK")
    assert "The next returns in 3 days." in driver.text


def test_a_second_wrong_move_or_asking_shows_the_answer_and_skipping_counts_as_nothing(driver):
    first, second, third = [one for one in shipped() if len(one.choices) > 2 and one.theme is Theme.GAME][:3]
    posed = begin(driver, first, second, third)
    answer(driver, False, -1)
    answer(driver, False, -2)
    assert posed.solution in driver.text
    driver.click("Next")
    posed_at(driver)
    driver.click("Skip")
    posed = posed_at(driver)
    driver.press(pygame.K_h)
    assert posed.solution in driver.text
    assert [progress_of(driver).tries(one) for one in (first, second, third)] == [1, 0, 1]


def test_the_table_stops_at_the_move_and_shows_nothing_that_follows(driver):
    puzzle = next(one for one in shipped() if len(PuzzlePosition(one).view.hand.trick) == 3)
    posed, table = begin(driver, puzzle), driver.app.scene
    answer(driver, rightly=True)
    for _ in range(20):
        table.update(1)
    assert len(table.board.view.hand.trick) == 4 and table.board.view.hand.tricks == posed.view.hand.tricks


def test_a_missed_puzzle_comes_back_in_other_suits(driver):
    puzzle, file = shipped()[40], ProgressFile(driver.app.store, YOU)
    file.save(file.progress.after(puzzle, False, date.today() - timedelta(days=3)))
    open_puzzles(driver)
    assert "1 today" in driver.text
    driver.click("Coming back")
    assert (
        posed_at(driver).view.cards
        == PuzzlePosition(puzzle, 1).view.cards
        != PuzzlePosition(puzzle).view.cards
    )


def test_the_hand_so_far_has_every_earlier_card(driver):
    posed = begin(driver, next(one for one in shipped() if len(PuzzlePosition(one).view.hand.tricks) > 1))
    driver.press(pygame.K_l)
    spoken = " ".join(widget.spoken or "" for widget in driver.app.scene.form.root.walk())
    assert all(card.name in spoken for trick in posed.view.hand.tricks for _, card in trick.plays)


@pytest.mark.parametrize("theme", [Theme.SCHMEARING, Theme.DISCARDS])
def test_any_theme_can_be_asked_for(driver, theme):
    show_puzzles(driver.app, theme)
    assert driver.app.scene.mode.run.puzzle == next(
        (one for one in shipped() if one.theme is theme), shipped()[0]
    )


def test_the_hard_ones_can_be_had_at_once(driver):
    open_puzzles(driver)
    driver.choose("Difficulty", Difficulty.HARD)
    driver.click("Bidding")
    puzzle = driver.app.scene.mode.run.puzzle
    assert (puzzle.theme, puzzle.difficulty) == (Theme.BIDDING, Difficulty.HARD)


@pytest.mark.skipif(not COMPILED, reason="only the compiled search is long enough")
def test_a_guests_slip_comes_to_their_own_page(driver):
    graded_game(driver.app.store, holding_the_jack("play 5S"), ("Ann", "Arne", "You", "Marge"))
    open_puzzles(driver)
    driver.wait_until(lambda: driver.has("person"))
    driver.click("person")
    driver.click("Ann")
    assert isinstance(driver.app.scene, PuzzlesScene)
    driver.wait_until(lambda: "1 new" in driver.text)
    driver.click("Your own slips")
    answer(driver, rightly=True)
    assert len(progress_of(driver, "Ann").attempts) == 1 and not progress_of(driver).attempts
