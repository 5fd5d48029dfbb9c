"""Reading entrants from a list that somebody typed, or copied from a spreadsheet or a mail."""

import csv
import re
from itertools import zip_longest
from typing import NamedTuple

from schmear.core.errors import quoted
from schmear.storage.files.text import clean_name
from schmear.tournament.lists.names import same_name as same_name
from schmear.tournament.lists.names import told_apart as told_apart
from schmear.tournament.model import Refused

_HEADING = re.compile(
    r"(?:(?P<team>team(?:s| ?name)?)|(?P<surname>last ?name|surname)"
    r"|(?:(?:first|full|player|partner)(?:'s)? ?)?name(?:s| ?\d)?"
    r"|(?:player|partner|entrant|person|people|participant)s? ?\d?)\s*:?",
    re.IGNORECASE,
)
_RULED_LINE = re.compile(r"[-_=*~| ]*|```\w*")
_NO_NAME = re.compile(r"[\d\W]*|\S+@\S+\.\w+")  # a row's number, a telephone, a sum paid, an address
_LIST_MARK = re.compile(r"^(?:\d+[.):]|[-*•–·>]+)\s+(?=\S)")


class Listed(NamedTuple):
    line: int  # from 1
    name: str


class NameList(NamedTuple):
    names: list[Listed]
    left_out: list[str]  # a title and headings above the names, and a total below them


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def __str__(self) -> str:
        return ", ".join(filter(None, self.cells))


def read_names(text: str, *, people: bool, comma_separated: bool = False) -> NameList:
    """One entrant a line. Names in several cells make one person's, or a team's. Raises Refused.

    A comma is part of a name ("Olson, Ann") unless the text has headings or is known to be CSV.
    """
    rows = _table(text, comma_separated)
    start = _after_heading(rows)
    end = len(rows) - bool(start and re.match(r"totals?\b", str(rows[-1]), re.IGNORECASE))
    body = rows[start:end]
    heading = rows[start - 1].cells if start else []
    wanted = _name_columns(heading, body)
    one_person = people or any(found and found["surname"] for found in map(_HEADING.fullmatch, heading))
    names = []
    for row in body:
        parts = [row.cells[column] for column in wanted if column < len(row.cells) and row.cells[column]]
        if not parts:
            raise Refused(f"Line {row.line} has no name where the others do: {quoted(str(row))}.")
        names.append(Listed(row.line, clean_name((" " if one_person else " & ").join(parts))))
    if len(names) > 1 and all(_LIST_MARK.match(name) for _, name in names):
        names = [Listed(line, _LIST_MARK.sub("", name)) for line, name in names]
    return NameList(names, [str(row) for row in rows[:start] + rows[end:]])


def _table(text: str, comma_separated: bool) -> list[_Row]:
    """Its rows, by whichever separator makes sense of it."""
    by_tab, *by_marks = (_rows(text, mark) for mark in "\t;,")
    for rows in (by_tab, *by_marks):
        filled = [sum(map(bool, row.cells)) for row in rows]
        if (start := _after_heading(rows)) and filled[start - 1] > 1:
            return rows
        if len(rows) == 1 and filled[0] > 2:  # the names run along one line
            return [_Row(rows[0].line, [cell]) for cell in rows[0].cells if cell]
    split = (rows for rows in by_marks if comma_separated and any(len(row.cells) > 1 for row in rows))
    return next(split, by_tab)


def _rows(text: str, separator: str) -> list[_Row]:
    # Marks at the end of a line are what is left of empty columns.
    lines = [line.rstrip(" ,;") + "\n" for line in text.splitlines()]
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        found = [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # its quotation marks belong to the names: "Lefty" Olson
        found = [(number, line.split(separator)) for number, line in enumerate(lines, 1)]
    rows = (_Row(line, [" ".join(clean_name(cell).split()) for cell in cells]) for line, cells in found)
    return [row for row in rows if not all(map(_RULED_LINE.fullmatch, row.cells))]


def _after_heading(rows: list[_Row]) -> int:
    """The first row below any headings. A lone "Player 1" may well be an entrant."""
    for place, row in enumerate(rows[:4]):
        named = [cell for cell in row.cells if _HEADING.fullmatch(cell)]
        numbered = sorted(cell[-1] for cell in named if cell[-1].isdigit())
        is_heading = len(named) > len(numbered) or numbered == ["1", "2"]
        if is_heading and (place < 2 or len(row.cells) > 1):
            return place + 1
    return 0


def _name_columns(heading: list[str], rows: list[_Row]) -> list[int]:
    """A team's own name is preferred to its players'. Numbers and addresses are passed over."""
    titles = {column: found for column, cell in enumerate(heading) if (found := _HEADING.fullmatch(cell))}
    columns = list(zip_longest(*(row.cells for row in rows), fillvalue=""))
    worded = [n for n, cells in enumerate(columns) if not all(map(_NO_NAME.fullmatch, cells))]
    titled = sorted((n for n in worded if n in titles), key=lambda n: bool(titles[n]["surname"]))
    teams = [column for column in titled if titles[column]["team"] and all(columns[column])]
    return teams[:1] or titled or worded or list(range(len(columns)))
