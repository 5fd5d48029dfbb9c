"""The standings, or who sits where, filling the screen in letters to be read across a hall."""

from math import ceil
from operator import methodcaller
from typing import NamedTuple

import pygame
from pygame import Rect

from schmear.tournament import schedule, wording
from schmear.tournament.model import Tournament
from schmear.tournament.standings import standings
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, SizedFace
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Column, Panel, Row, Segmented, Widget, spacer
from schmear.ui.widgets.accessible import Accessible

PAGE_SECONDS = 10.0
_MOST_LINES, _FEWEST_LINES = 12, 7  # of names, down the screen
_WIDE = 1.5  # times its height: then a screen takes two columns
_WAYS = {pygame.K_PAGEUP: -1, pygame.K_UP: -1, pygame.K_PAGEDOWN: 1, pygame.K_DOWN: 1}


class _Entry(NamedTuple):
    mark: str  # a place, or a table's number
    names: list[str]  # a line each
    figures: list[list[str]]  # for each line; the first is the one that counts

    def told(self, title: str) -> str:
        lines = (", ".join([name, *figures]) for name, figures in zip(self.names, self.figures, strict=True))
        if self.mark.isdecimal():
            return f"{title} {self.mark}: {' against '.join(lines)}"
        return f"{self.mark}: {', '.join(lines)}"


class BigScreen(Scene):
    BINDINGS: Bindings = (
        *(Binding(key, methodcaller("_turn", way)) for key, way in _WAYS.items()),
        *Scene.BINDINGS,
    )

    def __init__(self, app: App, tournament: Tournament, number: int | None) -> None:
        """It opens on the tables of that round or, with none, on the standings."""
        super().__init__(app)
        self.tournament, self.page, self._shown_for = tournament, 0, 0.0
        now = schedule.current_round(tournament)
        self.number = number if number is not None else len(tournament.rounds) - 1 if now is None else now
        self._show("standings" if number is None else "tables")
        app.window.set_full_screen(True)
        pygame.display.set_allow_screensaver(False)

    def closed(self) -> None:
        self.app.window.set_full_screen(self.app.preferences.full_screen)
        pygame.display.set_allow_screensaver(True)

    def _show(self, view: str) -> None:
        tournament, self.view, self.page = self.tournament, view, 0
        if view == "tables":
            self.heading, self.titles = wording.round_title(tournament, self.number), ["Table"]
            self.entries = _tables(tournament, self.number)
        else:
            self.heading, (self.titles, self.entries) = wording.progress(tournament), _standings(tournament)
        self.refresh()

    def build(self) -> Widget:
        views = Segmented("Show", {"tables": "Tables", "standings": "Standings"}, self.view, self._show)
        controls = Row(views, spacer(), Button("Close", self.back, icon="x"))
        return Panel(Column(spacer(), controls), fill=None, pad=(18, 8))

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

    def _turn(self, way: int) -> None:
        self.page, self._shown_for = (self.page + way) % self._shape()[2], 0.0
        self.app.redraw()

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        lines = (entry.told(self.titles[0]) for entry in self.entries)
        return [*(Accessible("LABEL", line, Rect()) for line in (self.heading, *lines)), *parts]

    def paint_behind(self, painter: Painter) -> None:
        metrics = painter.metrics
        painter.box(painter.clip.inflate(2, 2), theme.WELL, 0)
        area = Rect(
            metrics.px(18),
            0,
            metrics.size[0] - metrics.px(36),
            metrics.size[1] - metrics.control_px(40) - metrics.px(14),
        )
        unit, (columns, down, pages) = area.height // 15, self._shape()
        page = self.page % pages
        top = Rect(area.topleft, (area.width // 2 - unit // 4, unit * 8 // 5))
        painter.text(self.tournament.title, SizedFace(Face.SERIF, unit), theme.CREAM, top, "start")
        painter.text(
            self.heading, SizedFace(Face.SERIF, unit), theme.GOLD, top.move_to(right=area.right), "end"
        )
        if pages > 1:
            foot = Rect(area.left, area.bottom, area.width, metrics.size[1] - area.bottom)
            painter.text(f"Page {page + 1} of {pages}", theme.HEADING, theme.MUTED, foot)
        lines = 2 if self.view == "tables" else 1
        titles = Rect(area.left, top.bottom, (area.width + unit // 2) // columns - unit // 2, unit * 3 // 5)
        step = (area.bottom - titles.bottom) // max(down, ceil(_FEWEST_LINES / lines))
        for column in range(columns):
            left, first = area.left + column * (titles.width + unit // 2), (page * columns + column) * down
            for place, entry in enumerate(self.entries[first : first + down]):
                row = Rect(left, titles.bottom + place * step, titles.width, step - unit // 9)
                cells = self._paint_entry(painter, row, entry, min(row.height // lines, row.width // 11))
                for title, cell in zip(self.titles if place == 0 else (), cells, strict=False):
                    above = Rect(cell.left, titles.top, cell.width, titles.height)
                    painter.text(title, SizedFace(Face.SEMIBOLD, unit * 9 // 20), theme.MUTED, above)

    def _paint_entry(self, painter: Painter, row: Rect, entry: _Entry, unit: int) -> list[Rect]:
        """Returns where its mark and its figures went."""
        painter.box(row, theme.ROW, 8)
        mark, kind = Rect(row.topleft, (unit * 7 // 4, row.height)), SizedFace(Face.BOLD, unit * 3 // 4)
        painter.text(
            entry.mark,
            SizedFace(Face.BOLD, kind.pixels * len(entry.names) * 5 // (3 + 2 * len(entry.names))),
            theme.GOLD,
            mark.inflate(-unit // 3, 0),
        )
        high, cells = row.height // len(entry.names), []
        for line, (name, figures) in enumerate(zip(entry.names, entry.figures, strict=True)):
            wide = unit * 2
            words = Rect(
                mark.right,
                row.top + line * high,
                row.right - mark.right - wide * len(figures) - unit // 6,
                high,
            )
            painter.text(name, SizedFace(Face.SEMIBOLD, kind.pixels), theme.CREAM, words, "start")
            cells = [Rect(words.right + wide * n, words.top, wide, high) for n in range(len(figures))]
            for number, (figure, cell) in enumerate(zip(figures, cells, strict=True)):
                painter.text(figure, kind, theme.CREAM if number else theme.GOLD, cell)
        return [mark, *cells]


def _standings(tournament: Tournament) -> tuple[list[str], list[_Entry]]:
    lines, begun = standings(tournament), bool(schedule.played(tournament))
    figures = wording.figures(tournament, lines)
    titles = [title for title in figures if title in ("Points", "Wins", "Difference")][:2]
    entries = [
        _Entry(
            str(place + 1) if begun else "–",
            [tournament.entrants[line.entrant].name],
            [[figures[title][place] for title in titles]],
        )
        for place, line in enumerate(lines)
    ]
    return ["Place", *titles], entries


def _tables(tournament: Tournament, number: int) -> list[_Entry]:
    tables = tournament.rounds[number]
    entries = [
        _Entry(
            str(table.number + 1),
            [wording.names_of(tournament, side) or wording.UNDECIDED for side in table.sides],
            [[score] if score else [] for score in wording.scores_shown(table)],
        )
        for table in tables
        if not table.is_bye
    ]
    byes = [tournament.entrants[one].name for table in tables if table.is_bye for one in table.entrants]
    return entries + [_Entry("Bye", two := byes[n : n + 2], [[]] * len(two)) for n in range(0, len(byes), 2)]
