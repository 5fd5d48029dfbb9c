"""A folder of documents of one kind, each under a key: saved games, rule sets, tournaments.

`put` returns at once, and the value is written in the background; until then `get` answers from memory.
Values must be frozen, since the writing thread reads them later.
"""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from typing import Any, Generic

from schmear.storage.errors import StorageError, TooNew, Unreadable, cause_of
from schmear.storage.files.directory import Directory, Stamp
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind, StoredFile, Value
from schmear.storage.files.writer import Writer

_SECOND_WINDOW = "(second window)"


class DocumentFolder(Generic[Value]):
    def __init__(self, folder: Path, kind: DocumentKind[Value], writer: Writer, notices: FileNotices) -> None:
        self.folder, self.files = folder, Directory(folder, kind.noun, notices)
        self.kind, self.writer, self._notices = kind, writer, notices
        # Entered around each write, with the folder locked.
        self.while_writing: Callable[[Value], AbstractContextManager[object]] = nullcontext
        self._memory = threading.Lock()  # guards `_unsaved`; never held while the disk is used
        self._unsaved: dict[str, Value] = {}
        self._deleted_unsaved: dict[str, Value] = {}
        self._disk = threading.RLock()  # guards the rest
        self._known: dict[str, bytes] = {}  # what was last got or put: a file that differs is another's work
        self._latest: tuple[str, Value, bytes] | None = None  # to decode a long game again would take seconds

    def put(self, key: str, value: Value) -> None:
        self.path_of(key)  # a key that is no file name should fail here, not on the writing thread
        with self._memory:
            self._unsaved[key] = value
        noun = self.kind.noun.removeprefix("saved ")  # the sentence goes on "cannot be saved"
        self.writer.submit((self.folder, key), lambda: self._write(key), f"Your {noun}")

    def get(self, key: str) -> Value | None:
        """None if there is none, or if it cannot be used, and then the person gets a notice."""
        if (value := self.unsaved().get(key)) is not None:
            return value
        with self._disk:
            found = self._read(key)
            if found is None:
                return None
            self._known[key], self._latest = found[1], (key, *found)
            return found[0]

    def peek(self, key: str) -> Value | None:
        """As `get`, for a reader who will not put it back, and so takes on no other window's changes."""
        if (value := self.unsaved().get(key)) is not None:
            return value
        found = self._read(key)
        return found[0] if found else None

    def newer(self, key: str) -> Value | None:
        """As `get`, but only if another window has changed it since. It never waits for a write."""
        if key in self.unsaved() or not self._disk.acquire(blocking=False):
            return None
        try:
            return None if self._content(key) in (None, self._known.get(key)) else self.get(key)
        finally:
            self._disk.release()

    def unsaved(self) -> dict[str, Value]:
        with self._memory:
            return dict(self._unsaved)

    def all_keys(self) -> list[str]:
        return sorted({*self.unsaved(), *self.stamps()})

    def stamps(self) -> dict[str, Stamp]:
        return dict(self.files.stamps())

    def path_of(self, key: str) -> Path:
        return self.files.path_of(key)

    def delete(self, key: str) -> None:
        """Moves it to a bin, from which `undo_delete` takes it back. Raises StorageError."""
        with self._disk:
            try:
                self.files.move_to_bin(key, self._file(key).previous)
            except OSError as error:
                raise StorageError(f"The {self.kind.noun} cannot be deleted: {cause_of(error)}.") from None
            with self._memory:
                if key in self._unsaved:
                    self._deleted_unsaved[key] = self._unsaved.pop(key)

    def undo_delete(self, key: str) -> None:
        with self._disk:
            try:
                self.files.take_from_bin(key)
            except OSError as error:
                raise StorageError(f"The {self.kind.noun} cannot be put back: {cause_of(error)}.") from None
            if key in self._deleted_unsaved:
                self.put(key, self._deleted_unsaved.pop(key))

    def _file(self, key: str) -> StoredFile[Value]:
        return StoredFile(self.path_of(key), key, self.kind, self._notices)

    def _content(self, key: str) -> bytes | None:
        try:
            return self._file(key).content()
        except OSError:
            return None

    def _read(self, key: str) -> tuple[Value, bytes] | None:
        latest = self._latest
        if latest and latest[0] == key and self._content(key) == latest[2]:
            return latest[1:]
        return self._file(key).read()

    def _write(self, key: str) -> None:
        with self._disk:
            ours = self.unsaved().get(key)
            if ours is None:
                return
            with locked(self.folder):
                value, old = ours, self._file(key).content()
                content = known = self.kind.encoded(ours)
                if old is not None and old not in (self._known.get(key), content):
                    value, old = self._reconciled(key, ours, old)
                if value is not ours:
                    content = self.kind.encoded(value)  # `known` now differs, so `newer` hands the merger on
                elif self.files.has_forked(key):
                    value = _as_second_copy(ours)
                    content = known = self.kind.encoded(value)
                with self.while_writing(value):
                    self._file(key).write(content, old)
            self._known[key], self._latest = known, (key, value, content)
            with self._memory:
                if self._unsaved.get(key) is ours:
                    del self._unsaved[key]

    def _reconciled(self, key: str, ours: Value, found: bytes) -> tuple[Value, bytes | None]:
        """What to write and the sound content that it replaces, when somebody else has changed the file."""
        file, known = self._file(key), self._known.get(key)
        try:
            merged = self.kind.merge(file.decoded(known) if known else None, ours, file.decoded(found))
        except TooNew:
            merged = None
        except Unreadable:
            file.copy_aside(file.path)
            file.tell_damaged(", and has been saved afresh")
            return ours, None
        if merged is not None:
            return merged, found
        self.files.fork(key)
        sentence = f"This {self.kind.noun} was also changed in another window. Both versions have been kept."
        self._notices.add(file.path, sentence)
        return ours, None


def _as_second_copy(value: Any) -> Any:
    """So that a list tells the two apart."""
    title = getattr(value, "title", _SECOND_WINDOW)
    return value if _SECOND_WINDOW in title else replace(value, title=f"{title} {_SECOND_WINDOW}".strip())
