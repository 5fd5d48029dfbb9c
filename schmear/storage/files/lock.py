"""Taking turns at a folder with other running copies of the game."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

_PATIENCE = 2.0  # seconds


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The system drops the lock when its holder dies, so a kill leaves none behind."""
    from filelock import FileLock, Timeout  # the launch writes nothing, and need not wait for it

    folder.mkdir(parents=True, exist_ok=True)
    lock = FileLock(folder / ".lock", _PATIENCE, poll_interval=0.002, fallback_to_soft=False)
    with ExitStack() as held:
        try:
            held.enter_context(lock)
        except Timeout:
            raise TimeoutError("another copy of the game is using the folder") from None
        except (OSError, NotImplementedError):
            pass  # a disk without locks, or a read-only lock file: saving unguarded is better than not saving
        yield
