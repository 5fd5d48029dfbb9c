"""The log: one file of limited size, and the one before it."""

import logging
import sys
from contextlib import suppress
from pathlib import Path

from schmear import __version__
from schmear.storage.store import Store

MAX_BYTES = 250_000


class _CappedFile(logging.Handler):
    """Opens the file for each entry.

    RotatingFileHandler holds it open, so that on Windows a second copy of the game could not rotate it.
    """

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s [%(process)d] %(levelname)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = f"{self.format(record)[-MAX_BYTES // 8 :]}\n".encode(errors="backslashreplace")
        with suppress(OSError):
            if self._path.stat().st_size + len(entry) > MAX_BYTES:
                self._path.replace(self._path.with_suffix(".old.log"))
        # A log that cannot be written has nowhere to say so.
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._path.open("ab") as file:
                file.write(entry)


def start(store: Store) -> Path:
    """Sends the "schmear" logger, and so `logging.getLogger(__name__)` in any module, to the log file."""
    path = store.log_folder / "schmear.log"
    logger = logging.getLogger("schmear")
    logger.handlers = [_CappedFile(path)]
    logger.setLevel(logging.INFO)
    logger.info("Schmear %s, Python %s, %s", __version__, sys.version.split()[0], sys.platform)
    return path
