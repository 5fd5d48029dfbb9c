"""Answering each FILE, or each line of standard input, as every command that takes records does."""

import argparse
import codecs
import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from schmear.cli import console
from schmear.core.errors import BadRecord, SchmearError
from schmear.storage.errors import StorageError, cause_of
from schmear.storage.files.text import MAX_BYTES, Json, printable, read_file
from schmear.storage.typed.record_reader import Checked, read_record

STDIN = "-"

_Answer = TypeVar("_Answer")


def add_record_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files",
        nargs="+",
        metavar="FILE",
        help="a game record; - reads one record a line from standard input, and answers each in JSON",
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each record")


def answer_each(
    args: argparse.Namespace,
    answer: Callable[[Checked], _Answer],
    as_json: Callable[[_Answer], Json],
    as_text: Callable[[_Answer], str],
) -> int:
    """Prints the answer to each record, and returns the exit status. `answer` may raise a SchmearError."""
    status = 0
    for name in args.files:
        in_json = args.json or name == STDIN
        for line in _input_lines() if name == STDIN else [None]:
            try:
                result = answer(read_record(content_of(Path(name)) if line is None else line))
            except Exception as fault:  # even one of our own must not cost the records after it their answers
                error = fault if isinstance(fault, SchmearError) else _our_fault(fault)
                status = 1
                if in_json:
                    say_json(_error_to_json(error))
                else:
                    console.warn(printable(f"{name}: {error}"))
                continue
            if in_json:
                say_json(as_json(result))
            elif len(args.files) > 1:
                console.say(f"== {printable(name)} ==\n{as_text(result)}\n")
            else:
                console.say(as_text(result))
    return status


def say_json(answer: Json) -> None:
    # Escaped to ASCII, so that it is the same JSON in any console's encoding.
    console.say(json.dumps(answer))


def _our_fault(fault: Exception) -> SchmearError:
    return SchmearError(f"Schmear could not answer for this record, through a fault of its own: {fault!r}.")


def _error_to_json(error: SchmearError) -> Json:
    fault = error if isinstance(error, BadRecord) else BadRecord(str(error))
    return {"error": {"hand": fault.hand, "action": fault.action, "message": fault.message}}


def _input_lines() -> Iterator[bytes]:
    """Each line that is not blank, as soon as it arrives. Of an oversize one, only enough to refuse it."""
    room = MAX_BYTES + len(b"\r\n")
    read_line = sys.stdin.buffer.readline
    try:
        while line := read_line(room):
            oversize = len(line) == room and not line.endswith(b"\n")
            if oversize:
                yield line
                while line and not line.endswith(b"\n"):
                    line = read_line(room)
            elif line.removeprefix(codecs.BOM_UTF8).strip():
                yield line.removesuffix(b"\n").removesuffix(b"\r")
    except OSError as error:
        raise _input_fault(error) from None


def content_of(path: Path) -> bytes:
    """A file that was named, or for - all of standard input."""
    return _whole_input() if path == Path(STDIN) else read_file(path)


def _whole_input() -> bytes:
    """Standard input as one record. Of an oversize one, only enough to refuse it."""
    try:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    except OSError as error:
        raise _input_fault(error) from None


def _input_fault(error: OSError) -> StorageError:
    return StorageError(f"Standard input cannot be read: {cause_of(error)}.")
