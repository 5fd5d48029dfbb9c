"""The saved games, and the one to continue."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.writer import Writer
from schmear.storage.game_folder import GameFolder
from schmear.storage.record_writer import RecordWriter
from schmear.storage.saved_game import SavedGame, game_from_json, game_to_json
from schmear.storage.sharing import Shareable, shareable
from schmear.storage.summary import Summary, summary_of
from schmear.storage.typed.record_reader import RECORD


class Games(GameFolder[SavedGame]):
    def __init__(self, folder: Path, writer: Writer, notices: FileNotices) -> None:
        kind = DocumentKind(
            RECORD, "saved game", game_from_json, partial(game_to_json, writer=RecordWriter())
        )
        super().__init__(DocumentFolder(folder, kind, writer, notices), summary_of)

    def to_continue(self) -> Summary | None:
        """The unfinished game last played. It is not replayed, so that the menu need not wait."""
        return self._index.last_unfinished()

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
