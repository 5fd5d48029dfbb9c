"""Which games are unfinished, oldest first, so that Continue need not look through them all.

It is only a hint: a game named here is checked when it is opened, and listing the games corrects it.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from schmear.storage.errors import Unreadable
from schmear.storage.files.atomic import read_if_there, write_atomically
from schmear.storage.files.decoding import decoded
from schmear.storage.files.formats import Format

_FORMAT = Format("schmear-unfinished", "list of unfinished games")


class Unfinished:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "unfinished.index"

    def read(self) -> list[str] | None:
        """None if the list is lost."""
        with suppress(OSError, Unreadable):
            return decoded(_FORMAT.read(read_if_there(self.path) or b"").get("games"), list[str])
        return None

    def change(self, changed: Callable[[list[str]], list[str]]) -> None:
        """Call with the folder locked."""
        old = self.read()
        new = changed(old or [])
        if new == old:
            return
        try:
            write_atomically(self.path, json.dumps(_FORMAT.stamped({"games": new})).encode())
        except OSError:
            # This must not keep a game from being saved; and a lost list is made anew, unlike a wrong one.
            with suppress(OSError):
                self.path.unlink()
