"""Standard streams that may be missing, closed, or unable to show a character."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


class OutputClosed(Exception):
    """Standard output takes no more, so there is no use in going on."""


def prepare() -> None:
    # A windowed executable has no standard streams at all.
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115, PTH123
        elif mode == "w" and isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def say(text: str = "", end: str = "\n") -> None:
    """Writes to standard output, at once."""
    try:
        print(text, end=end, flush=True)
    except OSError as error:
        _discard(sys.stdout)
        if not isinstance(error, BrokenPipeError):
            warn(f"The output cannot be written: {error.strerror}.")
        raise OutputClosed from None


def warn(text: str, end: str = "\n") -> None:
    """Writes to standard error, if anyone is there: for faults and for progress."""
    try:
        print(text, end=end, file=sys.stderr, flush=True)
    except OSError:
        _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    # Otherwise Python tries the unwritten text again as it exits, and complains.
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
