"""The summary of every game in a folder, so that Continue, and a list of thousands, open at once.

It is only a cache: each entry is checked against its file's time and size, and a lost index is rebuilt.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from typing import Generic, NamedTuple

from msgspec import structs

from schmear.storage.files.directory import Stamp
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.lock import locked
from schmear.storage.files.stored_file import Value
from schmear.storage.index_file import ENTRIES_A_LINE, Entries, Entry, IndexFile
from schmear.storage.summary import Summary

_LONG_FILE = 50_000  # bytes, or some sixty deals
_MANY = 500  # entries
_SEARCH_SECONDS = 0.03  # for an unfinished game, when the index is lost


class Listing(NamedTuple):
    games: list[Summary]  # the last played first
    waiting: int  # how many files there was no time to read


class Index(Generic[Value]):
    def __init__(self, documents: DocumentFolder[Value], summary_of: Callable[[Value], Summary]) -> None:
        self._documents, self._files, self._summary_of = documents, documents.files, summary_of
        self._file = IndexFile(self._files.folder)
        self._entries: Entries = {}
        self._opened = False
        self._work: Iterator[int] | None = None  # what the last listing had no time for
        self._unwritten = 0  # changes
        documents.while_writing = self._noting

    def listing(self, seconds: float | None = None) -> Listing:
        """Reads new and changed files, newest first, for about so long. Call again while any are waiting."""
        unsaved = self._unsaved()  # before the folder is listed, or a game being written might be in neither
        until = inf if seconds is None else time.monotonic() + seconds
        work = self._work or self._catching_up()
        waiting = next((waiting for waiting in work if time.monotonic() > until), 0)
        self._work, entries = work if waiting else None, self._entries.copy()
        if self._unwritten > (_MANY if waiting else 0):  # so that a long rebuild outlives a quit
            self._unwritten = 0
            self._documents.writer.submit(self._file.path, partial(self._write, entries), None)
        games = {key: entry.game for key, entry in entries.items() if entry.game} | unsaved
        return Listing(sorted(games.values(), key=lambda game: game.updated, reverse=True), waiting)

    def last_unfinished(self) -> Summary | None:
        """It opens no game, unless one has changed behind the index's back."""
        unsaved, entries = self._unsaved(), self._unfinished()
        games = self.listing(_SEARCH_SECONDS).games if entries is None else [*unsaved.values()]
        listed = {key: one for key, one in self._entries.copy().items() if one.unfinished}
        for key, entry in sorted((listed | (entries or {})).items(), key=lambda one: -one[1].updated):
            if key not in unsaved and (game := self._checked(key, entry)) and not game.finished:
                games.append(game)
                break
        return max((game for game in games if not game.finished), key=lambda game: game.updated, default=None)

    def forget(self, key: str) -> None:
        """For a game that was changed or deleted between two listings."""
        self._entries.pop(key, None)
        self._work = None

    def _unsaved(self) -> dict[str, Summary]:
        return {key: self._summary_of(value) for key, value in self._documents.unsaved().items()}

    def _unfinished(self) -> Entries | None:
        entries = self._file.unfinished()
        return entries and dict(_renamed(entries, self._files.key_of))

    def _checked(self, key: str, entry: Entry) -> Summary | None:
        stamp = self._files.stamp(key)
        if stamp and stamp != entry.stamp:
            entry = self._summed_up(stamp, key)
            self._documents.writer.submit((self._file.path, key), partial(self._correct, key, entry), None)
        return entry.game if stamp else None

    def _catching_up(self) -> Iterator[int]:
        """After each short step that is not the last, about how many games are still to be read."""
        if not self._opened:
            for part in self._file.finished():
                self._entries |= part
                if len(part) == ENTRIES_A_LINE:
                    yield 1
            self._entries |= self._unfinished() or {}
            self._opened = True
        stamps: dict[str, Stamp] = {}
        for key, stamp in self._files.stamps():
            stamps[key] = stamp
            if len(stamps) % _MANY == 0:
                yield 1
        known = self._entries.copy()
        self._entries = {key: entry for key, entry in known.items() if stamps.get(key, ()) == entry.stamp}
        self._unwritten += len(known) - len(self._entries)
        stale = sorted((stamp, key) for key, stamp in stamps.items() if key not in self._entries)
        while stale:
            yield from self._reading(*stale.pop(), len(stale))

    def _reading(self, stamp: Stamp, key: str, others: int) -> Iterator[int]:
        if stamp.size < _LONG_FILE:
            self._enter(stamp, key)
        else:
            reader = threading.Thread(target=self._enter, args=(stamp, key), daemon=True)
            reader.start()
            while reader.is_alive():
                yield others + 1
                reader.join(0.005)
        if others:
            yield others

    def _enter(self, stamp: Stamp, key: str) -> None:
        self._entries[key] = self._summed_up(stamp, key)
        self._unwritten += 1

    def _summed_up(self, stamp: Stamp, key: str) -> Entry:
        value = self._documents.peek(key)
        return Entry(stamp, None if value is None else self._summary_of(value))

    @contextmanager
    def _noting(self, value: Value) -> Iterator[None]:
        # A game joins the unfinished before it is written and leaves them after, so no kill can hide it.
        game = self._summary_of(value)
        if not game.finished:
            self._note(game.id, Entry(None, game))
        yield
        self._note(game.id, Entry(self._files.stamp(game.id), game))

    def _note(self, key: str, entry: Entry) -> None:
        noted = dict(_renamed({key: entry}, self._files.stem_of))
        gone = noted if entry.finished else {}
        self._file.change_unfinished(lambda old: {k: v for k, v in (old | noted).items() if k not in gone})

    def _correct(self, key: str, entry: Entry) -> None:
        with locked(self._files.folder):
            if entry.game and entry.stamp == self._files.stamp(key):
                self._note(key, entry)

    def _write(self, entries: Entries) -> None:
        with locked(self._files.folder):
            # Games that have been played since the listing, here or in another window, stay as noted.
            for key, noted in (self._unfinished() or {}).items():
                stamp = self._files.stamp(key)
                if stamp and (key not in entries or entries[key].stamp != stamp):
                    entries[key] = noted
            finished = {key: one for key, one in entries.items() if one.finished}
            rest = {key: one for key, one in entries.items() if one.unfinished}
            self._file.write(finished, dict(_renamed(rest, self._files.stem_of)))


def _renamed(entries: Entries, name_of: Callable[[str], str]) -> Iterator[tuple[str, Entry]]:
    """A game that has forked has one key in this run, and another in the file."""
    for key, (stamp, game) in entries.items():
        yield name_of(key), Entry(stamp, game and structs.replace(game, id=name_of(key)))
