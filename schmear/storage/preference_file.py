"""Keeping the preferences.

Only what was changed here is written, over whatever the file holds by then. So keys that this release does
not know survive, and so do the changes of another running copy.
"""

import json
import threading
from dataclasses import replace
from pathlib import Path

from schmear.core.errors import quoted
from schmear.core.words import listed
from schmear.storage.errors import TooNew, Unreadable
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind, StoredFile
from schmear.storage.files.text import Json, json_text
from schmear.storage.files.writer import Writer
from schmear.storage.preferences import (
    PREFERENCES,
    Preferences,
    preference_to_json,
    preferences_from_json,
)
from schmear.storage.typed.near_keys import key_meant

_TOGETHER = {"rules", "rules_base", "rules_name"}  # one choice, which two copies must not each write half of


def _writable(document: Json, key: str) -> Json:
    # A key that somebody has typed twice cannot be written back; as null it is merely a bad preference.
    plain: Json = json.loads(json.dumps(document, default=lambda conflict: None))
    return plain


class PreferenceFile:
    def __init__(self, folder: Path, writer: Writer, notices: FileNotices) -> None:
        kind = DocumentKind(PREFERENCES, "preferences file", _writable, dict)
        self._file = StoredFile(folder / "preferences.json", "preferences", kind, notices)
        self._writer = writer
        self._lock = threading.Lock()
        self._unwritten: Json = {}
        found = self._file.read()
        document = found[0] if found else {}
        self.current, bad = preferences_from_json(document)
        known = vars(self.current)
        for typed, value in document.items():
            if typed not in known and (meant := key_meant(typed, value, known)):
                sentence = f'{quoted(typed)} is not a setting, so it has no effect. Did you mean "{meant}"?'
                notices.add(self._file.path, f"In {self._file.path.name}, {sentence}")
        self._lessons_written = self.current.lessons_done
        if bad:
            names = listed(key.replace("_", " ") for key in bad)
            notices.add(self._file.path, f"A setting could not be read, and is back at its default: {names}.")
            self._write_soon(set(bad))

    def change(self, changes: Json) -> Preferences:
        before, self.current = self.current, replace(self.current, **changes)
        changed = {key for key in changes if getattr(before, key) != getattr(self.current, key)}
        if changed:
            self._write_soon(changed | _TOGETHER if changed & _TOGETHER else changed)
        return self.current

    def _write_soon(self, keys: set[str]) -> None:
        with self._lock:
            self._unwritten |= {key: preference_to_json(getattr(self.current, key)) for key in sorted(keys)}
        self._writer.submit(self._file.path, self._write, "Your settings")

    def _write(self) -> None:
        with self._lock:
            changes = dict(self._unwritten)
        with locked(self._file.path.parent):
            old = self._file.content()
            try:
                document = {} if old is None else self._file.decoded(old)
            except TooNew:
                self._file.tell_too_new()
                return
            except Unreadable:
                self._file.copy_aside(self._file.path)
                self._file.tell_damaged(", and has been saved afresh")
                old, document = None, {}
            if old is None:
                document = {key: preference_to_json(value) for key, value in self._unusual().items()}
            merged = document | changes
            if "lessons_done" in changes:
                merged["lessons_done"] = self._with_lessons_done_elsewhere(changes["lessons_done"], document)
            self._file.write(json_text(PREFERENCES.stamped(merged)).encode(errors="replace"), old)
        self._lessons_written = tuple(changes.get("lessons_done", self._lessons_written))
        with self._lock:
            self._unwritten = {
                key: value
                for key, value in self._unwritten.items()
                if key not in changes or changes[key] != value
            }

    def _unusual(self) -> Json:
        defaults = Preferences()
        return {key: value for key, value in vars(self.current).items() if value != getattr(defaults, key)}

    def _with_lessons_done_elsewhere(self, ours: list[str], document: Json) -> list[str]:
        stored = preferences_from_json(document)[0].lessons_done
        return list(dict.fromkeys([*ours, *(key for key in stored if key not in self._lessons_written)]))
