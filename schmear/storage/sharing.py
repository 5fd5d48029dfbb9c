"""Giving things away: a hand for the clipboard, and text for a file of the person's own."""

import os
import re
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

from schmear.core.record import Record, replay
from schmear.storage.errors import StorageError, cause_of
from schmear.storage.record_writer import write_record


def hand_text(record: Record, hand: int = -1) -> str:
    """A record of one deal (from 0; by default the last), at the score that it was dealt at."""
    before = replay(replace(record, hands=record.hands[:hand])).state
    dealt = record.hands[hand:][:1]
    return write_record(replace(record, dealer=before.next_dealer, scores=before.standing.scores, hands=dealt))


def export_text(folders: list[Path], stem: str, suffix: str, text: str) -> Path:
    """Writes a new file, in the first of the folders that takes it. Nothing is ever replaced.

    Only letters, digits, spaces and hyphens of `stem` are used, after "Schmear", so it may be a typed name.
    """
    words = " ".join(re.findall(r"[\w-]+", stem))[:50].strip()
    name = words if words.startswith("Schmear") else f"Schmear {words}".strip()
    cause = ""
    for folder in folders:
        try:
            return _write_new(folder, name, suffix, text.encode(errors="replace"))
        except OSError as error:
            cause = cause or cause_of(error)
    raise StorageError(f"The file cannot be written, because {cause}.")


def _write_new(folder: Path, name: str, suffix: str, content: bytes) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    # A system whose file names are not UTF-8 cannot take every letter.
    name = name.encode(sys.getfilesystemencoding(), "ignore").decode(sys.getfilesystemencoding()).strip()
    numbered = (folder / f"{name}{f' ({number})' if number > 1 else ''}{suffix}" for number in count(1))
    path = next(path for path in numbered if not os.path.lexists(path))
    file = path.open("xb")
    try:
        with file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
