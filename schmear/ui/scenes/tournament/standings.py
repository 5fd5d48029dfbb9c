"""The standings, with how they are decided."""

from pygame import Rect

from schmear.tournament import wording
from schmear.tournament.cup.wording import level_of
from schmear.tournament.model import Tournament
from schmear.tournament.standings_sheet import DIFFERENCE_A_GAME, StandingsSheet, night_sheet
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics, Size
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, OUR_FILL, holds_us, paint_side
from schmear.ui.widgets import Column, Grid, Widget, note

_COLUMN = 58
_WIDE_COLUMNS = {"Level": 92, "Difference": 90, DIFFERENCE_A_GAME: 90, "This night": 76}
_WIDE_COLUMNS |= dict.fromkeys(("Moved", "Average", "% won"), 72)
_LEAST_NAME, _MOST_NAME, _LETTER = 240, 350, 10
_MOST_IN_ONE, _ROOM_FOR_TWO = 12, 1150
_DECIDING_STYLE = theme.Style(theme.Face.BOLD, 20)


class StandingsTable(Widget):
    def __init__(self, sheet: StandingsSheet, shown: range, cup: Tournament | None) -> None:
        super().__init__()
        self.deciding = next(iter(sheet.figures))
        if cup:
            levels = [level_of(cup, line.entrant) for line in sheet.lines]
            sheet = sheet._replace(figures={"Level": levels, **sheet.figures})
        self.sheet, self.shown, self.cup = sheet, shown, cup
        self.row = 46 if len(sheet.lines) <= 4 else 42 if len(sheet.lines) <= 8 else 34
        self.spoken = "\n".join(map(self._told, shown))

    def _told(self, row: int) -> str:
        sheet, place = self.sheet, self.sheet.lines[row].place
        figures = (f"{title.lower()} {column[row]}" for title, column in sheet.figures.items() if column[row])
        about = ", ".join(filter(None, [sheet.names[row], sheet.remarks[row], *figures]))
        return f"{wording.ordinal(place)}: {about}" if place else about

    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(24) + len(self.shown) * self.metrics.control_px(self.row)

    def _cells(self, row: Rect) -> dict[str, Rect]:
        """Those after the name, so many as there is room for."""
        px, right = self.metrics.text_px, row.right - self.metrics.px(8)
        name = min(max(_LETTER * max(map(len, self.sheet.names), default=0), _LEAST_NAME), _MOST_NAME)
        for most in range(len(self.sheet.figures), 1, -1):
            widths = {title: _WIDE_COLUMNS.get(title, _COLUMN) for title in self.sheet.headings(most)}
            if px(sum(widths.values()) + name) <= row.width:
                break
        # Or the eye loses its way from a name to its figures.
        spread = 1.8 if row.width > px(1.8 * sum(widths.values()) + 400) else 1
        cells = {}
        for title in reversed(widths):
            right -= px(widths[title] * spread)
            cells[title] = Rect(right, row.top, px(widths[title] * spread), row.height)
        return cells

    def paint(self, painter: Painter) -> None:
        metrics = self.metrics
        row = Rect(self.rect.topleft, (self.rect.width, metrics.text_px(24)))
        for title, cell in self._cells(row).items():
            painter.text(title, theme.CAPTION, theme.MUTED, cell)
        row = Rect(row.left, row.bottom, row.width, metrics.control_px(self.row) - metrics.px(3))
        for place in self.shown:
            if row.colliderect(painter.clip):
                self._paint_line(painter, row, place)
            row = row.move(0, metrics.control_px(self.row))

    def _paint_line(self, painter: Painter, row: Rect, place: int) -> None:
        metrics, sheet, line = self.metrics, self.sheet, self.sheet.lines[place]
        ours = self.cup and holds_us(self.cup, (line.entrant,))
        painter.box(row, OUR_FILL if ours else theme.ROW, 8, OUR_COLOUR if ours else None, 2)
        number = Rect(row.left + metrics.px(4), row.top, metrics.text_px(42), row.height)
        if line.place == 1 and sheet.decided:
            painter.centred(shapes.icon("trophy", metrics.control_px(24), theme.GOLD), number.center)
        else:
            painter.text(sheet.place(place), theme.STRONG, theme.MUTED, number)
        cells = self._cells(row)
        name = Rect(number.right, row.top, min(one.left for one in cells.values()) - number.right, row.height)
        if remark := sheet.remarks[place]:
            room = Rect(name.centerx, name.top, name.width // 2, name.height)
            name.width -= painter.text(remark, theme.SMALL, theme.MUTED, room, "end").width + metrics.px(8)
        if self.cup:
            paint_side(painter, name, self.cup, (line.entrant,), metrics.type(theme.STRONG), theme.CREAM)
        else:
            painter.text(sheet.names[place], theme.STRONG, theme.CREAM, name, "start")
        styles = {
            "Level": (theme.SMALL, theme.MUTED),
            "Moved": (theme.SMALL, theme.MUTED),
            "Difference": (theme.STRONG, theme.CREAM),
            self.deciding: (_DECIDING_STYLE, theme.GOLD),
        }
        for title, cell in cells.items():
            painter.text(sheet.figures[title][place], *styles.get(title, (theme.BODY, theme.CREAM)), cell)


def standings_view(tournament: Tournament, metrics: Metrics) -> Widget:
    return sheet_view(night_sheet(tournament), metrics, tournament if tournament.cup else None)


def sheet_view(sheet: StandingsSheet, metrics: Metrics, cup: Tournament | None = None) -> Widget:
    rows, half = range(len(sheet.lines)), (len(sheet.lines) + 1) // 2
    parts = (
        (rows[:half], rows[half:]) if len(rows) > _MOST_IN_ONE and metrics.room >= _ROOM_FOR_TWO else (rows,)
    )
    tables = Grid(*(StandingsTable(sheet, part, cup) for part in parts), cell=100, most=len(parts), gap=16)
    return Column(tables, note("\n".join(sheet.notes)), gap=6)
