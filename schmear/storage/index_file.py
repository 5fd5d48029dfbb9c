"""The file that holds an index: a heading, lines of finished games, and a line of unfinished ones.

The heading says where the last line begins, so Continue reads only that, and a move rewrites only that.
It is a cache, so whatever cannot be read counts as lost, and a failure to write is no failure.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO, NamedTuple

import msgspec

from schmear.storage.files.atomic import sync, write_atomically
from schmear.storage.files.directory import Stamp
from schmear.storage.summary import Summary

_HEADING = b"schmear-index 5 "  # raise the number whenever a summary comes to mean something else
ENTRIES_A_LINE = 500  # so many are read well within a frame


class Entry(NamedTuple):
    stamp: Stamp | None  # of the file that was summed up; None if that is not known
    game: Summary | None  # None for a file that cannot be used

    @property
    def finished(self) -> bool:
        return self.game is not None and self.game.finished

    @property
    def unfinished(self) -> bool:
        """Or perhaps so, if it has yet to be read."""
        return not self.game.finished if self.game else self.stamp is None

    @property
    def updated(self) -> float:
        return self.game.updated if self.game else 0.0


Entries = dict[str, Entry]


class _OldList(msgspec.Struct):
    games: list[str]  # the last played last


class IndexFile:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "summaries.index"
        self._old_list = folder / "unfinished.index"  # of earlier releases; the first write takes it over

    def finished(self) -> Iterator[Entries]:
        with suppress(OSError, ValueError):
            with self.path.open("rb") as file:
                lines = file.read(_length_of_finished(file)).splitlines()
            for line in lines:
                yield msgspec.json.decode(line, type=Entries)

    def unfinished(self) -> Entries | None:
        """None if they are lost."""
        with suppress(OSError, ValueError), self.path.open("rb") as file:
            file.seek(_length_of_finished(file), 1)
            return msgspec.json.decode(file.readline(), type=Entries)
        with suppress(OSError, ValueError):
            keys = msgspec.json.decode(self._old_list.read_bytes(), type=_OldList).games
            return dict.fromkeys(reversed(keys), Entry(None, None))
        return None

    def change_unfinished(self, changed: Callable[[Entries], Entries]) -> None:
        """Call with the folder locked."""
        old = self.unfinished() or {}
        new = changed(old)
        if new == old:
            return
        try:
            with self.path.open("r+b") as file:
                file.seek(_length_of_finished(file), 1)
                file.write(_line(new))
                file.truncate()
                if new.keys() - old.keys():  # a stale entry is noticed, but a missing one is not
                    file.flush()
                    sync(file.fileno())
        except (OSError, ValueError):
            self.write({}, new)

    def write(self, finished: Entries, unfinished: Entries) -> None:
        """Call with the folder locked."""
        games = [*finished.items()]
        lines = b"".join(
            _line(dict(games[at : at + ENTRIES_A_LINE])) for at in range(0, len(games), ENTRIES_A_LINE)
        )
        try:
            write_atomically(self.path, b"%b%d\n%b%b" % (_HEADING, len(lines), lines, _line(unfinished)))
            self._old_list.unlink(missing_ok=True)
        except OSError:
            with suppress(OSError):
                self.path.unlink()  # a lost index is made anew, unlike a wrong one


def _length_of_finished(file: BinaryIO) -> int:
    """Reads the heading. Raises ValueError if it is not ours."""
    return int(file.readline(len(_HEADING) + 10).removeprefix(_HEADING))


def _line(entries: Entries) -> bytes:
    return msgspec.json.encode(entries) + b"\n"
