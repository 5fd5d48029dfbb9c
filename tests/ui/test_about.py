import re

import pygame
import pytest
from package import ROOT

from schmear import __version__
from schmear.players import kernel
from schmear.storage.files import menu_entry
from schmear.ui.shell import desktop

on_linux = pytest.mark.skipif(not menu_entry.SUPPORTED, reason="only Linux has desktop entries")


@pytest.mark.parametrize(("compiled", "words"), [(True, "full strength"), (False, "not compiled")])
def test_it_gives_the_version_and_the_state_of_the_kernel(driver, monkeypatch, compiled, words):
    monkeypatch.setattr(kernel, "COMPILED", compiled)
    driver.click("About")
    assert f"Schmear {__version__}" in driver.text and "compiled" not in driver.text
    driver.click("Details")
    assert words in driver.text


def test_every_library_is_credited_and_has_its_licence(driver):
    for key in ("About", "Details"):
        driver.click(key)
    pinned = re.findall(r"^([\w-]+)==", (ROOT / "requirements.txt").read_text(encoding="utf-8"), re.MULTILINE)
    libraries = {name.lower() for name in pinned if not name.startswith(("font-", "lucide", "setuptools"))}
    assert {name for name in libraries if name not in driver.text.lower()} == set()
    assert libraries <= {path.stem.lower() for path in (ROOT / "assets" / "licences").iterdir()}


def test_the_folders_open(driver, monkeypatch):
    opened = []
    monkeypatch.setattr(desktop, "open_path", lambda path: opened.append(path) or True)
    for key in ("About", "Your games", "The log of faults"):
        driver.click(key)
    assert opened == [driver.app.store.data_folder, driver.app.store.log_folder]


def test_the_longest_licence_can_be_read_to_its_end(driver):
    for key in ("About", "Licences", "GNU LGPL 2.1"):
        driver.click(key)
    assert "Version 2.1, February 1999" in driver.text
    driver.press(pygame.K_END)
    assert "all there is to it" in driver.text


@on_linux
def test_one_button_adds_to_the_applications_menu_and_then_removes(driver):
    driver.click("About")
    for added, label in ((True, "Remove"), (False, "Add")):
        driver.click("Applications menu")
        assert menu_entry.is_added() == added
        assert driver.control("Applications menu").label == label


@on_linux
def test_a_menu_that_cannot_be_written_says_why(driver, tmp_path):
    (tmp_path / "desktop").touch()
    driver.click("About")
    driver.click("Applications menu")
    assert "a file is in the way" in driver.text
