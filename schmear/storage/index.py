"""A little about every document on a shelf, kept in one file so that a list of thousands opens at once.

It is only a cache: each entry is checked against its file's time and size, and a lost index is rebuilt.
"""

import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, NamedTuple
from zlib import crc32

from schmear.storage.atomic import read_if_there, write_atomically
from schmear.storage.lock import locked
from schmear.storage.shelf import Shelf, Stamp
from schmear.storage.stored_file import Value

_ENTRIES_A_LINE = 200
_LONG_FILE = 50_000  # bytes, or some sixty deals


class Listing(NamedTuple):
    rows: dict[str, Any]  # by key
    waiting: int  # how many files there was no time to read


class Index(Generic[Value]):
    """`row_of` gives what is kept of a value, as plain JSON with lists for tuples; raise `version` with it.

    `skim`, if given, tries to get the same from a file's bytes more cheaply, and returns None if it cannot.
    """

    def __init__(
        self,
        shelf: Shelf[Value],
        name: str,
        version: int,
        row_of: Callable[[Value], Any],
        skim: Callable[[bytes], Any] | None = None,
    ) -> None:
        self._shelf = shelf
        self._path = shelf.folder / f"{name}.index"
        self._heading = f"schmear-index {name} {version}"
        self._row_of = row_of
        self._skim = skim
        self._entries: dict[str, list[Any]] | None = None  # key: [modified, size, row or None if unusable]
        self._stale: list[tuple[Stamp, str]] = []  # the newest last
        self._changed = False
        self._reader: threading.Thread | None = None  # of a long file

    def listing(self, seconds: float | None = None) -> Listing:
        """Reads new and changed files, newest first, for about so long. Call again while any are waiting."""
        unsaved = (
            self._shelf.unsaved()
        )  # before the folder is listed, or one being written might be in neither
        if self._entries is None:
            self._entries = self._read()
        if self._reader and seconds is None:
            self._reader.join()
        if not (self._stale or self._is_reading()):
            self._compare(self._entries)
        deadline = None if seconds is None else time.monotonic() + seconds
        while self._stale and not self._is_reading():
            stamp, key = self._stale.pop()
            self._entries.setdefault(key, [0, 0, None])
            if deadline is not None and stamp.size > _LONG_FILE:
                self._reader = threading.Thread(
                    target=self._enter, args=(self._entries[key], stamp, key), daemon=True
                )
                self._reader.start()
                self._reader.join(seconds)
            else:
                self._enter(self._entries[key], stamp, key)
            if deadline is not None and time.monotonic() > deadline:
                break
        waiting = len(self._stale) + self._is_reading()
        if self._changed and not waiting:
            self._changed = False
            entries = [(key, entry) for key, entry in self._entries.items() if entry[2] is not None]
            self._shelf.writer.submit(self._path, lambda: self._write(entries), None)
        rows = {key: entry[2] for key, entry in self._entries.items() if entry[2] is not None}
        return Listing(rows | {key: self._row_of(value) for key, value in unsaved.items()}, waiting)

    def forget(self, key: str) -> None:
        """For a document that was changed or deleted between two listings."""
        if self._entries is not None:
            self._entries.pop(key, None)
        self._stale = []

    def _compare(self, entries: dict[str, list[Any]]) -> None:
        stamps = self._shelf.stamps()
        gone = entries.keys() - stamps.keys()
        for key in gone:
            del entries[key]
        self._stale = sorted(
            (stamp, key) for key, stamp in stamps.items() if tuple(entries.get(key, ())[:2]) != stamp
        )
        self._changed |= bool(gone or self._stale)

    def _is_reading(self) -> bool:
        return self._reader is not None and self._reader.is_alive()

    def _enter(self, entry: list[Any], stamp: Stamp, key: str) -> None:
        entry[:] = [*stamp, self.row(key)]

    def row(self, key: str) -> Any:
        if self._skim and (content := self._shelf.content_of(key)) and (row := self._skim(content)):
            return row
        value = self._shelf.peek(key)
        return None if value is None else self._row_of(value)

    def _read(self) -> dict[str, list[Any]]:
        entries = {}
        with suppress(OSError):
            heading, _, body = (read_if_there(self._path) or b"").partition(b"\n")
            if heading == self._heading_of(body):
                for line in body.splitlines():
                    entries.update(json.loads(line))
        return entries

    def _write(self, entries: list[tuple[str, list[Any]]]) -> None:
        # In pieces, because one long call of json.dumps would hold up the window's thread.
        starts = range(0, len(entries), _ENTRIES_A_LINE)
        body = "\n".join(json.dumps(dict(entries[at : at + _ENTRIES_A_LINE])) for at in starts).encode()
        with locked(self._shelf.folder):
            write_atomically(self._path, self._heading_of(body) + b"\n" + body)

    def _heading_of(self, body: bytes) -> bytes:
        return f"{self._heading} {crc32(body)}".encode()
