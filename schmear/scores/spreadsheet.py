"""Rows as a workbook or as CSV, in which whatever somebody typed stays text."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Mapping, Sequence

Cell = str | float
Rows = Sequence[Sequence[Cell]]  # the first holds the headings

_WIDEST_COLUMN = 320  # pixels


def xlsx_bytes(tabs: Mapping[str, Rows]) -> bytes:
    """A workbook with a tab for each title. Titles are our own words, never typed ones."""
    import xlsxwriter  # here, so that only exporting pays for loading it

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        # A cell formatted as text stays text when somebody edits it, too.
        heading, text = (book.add_format({"num_format": "@", "bold": bold}) for bold in (True, False))
        for title, rows in tabs.items():
            tab = book.add_worksheet(title)
            for row, cells in enumerate(rows):
                for column, cell in enumerate(cells):
                    if not isinstance(cell, str):
                        tab.write_number(row, column, cell)
                    elif words := cell.encode(errors="replace").decode():
                        style = text if row else heading
                        if words.startswith("<r>"):  # in one piece, the library would take it for markup
                            tab.write_rich_string(row, column, words[0], words[1], words[2:], style)
                        else:
                            tab.write_string(row, column, words, style)
            tab.freeze_panes(1, 0)
            tab.autofit(_WIDEST_COLUMN)
    return content.getvalue()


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
