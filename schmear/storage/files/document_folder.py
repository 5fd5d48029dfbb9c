"""A folder of documents of one kind, each under a key: saved games, rule sets, tournaments.

`put` returns at once, and the value is written in the background; until then `get` answers from memory.
Values must be frozen, since the writing thread reads them later.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from hashlib import sha256
from pathlib import Path
from typing import Generic, NamedTuple

from schmear.storage.errors import StorageError, TooNew, Unreadable, cause_of
from schmear.storage.files.atomic import move
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind, StoredFile, Value
from schmear.storage.files.text import json_text
from schmear.storage.files.writer import Writer

SUFFIX = ".json"
DELETED = "deleted"  # a folder beside the files
_KEEP_DELETED = 30 * 24 * 3600  # seconds


class Stamp(NamedTuple):
    """Changes whenever the file does."""

    modified: int  # nanoseconds
    size: int


def new_key() -> str:
    """Never made from anything that a person typed. The date is for whoever looks in the folder."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"


class DocumentFolder(Generic[Value]):
    def __init__(
        self,
        folder: Path,
        kind: DocumentKind[Value],
        writer: Writer,
        notices: FileNotices,
        while_writing: Callable[[Value], AbstractContextManager[object]] = nullcontext,
    ) -> None:
        self.folder = folder
        self.kind = kind
        self.writer = writer
        self._notices = notices
        self._while_writing = while_writing  # entered with the folder locked
        self._memory = threading.Lock()  # guards the next two; never held while the disk is used
        self._unsaved: dict[str, Value] = {}
        # When another copy of the game has changed a file, ours goes to a new one, and for the rest of
        # this run the two swap names: so a key goes on meaning what its holder has been putting.
        self._file_keys: dict[str, str] = {}
        self._disk = threading.RLock()
        self._seen: dict[str, bytes] = {}  # a digest of each file as we last read or wrote it
        self._deleted_unsaved: dict[str, Value] = {}
        # The last one got or written, with its digest: to decode a long game again would take seconds.
        self._in_use: tuple[str, Value, bytes] | None = None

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
            self._seen[key], self._in_use = found[1], (key, *found)
            return found[0]

    def peek(self, key: str) -> Value | None:
        """As `get`, for a reader who will not put it back, and so takes on no other copy's changes."""
        if (value := self.unsaved().get(key)) is not None:
            return value
        found = self._read(key)
        return found[0] if found else None

    def content_of(self, key: str) -> bytes | None:
        """The file's bytes, unchecked."""
        try:
            return self._file(key).content()
        except OSError:
            return None

    def unsaved(self) -> dict[str, Value]:
        with self._memory:
            return dict(self._unsaved)

    def all_keys(self) -> list[str]:
        return sorted({*self.unsaved(), *self.stamps()})

    def stamps(self) -> dict[str, Stamp]:
        """Of every file in the folder."""
        with self._memory:
            keys = {file_key: key for key, file_key in self._file_keys.items()}
        found = {}
        for entry in self._entries():
            name = entry.name.removesuffix(SUFFIX)
            if name != entry.name and is_key(name):
                try:
                    status = entry.stat()
                except OSError as error:
                    self._tell_closed(error)
                    continue
                found[keys.get(name, name)] = Stamp(status.st_mtime_ns, status.st_size)
        return found

    def file_key(self, key: str) -> str:
        """The key by which the next run will know this document."""
        with self._memory:
            return self._file_keys.get(key, key)

    def key_of_file(self, file_key: str) -> str:
        with self._memory:
            return next((key for key, name in self._file_keys.items() if name == file_key), file_key)

    def has_file(self, file_key: str) -> bool:
        return is_key(file_key) and (self.folder / f"{file_key}{SUFFIX}").exists()

    def path_of(self, key: str) -> Path:
        if not is_key(key):
            raise ValueError(f"{key!r} is not a key")
        return self.folder / f"{self.file_key(key)}{SUFFIX}"

    def delete(self, key: str) -> None:
        """Moves it to a bin, from which `undo_delete` takes it back. Raises StorageError."""
        with self._disk:
            file, binned = self._file(key), self._binned(key)
            try:
                if file.path.exists():
                    with locked(self.folder):
                        os.utime(file.path)  # the bin is emptied by age
                        move(file.path, binned)
                        file.previous.unlink(missing_ok=True)
                        self._empty_bin()
            except OSError as error:
                raise StorageError(f"The {self.kind.noun} cannot be deleted: {cause_of(error)}.") from None
            with self._memory:
                if key in self._unsaved:
                    self._deleted_unsaved[key] = self._unsaved.pop(key)

    def undo_delete(self, key: str) -> None:
        with self._disk:
            path, binned = self.path_of(key), self._binned(key)
            try:
                if binned.exists():
                    with locked(self.folder):
                        # Another copy of the game may have been playing it, and saved it again.
                        move(binned, self.path_of(new_key()) if path.exists() else path)
            except OSError as error:
                raise StorageError(f"The {self.kind.noun} cannot be put back: {cause_of(error)}.") from None
            if key in self._deleted_unsaved:
                self.put(key, self._deleted_unsaved.pop(key))

    def _read(self, key: str) -> tuple[Value, bytes] | None:
        """The value, and a digest of its file."""
        known = self._in_use
        if known and known[0] == key and sha256(self.content_of(key) or b"").digest() == known[2]:
            return known[1:]
        found = self._file(key).read()
        return found and (found[0], sha256(found[1]).digest())

    def _file(self, key: str) -> StoredFile[Value]:
        return StoredFile(self.path_of(key), key, self.kind, self._notices)

    def _entries(self) -> list[os.DirEntry[str]]:
        try:
            with os.scandir(self.folder) as entries:
                return list(entries)
        except OSError as error:
            self._tell_closed(error)
            return []

    def _tell_closed(self, error: OSError) -> None:
        """Or an empty list would look as if all were lost."""
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            sentence = f"The folder of {self.kind.noun}s cannot be read, because {cause_of(error)}."
            self._notices.add(self.folder, f"{sentence} It has been left as it is.")

    def _binned(self, key: str) -> Path:
        return self.folder / DELETED / f"{self.file_key(key)}.deleted"

    def _empty_bin(self) -> None:
        with suppress(OSError):
            for path in (self.folder / DELETED).glob("*.deleted"):
                if path.stat().st_mtime < time.time() - _KEEP_DELETED:
                    path.unlink()

    def _write(self, key: str) -> None:
        with self._disk:
            value = self.unsaved().get(key)
            if value is None:
                return
            content = json_text(self.kind.format.stamped(self.kind.to_json(value))).encode(errors="replace")
            with locked(self.folder):
                old = self._file(key).content()
                if old is not None and sha256(old).digest() != self._seen.get(key) and old != content:
                    self._make_way(key, old)
                    old = None
                with self._while_writing(value):
                    self._file(key).write(content, old)
            self._seen[key] = sha256(content).digest()
            self._in_use = key, value, self._seen[key]
            with self._memory:
                if self._unsaved.get(key) is value:
                    del self._unsaved[key]

    def _make_way(self, key: str, found: bytes) -> None:
        """Keeps whatever somebody else has put in the key's file."""
        file = self._file(key)
        try:
            file.decoded(found)
        except TooNew:
            pass
        except Unreadable:
            file.copy_aside(file.path)
            file.tell_damaged(", and has been saved afresh")
            return
        spare = new_key()
        with self._memory:
            self._file_keys[spare], self._file_keys[key] = self._file_keys.get(key, key), spare
        self._notices.add(
            file.path,
            f"This {self.kind.noun} was also changed in another window. Both versions have been kept.",
        )


def is_key(name: str) -> bool:
    return bool(name) and name[0] != "." and not ("/" in name or os.sep in name or "\0" in name)
