"""The heading and the rows of a sheet, in ink on paper."""

from collections.abc import Callable

from pygame import Rect

from schmear.core.seats import TEAMS, Pair
from schmear.core.words import signed
from schmear.scores.sheet import wording
from schmear.scores.sheet.model import Sheet
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.theme import Colour, Size, Style
from schmear.ui.scenes.sheets.columns import Columns
from schmear.ui.widgets import Widget
from schmear.ui.widgets.buttons import Pressable

_ROW_HEIGHT = 34
_PENCIL = (92, 88, 76)  # quieter than ink
_RULING = (214, 207, 188)
_UNDER_POINTER = (252, 232, 178)
_TOTAL = Style(theme.Face.BOLD, 20)
_RULED_BEFORE = ("high", "result", "total 0", "total 1")


class _Ruled(Widget):
    def __init__(self, sheet: Sheet, columns: Columns) -> None:
        super().__init__()
        self.sheet, self.columns = sheet, columns

    def rule(self, painter: Painter, rect: Rect, colour: Colour = _RULING) -> dict[str, Rect]:
        """Draws the lines under and across a row, and returns its cells."""
        cells, thick = self.columns.cells(rect), self.look.px(1)
        for key in cells.keys() & _RULED_BEFORE:
            painter.box(Rect(cells[key].topleft, (thick, rect.height)), _RULING, 0)
        painter.box(Rect(rect.left, rect.bottom - thick, rect.width, thick), colour, 0)
        return cells

    def write(
        self, painter: Painter, words: str, style: Style, ink: Colour, cell: Rect, align: Align = "start"
    ) -> None:
        """Cut short rather than shrunk, so that a long name stays readable."""
        cell = cell.inflate(-self.look.px(4), 0)
        painter.text(text.shortened(words, self.look.type(style), cell.width), style, ink, cell, align)

    def mark(self, painter: Painter, team: int, cell: Rect, style: Style = theme.CAPTION) -> None:
        """The teams differ in shape as well as in colour."""
        pill = Rect(0, 0, min(cell.width - self.look.px(3), self.look.text_px(50)), self.look.text_px(23))
        pill.center = cell.center
        painter.box(pill, theme.TEAM_COLOURS[team], (99, 5)[team])
        painter.text(self.sheet.marks[team], style, theme.INK, pill)

    def total(self, painter: Painter, score: int, change: int, cell: Rect) -> None:
        """With how it moved, if there is room."""
        if cell.width >= self.look.text_px(68):
            after = Rect(
                cell.centerx + self.look.px(3), cell.top, cell.width // 2 - self.look.px(5), cell.height
            )
            if change:
                painter.text(f"({wording.movement(change)})", theme.SMALL, _PENCIL, after, "start")
            cell = Rect(cell.topleft, (cell.width // 2, cell.height))
            align: Align = "end"
        else:
            align = "centre"
        painter.text(signed(score), _TOTAL, theme.RED_INK if score < 0 else theme.INK, cell, align)


class Ruling(_Ruled):
    """The empty lines of the paper, below the last row."""

    def paint(self, painter: Painter) -> None:
        step = self.look.text_px(_ROW_HEIGHT)
        for top in range(self.rect.top, self.rect.bottom - step + 1, step):
            self.rule(painter, Rect(self.rect.left, top, self.rect.width, step))


class Heading(_Ruled):
    def measure(self, width: int) -> Size:
        return width, self.look.text_px(30 if self.columns.told else 40)

    def paint(self, painter: Painter) -> None:
        cells, kind = self.rule(painter, self.rect, theme.INK), self.look.type(theme.CAPTION)
        for team in TEAMS:
            self.mark(painter, team, cells.pop(f"total {team}"))
        for key, cell in cells.items():
            lines, step = self.columns.headings[key].split("\n"), self.look.text_px(15)
            for number, words in enumerate(lines):
                place = Rect(
                    cell.left, cell.centery + step * number - step * len(lines) // 2, cell.width, step
                )
                align: Align = "start" if key in ("dealer", "bidder") else "centre"
                painter.text(words, kind, theme.INK, place.inflate(-self.look.px(3), 0), align)


class NoteRow(_Ruled):
    """A row in pencil: a hand to come, one that does not count, or the scores brought forward."""

    def __init__(
        self,
        sheet: Sheet,
        columns: Columns,
        words: str,
        number: int | None = None,
        scores: Pair | None = None,
    ) -> None:
        super().__init__(sheet, columns)
        self.words, self.number, self.scores = words, number, scores

    def measure(self, width: int) -> Size:
        return width, self.look.text_px(_ROW_HEIGHT)

    def paint(self, painter: Painter) -> None:
        cells = self.rule(painter, self.rect)
        room = cells["story"] if self.columns.told else cells["dealer"].union(cells["trump"])
        self.write(painter, self.words, theme.SMALL, _PENCIL, room)
        if self.number:
            painter.text(str(self.number), theme.SMALL, _PENCIL, cells["number"])
        for team, score in enumerate(self.scores or ()):
            self.total(painter, score, 0, cells[f"total {team}"])


class LineRow(_Ruled, Pressable):
    """A deal. With `correct`, it can be pressed."""

    def __init__(
        self, sheet: Sheet, columns: Columns, place: int, deck: Deck, correct: Callable[[int], object] | None
    ) -> None:
        super().__init__(sheet, columns)
        self.line, self.deck = sheet.lines[place], deck
        if correct:
            self.key, self.action = f"Row {place + 1}", lambda: correct(place)
        self.interactive = correct is not None

    def _story(self, width: int) -> list[tuple[str, Style, Colour]]:
        room = self.columns.cells(Rect(0, 0, width, 0))["story"].width - self.look.px(8)
        bid, *rest = wording.story(self.sheet, self.line)
        lost = self.line.bidder is not None and not self.line.made
        parts = [(bid, theme.STRONG, theme.RED_INK if lost else theme.INK)]
        parts += [(words, theme.SMALL, theme.INK) for words in rest]
        return [
            (line, style, ink)
            for words, style, ink in parts
            for line in text.wrapped(words, self.look.type(style), room)
        ]

    def measure(self, width: int) -> Size:
        if not self.columns.told:
            return width, self.look.text_px(_ROW_HEIGHT)
        lines = [text.line_height(self.look.type(style)) for _, style, _ in self._story(width)]
        return width, sum(lines) + self.look.px(10)

    def paint(self, painter: Painter) -> None:
        line, in_focus = self.line, self.focused and self.form.shows_focus
        if self.hovered or in_focus:
            painter.box(self.rect, _UNDER_POINTER, 4, theme.INK if in_focus else None, 2)
        cells = self.rule(painter, self.rect)
        (self._tell if self.columns.told else self._fill)(painter, cells)
        if "pencil" in cells:
            painter.centred(shapes.icon("pencil", self.look.text_px(15), _PENCIL), cells["pencil"].center)
        if line.number:
            painter.text(str(line.number), theme.SMALL, _PENCIL, cells["number"])
            for team in TEAMS:
                self.total(painter, line.scores[team], line.change[team], cells[f"total {team}"])

    def _tell(self, painter: Painter, cells: dict[str, Rect]) -> None:
        place = cells["story"].move(0, self.look.px(5))
        for words, style, ink in self._story(self.rect.width):
            place.height = text.line_height(self.look.type(style))
            self.write(painter, words, style, ink, place)
            place = place.move(0, place.height)

    def _fill(self, painter: Painter, cells: dict[str, Rect]) -> None:
        sheet, line = self.sheet, self.line
        self.write(painter, sheet.names[line.dealer], theme.SMALL, _PENCIL, cells["dealer"])
        if line.bidder is None:
            self.write(
                painter, wording.THROWN_IN, theme.SMALL, _PENCIL, cells["bidder"].union(cells["trump"])
            )
            return
        self.write(painter, sheet.names[line.bidder], theme.SMALL, theme.INK, cells["bidder"])
        painter.text(wording.bid_label(sheet.rules, line.bid), theme.STRONG, theme.INK, cells["bid"])
        if line.trump:
            sign = shapes.suit_sign(line.trump, self.look.text_px(20), self.deck.ink(line.trump))
            painter.centred(sign, cells["trump"].center)
        for point in sheet.points:
            if point in line.takers:
                self.mark(painter, line.takers[point], cells[point])
            else:
                painter.text("–", theme.SMALL, _PENCIL, cells[point])
        if sheet.counts_game:
            painter.text("{}–{}".format(*line.count), theme.SMALL, theme.INK, cells["count"])
        style, ink = (theme.SMALL, theme.INK) if line.made else (theme.STRONG, theme.RED_INK)
        painter.text(wording.result_label(line), style, ink, cells["result"])
