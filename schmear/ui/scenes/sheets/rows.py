"""The heading and the rows of a sheet, in ink on paper."""

from collections.abc import Callable, Iterable, Sequence

from pygame import Rect

from schmear.core.result import DealResult
from schmear.core.words import signed
from schmear.scores.sheet import wording
from schmear.scores.sheet.columns import (
    BIDDER,
    DEALER,
    NAMES,
    NOBODY,
    NUMBER,
    Heading,
    cell_words,
    taker,
)
from schmear.scores.sheet.model import Remark, Sheet
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.emblems import side_radius
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.theme import Colour, Size, Style
from schmear.ui.scenes.sheets.column_layout import PENCIL, STORY, ColumnLayout
from schmear.ui.widgets import Widget
from schmear.ui.widgets.buttons import Pressable

_ROW_HEIGHT = 34
_FAINT = (92, 88, 76)  # pencil, beside ink
_RULING = (214, 207, 188)
_UNDER_POINTER = (252, 232, 178)
_TOTAL = Style(theme.Face.BOLD, 20)

Cells = dict[Heading, Rect]


def side_colour(sheet: Sheet, side: int) -> Colour:
    return (theme.GOLD, _RULING)[side] if sheet.rules.seating.calls_partner else theme.TEAM_COLOURS[side]


class _Ruled(Widget):
    def __init__(self, ruler: ColumnLayout) -> None:
        super().__init__()
        self.ruler, self.sheet = ruler, ruler.sheet

    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(_ROW_HEIGHT)

    def rule(self, painter: Painter, rect: Rect, colour: Colour = _RULING, across: bool = False) -> Cells:
        """Draws the lines under and across a row, and returns its cells. `across` is for words that span."""
        cells, thick = self.ruler.cells(rect), self.metrics.px(1)
        for heading, cell in cells.items():
            parts = heading.kind == "result" or heading.prize == self.sheet.rules.prizes[0]
            if heading.kind == "total" or (parts and not across):
                painter.box(Rect(cell.topleft, (thick, rect.height)), _RULING, 0)
        painter.box(Rect(rect.left, rect.bottom - thick, rect.width, thick), colour, 0)
        return cells

    def write(
        self, painter: Painter, words: str, cell: Rect, ink: Colour, style: Style = theme.SMALL
    ) -> None:
        """Cut short rather than shrunk, so that a long name stays readable."""
        cell = cell.inflate(-self.metrics.px(4), 0)
        painter.text(text.shortened(words, self.metrics.type(style), cell.width), style, ink, cell, "start")

    def onward(self, cells: Cells, first: Heading) -> Rect:
        """The room for a few words, from this column on."""
        return cells.get(STORY) or cells[first].union(cells[self.ruler.middle[-1]])

    def mark(self, painter: Painter, number: int, words: str, colour: Colour, cell: Rect) -> None:
        """Neighbouring teams differ in shape as well as in colour."""
        pill = Rect(
            0, 0, min(cell.width - self.metrics.px(3), self.metrics.text_px(50)), self.metrics.text_px(23)
        )
        pill.center = cell.center
        painter.box(pill, colour, side_radius(number))
        painter.text(words, theme.CAPTION, theme.INK, pill)

    def totals(self, painter: Painter, cells: Cells, scores: Iterable[int], change: Sequence[int]) -> None:
        """With how each moved, if there is room."""
        places = (cell for heading, cell in cells.items() if heading.kind == "total")
        for team, (score, cell) in enumerate(zip(scores, places, strict=True)):
            align: Align = "centre"
            if cell.width >= self.metrics.text_px(68):
                cell, align = Rect(cell.topleft, (cell.width // 2, cell.height)), "end"
                if change[team]:
                    after = cell.move(cell.width, 0).inflate(-self.metrics.px(6), 0)
                    painter.text(f"({wording.movement(change[team])})", theme.SMALL, _FAINT, after, "start")
            painter.text(signed(score), _TOTAL, theme.RED_INK if score < 0 else theme.INK, cell, align)


class Ruling(_Ruled):
    """The empty lines of the paper, below the last row."""

    def measure(self, width: int) -> Size:
        return 0, 0

    def paint(self, painter: Painter) -> None:
        step = self.metrics.text_px(_ROW_HEIGHT)
        for top in range(self.rect.top, self.rect.bottom - step + 1, step):
            self.rule(painter, Rect(self.rect.left, top, self.rect.width, step))


class HeadingRow(_Ruled):
    spoken = ""  # each row is read whole

    def measure(self, width: int) -> Size:
        return width, self.metrics.text_px(30 if self.ruler.told else 40)

    def paint(self, painter: Painter) -> None:
        step = self.metrics.text_px(15)
        for heading, cell in self.rule(painter, self.rect, theme.INK).items():
            if heading.kind == "total":
                self.mark(painter, heading.team, heading.words, theme.TEAM_COLOURS[heading.team], cell)
                continue
            lines = heading.words.splitlines()
            for number, words in enumerate(lines):
                place = cell.move(0, step * number - step * (len(lines) - 1) // 2).inflate(
                    -self.metrics.px(3), 0
                )
                align: Align = "start" if heading.kind in NAMES else "centre"
                painter.text(words, theme.CAPTION, theme.INK, place, align)


class NoteRow(_Ruled):
    """A row in pencil: a hand to come, or one that does not count."""

    def __init__(self, ruler: ColumnLayout, words: str, number: int = 0) -> None:
        super().__init__(ruler)
        self.words, self.number = words, number
        self.spoken = "" if number else words

    def paint(self, painter: Painter) -> None:
        cells = self.rule(painter, self.rect, across=not self.number)
        self.write(painter, self.words, self.onward(cells, DEALER), _FAINT)
        if self.number:
            painter.text(str(self.number), theme.SMALL, _FAINT, cells[NUMBER])


class LineRow(_Ruled, Pressable):
    """A line of the sheet. With `correct`, it can be pressed."""

    def __init__(
        self, ruler: ColumnLayout, place: int, deck: Deck, correct: Callable[[int], object] | None, lit: bool
    ) -> None:
        super().__init__(ruler)
        self.line, self.deck, self.lit = ruler.sheet.lines[place], deck, lit
        self.score = None if isinstance(self.line, Remark) else self.line.score
        self.was_set = self.score is not None and not self.score.made
        if correct:
            self.key, self.action = f"Row {place + 1}", lambda: correct(place)
        self.interactive = correct is not None
        self.spoken = wording.read_aloud(self.sheet, self.line)

    def _story(self, width: int) -> list[tuple[str, Colour, Style]]:
        room = self.ruler.cells(Rect(0, 0, width, 0))[STORY].width - self.metrics.px(8)
        bid, *rest = (
            [self.line.words] if isinstance(self.line, Remark) else wording.story(self.sheet, self.line)
        )
        parts = [(bid, theme.RED_INK if self.was_set else theme.INK, theme.STRONG)]
        # The scorekeeper has room for few lines, and a press on the row tells the rest.
        parts += [(words, theme.INK, theme.SMALL) for words in rest if not self.interactive]
        return [
            (line, ink, style)
            for words, ink, style in parts
            for line in text.wrapped(words, self.metrics.type(style), room)
        ]

    def measure(self, width: int) -> Size:
        if not self.ruler.told:
            return super().measure(width)
        lines = [text.line_height(self.metrics.type(style)) for _, _, style in self._story(width)]
        return width, sum(lines) + self.metrics.px(10)

    def paint(self, painter: Painter) -> None:
        line, in_focus = self.line, self.focused and self.form.shows_focus
        if self.hovered or in_focus or self.lit:
            painter.box(self.rect, _UNDER_POINTER, 4, theme.INK if in_focus else None, 2)
        cells = self.rule(painter, self.rect, across=self.score is None)
        if self.ruler.told:
            self._tell(painter, cells)
        elif isinstance(line, Remark):
            self.write(painter, line.words, self.onward(cells, DEALER), theme.INK)
        else:
            self._fill(painter, cells, line)
        if PENCIL in cells:
            painter.centred(shapes.icon("pencil", self.metrics.text_px(15), _FAINT), cells[PENCIL].center)
        if self.score:
            painter.text(str(line.standing.hands_scored), theme.SMALL, _FAINT, cells[NUMBER])
            self.totals(painter, cells, line.standing.scores, self.score.change)
        elif isinstance(line, Remark) and line.change:
            self.totals(painter, cells, line.standing.scores, line.change)

    def _tell(self, painter: Painter, cells: Cells) -> None:
        place = cells[STORY].move(0, self.metrics.px(5))
        for words, ink, style in self._story(self.rect.width):
            place.height = text.line_height(self.metrics.type(style))
            self.write(painter, words, place, ink, style)
            place = place.move(0, place.height)

    def _fill(self, painter: Painter, cells: Cells, line: DealResult) -> None:
        sheet = self.sheet
        self.write(painter, sheet.names[line.dealer], cells[DEALER], _FAINT)
        if line.score is None:
            self.write(painter, wording.thrown_in(sheet, line.misdeal), self.onward(cells, BIDDER), _FAINT)
            return
        for heading in self.ruler.middle:
            words, cell, side = cell_words(sheet, line, heading), cells[heading], taker(line, heading.prize)
            if heading.kind in NAMES:
                self.write(painter, words, cell, theme.INK)
            elif heading.kind == "trump" and line.trump:
                sign = shapes.suit_sign(line.trump, self.metrics.text_px(20), self.deck.ink(line.trump))
                painter.centred(sign, cell.center)
            elif side is not None:
                self.mark(painter, side, words, side_colour(sheet, side), cell)
            elif heading.kind == "result" and self.was_set:
                painter.text(words, theme.STRONG, theme.RED_INK, cell)
            else:
                style = theme.STRONG if heading.kind == "bid" else theme.SMALL
                painter.text(words, style, _FAINT if words == NOBODY else theme.INK, cell)
