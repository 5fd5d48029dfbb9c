"""The saved games, and the one to continue."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path

from schmear.storage.files.document_folder import DocumentFolder, is_key
from schmear.storage.files.lock import locked
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.writer import Writer
from schmear.storage.game_folder import GameFolder
from schmear.storage.index import Listing
from schmear.storage.record_writer import RecordWriter
from schmear.storage.saved_game import SavedGame, game_from_json, game_to_json
from schmear.storage.sharing import Shareable, shareable
from schmear.storage.summary import Summary, summary_in_heading, summary_of
from schmear.storage.typed.record_reader import RECORD
from schmear.storage.unfinished import Unfinished

_SEARCH_SECONDS = 0.03  # for an unfinished game, when the list of them is lost


class Games(GameFolder[SavedGame]):
    def __init__(self, folder: Path, writer: Writer, notices: FileNotices) -> None:
        kind = DocumentKind(
            RECORD, "saved game", game_from_json, partial(game_to_json, writer=RecordWriter())
        )
        super().__init__(DocumentFolder(folder, kind, writer, notices, self._while_writing), summary_of)
        self._unfinished = Unfinished(folder)

    def to_continue(self) -> Summary | None:
        """The unfinished game last played. It is not replayed, so that the menu need not wait."""
        unsaved, listed = self.documents.unsaved(), self._unfinished.read()
        games = [summary_of(game) for game in unsaved.values() if not game.standing.over]
        if listed is None:
            games += self.listing(_SEARCH_SECONDS).games
        for key in filter(is_key, map(self.documents.key_of_file, reversed(listed or ()))):
            if key not in unsaved and (game := self._glance_at(key)) and not game.finished:
                games.append(game)
                break
        return max((game for game in games if not game.finished), key=lambda game: game.updated, default=None)

    def latest_unfinished(self) -> SavedGame | None:
        """The whole of that game, or of the one before it if it proves to be damaged."""
        while listed := self.to_continue():
            if (game := self.documents.get(listed.id)) or self.to_continue() == listed:
                return game
        return None

    def summaries(self) -> list[Summary]:
        return self.listing().games

    def shareable(self, game: SavedGame) -> Shareable:
        return shareable(game, lambda: self._put(replace(game, helped=game.people)))

    def listing(self, seconds: float | None = None) -> Listing:
        listing = super().listing(seconds)
        if listing.games and not listing.waiting:
            self.documents.writer.submit(self._unfinished.path, lambda: self._relist(listing.games), None)
        return listing

    def _glance_at(self, key: str) -> Summary | None:
        if summary := summary_in_heading(self.documents.content_of(key) or b"", key):
            return summary
        game = self.documents.peek(key)
        return summary_of(game) if game else None

    @contextmanager
    def _while_writing(self, game: SavedGame) -> Iterator[None]:
        # A game joins the list before it is written and leaves it after, so no kill can hide it.
        key, over = self.documents.file_key(game.id), game.standing.over
        if not over:
            # One that was only renamed has kept its time, and keeps its place.
            latest = game.updated >= self._last_time
            self._unfinished.change(
                lambda keys: [*_without(keys, key), key] if latest or key not in keys else keys
            )
        yield
        if over:
            self._unfinished.change(partial(_without, key=key))

    def _relist(self, games: list[Summary]) -> None:
        known = {self.documents.file_key(game.id) for game in games}
        unfinished = [self.documents.file_key(game.id) for game in reversed(games) if not game.finished]

        def corrected(keys: list[str]) -> list[str]:
            newer = [key for key in keys if key not in known and self.documents.has_file(key)]
            return [*unfinished, *newer]

        with locked(self.documents.folder):
            self._unfinished.change(corrected)


def _without(keys: list[str], key: str) -> list[str]:
    return [other for other in keys if other != key]
