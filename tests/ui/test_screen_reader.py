"""What a screen reader is told of the widgets and screens, and what it can do."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import pygame
import pytest
from screens.listen import Listener

from schmear.ui.shell.dialog import NameDialog, show_message
from schmear.ui.shell.reader import presence
from schmear.ui.shell.reader.speaker import Request


def test_controls_have_roles_the_names_beside_them_and_values(driver):
    reader = Listener(driver)
    reader.ask("Preferences", "press")
    switch, volume = reader.find("Four-colour deck"), reader.find("Volume")
    assert (switch.role, switch.chosen, switch.description) == (
        "SWITCH",
        False,
        "Blue diamonds and green clubs.",
    )
    assert (volume.role, volume.number[0]) == ("SLIDER", 70)
    assert [part.label for part in reader.parts if part.focused] == ["100%"]

    reader.ask("Four-colour deck", "press")
    reader.ask("Wine", "press")
    reader.ask("Volume", "set", 41.0)
    reader.ask("Volume", "step", -1.0)
    reader.ask("Your name", "set", "Zoë")
    chosen = driver.app.preferences
    assert (chosen.four_colour, chosen.felt, chosen.volume, chosen.name) == (True, "wine", 35, "Zoë")
    assert reader.find("Your name").focused and reader.find("Your name").text == ("Zoë", 3, 3)


def test_a_request_for_something_that_has_gone_does_nothing(driver):
    reader = Listener(driver)
    stale = Request(reader.find("Quit").key, "press")
    reader.ask("About", "press")
    reader.requests.append(stale)
    driver.frame()
    driver.frame()
    assert driver.app.running and reader.parts[0].label == "About"


def test_new_words_and_notices_are_announced_once(driver):
    reader = Listener(driver)
    driver.app.push(NameDialog(driver.app, "Rename", "", print))
    driver.frame(1)
    assert (reader.parts[0].role, reader.parts[0].label) == ("DIALOG", "Rename")
    reader.ask("Save", "press")
    driver.app.tell("Copied.")
    for _ in range(3):
        driver.frame(1)
    assert reader.heard[-2:] == ["Type a name first.", "Copied."]


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F2, 0), (pygame.K_r, pygame.KMOD_GUI)])
def test_a_key_reads_the_whole_page_even_what_is_scrolled_away(driver, key, mod):
    driver.click("How to play")
    reader = Listener(driver)
    driver.press(key, mod)
    assert "Fine points" in reader.heard[-1] and len(reader.heard[-1]) > 1000


def test_without_the_library_the_game_says_so_and_goes_on(driver, monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "schmear.ui.shell.reader.bridge", raising=False)
    driver.app.routes.screen_reader()
    driver.frame()
    assert driver.app.reader is None and "accesskit" in driver.text and driver.has("New game")


def test_a_reader_started_later_is_found_at_a_key(monkeypatch):
    answers = [True, False]
    monkeypatch.setattr(presence, "reader_is_running", answers.pop)
    looking, key = presence.Presence(), [pygame.Event(pygame.KEYDOWN)]
    for events, now, found in (([], 0, False), ([], 60, False), (key, 61, True)):
        looking.found(events, now)
        assert looking._answer.result() is found


def test_the_launch_loads_nothing_of_a_reader():
    script = "import sys, schmear.ui.launch; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=Path(__file__).parents[2], text=True)
    assert "reader.presence" in loaded and "accesskit" not in loaded and "reader.speaker" not in loaded


def test_a_dialog_is_described_by_its_words(driver):
    reader = Listener(driver)
    show_message(driver.app, "Done", "All is well.")
    driver.frame(1)
    assert (reader.parts[0].label, reader.parts[0].description) == ("Done", "All is well.")


def test_an_older_orca_is_given_announcements_as_the_description_of_the_focus(driver, monkeypatch):
    bridge = pytest.importorskip("schmear.ui.shell.reader.bridge")
    told, focused = [], []

    def update_if_active(make):
        update = make()
        focused.append(update.focus)
        told.append((dict(update.nodes)[update.focus].description or "").strip())

    adapter = Mock(update_if_active=update_if_active)
    monkeypatch.setattr(bridge, "sys", SimpleNamespace(platform="linux"))
    unix = SimpleNamespace(Adapter=lambda activate, *others: activate() or adapter)
    monkeypatch.setattr(bridge.accesskit, "unix", unix, raising=False)
    monkeypatch.setattr(presence, "_answer", lambda command: "43.1\n")
    monkeypatch.setattr(presence, "sys", bridge.sys)
    driver.app.routes.screen_reader()
    driver.app.say("West passes.")
    driver.frame(1)
    driver.press(pygame.K_TAB)
    assert told == ["", "West passes.", ""]

    # What comes back has a new number: a reader would take the old one for dead.
    for key in (pygame.K_F1, pygame.K_ESCAPE):
        driver.press(key)
    assert len(set(focused[-3:])) == 3


def test_messages_can_be_taken_back_from_the_screen_and_the_reader(driver):
    reader = Listener(driver)
    driver.app.tell("You hold the Jack.")
    driver.frame()
    assert "You hold the Jack." in driver.text and "You hold the Jack." in repr(reader.window)
    driver.app.forget_messages()
    driver.frame()
    assert "You hold" not in driver.text and "You hold" not in repr(reader.window)
