"""Where the columns of a sheet go."""

from pygame import Rect

from schmear.scores.sheet.columns import DEALER, NUMBER, Heading, hand_headings, total_headings
from schmear.scores.sheet.model import Sheet
from schmear.ui.draw.theme import Metrics

STORY, PENCIL = Heading("story"), Heading("pencil")
_MARGINS = 46
_TIGHTEST = 0.9  # columns give up this little of their width before words take their place
# By kind: the least width, in units that grow with the text, and the share of any spare room.
_WIDTHS = {
    "number": (22, 0.3), "dealer": (50, 2), "bidder": (54, 3), "bid": (30, 1), "trump": (43, 0.5),
    "prize": (41, 1.4), "count": (44, 1), "result": (41, 1), "total": (46, 2), "pencil": (24, 0.3),
    "story": (100, 16), "partner": (54, 3), "took": (52, 1),
}  # fmt: skip


class ColumnLayout:
    """A column for everything if there is room. If not, each hand is `told` in words."""

    def __init__(self, sheet: Sheet, metrics: Metrics, correctable: bool) -> None:
        self.sheet, self._metrics = sheet, metrics
        last = [*total_headings(sheet), *[PENCIL] * correctable]
        self.middle = hand_headings(sheet)
        full = [NUMBER, DEALER, *self.middle, *last]
        self.told = sum(map(self._least, full)) * _TIGHTEST > metrics.room - _MARGINS
        self.headings = [NUMBER, STORY, *last] if self.told else full

    def _least(self, heading: Heading) -> float:
        in_words = heading.kind == "bid" and self.sheet.rules.bids[-1] > self.sheet.rules.points
        crowded = heading.kind == "total" and len(self.sheet.teams) > 4
        return _WIDTHS[heading.kind][0] + 20 * in_words - 8 * crowded

    def cells(self, row: Rect) -> dict[Heading, Rect]:
        least = [self._metrics.text_px(self._least(heading)) for heading in self.headings]
        spare = max(row.width - sum(least), 0) / sum(_WIDTHS[heading.kind][1] for heading in self.headings)
        squeeze = min(row.width / sum(least), 1)
        cells, left = {}, float(row.left)
        for heading, wide in zip(self.headings, least, strict=True):
            right = left + wide * squeeze + spare * _WIDTHS[heading.kind][1]
            cells[heading] = Rect(round(left), row.top, round(right) - round(left), row.height)
            left = right
        return cells
