"""The window around the scenes: preferences, faults, sound and start-up."""

import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest
from screens.staging import sit_down
from screens.table import mid_trick

from schmear.core.record import replay
from schmear.core.view import view_of
from schmear.storage import log
from schmear.ui.autoplay import take_turn
from schmear.ui.launch import Faults

MAIN = Path(__file__).parents[2] / "main.py"


def run_game(tmp_path, *arguments, **variables):
    environment = {key: value for key, value in os.environ.items() if not key.startswith(("SDL_", "WAYLAND"))}
    environment |= {"SCHMEAR_HOME": str(tmp_path), "DISPLAY": "", **variables}
    command = [sys.executable, MAIN, *arguments]
    return subprocess.run(command, env=environment, cwd=tmp_path, capture_output=True, text=True, timeout=120)


def test_preferences_set_by_mouse_and_keyboard_survive_a_restart(launch):
    driver = launch()
    driver.click("Preferences")
    driver.choose("felt", "wine")
    driver.click("four_colour")
    driver.tab_to("speed")
    driver.press(pygame.K_RIGHT)
    driver.tab_to("Your name")
    driver.type("Zoë")
    driver.resize((900, 640))
    driver.frame(1)
    assert driver.app.preferences.window_size == (900, 640)
    chosen = launch().app.preferences
    assert (chosen.felt, chosen.four_colour, chosen.speed, chosen.name) == ("wine", True, "fast", "Zoë")


def test_an_unexpected_fault_keeps_the_game_and_says_where_the_log_is(driver):
    table = sit_down(driver, mid_trick())
    take_turn(driver)
    log_file = log.start(driver.app.store)
    Faults(driver.app, log_file)(ZeroDivisionError("planted"))
    driver.frame()
    assert "Your game is saved" in driver.text
    assert str(log_file).replace(" ", "") in driver.text.replace(" ", "")
    assert "ZeroDivisionError: planted" in log_file.read_text()
    driver.click("OK")
    assert driver.has("Continue")
    assert view_of(replay(driver.app.store.games.latest_unfinished().record).state, 0) == table.match.view


def test_the_second_half_of_a_double_click_does_not_reach_the_next_screen(driver):
    driver.click("Preferences")
    driver.press(pygame.K_F1)
    before = driver.app.preferences
    driver.click_at(driver.control("Close").rect.center, times=2)
    assert driver.app.preferences == before
    assert driver.has("felt")


def test_nothing_is_drawn_while_nothing_changes(driver, monkeypatch):
    table = sit_down(driver, mid_trick())
    driver.wait_until(lambda: table.board.settled)
    frames = []
    monkeypatch.setattr(driver.app.window, "show", frames.append)
    for _ in range(30):
        driver.frame()
    assert frames == []


def test_the_smoke_test_passes_with_no_audio_device(tmp_path):
    arguments = ("--smoke-test", "--screenshot", "table.png")
    done = run_game(tmp_path, *arguments, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="none-such")
    assert done.returncode == 0, done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["table.png"]


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_with_no_display_the_message_says_so(tmp_path):
    done = run_game(tmp_path, XDG_RUNTIME_DIR=str(tmp_path))
    assert done.returncode == 1
    assert "there is no display" in done.stderr
