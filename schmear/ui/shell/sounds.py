"""The table's sounds. With no audio device there are none, and nothing else changes."""

import ctypes
import logging
import os
import sys
import threading
import time
from io import BytesIO
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pygame

from schmear.paths import asset_path

NAMES = ("shuffle", "deal", "play", "trick", "made", "set", "win")

_CLOSE_AFTER = 30.0  # seconds of quiet
_RETRY_AFTER = 10.0
_TOO_LATE = 0.5


class _Cue(NamedTuple):
    name: str
    volume: int
    at: float


def _open_device() -> None:
    if sys.platform == "win32" and not ctypes.WinDLL("winmm").waveOutGetNumDevs():
        # SDL would wait eight seconds for one to appear, and pygame lets no other thread run meanwhile.
        raise pygame.error("there is no audio device")
    if sys.platform == "linux" and not any(Path("/dev/snd").glob("pcm*p")):
        # ALSA would fill the terminal with complaints. A sound server may still answer.
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")
    pygame.mixer.init(buffer=1024)


class Sounds:
    """The device is open only while it is used. Held, it keeps Windows awake, and misses new headphones."""

    def __init__(self) -> None:
        self._cues: SimpleQueue[_Cue | None] = SimpleQueue()
        # In the background, because some devices take a second to answer.
        self._player = threading.Thread(target=self._run, name="sounds", daemon=True)

    def play(self, name: str, volume: int) -> None:
        if volume:
            self._cues.put(_Cue(name, volume, time.monotonic()))
            if self._player.ident is None:
                self._player.start()

    def close(self) -> None:
        self._cues.put(None)
        if self._player.is_alive():
            self._player.join(timeout=2)

    def _run(self) -> None:
        next_try = 0.0
        while cue := self._cues.get():
            try:
                if cue.at >= next_try and not self._play_until_quiet(cue):
                    return
            except (pygame.error, NotImplementedError, OSError) as error:
                if not next_try:
                    logging.getLogger(__name__).info("Playing without sound: %s", error)
                next_try = time.monotonic() + _RETRY_AFTER

    def _play_until_quiet(self, cue: _Cue | None) -> bool:
        """False if the game is closing."""
        _open_device()
        try:
            while cue:
                if time.monotonic() - cue.at < _TOO_LATE:
                    sound = pygame.mixer.Sound(BytesIO(asset_path("sounds", f"{cue.name}.wav").read_bytes()))
                    sound.set_volume((cue.volume / 100) ** 1.5)  # so that the slider feels even
                    sound.play()
                cue = self._cues.get(timeout=_CLOSE_AFTER)
        except Empty:
            return True
        finally:
            pygame.mixer.quit()
        return False
