"""The table's sounds. With no audio device there are none, and nothing else changes."""

import ctypes
import logging
import os
import sys
import threading
from io import BytesIO
from pathlib import Path

import pygame

from schmear.paths import asset_path

NAMES = ("shuffle", "deal", "play", "trick", "made", "set", "win")


def _avoid_missing_devices() -> None:
    if sys.platform == "win32":
        # SDL would wait eight seconds for one to appear, and pygame lets no other thread run meanwhile.
        if not ctypes.WinDLL("winmm").waveOutGetNumDevs():
            os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    elif sys.platform == "linux" and not any(Path("/dev/snd").glob("pcm*p")):
        # ALSA would fill the terminal with complaints. A sound server may still answer.
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")


class Sounds:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening = threading.Thread(target=self._open, name="sounds", daemon=True)

    def start(self) -> None:
        """Opens the device in the background, because some take a second to answer."""
        self._opening.start()

    def _open(self) -> None:
        try:
            _avoid_missing_devices()
            pygame.mixer.init(buffer=1024)
            files = {name: asset_path("sounds", f"{name}.wav").read_bytes() for name in NAMES}
            self._sounds = {name: pygame.mixer.Sound(BytesIO(data)) for name, data in files.items()}
        except (pygame.error, NotImplementedError, OSError) as error:
            logging.getLogger(__name__).info("Playing without sound: %s", error)

    def wait(self) -> None:
        if self._opening.is_alive():
            self._opening.join(timeout=2)

    def play(self, name: str, volume: int) -> None:
        if volume and (sound := self._sounds.get(name)):
            sound.set_volume((volume / 100) ** 1.5)  # so that the slider feels even
            sound.play()
