"""One stored document: its file, its previous version, and what is done when either cannot be read."""

import logging
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

from schmear.core.errors import SchmearError
from schmear.storage.errors import TooNew, Unreadable, cause_of
from schmear.storage.files.atomic import read_if_there, write_atomically
from schmear.storage.files.formats import Format
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.text import MAX_BYTES, Json, clean_name, json_text, printable

PREVIOUS, DAMAGED = "previous", "damaged"  # folders beside the file
_NAME = re.compile(rb'(?:"title"|^  "name"): "((?:[^"\\]|\\.)+)"', re.MULTILINE)

Value = TypeVar("Value")

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class DocumentKind(Generic[Value]):
    """A kind of document, and how it becomes a value and back."""

    format: Format
    noun: str  # in messages: "saved game"
    from_json: Callable[[Json, str], Value]  # given the document and its key; a SchmearError means damage
    to_json: Callable[[Value], Json]  # runs on the writing thread; "format" and "version" are added
    # Given what both windows began from, ours and theirs: one value with the changes of both, or None.
    merge: Callable[[Value | None, Value, Value], Value | None] = lambda base, ours, theirs: None

    def encoded(self, value: Value) -> bytes:
        return json_text(self.format.stamped(self.to_json(value))).encode(errors="replace")


class StoredFile(Generic[Value]):
    def __init__(self, path: Path, key: str, kind: DocumentKind[Value], notices: FileNotices) -> None:
        self.path = path
        self.previous = path.parent / PREVIOUS / path.name
        self._key = key
        self._kind = kind
        self._notices = notices

    def content(self) -> bytes | None:
        return read_if_there(self.path, MAX_BYTES + 1)

    def read(self) -> tuple[Value, bytes] | None:
        """The value and its bytes; or None, and then the person is told why, unless there is no file."""
        try:
            content = self.content()
            if content is None:
                return None
            try:
                return self.decoded(content), content
            except TooNew:
                raise
            except Unreadable as damage:
                return self._recover(content, damage)
        except TooNew:
            self.tell_too_new()
        except OSError as error:
            self._tell(f"cannot be read, because {cause_of(error)}. It has been left as it is.")
        except Exception:
            _log.exception("%s could not be opened", self.path)
            self._tell("cannot be opened, through a fault in Schmear itself. It has been left as it is.")
        return None

    def decoded(self, content: bytes) -> Value:
        try:
            return self._kind.from_json(self._kind.format.read(content), self._key)
        except Unreadable:
            raise
        except SchmearError as error:
            raise Unreadable(str(error)) from None

    def write(self, content: bytes, old: bytes | None) -> None:
        """Call with the folder locked. `old` is sound content to keep as the previous version."""
        if len(content) > MAX_BYTES:
            raise OSError("the file would be too large to read back")
        if content != old:
            if old is not None:
                write_atomically(self.previous, old)
            write_atomically(self.path, content)

    def copy_aside(self, path: Path) -> None:
        """Keeps a damaged file. A copy, so that there is no moment at which the document has no file."""
        folder = self.path.parent / DAMAGED
        folder.mkdir(exist_ok=True)
        # Not named .json, so that nothing takes it for a sound file.
        target = folder / f"{path.stem}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.damaged"
        try:
            target.write_bytes(path.read_bytes())
        except OSError:
            target.unlink(missing_ok=True)
            raise

    def tell_too_new(self) -> None:
        self._tell(
            "is from a newer version of Schmear, and has been left as it is. Update Schmear to use it."
        )

    def tell_damaged(self, outcome: str, which: str = "") -> None:
        kept = f'The damaged file is kept in the data folder, under "{DAMAGED}".'
        self._tell(f"was damaged{outcome}. {kept}", which)

    def _recover(self, content: bytes, damage: Unreadable) -> tuple[Value, bytes] | None:
        _log.warning("%s is damaged: %s", self.path, damage)
        older = read_if_there(self.previous, MAX_BYTES + 1)
        found = None
        if older is not None:
            try:
                found = self.decoded(older), older
            except TooNew:
                raise
            except Unreadable as more_damage:
                _log.warning("%s is damaged too: %s", self.previous, more_damage)
        which = self._which()  # while there is still a file to tell by
        # On a full or read-only disk the files stay as they are, and the next write sets them aside.
        outcome = ", so its previous version is used" if found else ", and cannot be used"
        try:
            with locked(self.path.parent):
                if self.content() == content:
                    self._repair(found[1] if found else None)
        except OSError:
            self._tell(f"was damaged{outcome}. The damaged file has been left where it is.")
        else:
            self.tell_damaged(outcome, which)
        return found

    def _repair(self, sound: bytes | None) -> None:
        self.copy_aside(self.path)
        if sound is not None:
            write_atomically(self.path, sound)
            return
        if self.previous.exists():
            self.copy_aside(self.previous)
            self.previous.unlink()
        self.path.unlink()

    def _tell(self, rest: str, which: str = "") -> None:
        self._notices.add(self.path, f"A {self._kind.noun} {rest}\n{which or self._which()}")

    def _which(self) -> str:
        """Its name and time as a list shows them, if they can still be found, and its file."""
        name = when = ""
        with suppress(OSError):
            saved = time.localtime(self.path.stat().st_mtime)
            when = f", last saved on {saved.tm_mday} {time.strftime('%b %Y at %H:%M', saved)}"
            heads = (read_if_there(path, 1000) or b"" for path in (self.path, self.previous))
            if found := next(filter(None, map(_NAME.search, heads)), None):
                name = f"“{clean_name(found[1].decode(errors='replace'))}”, in "
        return f"It is {name}the file {printable(self.path.name)}{when}."
