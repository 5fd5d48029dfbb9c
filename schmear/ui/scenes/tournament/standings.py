"""The standings, with how they are decided."""

from collections.abc import Sequence

from pygame import Rect

from schmear.tournament import wording
from schmear.tournament.cup.wording import level_of
from schmear.tournament.model import Tournament
from schmear.tournament.schedule import played
from schmear.tournament.standings import EntrantTotals, champion, standings
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics, Size
from schmear.ui.scenes.tournament.teams import OUR_COLOUR, OUR_FILL, holds_us, paint_side
from schmear.ui.widgets import Column, Grid, Widget, note

_WIDE_COLUMNS, _COLUMN = {"Level": 92, "Difference": 90}, 58
_LEAST_NAME = 240
_MOST_IN_ONE, _ROOM_FOR_TWO = 12, 1150
_DECIDING_STYLE = theme.Style(theme.Face.BOLD, 20)


class StandingsTable(Widget):
    def __init__(self, tournament: Tournament, lines: Sequence[EntrantTotals], shown: range) -> None:
        super().__init__()
        self.tournament, self.lines, self.shown = tournament, lines, shown
        self.row = 46 if len(lines) <= 4 else 42 if len(lines) <= 8 else 34
        self.figures = wording.figures(tournament, list(lines))
        self.deciding = next(iter(self.figures))
        if tournament.cup:
            self.figures = {"Level": [level_of(tournament, line.entrant) for line in lines], **self.figures}
        self.begun, self.won = bool(played(tournament)), champion(tournament) is not None
        self.spoken = "\n".join(map(self._told, shown))

    def _told(self, place: int) -> str:
        name = self.tournament.entrants[self.lines[place].entrant].name
        figures = (
            f"{title.lower()} {column[place]}" for title, column in self.figures.items() if column[place]
        )
        return f"{wording.ordinal(place + 1)}: {name}, {', '.join(figures)}"

    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(24) + len(self.shown) * self.metrics.control_px(self.row)

    def _cells(self, row: Rect) -> dict[str, Rect]:
        """Those after the name. The levels are the first to go when room is short."""
        px, right = self.metrics.text_px, row.right - self.metrics.px(8)
        widths = {title: _WIDE_COLUMNS.get(title, _COLUMN) for title in self.figures}
        for title in ("Level", "Ties", "Byes"):
            if px(sum(widths.values()) + _LEAST_NAME) > row.width:
                widths.pop(title, None)
        spread = 1.8 if row.width > px(900) else 1  # or the eye loses its way from a name to its figures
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
                self._paint_line(painter, row, place, self.lines[place].entrant)
            row = row.move(0, metrics.control_px(self.row))

    def _paint_line(self, painter: Painter, row: Rect, place: int, entrant: int) -> None:
        metrics, tournament = self.metrics, self.tournament
        ours = holds_us(tournament, (entrant,))
        painter.box(row, OUR_FILL if ours else theme.ROW, 8, OUR_COLOUR if ours else None, 2)
        number = Rect(row.left + metrics.px(4), row.top, metrics.text_px(42), row.height)
        if place == 0 and self.won:
            painter.centred(shapes.icon("trophy", metrics.control_px(24), theme.GOLD), number.center)
        else:
            painter.text(str(place + 1) if self.begun else "–", theme.STRONG, theme.MUTED, number)
        cells = self._cells(row)
        name = Rect(number.right, row.top, min(one.left for one in cells.values()) - number.right, row.height)
        if not tournament.entrants[entrant].present:
            name.width -= painter.text(
                "Left early", theme.SMALL, theme.MUTED, name, "end"
            ).width + metrics.px(8)
        paint_side(painter, name, tournament, (entrant,), metrics.type(theme.STRONG), theme.CREAM)
        styles = {
            "Level": (theme.SMALL, theme.MUTED),
            "Difference": (theme.STRONG, theme.CREAM),
            self.deciding: (_DECIDING_STYLE, theme.GOLD),
        }
        for title, cell in cells.items():
            painter.text(self.figures[title][place], *styles.get(title, (theme.BODY, theme.CREAM)), cell)


def standings_view(tournament: Tournament, metrics: Metrics) -> Widget:
    lines = standings(tournament)
    notes = "\n".join([wording.placing_rule(tournament), *wording.tie_breaks(lines)])
    places, half = range(len(lines)), (len(lines) + 1) // 2
    parts = (
        (places[:half], places[half:])
        if len(lines) > _MOST_IN_ONE and metrics.room >= _ROOM_FOR_TWO
        else (places,)
    )
    tables = Grid(
        *(StandingsTable(tournament, lines, part) for part in parts), cell=100, most=len(parts), gap=16
    )
    return Column(tables, note(notes), gap=6)
