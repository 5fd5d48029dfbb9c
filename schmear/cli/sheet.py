"""`schmear sheet`."""

import argparse
import os
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from schmear.cli.answers import STDIN, content_of
from schmear.cli.commands import WrongCall
from schmear.cli.rule_arguments import add_rule_arguments, chosen_set
from schmear.core.errors import SchmearError
from schmear.scores.sheet.html_page import sheet_html
from schmear.scores.sheet.model import Sheet, sheet_of, sheet_of_game
from schmear.scores.sheet.spreadsheet_rows import sheet_rows
from schmear.scores.spreadsheet import csv_text, xlsx_bytes
from schmear.storage.errors import StorageError, cause_of
from schmear.storage.files.atomic import write_atomically
from schmear.storage.files.text import read_file
from schmear.storage.saved_game import KEY, game_from_json, title_in
from schmear.storage.typed.content_kind import content_kind
from schmear.storage.typed.record_reader import record_from_json, typed_record
from schmear.storage.typed.rule_file import RuleSet

_SHEET_OPENINGS = (b"<!DOCTYPE html>", '\ufeff"Hand",'.encode(), b"PK\x03\x04")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a game record, or - for standard input; without one the sheet is blank",
    )
    add_rule_arguments(parser)
    add(
        "-o",
        "--output",
        required=True,
        type=Path,
        metavar="OUT.html",
        help="the page to write; a name that ends in .xlsx gives a spreadsheet, and .csv gives CSV",
    )


def run(args: argparse.Namespace) -> int:
    if args.file and (args.rules is not None or args.set):
        raise WrongCall("A record has its own rules, so --rules and --set go only with a blank sheet.")
    if args.output == Path(STDIN):
        raise WrongCall("A sheet is written to a file: give its name, as in -o sheet.html.")
    _refuse_to_replace(args.output, [args.file, args.rules and Path(args.rules)])
    sheet = _filled(args.file) if args.file else _blank(chosen_set(args))
    _write(args.output, _content(sheet, args.output.suffix.lower()))
    return 0


def _refuse_to_replace(output: Path, sources: list[Path | None]) -> None:
    """An earlier sheet may be replaced, but never what is being read, a record or a file of rules."""
    for source in filter(None, sources):
        with suppress(OSError, ValueError):
            read = os.fstat(sys.stdin.fileno()) if source == Path(STDIN) else source.stat()
            if output.is_file() and os.path.samestat(output.stat(), read):
                raise WrongCall(f"{output} is the file being read. Give the sheet another name.")
    old = b""
    with suppress(OSError, ValueError, StorageError):
        old = read_file(output).strip() if output.is_file() else b""
    if (
        old
        and not old.startswith(_SHEET_OPENINGS)
        and (content_kind(old) or output.suffix.lower() == ".json")
    ):
        raise WrongCall(
            f"{output} holds a game or its rules, which would be lost. Give the sheet another name."
        )


def _content(sheet: Sheet, suffix: str) -> bytes:
    if suffix == ".xlsx":
        return xlsx_bytes({"Scoresheet": sheet_rows(sheet)})
    return (csv_text(sheet_rows(sheet)) if suffix == ".csv" else sheet_html(sheet)).encode(errors="replace")


def _blank(chosen: RuleSet) -> Sheet:
    return Sheet(chosen.rules, chosen.name)


def _filled(path: Path) -> Sheet:
    try:
        document = typed_record(content_of(path))
        sheet = sheet_of(record_from_json(document).record, title_in(document))
        with suppress(SchmearError):  # a file of the data folder may tell of a concession too
            if KEY in document:
                return replace(sheet_of_game(game_from_json(document, "")), played=None)
        return sheet
    except SchmearError as error:
        raise SchmearError(f"{path}: {error}") from None


def _write(path: Path, content: bytes) -> None:
    try:
        if path.is_dir():
            raise StorageError(f"{path} cannot be written: it is a folder.")
        if not path.parent.is_dir():
            raise StorageError(f"{path} cannot be written: there is no folder {path.parent}.")
        if path.exists() and not path.is_file():  # a pipe or a device is written to, not replaced
            path.write_bytes(content)
        else:
            if path.exists():
                path.open("ab").close()  # replacing would get round a file's being read-only
            write_atomically(path.resolve(), content)
    except OSError as error:
        raise StorageError(f"{path} cannot be written: {cause_of(error)}.") from None
    except (ValueError, RuntimeError):
        raise StorageError(f"{path} cannot be written: that is not a usable file name.") from None
