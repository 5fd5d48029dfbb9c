"""Keeps the memory of freed pictures from staying with the process."""

import ctypes
import sys

_MMAP_THRESHOLD, _ARENA_MAX = -3, -8  # glibc's mallopt settings
_LARGE = 256 * 1024


def keep_small() -> None:
    """glibc keeps a heap for each thread, and puts ever larger blocks in them: about 15 MB at the table."""
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(_MMAP_THRESHOLD, _LARGE)
        mallopt(_ARENA_MAX, 1)
