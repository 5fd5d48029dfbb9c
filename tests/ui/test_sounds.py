import ctypes
import os
from types import SimpleNamespace

import pytest

from schmear.ui.shell import sounds


@pytest.mark.parametrize(
    ("system", "devices", "chosen"),
    [("win32", 0, "dummy"), ("win32", 1, None), ("linux", 0, "pulseaudio,pipewire"), ("linux", 1, None)],
)
def test_a_driver_that_has_no_device_is_not_tried(monkeypatch, tmp_path, system, devices, chosen):
    (tmp_path / ("pcmC0D0p" if devices else "timer")).touch()
    windows = SimpleNamespace(waveOutGetNumDevs=lambda: devices)
    monkeypatch.setattr(ctypes, "WinDLL", lambda name: windows, raising=False)
    monkeypatch.setattr(sounds, "Path", lambda folder: tmp_path)
    monkeypatch.setattr(sounds, "sys", SimpleNamespace(platform=system))
    monkeypatch.delenv("SDL_AUDIODRIVER")
    sounds._avoid_missing_devices()
    assert os.environ.get("SDL_AUDIODRIVER") == chosen
