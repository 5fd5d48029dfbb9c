"""Standard streams that may be missing, closed, or unable to show a character."""

import io
import os
import sys
from contextlib import suppress
from typing import TextIO


class OutputClosed(Exception):
    """Standard output takes no more, so there is no use in going on."""


def prepare(for_command: bool) -> None:
    # A windowed executable has only the streams that were redirected. A command borrows the console that
    # started it; the game does not, or closing that console would close the game.
    borrowed = False
    if for_command and None in (sys.stdout, sys.stderr):
        from schmear.cli import windows_console

        borrowed = windows_console.attach()
    for name, mode, device in (
        ("stdin", "r", "CONIN$"),
        ("stdout", "w", "CONOUT$"),
        ("stderr", "w", "CONOUT$"),
    ):
        stream = getattr(sys, name)
        if stream is None:
            stream = open(device if borrowed else os.devnull, mode, encoding="utf-8")  # noqa: SIM115, PTH123
            setattr(sys, name, stream)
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
