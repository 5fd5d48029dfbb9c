"""Lessons, taken through the real scene."""

import pygame
import pytest
from pygame import Rect
from screens.lessons import open_lesson, take_lesson

from schmear.coach.lessons.script import COURSE, load_lesson
from schmear.core.actions import Play
from schmear.core.cards import parse_card
from schmear.ui import autoplay
from schmear.ui import launch as launching
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.scenes.lessons.course import LessonsScene
from schmear.ui.scenes.lessons.ending import LessonEndDialog
from schmear.ui.scenes.lessons.offer import LessonOffer, offer_lessons_once
from schmear.ui.shell.loop import Loop
from schmear.ui.widgets.passage import Passage


def click_card(driver, code):
    autoplay.perform(driver, Play(parse_card(code)), by_drag=False)


def check_nothing_is_covered(scene):
    if scene.app.scene is not scene:
        return
    layout = scene.board.layout
    (words,) = [widget for widget in scene.form.root.walk() if isinstance(widget, Passage)]
    assert layout.status.contains(words.rect)
    cards = [place.bounds for place in (*layout.hand, *map(layout.in_trick, range(4)))]
    controls = [control.rect for control in scene.form.controls.values()]
    assert words.rect.collidelist([*cards, *controls, layout.points, layout.contract, *layout.plates[1:]]) < 0
    window = Rect((0, 0), scene.app.metrics.size)
    assert all(window.collidepoint(place.x, place.y - place.height // 8) for place in layout.hand)

    task = scene.turn and scene.match.task
    longest = max([task.help, *(f"{why} Try again." for why in task.wrong.values())], key=len) if task else ""
    for said, room in ((words.words, words.rect), (longest, words.rect.inflate(-50, 0))):
        trial = Passage(said, words.kind)
        trial.place(room)
        assert trial.setting()[1] == words.kind, f"has to shrink: {said}"


@pytest.mark.parametrize("key", COURSE)
def test_a_lesson_can_be_finished_with_the_largest_text_in_the_smallest_window(launch, key):
    driver = launch(speed="instant", text_size=150)
    open_lesson(driver, key)
    take_lesson(driver, check_nothing_is_covered)
    assert isinstance(driver.app.scene, LessonEndDialog)
    assert driver.app.preferences.lessons_done == (key,)
    assert driver.app.store.games.summaries() == []


def test_a_wrong_card_gets_more_help_each_time(driver):
    scene = open_lesson(driver, "schmearing")
    take_lesson(driver, lambda scene: scene.turn)
    click_card(driver, "4C")
    assert "You must play a trump, because trump was led. Try again." in driver.text
    assert not scene.board.marks.advised
    click_card(driver, "5D")
    assert "Your Jack is a point" in driver.text
    assert scene.board.marks.advised == {parse_card("JD")}
    click_card(driver, "5D")
    assert "Play the Jack of diamonds. Enter will do it for you." in driver.text
    assert len(scene.board.view.cards) == 6
    driver.press(pygame.K_RETURN)
    assert len(scene.board.view.cards) == 5
    assert "Try again" not in driver.text


def test_a_bid_can_be_shown(driver):
    open_lesson(driver, "ten-point")
    take_lesson(driver, lambda scene: scene.turn)
    driver.click("Bid 10")
    assert "9 is enough" in driver.text
    driver.press(pygame.K_h)
    assert "Bid 9." in driver.text


@pytest.mark.parametrize("key", ["schmearing", "bidding", "ten-point"])
def test_enter_does_what_was_shown(driver, key):
    scene = open_lesson(driver, key)
    while not isinstance(driver.app.scene, LessonEndDialog):
        driver.wait_until(lambda: scene.mode.note or scene.turn or driver.app.scene is not scene, step=1)
        if turn := driver.app.scene is scene and not scene.mode.note and scene.turn:
            driver.press(pygame.K_h)
        if not isinstance(driver.app.scene, LessonEndDialog):
            driver.press(pygame.K_RETURN)
        assert not turn or scene.turn is not turn, driver.text


def test_the_table_waits_while_there_is_something_to_read(launch):
    driver = launch(speed="fast", play_forced=True, gather_on_click=True)
    scene = open_lesson(driver, "bidding")
    for start, waiting in ((0, lambda: scene.mode.note), (27, lambda: scene.turn)):
        scene.mode.go_to(0, start)
        driver.wait_until(waiting)
        shown = scene.board.view
        for _ in range(20):
            driver.frame(5)
        driver.click_at(scene.board.layout.middle.center)
        assert scene.board.view == shown and waiting()


def test_a_lesson_by_keyboard_alone_leads_to_the_next(driver):
    scene = open_lesson(driver, "trumping")
    while driver.app.scene is scene:
        driver.wait_until(lambda: scene.mode.note or scene.turn or driver.app.scene is not scene, step=1)
        while scene.turn and scene.turn.cursor not in scene.match.right_cards:
            driver.press(pygame.K_RIGHT)
        if driver.app.scene is scene:
            driver.press(pygame.K_RETURN)
    driver.press(pygame.K_RETURN)
    assert driver.app.scene.mode.lesson.key == "points"
    driver.press(pygame.K_ESCAPE)
    assert "1 of 9 done" in driver.text


def test_starting_again(driver):
    scene = open_lesson(driver, "tricks")
    take_lesson(driver, lambda scene: scene.board.view.hand.tricks)
    driver.click("Start again")
    assert "Welcome!" in driver.text and len(scene.board.view.cards) == 6


def test_the_last_lesson_offers_a_game(driver):
    open_lesson(driver, COURSE[-1]).mode.go_to(0, 33)
    take_lesson(driver)
    assert not driver.has("Next lesson")
    driver.press(pygame.K_RETURN)
    assert isinstance(driver.app.scene.mode, GameMode)


def test_the_offer_leads_to_the_first_lesson_and_is_made_once(launch):
    driver = launch(lessons_offered=False)
    offer_lessons_once(driver.app)
    driver.frame()
    driver.click("Teach me")
    assert driver.app.scene.mode.lesson is load_lesson(COURSE[0])
    driver.click("Lessons")
    assert isinstance(driver.app.scene, LessonsScene)
    offer_lessons_once(driver.app)
    assert isinstance(driver.app.scene, LessonsScene)


def test_the_offer_is_not_made_over_a_file_that_was_opened(tmp_path, monkeypatch):
    offered = []
    monkeypatch.setenv("SCHMEAR_HOME", str(tmp_path))
    monkeypatch.setattr(launching.log, "start", lambda store: tmp_path / "log")
    monkeypatch.setattr(
        Loop, "run", lambda loop, faults: offered.append(isinstance(loop.app.scene, LessonOffer))
    )
    for file in (tmp_path / "game.json", None, None):
        launching.play(file)
    assert offered == [False, True, False]
