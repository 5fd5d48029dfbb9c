"""Rows as CSV, in which whatever somebody typed stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable

Cell = str | float


def csv_text(rows: Iterable[Iterable[Cell]]) -> str:
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(map(_as_text, row) for row in rows)
    # Without the byte order mark, Excel does not read it as UTF-8.
    return "\ufeff" + text.getvalue()


def _as_text(cell: Cell) -> Cell:
    """An apostrophe stops a spreadsheet from taking a name for a formula, a number or a date."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is a semicolon, a spreadsheet may start a new cell after one.
    return ";".join(f"'{part}" if _looks_active(part) else part for part in cell.split(";"))


def _looks_active(text: str) -> bool:
    first = unicodedata.normalize("NFKC", text).lstrip(' "')[:1]
    return first.isdigit() or first in ("=", "+", "-", "@")
