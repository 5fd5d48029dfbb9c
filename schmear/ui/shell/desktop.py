"""Asking the desktop to show a folder or open a file."""

import os
import subprocess
import sys
import threading
from pathlib import Path

_REFUSAL_SECONDS = 0.25  # a helper that has nothing to open the file with says so at once


def open_path(path: Path) -> bool:
    """Opens a file or folder as a double click would. False if this computer could not."""
    if sys.platform == "win32":
        try:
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


def _launch(command: list[str]) -> bool:
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        # PyInstaller points this at our own libraries, which would break the file manager.
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.get("LD_LIBRARY_PATH_ORIG"):
            environment["LD_LIBRARY_PATH"] = original
    quiet = subprocess.DEVNULL
    try:
        helper = subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, env=environment, start_new_session=True
        )
    except OSError:
        return False
    try:
        return helper.wait(_REFUSAL_SECONDS) == 0
    except subprocess.TimeoutExpired:
        threading.Thread(target=helper.wait, daemon=True).start()
        return True
