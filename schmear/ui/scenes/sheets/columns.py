"""Where the columns of a sheet go."""

from typing import NamedTuple

from pygame import Rect

from schmear.core.seats import TEAMS
from schmear.scores.sheet.model import Sheet
from schmear.scores.sheet.wording import point_label
from schmear.ui.draw.theme import Look

_MARGINS = 46
_TIGHTEST = 0.9  # columns give up this little of their width before words take their place


class _Column(NamedTuple):
    key: str
    heading: str
    least: float  # in units that grow with the text
    share: float = 1  # of any spare room


class Columns:
    """A column for everything if there is room. If not, each hand is `told` in words."""

    def __init__(self, sheet: Sheet, look: Look, correctable: bool) -> None:
        self._look = look
        number = _Column("number", "#", 22, 0.3)
        totals = [_Column(f"total {team}", sheet.marks[team], 46, 2) for team in TEAMS]
        pencil = [_Column("pencil", "", 24, 0.3)] * correctable
        full = [
            number,
            _Column("dealer", "Dealer", 50, 2),
            _Column("bidder", "Bidder", 54, 3),
            _Column("bid", "Bid", 50 if sheet.rules.smudge else 30),
            _Column("trump", "Trump", 43, 0.5),
            *(_Column(point, point_label(point).replace(" ", "\n", 1), 41, 1.4) for point in sheet.points),
            *[_Column("count", "Game\ncount", 44)] * sheet.counts_game,
            _Column("result", "Made\nor set", 41),
            *totals,
            *pencil,
        ]
        self.told = sum(column.least for column in full) * _TIGHTEST > look.room - _MARGINS
        self._columns = [number, _Column("story", "", 100, 16), *totals, *pencil] if self.told else full

    @property
    def headings(self) -> dict[str, str]:
        return {column.key: column.heading for column in self._columns}

    def cells(self, row: Rect) -> dict[str, Rect]:
        least = [self._look.text_px(column.least) for column in self._columns]
        spare = max(row.width - sum(least), 0) / sum(column.share for column in self._columns)
        squeeze = min(row.width / sum(least), 1)
        cells, left = {}, float(row.left)
        for column, wide in zip(self._columns, least, strict=True):
            right = left + wide * squeeze + spare * column.share
            cells[column.key] = Rect(round(left), row.top, round(right) - round(left), row.height)
            left = right
        return cells
