"""A list's entrants, by our best guess and whatever the person has settled, with every doubt that is left."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from schmear.core.errors import quoted
from schmear.core.words import listed
from schmear.storage.errors import Unreadable
from schmear.storage.files.text import clean_name, decode_text, encoding_of
from schmear.tournament.lists import cells, columns
from schmear.tournament.lists.marks import without_marks
from schmear.tournament.lists.model import CODE_PAGES, Choices, Doubt, Guess, Role, Row
from schmear.tournament.lists.names import CONTACT, PAIR, could_be_name, same_name, told_apart
from schmear.tournament.lists.rows import guess_rows
from schmear.tournament.lists.workbook import is_workbook, workbook_sheets

_COMING = re.compile(r"(?i)coming|attend|rsvp|status|playing\W*$")
_NOT_COMING = re.compile(r"(?i)n$|no(t|pe)?\b(?! paid)|sorry|can.?t|cannot|cancel|decline|withdr|wait|maybe")


class Listed(NamedTuple):
    line: int
    name: str


@dataclass(frozen=True)
class Reading:
    rows: list[Row]
    roles: tuple[Role, ...]  # one for each column
    entrants: list[Listed]
    doubts: list[Doubt]
    sheet: str = ""  # of a workbook: the one that was read, and all that there are
    sheets: tuple[str, ...] = ()
    separator: str = "none"  # of text: the one that was used, and all that it holds
    separators: tuple[str, ...] = ()
    code_page: str = ""  # of text that is not Unicode, where only the likeliest can be told
    spellings: dict[str, str] = field(default_factory=dict)  # of one word, by code page

    def newcomers(self, taken: Iterable[str], choices: Choices) -> list[Listed]:
        """Without names that are given again, unless the person took that line: then it is "Ann (2)"."""
        known, found = set(map(same_name, taken)), []
        for line, name in self.entrants:
            if same_name(name) not in known or choices.lines.get(line):
                found.append(Listed(line, told_apart(name, known) if same_name(name) in known else name))
                known.add(same_name(found[-1].name))
        return found


def read_list(content: bytes | str, file_name: str, people: bool, choices: Choices) -> Reading:
    """`people` is for a mixer, which they enter one by one. Raises Unreadable."""
    if isinstance(content, bytes) and is_workbook(content):
        return _of_workbook(workbook_sheets(content), people, choices)
    encoding = choices.encoding or (encoding_of(content) if isinstance(content, bytes) else "")
    is_csv = file_name.lower().endswith(".csv")
    text = decode_text(content, encoding)
    rows, separator, held = cells.divided(text, choices.separator, is_csv)
    reading = replace(_of_rows(rows, people, choices), separator=separator, separators=tuple(held))
    if isinstance(content, bytes) and encoding in CODE_PAGES:
        reading = replace(reading, code_page=encoding, spellings=_spellings(content))
    if people and not choices.separator and (doubt := _about_commas(reading, text)):
        reading.doubts.append(Doubt("separator", doubt))
    return reading


def _about_commas(reading: Reading, text: str) -> str:
    """In a list of people."""
    crowded = [one for one in reading.entrants if one.name.count(",") > 1]
    if reading.separator == "none" and crowded:
        return f"Line {crowded[0].line}, {quoted(crowded[0].name)}, may hold several people."
    joined = reading.separator == "comma" and Role.LAST in reading.roles
    typed = text.count(", ") >= len(reading.entrants) == len(reading.rows)
    return "A comma may be part of a name, as in “Olson, Ann”." if joined and typed else ""


def _spellings(content: bytes) -> dict[str, str]:
    """A word that is not all ASCII, in each code page."""
    word = max(re.findall(rb"[^\s,;]*[\x80-\xff][^\s,;]*", content[:20_000])[:9], key=len, default=b"")
    spelt = {key: clean_name(word.decode(key, errors="replace"))[:24] for key in CODE_PAGES}
    return {key: letters for key, letters in spelt.items() if "\ufffd" not in letters}


def _of_workbook(sheets: dict[str, list[list[str]]], people: bool, choices: Choices) -> Reading:
    def read(name: str, choices: Choices) -> Reading:
        reading = _of_rows(cells.tidy_rows(enumerate(sheets[name], 1)), people, choices)
        return replace(reading, sheet=name, sheets=tuple(sheets))

    if not sheets:
        raise Unreadable("This spreadsheet is empty.")
    if choices.sheet is not None:
        if name := next((one for one in sheets if same_name(one) == same_name(choices.sheet)), None):
            return read(name, choices)
        raise Unreadable(f"It has no sheet {quoted(choices.sheet)}, only {listed(map(quoted, sheets))}.")
    lists = [
        name for name, rows in sheets.items() if sum(any(map(could_be_name, row)) for row in rows[:50]) > 2
    ]
    reading = read((lists or list(sheets))[0], choices)
    if len(lists) > 1:
        reading.doubts.insert(
            0, Doubt("sheet", f"The sheets {listed(map(quoted, lists))} may each be the list.")
        )
    return reading


def _of_rows(rows: list[Row], people: bool, choices: Choices) -> Reading:
    rows = without_marks(rows)
    width = max((column + 1 for row in rows for column, cell in enumerate(row.cells) if cell), default=1)
    heads, guesses = guess_rows(rows, choices.lines, people)
    body = [row for row in rows if guesses[row.line].taken]
    if heads and all(
        row.marked and not row.cells[0] and len(row.cells) > len(heads[0].cells) for row in body
    ):
        heads = [row._replace(cells=("", *row.cells)) for row in heads]  # the numbers have no heading
    replies = [n for row in heads for n, cell in enumerate(row.cells) if _COMING.search(cell)]
    roles, doubt = columns.guess_columns(heads, body, width, people)
    if choices.columns is not None:
        roles, doubt = (*choices.columns, *[Role.SKIP] * width)[:width], ""
    players = columns.players_of(roles, heads, body)
    names = {row.line: columns.entrants_in(row, roles, players, people) for row in body}
    by_name = 2 * sum(any(map(could_be_name, found)) for found in names.values()) > len(body)
    entered: set[str] = set()
    for row in (row for row in body if row.line not in choices.lines):
        if all(by_name and CONTACT.fullmatch(name) for name in names[row.line]):  # none, or only an address
            signed = any(could_be_name(cell) or CONTACT.search(cell) for cell in row.cells)
            guesses[row.line] = Guess(False, "has no name where the others do" * signed)
        elif any(_NOT_COMING.match(row.cell(column)) for column in replies):
            guesses[row.line] = Guess(False, "seems not to be coming")
        elif people and any(map(PAIR.search, names[row.line])):
            guesses[row.line] = Guess(True, "may be two people")
        elif any(" & " in name and _turned(name) in entered for name in names[row.line]):
            guesses[row.line] = Guess(False, "has the same partners as an earlier line")
        entered.update(map(same_name, names[row.line]))
    doubts = [
        Doubt("line", f"Line {row.line}, {quoted(row.words)}, {why}.", row.line)
        for row in rows
        if (why := guesses[row.line].doubt)
    ]
    entrants = [Listed(row.line, name) for row in body if guesses[row.line].taken for name in names[row.line]]
    return Reading(rows, roles, entrants, doubts + [Doubt("columns", doubt)] * bool(doubt))


def _turned(pair: str) -> str:
    """As the other partner would sign them up."""
    return same_name(" & ".join(reversed(pair.split(" & "))))
