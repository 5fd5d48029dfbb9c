"""Asking the desktop to show a folder or open a file."""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_REFUSAL_SECONDS = 0.25  # a helper that has nothing to open the file with says so at once
_OURS = ("_PYI_", "_MEIPASS", "SDL_", "PYGAME_")


def open_path(path: Path) -> bool:
    """Opens a file or folder as a double click would. False if this computer could not."""
    if sys.platform == "win32":
        try:
            with _as_outside():
                os.startfile(path)
        except OSError:
            return False
        return True
    else:  # noqa: RET505 (mypy leaves out another platform's code only in a branch)
        return _launch(["open" if sys.platform == "darwin" else "xdg-open", str(path.absolute())])


def show_in_folder(file: Path) -> bool:
    if sys.platform == "darwin":
        return _launch(["open", "-R", str(file.absolute())])
    return open_path(file.parent)


def outside_environment() -> dict[str, str]:
    """For a program that we start: without what SDL and PyInstaller have set for this one alone.

    With them a file manager could not start the game again, and would load our libraries in place of its own.
    """
    environment = {name: value for name, value in os.environ.items() if not name.startswith(_OURS)}
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


@contextmanager
def _as_outside() -> Iterator[None]:
    """What Windows starts for us inherits this process's environment, and its folder of DLLs too."""
    ours, bundle = dict(os.environ), getattr(sys, "_MEIPASS", None)
    for name in ours.keys() - outside_environment().keys():
        del os.environ[name]
    _search_for_dlls(None)
    try:
        yield
    finally:
        os.environ.update(ours)
        _search_for_dlls(bundle)


def _search_for_dlls(folder: str | None) -> None:
    if sys.platform == "win32":
        ctypes.WinDLL("kernel32").SetDllDirectoryW(folder)


def _launch(command: list[str]) -> bool:
    quiet = subprocess.DEVNULL
    try:
        helper = subprocess.Popen(
            command,
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            env=outside_environment(),
            start_new_session=True,
        )
    except OSError:
        return False
    try:
        return helper.wait(_REFUSAL_SECONDS) == 0
    except subprocess.TimeoutExpired:
        threading.Thread(target=helper.wait, daemon=True).start()
        return True
