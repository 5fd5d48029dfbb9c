"""The kept games in the store."""

import time
from dataclasses import replace
from typing import Any

from schmear.core.presets import rules_title
from schmear.scores.scorekeeper.keeping import kept_sheet
from schmear.storage.errors import StorageError
from schmear.storage.games import GameList
from schmear.storage.index import Index
from schmear.storage.kept_game import KIND, KeptGame
from schmear.storage.store import Store
from schmear.storage.summary import summary_from_row
from schmear.storage.text import clean_name

_ROW_VERSION = 1


def _row_of(game: KeptGame) -> list[Any]:
    standing = kept_sheet(game).standing
    about = [game.updated, game.title, rules_title(game.rules, game.rules_name), list(game.names)]
    return [*about, list(standing.scores), standing.over, standing.winner, len(game.entries), False, None]


class KeptGames:
    """Its methods are those of `Store.games`, and mean the same."""

    def __init__(self, store: Store) -> None:
        self._shelf = store.shelf("kept-games", KIND)
        self._index = Index(self._shelf, "summaries", _ROW_VERSION, _row_of)

    def save(self, game: KeptGame) -> KeptGame:
        return self._put(replace(game, updated=time.time()))

    def load(self, game_id: str) -> KeptGame:
        game = self._shelf.get(game_id)
        if game is None:
            raise StorageError("That game cannot be opened.")
        return game

    def listing(self, seconds: float | None = None) -> GameList:
        rows, waiting = self._index.listing(seconds)
        games = [summary_from_row(key, row) for key, row in rows.items()]
        return GameList(sorted(games, key=lambda game: game.updated, reverse=True), waiting)

    def rename(self, game_id: str, title: str) -> KeptGame:
        return self._put(replace(self.load(game_id), title=clean_name(title)))

    def delete(self, game_id: str) -> None:
        self._shelf.delete(game_id)
        self._index.forget(game_id)

    def undo_delete(self, game_id: str) -> None:
        self._shelf.undo_delete(game_id)
        self._index.forget(game_id)

    def _put(self, game: KeptGame) -> KeptGame:
        self._shelf.put(game.id, game)
        self._index.forget(game.id)
        return game
