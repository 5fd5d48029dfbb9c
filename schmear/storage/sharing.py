"""Giving things away: a hand for the clipboard, and text for a file of the person's own."""

import os
import re
import sys
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from schmear.core.errors import SchmearError
from schmear.storage.errors import StorageError, cause_of
from schmear.storage.files.atomic import sync
from schmear.storage.record_writer import write_record
from schmear.storage.saved_game import SavedGame, new_seed


class Shareable(NamedTuple):
    """What may leave a game: for the clipboard, a file, a scoresheet or a review. It has no seed to tell by.

    A hand in play is seen only by choice, which counts as help, and never where it would wrong somebody.
    """

    finished: SavedGame  # without any hand in play
    hand_in_play: bool
    refusal: str | None  # why that hand may not be seen at all
    reveal: Callable[[], SavedGame]  # the game with that hand; it marks the help


def shareable(game: SavedGame, mark_helped: Callable[[], object], aids_allowed: bool = True) -> Shareable:
    whole = replace(game, seed=new_seed())
    if not game.hand_in_play:
        return Shareable(whole, False, None, lambda: whole)
    refusal = None
    if len(game.people) > 1:
        refusal = "The hand in play holds other people's cards, so it cannot be shown until it is over."
    elif game.tournament or not aids_allowed:
        refusal = "This game has no aids, so the hand in play cannot be shown until it is over."

    def reveal() -> SavedGame:
        if refusal:
            raise SchmearError(refusal)
        mark_helped()
        return whole

    finished = replace(game.record, hands=game.record.hands[:-1])
    return Shareable(replace(whole, record=finished), True, refusal, reveal)


def hand_text(game: SavedGame) -> str:
    """A record of the last deal alone, at the score that it was dealt at."""
    record, hand = game.record, game.state.hand
    earlier = game.results[: len(game.state.earlier)]
    scores = earlier[-1].standing.scores if earlier else record.scores
    dealer = hand.dealer if hand else record.dealer
    return write_record(replace(record, dealer=dealer, scores=scores, hands=record.hands[-1:]))


def game_text(game: SavedGame) -> str:
    return write_record(game.record, **({"title": game.title} if game.title else {}))


def export_file(folders: list[Path], stem: str, suffix: str, content: str | bytes) -> Path:
    """Writes a new file, in the first of the folders that takes it. Nothing is ever replaced.

    Only letters, digits, spaces and hyphens of `stem` are used, after "Schmear", so it may be a typed name.
    """
    words = " ".join(re.findall(r"[\w-]+", stem))[:50].strip()
    name = words if words.startswith("Schmear") else f"Schmear {words}".strip()
    data, cause = content if isinstance(content, bytes) else content.encode(errors="replace"), ""
    for folder in folders:
        try:
            return _write_new(folder, name, suffix, data)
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
    return path.resolve()  # as other programs know it
