"""Giving things away: a hand for the clipboard, and text for a file of the person's own."""

import os
import re
import sys
from dataclasses import replace
from itertools import count
from pathlib import Path

from schmear.storage.errors import StorageError, cause_of
from schmear.storage.files.atomic import sync
from schmear.storage.record_writer import write_record
from schmear.storage.saved_game import SavedGame


def hand_text(game: SavedGame) -> str:
    """A record of the last deal alone, at the score that it was dealt at."""
    record, hand = game.record, game.state.hand
    earlier = game.results[: len(game.state.earlier)]
    scores = earlier[-1].standing.scores if earlier else record.scores
    dealer = hand.dealer if hand else record.dealer
    return write_record(replace(record, dealer=dealer, scores=scores, hands=record.hands[-1:]))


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
            sync(file.fileno())
    except OSError:
        path.unlink(missing_ok=True)
        raise
    return path
