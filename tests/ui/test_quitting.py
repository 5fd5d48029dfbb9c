"""Closing the window: what is remembered, and what must not be lost unasked."""

import pygame
from screens.staging import sit_down
from screens.table import mid_trick

from schmear.storage.store import Store
from schmear.ui.autoplay import take_turn
from schmear.ui.shell.scene import Scene
from schmear.ui.shell.window import opening_size


def test_a_maximised_size_is_not_taken_for_the_usual_one(launch):
    driver = launch((820, 640))
    driver.post(pygame.WINDOWMAXIMIZED)
    driver.resize((1024, 740))
    driver.frame(1)
    driver.post(pygame.WINDOWMINIMIZED)
    driver.post(pygame.WINDOWRESTORED)
    driver.frame(1)
    assert (driver.app.preferences.maximised, driver.app.preferences.window_size) == (True, (820, 640))
    driver.post(pygame.WINDOWRESTORED)
    driver.resize((840, 640))
    driver.frame(1)
    assert (driver.app.preferences.maximised, driver.app.preferences.window_size) == (False, (840, 640))


def test_a_remembered_size_leaves_room_for_the_title_bar():
    assert opening_size((1920, 1057), (1920, 1080))[1] <= 1000


def test_quit_closes_at_once_when_all_is_saved(driver):
    driver.click("Quit")
    driver.frame()
    assert not driver.app.running


def test_quitting_while_saving_fails_asks_until_it_works(driver, tmp_path):
    blocker = tmp_path / "home" / "games"
    blocker.parent.mkdir(exist_ok=True)
    blocker.write_text("A file where the folder should be.")
    table = sit_down(driver, mid_trick())
    take_turn(driver)
    driver.post(pygame.WINDOWCLOSE)
    driver.post(pygame.QUIT)
    assert driver.app.running
    assert "cannot be saved" in driver.text and "will be lost" in driver.text
    driver.press(pygame.K_RETURN)
    assert driver.app.running and driver.app.scene is table

    blocker.unlink()
    driver.post(pygame.QUIT)
    assert not driver.app.running
    store = Store(tmp_path / "home")
    assert store.games.latest_unfinished().record == driver.app.store.games.latest_unfinished().record
    store.close()


def test_a_screen_with_something_half_entered_is_not_closed_unasked(driver, tmp_path):
    scene = Scene(driver.app)
    scene.unsaved = lambda: "The hand is half entered."
    driver.app.push(scene)
    driver.drop(tmp_path / "game.json")
    assert "The hand is half entered." in driver.text
    driver.click("Stay")
    assert driver.app.scene is scene
    driver.post(pygame.QUIT)
    driver.click("Quit anyway")
    assert not driver.app.running
