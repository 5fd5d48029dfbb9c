"""The one door to all that is stored."""

import atexit
import threading
from pathlib import Path
from typing import Any

from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.folders import export_folders, find_folders
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind, Value
from schmear.storage.files.writer import Writer
from schmear.storage.games import Games
from schmear.storage.preference_file import PreferenceFile
from schmear.storage.preferences import Preferences
from schmear.storage.rule_sets import RuleSets
from schmear.storage.sharing import export_file

_PATIENCE = 10.0  # seconds; a disk that hangs must not keep the game from closing


class Store:
    """It works in memory when its folders cannot be written, and catches up when they can."""

    def __init__(self, home: Path | None = None) -> None:
        self._folders = folders = find_folders(home)
        self.data_folder = folders.data
        self.log_folder = folders.logs
        self.closed = threading.Event()  # for background work to stop by
        self._writer = Writer()
        self._notices = FileNotices()
        self._preferences = PreferenceFile(folders.config, self._writer, self._notices)
        self._documents: dict[str, DocumentFolder[Any]] = {}
        self.games = Games(folders.data / "games", self._writer, self._notices)
        self.rule_sets = RuleSets(folders.data / "rule-sets", self._writer, self._notices)
        atexit.register(self.close)

    @property
    def preferences(self) -> Preferences:
        return self._preferences.current

    def set_preferences(self, **changes: Any) -> Preferences:
        return self._preferences.change(changes)

    def documents(self, folder: str, kind: DocumentKind[Value]) -> DocumentFolder[Value]:
        """The documents of a further kind, which are kept in this folder of the data folder."""
        if folder not in self._documents:
            self._documents[folder] = DocumentFolder(
                self.data_folder / folder, kind, self._writer, self._notices
            )
        return self._documents[folder]

    def export(self, stem: str, suffix: str, content: str | bytes) -> Path:
        """Writes a new file for the person to keep or send, in their Documents. Raises StorageError."""
        return export_file(export_folders(self._folders), stem, suffix, content)

    def take_notices(self) -> list[str]:
        return self._notices.take()

    @property
    def trouble(self) -> str | None:
        """A sentence for as long as saving fails."""
        return self._writer.trouble

    @property
    def saving(self) -> bool:
        """True until the last change is on the disk, or has failed to get there.

        A game that takes no further action meanwhile can lose at most one to a kill.
        """
        return self._writer.busy

    def hold_writes(self) -> None:
        """Until `release_writes` or `flush`, so that the first write does not slow the first frame."""
        self._writer.hold(True)

    def release_writes(self) -> None:
        self._writer.hold(False)

    def flush(self) -> bool:
        """Waits until everything has been written, or tried once more. True if it was written."""
        return self._writer.flush(_PATIENCE)

    def close(self) -> bool:
        """As `flush`, and then stops trying."""
        self.closed.set()
        atexit.unregister(self.close)
        written = self.flush()
        self._writer.stop()
        return written
