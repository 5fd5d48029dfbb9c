"""Schmear's place in the applications menu of a Linux desktop."""

import os
import re
import sys
from pathlib import Path

from schmear.paths import asset_path
from schmear.storage.errors import StorageError, cause_of
from schmear.storage.files.atomic import write_atomically
from schmear.storage.files.folders import find_folders

# The Debian package brings an entry of its own.
SUPPORTED = sys.platform == "linux" and not sys.executable.startswith("/usr/lib/schmear/")
_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def _places() -> tuple[Path, Path]:
    """The entry and its icon. The desktop looks only here, so SCHMEAR_HOME does not move them."""
    from platformdirs import user_data_path

    shared = user_data_path()
    return shared / "applications" / "schmear.desktop", shared / "icons" / "schmear.png"


def _program() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable]
    in_checkout = asset_path().parent / "main.py"
    return [sys.executable, str(in_checkout)] if in_checkout.exists() else [sys.executable, "-m", "schmear"]


def _quoted(argument: str) -> str:
    return '"{}"'.format(re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%"))


def entry_text(program: list[str], icon: str, *settings: str) -> bytes:
    """`settings` are variables to start the program with: "NAME=value"."""
    # Desktops look for the program before they turn %% back into %, and so would not find it.
    through_env = ["env", *settings] if settings or "%" in program[0] else []
    fields = {
        "Type": "Application",
        "Name": "Schmear",
        "GenericName": "Card game",
        "Comment": "Play Smear with a computer partner, by your own house rules",
        "Exec": " ".join(map(_quoted, [*through_env, *program])) + " %f",
        "TryExec": program[0],  # the entry hides itself once the program is deleted
        "Icon": icon,
        "Terminal": "false",
        "Categories": "Game;CardGame;",
        "Keywords": "smear;pitch;setback;cards;",
        "StartupWMClass": "schmear",
    }
    lines = (f"{key}={value.translate(_ESCAPES)}\n" for key, value in fields.items())
    return os.fsencode("[Desktop Entry]\n" + "".join(lines))


def _entry(icon: Path) -> bytes:
    folders = find_folders()
    return entry_text(_program(), str(icon), *([f"SCHMEAR_HOME={folders.data}"] if folders.portable else []))


def is_added() -> bool:
    """False too if the entry is for another copy, or for this one before it was moved."""
    entry, icon = _places()
    try:
        return entry.read_bytes() == _entry(icon)
    except OSError:
        return False


def add() -> str:
    """Returns a sentence that says what was done. Raises StorageError."""
    entry, icon = _places()
    try:
        write_atomically(icon, asset_path("icon", "schmear.png").read_bytes())
        write_atomically(entry, _entry(icon))
    except OSError as error:
        raise StorageError(f"Schmear could not be added to the menu: {cause_of(error)}.") from None
    return "Schmear is in the applications menu, under Games. If you move the program, add it again."


def remove() -> str:
    """As `add`."""
    try:
        for path in _places():
            path.unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Schmear could not be taken out of the menu: {cause_of(error)}.") from None
    return "Schmear is no longer in the applications menu."
