"""The summary of every game in a folder, so that Continue, and a list of thousands, open at once.

It is only a cache: each entry is checked against its file's time and size, and a lost index is rebuilt.
"""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Generic, NamedTuple

from schmear.storage.files.directory import Stamp
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.lock import locked
from schmear.storage.files.stored_file import Value
from schmear.storage.index_file import Entries, Entry, IndexFile
from schmear.storage.summary import Summary

_LONG_FILE = 50_000  # bytes, or some sixty deals
_WORTH_KEEPING = 500  # entries, so that a long rebuild need not begin again after a quit
_SEARCH_SECONDS = 0.03  # for an unfinished game, when the index is lost


class Listing(NamedTuple):
    games: list[Summary]  # the last played first
    waiting: int  # how many files there was no time to read


class Index(Generic[Value]):
    def __init__(self, documents: DocumentFolder[Value], summary_of: Callable[[Value], Summary]) -> None:
        self._documents, self._files, self._summary_of = documents, documents.files, summary_of
        self._file = IndexFile(self._files.folder)
        self._entries: Entries = {}
        self._stale: list[tuple[Stamp, str]] = []  # the newest last
        self._unwritten = 0  # changes
        self._reader = threading.Thread()  # of a long file
        documents.while_writing = self._noting

    def listing(self, seconds: float | None = None) -> Listing:
        """Reads new and changed files, newest first, for about so long. Call again while any are waiting."""
        unsaved = self._unsaved()  # before the folder is listed, or a game being written might be in neither
        began = time.monotonic()
        if self._reader.is_alive():
            self._reader.join(seconds)
        elif not self._stale:
            self._compare()
        self._catch_up(None if seconds is None else began + seconds)
        waiting, entries = len(self._stale) + self._reader.is_alive(), self._entries.copy()
        if self._unwritten > (_WORTH_KEEPING if waiting else 0):
            self._unwritten = 0
            self._documents.writer.submit(self._file.path, partial(self._write, entries), None)
        games = {key: entry.game for key, entry in entries.items() if entry.game} | unsaved
        return Listing(sorted(games.values(), key=lambda game: game.updated, reverse=True), waiting)

    def last_unfinished(self) -> Summary | None:
        """It opens no game, unless one has changed behind the index's back."""
        unsaved, entries = self._unsaved(), self._unfinished()
        games = self.listing(_SEARCH_SECONDS).games if entries is None else [*unsaved.values()]
        listed = {key: one for key, one in self._entries.copy().items() if one.game and not one.game.finished}
        for key, entry in sorted((listed | (entries or {})).items(), key=lambda one: -one[1].updated):
            if key not in unsaved and (game := self._checked(key, entry)) and not game.finished:
                games.append(game)
                break
        return max((game for game in games if not game.finished), key=lambda game: game.updated, default=None)

    def forget(self, key: str) -> None:
        """For a game that was changed or deleted between two listings."""
        self._entries.pop(key, None)
        self._stale = []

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

    def _compare(self) -> None:
        known = self._entries or self._file.finished() | (self._unfinished() or {})
        stamps = self._files.stamps()
        self._entries = {key: entry for key, entry in known.items() if stamps.get(key, ()) == entry.stamp}
        self._stale = sorted((stamp, key) for key, stamp in stamps.items() if key not in self._entries)
        self._unwritten += len(known) - len(self._entries)

    def _catch_up(self, until: float | None) -> None:
        while self._stale and not self._reader.is_alive():
            stamp, key = self._stale.pop()
            if until is None or stamp.size < _LONG_FILE:
                self._enter(stamp, key)
            else:
                self._reader = threading.Thread(target=self._enter, args=(stamp, key), daemon=True)
                self._reader.start()
            if until is not None and time.monotonic() > until:
                break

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
        over = noted.keys() if entry.game and entry.game.finished else ()
        self._file.change_unfinished(
            lambda old: {k: one for k, one in (old | noted).items() if k not in over}
        )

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
            finished = {key: one for key, one in entries.items() if one.game and one.game.finished}
            rest = {
                key: one
                for key, one in entries.items()
                if key not in finished and (one.game or not one.stamp)
            }
            self._file.write(finished, dict(_renamed(rest, self._files.stem_of)))


def _renamed(entries: Entries, name_of: Callable[[str], str]) -> Iterator[tuple[str, Entry]]:
    """A game that has forked has one key in this run, and another in the file."""
    for key, (stamp, game) in entries.items():
        yield name_of(key), Entry(stamp, game and game._replace(id=name_of(key)))
