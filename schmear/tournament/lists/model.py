"""A list as rows and columns, what a person has settled about it, and what is still in doubt."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

TOP_ROWS = 10  # among which any headings are
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "bar": "|", "none": "\0"}
CODE_PAGES = {
    "cp1252": "Western", "mac-roman": "Western, from a Mac", "cp1250": "Central European", "cp1257": "Baltic",
    "cp1254": "Turkish", "cp1251": "Cyrillic", "cp1253": "Greek", "cp1255": "Hebrew", "cp1256": "Arabic",
    "cp932": "Japanese", "gb18030": "Chinese", "cp949": "Korean",
}  # fmt: skip


class Role(StrEnum):
    """What a column holds."""

    TEAM = "team"  # a team's own name; where it is empty, the team goes by its players
    NAME = "name"  # one player's whole name, or first name
    LAST = "last"  # a last name, which goes with the name beside it
    SKIP = "skip"


class Row(NamedTuple):
    line: int  # from 1; in a list that runs along one line, its place in it
    cells: tuple[str, ...]
    set_apart: bool = False  # an empty or a ruled line follows it
    marked: bool = False  # it had a number or a bullet

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def words(self) -> str:
        return ", ".join(self.filled)


class Guess(NamedTuple):
    """Whether a row is an entrant."""

    taken: bool
    doubt: str = ""  # the end of a sentence on why it may be wrong


TAKEN, LEFT_OUT = Guess(True), Guess(False)


class Doubt(NamedTuple):
    """A guess that may be wrong, and which of the choices settles it."""

    about: Literal["line", "columns", "separator", "sheet"]
    words: str
    line: int = 0


@dataclass(frozen=True)
class Choices:
    """What the person has said. The rest is guessed."""

    lines: Mapping[int, bool] = field(default_factory=dict)  # whether each is an entrant
    columns: tuple[Role, ...] | None = None
    separator: str | None = None  # a key of SEPARATORS
    sheet: str | None = None  # of a workbook
    encoding: str | None = None
