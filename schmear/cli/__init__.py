"""The command line. Opening the game must be quick, so nothing is imported before it is needed."""

import os.path
import sys
from collections.abc import Sequence

from schmear.cli import console

INTERRUPTED = 130  # what shells expect after Ctrl+C


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    is_file = bool(arguments) and os.path.isfile(arguments[0])  # noqa: PTH113
    console.prepare(for_command=bool(arguments) and not is_file)
    try:
        if not arguments or (len(arguments) == 1 and is_file and arguments[0].endswith(".json")):
            from pathlib import Path

            from schmear.cli import window

            return window.run(Path(arguments[0]) if arguments else None)
        if getattr(sys, "frozen", False):
            import multiprocessing

            multiprocessing.freeze_support()  # `match` starts its workers as copies of the executable
        from schmear.cli.commands import dispatch

        return dispatch(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except console.OutputClosed:
        return 1
