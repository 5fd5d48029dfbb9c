"""What the big screen lists, and how one entry of it is drawn."""

from typing import NamedTuple

from pygame import Rect

from schmear.tournament import round_progress, wording
from schmear.tournament.model import Tournament
from schmear.tournament.standings_sheet import StandingsSheet
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, SizedFace
from schmear.ui.scenes.tournament.teams import paint_whole


class Entry(NamedTuple):
    mark: str  # a place, or a table's number
    names: list[str]  # a line each
    figures: list[list[str]]  # for each line; the first is the one that counts

    def told(self, title: str) -> str:
        lines = (", ".join([name, *figures]) for name, figures in zip(self.names, self.figures, strict=True))
        if self.mark[0].isdecimal():
            return f"{title} {self.mark}: {' against '.join(lines)}"
        return f"{self.mark}: {', '.join(lines)}"


def standings_entries(sheet: StandingsSheet) -> tuple[list[str], list[Entry]]:
    """With the titles of their columns."""
    titles = sheet.headings(2)
    rows = enumerate(sheet.names)
    entries = [
        Entry(sheet.place(row), [name], [[sheet.figures[one][row] for one in titles]]) for row, name in rows
    ]
    return ["Place", *titles], entries


def table_entries(tournament: Tournament, number: int) -> tuple[list[str], list[Entry]]:
    entries = [
        Entry(
            str(table.shown_number),
            [wording.side_name(tournament, table, side) for side in (0, 1)],
            [[score] if score else [] for score in wording.scores_or_marks(table)],
        )
        for table in round_progress.ready(tournament, number)
    ]
    byes = [wording.name_of(tournament, one) for one in round_progress.resting(tournament, number)]
    return ["Table"], entries + [
        Entry("Bye", two := byes[n : n + 2], [[]] * len(two)) for n in range(0, len(byes), 2)
    ]


def paint_entry(painter: Painter, row: Rect, entry: Entry, unit: int) -> list[Rect]:
    """Returns where its mark and its figures went."""
    painter.box(row, theme.ROW, 8)
    mark, kind = Rect(row.topleft, (unit * 7 // 4, row.height)), SizedFace(Face.BOLD, unit * 3 // 4)
    large = SizedFace(Face.BOLD, kind.pixels * len(entry.names) * 5 // (3 + 2 * len(entry.names)))
    painter.text(entry.mark, large, theme.GOLD, mark.inflate(-unit // 3, 0))
    high, wide, cells = row.height // len(entry.names), unit * 2, []
    for line, (name, figures) in enumerate(zip(entry.names, entry.figures, strict=True)):
        room = row.right - mark.right - wide * len(figures) - unit // 6
        words = Rect(mark.right, row.top + line * high, room, high)
        paint_whole(painter, name, SizedFace(Face.SEMIBOLD, kind.pixels), theme.CREAM, words)
        cells = [Rect(words.right + wide * n, words.top, wide, high) for n in range(len(figures))]
        for number, (figure, cell) in enumerate(zip(figures, cells, strict=True)):
            painter.text(figure, kind, theme.CREAM if number else theme.GOLD, cell.inflate(-unit // 8, 0))
    return [mark, *cells]
