"""The tournament that the menu offers to continue. It is in the first frame, so at most one file is read."""

from __future__ import annotations

from typing import TYPE_CHECKING

from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.storage.summary import Summary

if TYPE_CHECKING:
    from schmear.tournament.model import Tournament


def played_since(store: Store, game: SavedGame | Summary | None) -> Tournament | None:
    """The tournament last played, if it has not ended and is fresher than this game, which is not its own."""
    if not (store.data_folder / "tournaments").is_dir():
        return None
    from schmear.tournament.file_format import documents_in
    from schmear.tournament.round_progress import is_over

    documents = documents_in(store)
    times = {key: stamp.modified / 1e9 for key, stamp in documents.stamps().items()}
    times |= {key: one.updated for key, one in documents.unsaved().items()}
    key = max(times, key=times.__getitem__, default=None)
    if key is None or (game and game.tournament == key):
        return None
    tournament = documents.peek(key)
    if tournament is None or (game and game.updated > tournament.updated):
        return None
    ended = tournament.cup.celebrated if tournament.cup else is_over(tournament)
    return None if ended else tournament
