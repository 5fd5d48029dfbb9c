"""Writing a file so that, whenever the program or the power stops, it holds the old contents or the new."""

import os
import time
from contextlib import suppress
from pathlib import Path

# On Windows a virus scanner or an indexer holds a new file for a moment, and a replace fails meanwhile.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)


def write_atomically(path: Path, content: bytes) -> None:
    """Writers of one path must take turns: they share a temporary name, so that kills leave no litter."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    for pause in _PAUSES:
        try:
            source.replace(target)
            return
        except PermissionError:
            time.sleep(pause)
    source.replace(target)


def read_if_there(path: Path, limit: int = -1) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except (FileNotFoundError, NotADirectoryError):
        return None


def _sync_folder(folder: Path) -> None:
    # This makes the rename itself durable. Windows and some network disks cannot, and need not.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
