"""The summary of every game on a shelf, kept in one file so that a list of thousands opens at once.

It is only a cache: each entry is checked against its file's time and size, and a lost index is rebuilt.
"""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, NamedTuple

import msgspec

from schmear.storage.files.atomic import read_if_there, write_atomically
from schmear.storage.files.document_folder import DocumentFolder, Stamp
from schmear.storage.files.lock import locked
from schmear.storage.files.stored_file import Value
from schmear.storage.summary import Summary

_HEADING = b"schmear-index 4\n"  # raise it whenever a summary comes to mean something else
_LONG_FILE = 50_000  # bytes, or some sixty deals
_WORTH_KEEPING = 200  # entries, so that a long rebuild need not begin again after a quit

_Entries = dict[str, tuple[Stamp, Summary | None]]  # None for a file that cannot be used


class Listing(NamedTuple):
    games: list[Summary]  # the last played first
    waiting: int  # how many files there was no time to read


class Index(Generic[Value]):
    def __init__(self, documents: DocumentFolder[Value], summary_of: Callable[[Value], Summary]) -> None:
        self._documents, self._summary_of = documents, summary_of
        self._path = documents.folder / "summaries.index"
        self._entries: _Entries = {}
        self._stale: list[tuple[Stamp, str]] = []  # the newest last
        self._unwritten = 0  # changes
        self._reader = threading.Thread()  # of a long file

    def listing(self, seconds: float | None = None) -> Listing:
        """Reads new and changed files, newest first, for about so long. Call again while any are waiting."""
        # Before the folder is listed, or a game that is being written might be in neither.
        unsaved = {key: self._summary_of(value) for key, value in self._documents.unsaved().items()}
        if self._reader.is_alive():
            self._reader.join(seconds)
        elif not self._stale:
            self._compare()
        self._catch_up(seconds)
        waiting = len(self._stale) + self._reader.is_alive()
        usable = {key: entry for key, entry in self._entries.copy().items() if entry[1]}
        if self._unwritten > (_WORTH_KEEPING if waiting else 0):
            self._unwritten = 0
            self._documents.writer.submit(self._path, lambda: self._write(usable), None)
        games = {key: game for key, (_, game) in usable.items() if game} | unsaved
        return Listing(sorted(games.values(), key=lambda game: game.updated, reverse=True), waiting)

    def forget(self, key: str) -> None:
        """For a game that was changed or deleted between two listings."""
        self._entries.pop(key, None)
        self._stale = []

    def _compare(self) -> None:
        known, stamps = self._entries or self._read(), self._documents.stamps()
        self._entries = {key: entry for key, entry in known.items() if key in stamps}
        self._stale = sorted((new, key) for key, new in stamps.items() if known.get(key, (None,))[0] != new)
        self._unwritten += len(known) - len(self._entries)

    def _catch_up(self, seconds: float | None) -> None:
        began = time.monotonic()
        while self._stale and not self._reader.is_alive():
            stamp, key = self._stale.pop()
            if seconds is None or stamp.size < _LONG_FILE:
                self._enter(stamp, key)
            else:
                self._reader = threading.Thread(target=self._enter, args=(stamp, key), daemon=True)
                self._reader.start()
            if seconds is not None and time.monotonic() - began > seconds:
                break

    def _enter(self, stamp: Stamp, key: str) -> None:
        value = self._documents.peek(key)
        self._entries[key] = stamp, None if value is None else self._summary_of(value)
        self._unwritten += 1

    def _read(self) -> _Entries:
        with suppress(OSError, ValueError):
            content = read_if_there(self._path) or b""
            if content.startswith(_HEADING):
                return msgspec.json.decode(content[len(_HEADING) :], type=_Entries)
        return {}

    def _write(self, entries: _Entries) -> None:
        with locked(self._documents.folder):
            write_atomically(self._path, _HEADING + msgspec.json.encode(entries))
