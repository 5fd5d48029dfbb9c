"""The numbers and bullets before the names of a list."""

import re

from schmear.tournament.lists.model import Row
from schmear.tournament.lists.names import could_be_name

_NUMBER = r"(?:(?i:team|pair) (?=\d+ ?[:.–-])|[#(])?(?P<number>\d{1,4})(?P<sign> ?[.):–-]+(?!\d) ?| |$)"
_BULLET = r"(?:[a-zA-Z]\)|(?:[a-z]|[IVX]+)\.|[-*–—>o])(?: |$)|(?:[•·◦▪●☐☑✓✔\uf0b7]|\[.?\]) ?"
_MARK = re.compile(f"{_NUMBER}|{_BULLET}")


def without_marks(rows: list[Row]) -> list[Row]:
    """One mark alone is part of a name, and so is the 3 of "3 Amigos" unless it follows a 1 and a 2."""
    marks = {row.line: found for row in rows if row.filled and (found := _MARK.match(row.filled[0]))}
    numbers = [int(found["number"]) for found in marks.values() if found["number"]]
    if numbers[:3] != [1, 2, 3] or len(set(numbers)) < len(numbers):
        marks = {line: one for line, one in marks.items() if not one["number"] or {*one["sign"]} & {*".):"}}
    if len(marks) < min(3, len(rows) // 2 + 1):
        return rows
    bare = [_unmarked(row, marks[row.line].end()) if row.line in marks else row for row in rows]
    return bare if sum(row.marked and any(map(could_be_name, row.cells)) for row in bare) > 1 else rows


def _unmarked(row: Row, length: int) -> Row:
    cells = list(row.cells)
    cells[cells.index(row.filled[0])] = row.filled[0][length:]
    return row._replace(cells=tuple(cells), marked=True)
