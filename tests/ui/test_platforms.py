"""Where platforms differ: other programs, input methods, other scripts, and the Mac's own ways."""

import ctypes
import json
import os
import sys
from types import SimpleNamespace

import pygame
import pytest
from screens.listen import Listener

from schmear.ui import routes
from schmear.ui.draw import fonts, text
from schmear.ui.draw.theme import CREAM, Face, SizedFace
from schmear.ui.shell import desktop, window
from schmear.ui.shell.desktop import _launch
from schmear.ui.shell.dialog import NameDialog, show_message
from schmear.ui.shell.reader import presence, speaker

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


@pytest.mark.skipif(sys.platform == "darwin", reason="there it stays on")
def test_the_input_method_is_stopped_again_when_the_window_gets_the_keyboard_back(driver, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("stop"))
    driver.post(pygame.WINDOWFOCUSGAINED)
    assert calls == ["stop"]


@pytest.mark.parametrize(("video_driver", "acceleration"), [("x11", "0"), ("wayland", None)])
def test_opengl_is_left_out_under_x11_even_on_a_wayland_desktop(monkeypatch, video_driver, acceleration):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": "wayland-0"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: video_driver)
    window._start_video()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == acceleration


def test_voiceover_is_attached_before_the_window_is_first_shown(launch, monkeypatch):
    order = []

    class Native(pygame.Window):
        def __init__(self, *details, **options):
            super().__init__(*details, **options)
            order.append("hidden" if options["hidden"] else "shown")

        def show(self):
            order.append("shown")

    monkeypatch.setattr(pygame, "Window", Native)
    for module in (window, routes):
        monkeypatch.setattr(module, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(presence, "reader_is_running", lambda: True)
    monkeypatch.setattr(routes._Routes, "screen_reader", lambda self: order.append("attached"))
    launch()
    assert order == ["hidden", "attached", "shown"]


@pytest.mark.parametrize(("platform", "announced"), [("win32", True), ("darwin", True), ("linux", False)])
def test_a_dialog_is_announced_where_the_reader_would_pass_over_it(driver, monkeypatch, platform, announced):
    monkeypatch.setattr(speaker, "sys", SimpleNamespace(platform=platform))
    reader = Listener(driver)
    show_message(driver.app, "Quit?", "The game is not saved.")
    driver.frame(1)
    assert any("Quit?" in words and "not saved" in words for words in reader.heard) == announced
