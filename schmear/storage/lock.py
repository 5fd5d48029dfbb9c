"""Taking turns at a folder with other running copies of the game.

The system drops the lock when its holder dies, so a kill leaves none behind. The filelock package does the
same, but importing it takes as long as four frames.
"""

import errno
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PATIENCE = 2.0  # seconds
_HELD = (errno.EACCES, errno.EAGAIN, errno.EDEADLK)

if sys.platform == "win32":
    import msvcrt

    def _take(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

    def _give_back(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)

else:
    import fcntl

    def _take(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)

    def _give_back(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_UN)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    folder.mkdir(parents=True, exist_ok=True)
    descriptor = _opened(folder / ".lock")
    taken = False
    try:
        taken = _wait_for(descriptor)
        yield
    finally:
        try:
            if taken:
                _give_back(descriptor)
        finally:
            os.close(descriptor)


def _opened(path: Path) -> int:
    try:
        return os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
    except PermissionError:
        if not path.exists():
            raise
        # One that an administrator's run or a restored backup left read-only can still be locked.
        return os.open(path, os.O_RDONLY)


def _wait_for(descriptor: int) -> bool:
    deadline = time.monotonic() + _PATIENCE
    while True:
        try:
            _take(descriptor)
            return True
        except OSError as error:
            if error.errno not in _HELD:
                return False  # a disk without locks: saving unguarded is better than not saving
        if time.monotonic() > deadline:
            raise TimeoutError("another copy of the game is using the folder")
        time.sleep(0.002)
