"""Taking turns at a folder with other running copies of the game."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from zlib import crc32

_PATIENCE = 2.0  # seconds


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so a kill leaves none behind."""
    from filelock import FileLock, Timeout  # the launch writes nothing, and need not wait for it

    folder.mkdir(parents=True, exist_ok=True)
    with ExitStack() as held:
        # Where neither can be locked, saving unguarded is better than not saving.
        for path in _lock_files(folder):
            try:
                held.enter_context(FileLock(path, _PATIENCE, poll_interval=0.002, fallback_to_soft=False))
                break
            except Timeout:
                raise TimeoutError("another copy of the game is using the folder") from None
            except (OSError, NotImplementedError):
                continue
        yield


def _lock_files(folder: Path) -> Iterator[Path]:
    yield folder / ".lock"
    # Some disks have no locks, and OneDrive makes every file a reparse point, which filelock refuses.
    import tempfile

    with suppress(OSError):
        yield Path(tempfile.gettempdir(), f"schmear-{crc32(os.fsencode(folder.resolve())):08x}.lock")
