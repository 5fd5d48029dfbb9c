"""The files in a folder of documents: which belongs to each key, and the bin for those that are deleted."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from schmear.storage.errors import cause_of
from schmear.storage.files.atomic import move
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices

_SUFFIX = ".json"
_KEEP_DELETED = 30 * 24 * 3600  # seconds


class Stamp(NamedTuple):
    """Changes whenever the file does."""

    modified: int  # nanoseconds
    size: int


def new_key() -> str:
    """Never made from anything that a person typed. The date is for whoever looks in the folder."""
    return f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(4).hex()}"


def is_key(name: str) -> bool:
    return bool(name) and name[0] != "." and not ("/" in name or os.sep in name or "\0" in name)


class Directory:
    def __init__(self, folder: Path, noun: str, notices: FileNotices) -> None:
        self.folder, self._bin = folder, folder / "deleted"
        self._noun, self._notices = noun, notices
        self._stems: dict[str, str] = {}  # of the files that are not named by their keys
        self._forked: set[str] = set()

    def fork(self, key: str) -> None:
        """Gives the key a new file, so that it goes on meaning what its holder has been putting.

        For the rest of this run, the file that it had goes by a spare key.
        """
        spare = new_key()
        self._stems = {**self._stems, spare: self.stem_of(key), key: spare}  # in one step, for other threads
        self._forked.add(key)

    def has_forked(self, key: str) -> bool:
        return key in self._forked

    def stem_of(self, key: str) -> str:
        """The key by which other runs know this document."""
        return self._stems.get(key, key)

    def key_of(self, stem: str) -> str:
        return next((key for key, name in self._stems.items() if name == stem), stem)

    def path_of(self, key: str) -> Path:
        if not is_key(key):
            raise ValueError(f"{key!r} is not a key")
        return self.folder / f"{self.stem_of(key)}{_SUFFIX}"

    def stamp(self, key: str) -> Stamp | None:
        try:
            status = self.path_of(key).stat()
        except (OSError, ValueError):
            return None
        return Stamp(status.st_mtime_ns, status.st_size)

    def stamps(self) -> Iterator[tuple[str, Stamp]]:
        keys = {stem: key for key, stem in self._stems.items()}
        for entry in self._entries():
            stem = entry.name.removesuffix(_SUFFIX)
            if stem != entry.name and is_key(stem):
                try:
                    status = entry.stat()
                except OSError as error:
                    self._tell_closed(error)
                    continue
                yield keys.get(stem, stem), Stamp(status.st_mtime_ns, status.st_size)

    def move_to_bin(self, key: str, previous: Path) -> None:
        path = self.path_of(key)
        if path.exists():
            with locked(self.folder):
                os.utime(path)  # the bin is emptied by age
                move(path, self._binned(key))
                previous.unlink(missing_ok=True)
                self._empty_bin()

    def take_from_bin(self, key: str) -> None:
        if self._binned(key).exists():
            with locked(self.folder):
                # Another window may have been playing it, and saved it again.
                move(self._binned(key), self.path_of(new_key() if self.path_of(key).exists() else key))

    def _binned(self, key: str) -> Path:
        return self._bin / f"{self.stem_of(key)}.deleted"

    def _empty_bin(self) -> None:
        with suppress(OSError):
            for path in self._bin.glob("*.deleted"):
                if path.stat().st_mtime < time.time() - _KEEP_DELETED:
                    path.unlink()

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
            sentence = f"The folder of {self._noun}s cannot be read, because {cause_of(error)}."
            self._notices.add(self.folder, f"{sentence} It has been left as it is.")
