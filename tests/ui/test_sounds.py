import ctypes
import os
import time
from types import SimpleNamespace

import pygame
import pytest

from schmear.ui.shell import sounds


def wait_until(done):
    give_up = time.monotonic() + 20
    while not done():
        assert time.monotonic() < give_up
        time.sleep(0.005)


@pytest.fixture
def player():
    yield (player := sounds.Sounds())
    player.close()


@pytest.mark.parametrize(("devices", "chosen"), [(0, "pulseaudio,pipewire"), (1, None)])
def test_alsa_is_not_tried_without_a_device(monkeypatch, tmp_path, devices, chosen):
    (tmp_path / ("pcmC0D0p" if devices else "timer")).touch()
    monkeypatch.setattr(sounds, "Path", lambda folder: tmp_path)
    monkeypatch.setattr(sounds, "sys", SimpleNamespace(platform="linux"))
    monkeypatch.setattr(pygame.mixer, "init", lambda buffer: None)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    sounds._open_device()
    assert os.environ.get("SDL_AUDIODRIVER") == chosen


def test_the_device_is_open_only_while_there_is_sound(player, monkeypatch):
    monkeypatch.setattr(sounds, "_CLOSE_AFTER", 0.3)
    player.play("deal", 0)
    assert not pygame.mixer.get_init()
    for _ in range(2):
        player.play("deal", 50)
        wait_until(pygame.mixer.get_init)
        wait_until(lambda: not pygame.mixer.get_init())


def test_headphones_plugged_in_later_are_found(player, monkeypatch):
    devices = [1, 0, 0]
    monkeypatch.setattr(
        ctypes, "WinDLL", lambda _: SimpleNamespace(waveOutGetNumDevs=devices.pop), raising=False
    )
    monkeypatch.setattr(sounds, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(sounds, "_RETRY_AFTER", 0)
    wait_until(lambda: player.play("win", 50) or pygame.mixer.get_init())
    assert devices == []
