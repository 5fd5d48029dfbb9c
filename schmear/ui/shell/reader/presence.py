"""Whether a screen reader is running, found out without loading the library that talks to one."""

import ctypes
import math
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from pygame import Event

from schmear.ui.shell.desktop import outside_environment

_ASK_EVERY = 5.0  # seconds, at most
_ORCA_THAT_ANNOUNCES = 45
_SPI_GETSCREENREADER, _SYNCHRONIZE = 0x46, 0x100000
_ASK_THE_BUS = (
    "dbus-send", "--session", "--print-reply", "--reply-timeout=2000", "--dest=org.a11y.Bus", "/org/a11y/bus",
    "org.freedesktop.DBus.Properties.Get", "string:org.a11y.Status", "string:IsEnabled",
)  # fmt: skip


def reader_is_running() -> bool:
    if sys.platform == "win32":
        flagged, kernel = ctypes.c_int(), ctypes.WinDLL("kernel32")
        ctypes.WinDLL("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flagged), 0)
        # Narrator, unlike the others, does not set that flag.
        if narrator := kernel.OpenMutexW(_SYNCHRONIZE, False, "NarratorRunning"):
            kernel.CloseHandle(narrator)
        return bool(flagged.value or narrator)
    elif sys.platform == "darwin":  # noqa: RET505 (mypy leaves out another platform's code only in a branch)
        asking = ("/usr/bin/defaults", "read", "com.apple.universalaccess", "voiceOverOnOffKey")
        return _answer(asking).strip() == "1"
    else:
        # If the bus cannot be asked, AccessKit is loaded, and asks for itself.
        return "DBUS_SESSION_BUS_ADDRESS" in os.environ and "true" in _answer(_ASK_THE_BUS, missing="true")


def is_old_orca() -> bool:
    """As in Debian 12. It ignores announcements, and cannot read the text of AccessKit's fields."""
    version = _answer(("orca", "--version")).partition(".")[0] if sys.platform == "linux" else ""
    return version.isdecimal() and int(version) < _ORCA_THAT_ANNOUNCES


def _answer(command: tuple[str, ...], missing: str = "") -> str:
    try:
        return subprocess.run(command, capture_output=True, text=True, env=outside_environment()).stdout
    except OSError:
        return missing


class Presence:
    """Asks in the background: at the launch, and again at a key, as a reader may have been started since."""

    def __init__(self) -> None:
        self._asked_at = -math.inf
        self._answer: Future[bool] | None = None

    def found(self, events: list[Event], now: float) -> bool:
        if self._answer is None or (
            now - self._asked_at > _ASK_EVERY and any(event.type == pygame.KEYDOWN for event in events)
        ):
            pool = ThreadPoolExecutor(1, "reader")
            self._asked_at, self._answer = now, pool.submit(reader_is_running)
            pool.shutdown(wait=False)
        return self._answer.done() and self._answer.result()
