"""The rows and cells of text, however it is divided."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from schmear.storage.errors import Unreadable
from schmear.storage.files.text import clean_name
from schmear.tournament.lists.headings import is_heading, is_surely_heading
from schmear.tournament.lists.model import SEPARATORS, TOP_ROWS, Row
from schmear.tournament.lists.names import EMAIL

_MOST_ROWS, _MOST_COLUMNS = 1000, 60
_RULED = re.compile(r"[-_=*~|+:\s]*|```\w*")
_SPACES = re.compile(r"(?<=[^\s,;|])  +(?=[^\s,;|])")  # between columns that were lined up by hand
_AFTER_ADDRESS = re.compile(r"(?<=>)\s*[,;]\s*(?=\S)")

_Numbered = list[tuple[int, list[str]]]


class SplitRows(NamedTuple):
    rows: list[Row]
    separator: str  # the key of the one that was used
    held: list[str]  # the keys of all that the text holds


def divided(text: str, separator: str | None, is_csv: bool) -> SplitRows:
    """A comma is part of a name ("Olson, Ann") unless the text has headings or is known to be CSV."""
    if re.match(r"(?i)\s*<(!doctype|html|table|\?xml)", text):
        raise Unreadable(
            "This is a web page. Copy the names from it and paste them, or save them as plain text."
        )
    if text.startswith('"Place","Name"'):  # standings as an earlier release wrote them
        text = text.replace(",\"'", ',"')
    lines = [re.sub(r"^(> ?)+|^sep=.$", "", line) for line in text.splitlines()]
    _check_length(sum(bool(line.strip(" \t,;")) for line in lines))
    _check_length(max(len(re.findall(r"[^,;\s][^,;\t]*", line)) for line in lines))
    if any(sum(map(is_heading, _SPACES.split(line.strip()))) > 1 for line in lines[:TOP_ROWS]):
        lines = [_SPACES.sub("\t", line.strip(" ")) if "\t" not in line else line for line in lines]
    held = [key for key, mark in SEPARATORS.items() if any(mark in line.strip(" ,;") for line in lines)]
    if separator is None and any(_AFTER_ADDRESS.search(line) and line.count(">") > 1 for line in lines):
        return SplitRows(tidy_rows(_addressees(lines)), "comma", held)
    used = separator or _likely_separator(lines, held, is_csv)
    found = _split(lines, SEPARATORS[used])
    return SplitRows(tidy_rows(_rejoined(found) if used == "comma" and not separator else found), used, held)


def _addressees(lines: list[str]) -> _Numbered:
    """The "To:" line of a mail, however it is wrapped; or two to a line, as partners."""
    pairs = [_AFTER_ADDRESS.split(line.strip(" ,;")) for line in lines if line.strip()]
    if len(pairs) > 2 and all(len(one) == 2 and one[1].endswith(">") for one in pairs):
        return list(enumerate(pairs, 1))
    whole = re.sub(r"(?i)\b(to|b?cc):", "", " ".join(lines))
    return [(1, re.findall(rf"(?=[^,;\s]).*?{EMAIL.pattern}>?|[^,;\s].*", whole))]


def _likely_separator(lines: list[str], held: list[str], is_csv: bool) -> str:
    written = [line for line in lines if not _RULED.fullmatch(line.strip(",;"))][: 10 * TOP_ROWS]

    def merit(key: str) -> tuple[bool, bool, int]:
        """Whether it divides the text at all; then whether it finds headings, and how many rows it parts."""
        rows = [[cell.strip() for cell in cells] for _, cells in _split(written, SEPARATORS[key])]
        headed = any(
            len(row) > 1 and sum(map(is_heading, row)) + any(map(is_surely_heading, row)) > 1
            for row in rows[:TOP_ROWS]
        )
        parted = sum(len(row) > 1 for row in rows)
        along = len(rows) == 1 and len(rows[0]) > 2
        usual = {"tab": True, "comma": is_csv}.get(key, 2 * parted > len(rows))
        return headed or along or (usual and parted > 0), headed, parted + 2 * (key != "comma")

    best = max(held, key=merit, default="none")
    return best if held and merit(best)[0] else "none"


def _split(lines: Sequence[str], mark: str) -> _Numbered:
    # Marks at the end of a line are what is left of empty columns.
    lines = [line.strip(" |") if mark == "|" else line.rstrip(" ,;") for line in lines]
    spaced = [re.sub(rf'(^|{re.escape(mark)}) +"', r'\1"', line) + "\n" for line in lines]
    reader = csv.reader(spaced, delimiter=mark, strict=True)
    try:
        return [(reader.line_num, cells) for cells in reader]
    except csv.Error:  # its quotation marks belong to the names: "Lefty" Olson
        if len(lines) == 1:
            return [(1, lines[0].split(mark))]
        return [(number, _split([line], mark)[0][1]) for number, line in enumerate(lines, 1)]


def _rejoined(rows: _Numbered) -> _Numbered:
    """Where a row has too many cells, a comma with a space after it was typed as part of one."""
    filled = [cells for _, cells in rows if cells]
    widths = Counter(map(len, filled))
    usual = (cells for cells in sorted(filled, key=len) if widths[len(cells)] == max(widths.values()))
    headed = (cells for cells in filled[:TOP_ROWS] if any(is_surely_heading(one.strip()) for one in cells))
    model = max(headed, key=len, default=None) or next(usual, [])
    if any(cell.startswith(" ") for cell in model[1:]):  # then a space follows every comma
        return rows
    return [
        (line, re.split("\0(?! )", "\0".join(cells)) if len(cells) > len(model) else cells)
        for line, cells in rows
    ]


def tidy_rows(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Without empty rows. Names that run along one line are set one below another."""
    found = [(line, cells) for line, cells in numbered if not _RULED.fullmatch("".join(cells))]
    if len(found) == 1 and len(along := [cell for cell in found[0][1] if cell.strip()]) > 2:
        if 2 * sum(is_heading(cell.strip()) for cell in along) > len(along):
            raise Unreadable("This list has headings, but no names.")
        found = [(place, [re.sub(r"^ and ", "", cell)]) for place, cell in enumerate(along, 1)]
    _check_length(len(found))
    lines = {line for line, _ in found}
    return [
        Row(line, tuple(map(_tidy, cells[:_MOST_COLUMNS])), line + 1 not in lines) for line, cells in found
    ]


def _tidy(cell: str) -> str:
    seen = re.sub("[\u200b\u2060]", "", cell)  # a chat's numbered list has these
    return " ".join(clean_name(re.sub("\ufe0f?\u20e3", ".", seen).replace("\0", ",")).split())


def _check_length(rows: int) -> None:
    if rows > _MOST_ROWS:
        raise Unreadable(f"This list has {rows:,} entries, which is far more than a card night takes.")
