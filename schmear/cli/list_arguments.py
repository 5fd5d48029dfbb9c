"""A list of entrants as an argument, and the options that settle whatever is in doubt about it."""

import argparse
import re
from pathlib import Path

from schmear.cli import console
from schmear.cli.answers import content_of
from schmear.core.errors import quoted
from schmear.storage.files.text import printable
from schmear.tournament.lists.model import SEPARATORS, Choices, Doubt, Role
from schmear.tournament.lists.names import same_name
from schmear.tournament.lists.reading import Listed, Reading, read_list
from schmear.tournament.model import Refused

_MOST_DOUBTS_TOLD = 6


def add_list_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="the entrants, as text, CSV, .xlsx or .ods; - for standard input",
    )
    add = parser.add_argument_group("where the list can be read in more than one way").add_argument
    for flag, what in (("--take", "are entrants"), ("--skip", "are not")):
        add(flag, type=_lines, action="extend", default=[], metavar="LINES", help=f"lines that {what}: 1,7-9")
    add("--columns", type=_roles, metavar="ROLES", help=f"what each holds, from the left: {', '.join(Role)}")
    add("--separator", choices=SEPARATORS, help="what divides the columns of text")
    add("--sheet", metavar="NAME", help="which sheet of a workbook")
    add("--encoding", type=_encoding, metavar="NAME", help="of text that is not Unicode, such as mac-roman")


def _lines(text: str) -> list[int]:
    spans = [re.fullmatch(r"\s*(\d{1,5})(?:-(\d{1,5}))?\s*", part) for part in text.split(",")]
    if not all(spans):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not line numbers, such as 1,7-9")
    return [line for span in spans if span for line in range(int(span[1]), int(span[2] or span[1]) + 1)]


def _roles(text: str) -> tuple[Role, ...]:
    try:
        return tuple(Role(word.strip().lower()) for word in text.split(","))
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"each column is one of {', '.join(Role)}, as in skip,name,last"
        ) from None


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, errors="replace")
    except (LookupError, ValueError):
        raise argparse.ArgumentTypeError(f"{quoted(name)} is not an encoding, such as cp1250") from None
    return name


def listed_names(args: argparse.Namespace, people: bool) -> list[str]:
    """Raises a SchmearError for any doubt that the options leave, and for a name given twice."""
    lines = dict.fromkeys(args.take, True) | dict.fromkeys(args.skip, False)
    choices = Choices(lines, args.columns, args.separator, args.sheet, args.encoding)
    reading = read_list(content_of(args.file), args.file.name, people, choices)
    if reading.code_page and not args.encoding:
        advice = "check the spelling of its names; --encoding mends them"
        console.warn(printable(f"{args.file} is not saved as UTF-8, so {advice}."))
    if reading.doubts:
        told = (f"{doubt.words} {_remedy(doubt, reading)}" for doubt in reading.doubts[:_MOST_DOUBTS_TOLD])
        raise Refused("\n  ".join(["This list can be read in more than one way.", *told]))
    used = {entrant.line for entrant in reading.entrants}
    for row in reading.rows:
        if row.line not in used and row.line not in lines and row.words:
            console.warn(printable(f"schmear schedule: {quoted(row.words)} is not taken for an entrant."))
    seen: dict[str, Listed] = {}
    for entrant in reading.entrants:
        first = seen.setdefault(same_name(entrant.name), entrant)
        if first is not entrant:
            places = f"on line {first.line} and again on line {entrant.line}"
            remedy = f"Remove one (--skip {entrant.line}), or tell the two apart."
            raise Refused(f"{quoted(first.name)} is {places}. {remedy}")
    return [entrant.name for entrant in reading.entrants]


def _remedy(doubt: Doubt, reading: Reading) -> str:
    return {
        "line": f"Settle it with --take {doubt.line} or --skip {doubt.line}.",
        "columns": f"Say what each holds ({', '.join(Role)}), as in --columns {','.join(reading.roles)}.",
        "separator": "Settle it with --separator comma or --separator none.",
        "sheet": f"Choose one, as in --sheet {quoted(reading.sheet)}.",
    }[doubt.about]
