"""The saved games."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from schmear.storage import summary
from schmear.storage.codec import RECORD
from schmear.storage.errors import StorageError
from schmear.storage.index import Index
from schmear.storage.lock import locked
from schmear.storage.notices import Notices
from schmear.storage.record_writer import RecordWriter, write_record
from schmear.storage.saved_game import SavedGame, game_from_json, game_in, game_to_json, standing_of
from schmear.storage.shelf import Shelf, is_key
from schmear.storage.stored_file import Kind
from schmear.storage.summary import Summary
from schmear.storage.text import clean_name
from schmear.storage.unfinished import Unfinished
from schmear.storage.writer import Writer

_SEARCH_SECONDS = 0.03  # for an unfinished game, when the list of them is lost


class GameList(NamedTuple):
    games: list[Summary]  # the last played first
    waiting: int  # how many files there was no time to read


class Games:
    def __init__(self, folder: Path, writer: Writer, notices: Notices) -> None:
        records = RecordWriter()
        kind = Kind(RECORD, "saved game", game_from_json, lambda game: game_to_json(game, records))
        self.shelf = Shelf(folder, kind, writer, notices, self._while_writing)
        self._index = Index(self.shelf, "summaries", summary.VERSION, summary.row_of, summary.skim)
        self._unfinished = Unfinished(folder)
        self._last_time = 0.0
        self._played: set[str] = set()  # as against only renamed, which does not make a game the latest

    def save(self, game: SavedGame) -> SavedGame:
        """Returns at once, with the game marked as just played."""
        # The clock on Windows ticks too slowly to put two saves in order.
        self._last_time = max(time.time(), self._last_time + 0.001)
        game = replace(game, updated=self._last_time)
        self._played.add(game.id)
        self.shelf.put(game.id, game)
        return game

    def load(self, game_id: str) -> SavedGame:
        """A game to play on with; `shelf.peek` is for only looking. Raises StorageError."""
        game = self.shelf.get(game_id)
        if game is None:
            raise StorageError("That game may have been deleted in another window.")
        return game

    def to_continue(self) -> Summary | None:
        """The unfinished game last played. It is not replayed, so that the menu need not wait."""
        rows = {key: summary.row_of(game) for key, game in self.shelf.unsaved().items()}
        games = [summary.summary_from_row(key, row) for key, row in rows.items()]
        listed = self._unfinished.read()
        if listed is None:
            games += self.listing(_SEARCH_SECONDS).games
        for key in filter(is_key, map(self.shelf.key_of_file, reversed(listed or ()))):
            row = rows.get(key) or self._index.row(key)
            if row and not (game := summary.summary_from_row(key, row)).finished:
                games.append(game)
                break
        return max((game for game in games if not game.finished), key=lambda game: game.updated, default=None)

    def latest_unfinished(self) -> SavedGame | None:
        """The whole of that game, or of the one before it if it proves to be damaged."""
        tried = []
        while (listed := self.to_continue()) and listed not in tried:
            if game := self.shelf.get(listed.id):
                return game
            tried.append(listed)
        return None

    def summaries(self) -> list[Summary]:
        """Every game, the last played first."""
        return self.listing().games

    def listing(self, seconds: float | None = None) -> GameList:
        """As `summaries`, but reading files that are not yet indexed only for about so long."""
        rows, waiting = self._index.listing(seconds)
        games = [summary.summary_from_row(key, row) for key, row in rows.items()]
        games.sort(key=lambda game: game.updated, reverse=True)
        if games and not waiting:
            self.shelf.writer.submit(self._unfinished.path, lambda: self._relist(games), None)
        return GameList(games, waiting)

    def adopt(self, content: bytes | str, **given: Any) -> SavedGame:
        """Saves somebody's record as a game of its own. Any field may be given. Raises BadRecord."""
        return self.save(game_in(content, **given))

    def rename(self, game_id: str, title: str) -> SavedGame:
        game = replace(self.load(game_id), title=clean_name(title))
        if game_id not in self.shelf.unsaved():
            self._played.discard(game_id)
        self.shelf.put(game_id, game)
        self._index.forget(game_id)
        return game

    def delete(self, game_id: str) -> None:
        self.shelf.delete(game_id)
        self._index.forget(game_id)

    def undo_delete(self, game_id: str) -> None:
        self.shelf.undo_delete(game_id)
        self._index.forget(game_id)

    def export(self, game_id: str) -> str:
        """The text of a record to give away, without the seeds."""
        game = self.load(game_id)
        return write_record(game.record, **({"title": game.title} if game.title else {}))

    @contextmanager
    def _while_writing(self, game: SavedGame) -> Iterator[None]:
        # A game joins the list before it is written and leaves it after, so no kill can hide it.
        key, over = self.shelf.file_key(game.id), standing_of(game.record).over
        if not over and game.id in self._played:
            self._unfinished.change(lambda keys: [*(other for other in keys if other != key), key])
        yield
        if over:
            self._unfinished.change(lambda keys: [other for other in keys if other != key])

    def _relist(self, games: list[Summary]) -> None:
        known = {self.shelf.file_key(game.id) for game in games}
        unfinished = [self.shelf.file_key(game.id) for game in reversed(games) if not game.finished]

        def corrected(keys: list[str]) -> list[str]:
            newer = [key for key in keys if key not in known and self.shelf.has_file(key)]
            return [*unfinished, *newer]

        with locked(self.shelf.folder):
            self._unfinished.change(corrected)
