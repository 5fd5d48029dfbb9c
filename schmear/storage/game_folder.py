"""A folder of games, played here or with real cards, and the list of them."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Generic, TypeVar

from schmear.storage.errors import StorageError
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.text import clean_name
from schmear.storage.index import Index, Listing
from schmear.storage.kept_game import KeptGame
from schmear.storage.saved_game import SavedGame
from schmear.storage.summary import Summary

AnyGame = TypeVar("AnyGame", SavedGame, KeptGame)


class GameFolder(Generic[AnyGame]):
    def __init__(self, documents: DocumentFolder[AnyGame], summary_of: Callable[[AnyGame], Summary]) -> None:
        self.documents: DocumentFolder[AnyGame] = documents
        self._index: Index[AnyGame] = Index(documents, summary_of)
        self._last_time = time.time()

    def save(self, game: AnyGame) -> AnyGame:
        """Returns at once, with the game marked as just played."""
        # The clock on Windows ticks too slowly to put two saves in order.
        self._last_time = max(time.time(), self._last_time + 0.001)
        return self._put(replace(game, updated=self._last_time))

    def load(self, game_id: str) -> AnyGame:
        """A game to play on with; `documents.peek` is for only looking. Raises StorageError."""
        game = self.documents.get(game_id)
        if game is None:
            raise StorageError("That game may have been deleted in another window.")
        return game

    def listing(self, seconds: float | None = None) -> Listing:
        """Every game. Files that are not yet indexed are read only for about so long."""
        return self._index.listing(seconds)

    def rename(self, game_id: str, title: str) -> AnyGame:
        return self._put(replace(self.load(game_id), title=clean_name(title)))

    def delete(self, game_id: str) -> None:
        self.documents.delete(game_id)
        self._index.forget(game_id)

    def undo_delete(self, game_id: str) -> None:
        self.documents.undo_delete(game_id)
        self._index.forget(game_id)

    def _put(self, game: AnyGame) -> AnyGame:
        self.documents.put(game.id, game)
        self._index.forget(game.id)
        return game
