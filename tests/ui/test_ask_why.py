"""Asking a computer player why, through the real scenes."""

from dataclasses import replace

import pygame
import pytest
from screens.coach import careless_game
from screens.table import FOUR, TEN

from schmear.coach.why import asking
from schmear.core.actions import Discard
from schmear.players.cancel import Cancelled
from schmear.storage.saved_game import PERSON
from schmear.tournament.collection import begin
from schmear.tournament.cup.computer_teams import Plan
from schmear.ui.scenes.review.ask_why import AskWhyScene
from schmear.ui.scenes.review.hand import HandReviewScene
from schmear.ui.scenes.review.turn_grid import turn_key


@pytest.fixture(autouse=True)
def quick_answers(monkeypatch):
    answer = asking.answer
    monkeypatch.setattr(asking, "answer", lambda *given, effort: answer(*given, effort=0.02))


def open_page(driver, game):
    driver.app.routes.ask_why(game)
    driver.frame()
    return driver.app.scene


def answer_shown(driver, scene, turn):
    driver.wait_until(lambda: scene.asking.answer_to(turn))
    driver.frame()
    return scene.asking.answer_to(turn).text in driver.text


def test_every_turn_of_a_computer_and_no_persons_can_be_asked_about(driver):
    game = replace(careless_game(TEN, 1, 5), players=(PERSON, "owl", "moose", PERSON))
    scene = open_page(driver, game)
    offered = {
        key for key in scene.form.controls if key.startswith("Turn") and scene.form.controls[key].focusable
    }
    assert offered == {turn_key(turn) for turn in scene.hand.turns if turn.view.seat in (1, 2)}

    turn = next(turn for turn in scene.hand.turns if turn.view.seat == 1 and isinstance(turn.chosen, Discard))
    place = scene.form.controls[turn_key(turn)].rect.copy()
    driver.click(turn_key(turn))
    assert answer_shown(driver, scene, turn) and "Why did you discard" in driver.text
    assert scene.form.controls[turn_key(turn)].rect == place


def test_by_keyboard_from_the_partners_first_turn_to_the_table_as_it_stood(driver):
    scene = open_page(driver, careless_game(FOUR, 1, 5))
    driver.press(pygame.K_RIGHT)
    driver.press(pygame.K_RETURN)
    assert scene.asked.view.seat == 2 and answer_shown(driver, scene, scene.asked)
    driver.click("See the table")
    assert driver.app.scene.moment.view.hand == scene.asked.view.hand
    driver.press(pygame.K_ESCAPE)
    assert driver.app.scene is scene


def test_no_frame_waits_for_an_answer_and_leaving_stops_it(driver, monkeypatch):
    cancels = []

    def endless(turn, player, listener, cancel, effort):
        cancels.append(cancel)
        cancel.wait(30)
        raise Cancelled

    monkeypatch.setattr(asking, "answer", endless)
    open_page(driver, careless_game(FOUR, 1, 5))
    driver.press(pygame.K_RETURN)
    driver.wait_until(lambda: cancels)
    assert "Let me think" in driver.text
    driver.press(pygame.K_ESCAPE)
    assert cancels[0].is_set()


def test_in_a_review_the_computer_that_has_just_acted_is_asked(driver):
    driver.app.routes.review_moment(careless_game(FOUR, 1, 5), 0, 1)
    driver.frame()
    scene = driver.app.scene
    assert isinstance(scene, HandReviewScene) and not driver.has("Ask why")
    driver.press(pygame.K_RIGHT)
    driver.press(pygame.K_y)
    assert answer_shown(driver, scene, scene.moment.made) and "West?" in driver.text
    driver.press(pygame.K_RIGHT)
    assert "Why did you" not in driver.text and driver.has("Ask why")


def test_nobody_is_asked_while_a_tournaments_game_goes_on(driver):
    tournament = begin(driver.app.store, Plan(FOUR, "regular"))
    game = replace(careless_game(FOUR, 1, 5), tournament=tournament.id)
    assert not isinstance(open_page(driver, game), AskWhyScene)
    assert "once it is over" in driver.text
