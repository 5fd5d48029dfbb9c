"""Where platforms differ: other programs, input methods, other scripts, and the Mac's own ways."""

import ctypes
import json
import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from schmear.ui.draw import fonts, text
from schmear.ui.draw.theme import CREAM, Face, SizedFace
from schmear.ui.shell import desktop, window
from schmear.ui.shell.desktop import _launch
from schmear.ui.shell.dialog import NameDialog

OURS = {"_PYI_ARCHIVE_FILE": "x", "_PYI_PARENT_PROCESS_LEVEL": "1", "SDL_VIDEO_X11_WMCLASS": "schmear"}
KIND = SizedFace(Face.REGULAR, 30)


@pytest.fixture
def packaged(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    for name, value in OURS.items():
        monkeypatch.setenv(name, value)


def test_a_program_that_we_start_has_none_of_our_variables(packaged, monkeypatch, tmp_path):
    monkeypatch.setenv("LD_LIBRARY_PATH", "/bundle:/theirs")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", "/theirs")
    monkeypatch.setattr(desktop, "_REFUSAL_SECONDS", 30)
    script = "import json, os, sys; json.dump(dict(os.environ), open(sys.argv[1], 'w'))"
    assert _launch([sys.executable, "-c", script, str(tmp_path / "seen")])
    seen = json.loads((tmp_path / "seen").read_text())
    assert not seen.keys() & OURS.keys() and seen["LD_LIBRARY_PATH"] == "/theirs"


def test_on_windows_it_has_neither_them_nor_our_dlls(packaged, monkeypatch, tmp_path):
    calls = []
    kernel = SimpleNamespace(SetDllDirectoryW=calls.append)
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="win32", _MEIPASS="bundle"))
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: kernel, raising=False)
    monkeypatch.setattr(os, "startfile", lambda path: calls.append(os.environ.keys() & OURS.keys()))
    assert desktop.open_path(tmp_path)
    assert calls == [None, set(), "bundle"] and OURS.items() <= os.environ.items()


@pytest.mark.skipif(sys.platform == "darwin", reason="there it stays on")
def test_an_input_method_is_on_only_in_a_field_and_shows_what_it_composes(driver, monkeypatch):
    calls, names = [], []
    for name in ("start_text_input", "stop_text_input"):
        monkeypatch.setattr(pygame.key, name, lambda name=name: calls.append(name))
    driver.app.push(NameDialog(driver.app, "Name", "", names.append))
    driver.frame()
    driver.post(pygame.TEXTEDITING, text="kato", start=4, length=0)
    driver.press(pygame.K_RETURN)
    assert "kato" in driver.text and not names
    driver.post(pygame.TEXTINPUT, text="加藤")
    assert "kato" not in driver.text
    driver.press(pygame.K_RETURN)
    assert names == ["加藤"] and calls == ["start_text_input", "stop_text_input"]


def test_arabic_runs_leftward_and_joined():
    first, second = "محمد", "علي"
    if isinstance(fonts._source_for(first[0], KIND.face), Face):
        pytest.skip("this computer has no Arabic font")
    assert [run for _, run in fonts.runs(f"Hi {first} {second} 3", KIND)] == [
        "Hi ",
        f"{first} {second}",
        " 3",
    ]
    assert text.width_of(first, KIND) < sum(text.width_of(letter, KIND) for letter in first)
    both, alone = (text.line_picture(words, KIND, CREAM) for words in (f"{first} {second}", second))
    at_left = pygame.mask.from_surface(both).overlap_area(ink := pygame.mask.from_surface(alone), (0, 0))
    assert at_left > 0.9 * ink.count()


def test_the_macs_font_is_found_by_the_name_that_pygame_gives_it():
    found = {}
    pygame.sysfont._parse_font_entry_darwin("Arial Unicode", "Arial Unicode.ttf", found)
    assert set(found) <= set(fonts._SYSTEM_FONTS)


def test_the_macs_own_full_screen_is_not_taken_for_the_usual_size(driver, monkeypatch):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="darwin"))
    wide, high = pygame.display.get_desktop_sizes()[0]
    driver.resize((wide, high - 37))
    driver.frame(1)
    assert (driver.app.preferences.window_size, driver.app.preferences.maximised) == ((800, 600), True)


def test_the_list_of_keys_opens_without_an_f_key(driver):
    driver.press(pygame.K_k, pygame.KMOD_GUI)
    assert "At the table" in driver.text
