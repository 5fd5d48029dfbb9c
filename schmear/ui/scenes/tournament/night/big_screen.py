"""The standings, who sits where, or the round clock, filling the screen to be read across a hall."""

from math import ceil
from operator import methodcaller

import pygame
from pygame import Rect

from schmear.tournament import round_progress, wording
from schmear.tournament.model import Tournament
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.standings_sheet import StandingsSheet, night_sheet
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, SizedFace
from schmear.ui.scenes.tournament.night import hall_board
from schmear.ui.scenes.tournament.night.hall_clock import HallClock
from schmear.ui.scenes.tournament.teams import paint_whole
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Column, Panel, Row, Segmented, Widget, spacer
from schmear.ui.widgets.accessible import Accessible

PAGE_SECONDS = 10.0
_MOST_LINES, _FEWEST_LINES = 12, 7  # of names, down the screen
_WIDE = 1.5  # times its height: then a screen takes two columns
_WAYS = {pygame.K_PAGEUP: -1, pygame.K_UP: -1, pygame.K_PAGEDOWN: 1, pygame.K_DOWN: 1}
_VIEWS = {"tables": "Tables", "standings": "Standings", "clock": "Clock"}


class BigScreen(Scene):
    BINDINGS: Bindings = (
        *(
            Binding(key, methodcaller("_turn", way), ("Up, Down", "Turn the page"))
            for key, way in _WAYS.items()
        ),
        *Scene.BINDINGS,
    )

    def __init__(
        self, app: App, shown: Organiser[Tournament] | StandingsSheet, number: int | None = None
    ) -> None:
        """A night opens on the tables of that round or, with none, on its standings."""
        super().__init__(app)
        self._shown, self.number, self._shown_for = shown, number, 0.0
        self._clock = HallClock(app, shown, self._read) if isinstance(shown, Organiser) else None
        self._show("standings" if number is None else "tables")
        app.window.set_full_screen(True)
        pygame.display.set_allow_screensaver(False)

    def closed(self) -> None:
        self.app.window.set_full_screen(self.app.preferences.full_screen)
        pygame.display.set_allow_screensaver(True)

    def _show(self, view: str) -> None:
        self.view, self.page = view, 0
        self._read()

    def _read(self) -> None:
        night = self._shown.document if isinstance(self._shown, Organiser) else self._shown
        if isinstance(night, Tournament) and self.view != "standings" and night.tables:
            last, now = len(night.rounds) - 1, round_progress.current_round(night)
            number = min(next(one for one in (self.number, now, last) if one is not None), last)
            self.name, self.heading = night.title, wording.round_title(night, number)
            self.titles, self.entries = hall_board.table_entries(night, number)
        else:
            sheet = night_sheet(night) if isinstance(night, Tournament) else night
            self.name, self.heading = sheet.title, sheet.progress
            self.titles, self.entries = hall_board.standings_entries(sheet)
        self.refresh()

    def build(self) -> Widget:
        views = Segmented("Show", _VIEWS, self.view, self._show) if self._clock else None
        clock = self._clock.controls() if self._clock and self.view == "clock" else []
        controls = Row(views, spacer(), Button("Close", self.back, icon="x"))
        return Panel(Column(spacer(), Row(*clock, justify="centre"), controls), fill=None, pad=(18, 8))

    def _shape(self) -> tuple[int, int, int]:
        """Columns, entries down each, and pages. The pages are filled evenly."""
        (wide, high), count = self.app.metrics.size, max(len(self.entries), 1)
        most = _MOST_LINES // (2 if self.view == "tables" else 1)
        crowded = count > (4 if self.view == "tables" else most)  # tables have no figures to make room for
        columns = 2 if crowded and wide >= _WIDE * high else 1
        pages = ceil(count / (columns * most))
        return columns, ceil(count / (columns * pages)), pages

    def update(self, seconds: float) -> None:
        self._shown_for += seconds
        if self._shown_for >= PAGE_SECONDS:
            self._turn(1)
        shown = self._shown
        if isinstance(shown, Organiser) and shown.time_to_look(seconds) and shown.catch_up():
            self.number = None  # it follows the desk in the other window
            self._read()
        if self._clock:
            self._clock.update()

    def _turn(self, way: int) -> None:
        self.page, self._shown_for = (self.page + way) % self._shape()[2], 0.0
        self.app.redraw()

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        lines = [entry.told(self.titles[0]) for entry in self.entries if self.view != "clock"]
        time = [self._clock.spoken] if self._clock and (self._clock.clock.in_use or not lines) else []
        return [*(Accessible("LABEL", line, Rect()) for line in (self.heading, *time, *lines)), *parts]

    def paint_behind(self, painter: Painter) -> None:
        metrics, (wide, high) = painter.metrics, painter.metrics.size
        painter.box(painter.clip.inflate(2, 2), theme.WELL, 0)
        area = Rect(metrics.px(18), 0, wide - metrics.px(36), high - metrics.control_px(40) - metrics.px(14))
        unit, clock = area.height // 15, self._clock
        top = Rect(area.topleft, (area.width, unit * 8 // 5))
        below = Rect(top.bottomleft, (area.width, area.height - top.height))
        between = Rect(0, 0, unit // 2, top.height)
        if clock and self.view == "clock":
            clock.paint(painter, below.inflate(0, -2 * unit).move(0, -unit))
        else:
            self._paint_list(painter, below, unit)
            if clock and clock.clock.in_use:
                between.width = unit * 4
                clock.paint(painter, between.move_to(center=top.center))
        half = Rect(top.topleft, ((top.width - between.width) // 2, top.height))
        kind = SizedFace(Face.SERIF, unit)
        paint_whole(painter, self.name, kind, theme.CREAM, half)
        paint_whole(painter, self.heading, kind, theme.GOLD, half.move_to(right=top.right), "end")

    def _paint_list(self, painter: Painter, area: Rect, unit: int) -> None:
        columns, down, pages = self._shape()
        page, lines = self.page % pages, 2 if self.view == "tables" else 1
        if pages > 1:
            foot = Rect(area.centerx, area.bottom, area.width // 4, painter.metrics.size[1] - area.bottom)
            painter.text(f"Page {page + 1} of {pages}", theme.HEADING, theme.MUTED, foot)
        titles = Rect(area.topleft, ((area.width + unit // 2) // columns - unit // 2, unit * 3 // 5))
        step = (area.bottom - titles.bottom) // max(down, ceil(_FEWEST_LINES / lines))
        for column in range(columns):
            left, first = area.left + column * (titles.width + unit // 2), (page * columns + column) * down
            for place, entry in enumerate(self.entries[first : first + down]):
                row = Rect(left, titles.bottom + place * step, titles.width, step - unit // 9)
                cells = hall_board.paint_entry(painter, row, entry, min(row.height // lines, row.width // 11))
                for title, cell in zip(self.titles if place == 0 else (), cells, strict=False):
                    above = Rect(cell.left, titles.top, cell.width, titles.height)
                    painter.text(title, SizedFace(Face.SEMIBOLD, unit * 9 // 20), theme.MUTED, above)
