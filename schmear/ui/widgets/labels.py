"""Widgets that only show something."""

from pygame import Rect

from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Align, Painter
from schmear.ui.draw.theme import Colour, Size, Style
from schmear.ui.widgets.base import Widget


class Label(Widget):
    """Text that wraps; or with `wrap` off, one line that shrinks to fit."""

    def __init__(
        self,
        words: str,
        style: Style = theme.BODY,
        colour: Colour = theme.CREAM,
        *,
        align: Align = "start",
        wrap: bool = True,
    ) -> None:
        super().__init__()
        self.words, self.style, self.colour, self.align, self.wrap = words, style, colour, align, wrap

    def _lines(self, width: int) -> tuple[str, ...]:
        return text.wrapped(self.words, self.metrics.type(self.style), width) if self.wrap else (self.words,)

    def measure(self, width: int) -> Size:
        kind, lines = self.metrics.type(self.style), self._lines(width)
        # Once it has wrapped it keeps the whole width, so that it breaks in the same places when drawn.
        wide = text.width_of(lines[0], kind) if len(lines) == 1 else width
        return wide, len(lines) * text.line_height(kind)

    def paint(self, painter: Painter) -> None:
        kind, lines = self.metrics.type(self.style), self._lines(self.rect.width)
        spare = max(self.rect.height - len(lines) * text.line_height(kind), 0)
        painter.lines(lines, kind, self.colour, self.rect.move(0, spare // 2), self.align)


def note(words: str, align: Align = "start") -> Label:
    """Smaller, quieter text."""
    return Label(words, theme.SMALL, theme.MUTED, align=align)


def heading(words: str) -> Label:
    return Label(words, theme.HEADING, theme.GOLD)


class Icon(Widget):
    def __init__(self, name: str, side: float = 22, colour: Colour = theme.CREAM) -> None:
        super().__init__()
        self.name, self.side, self.colour = name, side, colour

    def measure(self, width: int) -> Size:
        return self.metrics.control_px(self.side), self.metrics.control_px(self.side)

    def paint(self, painter: Painter) -> None:
        painter.centred(
            shapes.icon(self.name, self.metrics.control_px(self.side), self.colour), self.rect.center
        )


class Tag(Widget):
    """A word on a coloured pill."""

    def __init__(self, words: str, fill: Colour = theme.GOLD, colour: Colour = theme.INK) -> None:
        super().__init__()
        self.words, self.fill, self.colour = words, fill, colour

    def measure(self, width: int) -> Size:
        kind = self.metrics.type(theme.CAPTION)
        return text.width_of(self.words, kind) + self.metrics.px(18), text.line_height(
            kind
        ) + self.metrics.px(4)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, self.fill, 99)
        painter.text(self.words, theme.CAPTION, self.colour, self.rect)


class Progress(Widget):
    """A bar. Set `share`, from 0 to 1, and ask the app to redraw."""

    def __init__(self, share: float, colour: Colour = theme.GOLD) -> None:
        super().__init__()
        self.share, self.colour = share, colour

    def measure(self, width: int) -> Size:
        return width, self.metrics.px(10)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.WELL, 99)
        if self.share > 0:
            wide = max(round(self.rect.width * min(self.share, 1)), self.rect.height)
            painter.box(Rect(self.rect.topleft, (wide, self.rect.height)), self.colour, 99)
