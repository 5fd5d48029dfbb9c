"""Writing a file so that, whenever the program or the power stops, it holds the old contents or the new."""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

# On Windows a virus scanner or an indexer holds a new file for a moment, and others are refused it meanwhile.
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)

_Result = TypeVar("_Result")


def write_atomically(path: Path, content: bytes) -> None:
    """Writers of one path must take turns: they share a temporary name, so that kills leave no litter."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(content)
            file.flush()
            sync(file.fileno())
        move(temporary, path)
    except OSError:
        with suppress(OSError):
            temporary.unlink()
        raise
    _sync_folder(path.parent)


def move(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    _retried(lambda: source.replace(target))


def read_if_there(path: Path, limit: int = -1) -> bytes | None:
    def read() -> bytes:
        with path.open("rb") as file:
            return file.read(limit)

    try:
        # Elsewhere a refusal is for good, and a frame may be waiting.
        return _retried(read) if sys.platform == "win32" else read()
    except (FileNotFoundError, NotADirectoryError):
        return None


def sync(descriptor: int) -> None:
    """Returns once what was written is on the disk itself."""
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves it in the drive's cache. Some disks refuse this, and then that is all there is.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def _retried(work: Callable[[], _Result]) -> _Result:
    for pause in _PAUSES:
        with suppress(PermissionError):
            return work()
        time.sleep(pause)
    return work()


def _sync_folder(folder: Path) -> None:
    # This makes the rename itself durable. Windows and some network disks cannot, and need not.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            sync(descriptor)
        finally:
            os.close(descriptor)
