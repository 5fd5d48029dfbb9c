"""Widgets that arrange others."""

import math
from collections.abc import Callable, Iterator
from typing import Literal

from pygame import Rect

from schmear.ui.draw import theme
from schmear.ui.draw.painter import Align, Painter, aligned
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.widgets.base import Widget

Across = Align | Literal["stretch"]


def spacer() -> Widget:
    """Empty room that pushes its neighbours apart."""
    return Widget().growing()


def _shares(spare: int, children: list[Widget]) -> list[int]:
    total = sum(child.grow for child in children) or 1
    return [int(spare * child.grow / total) for child in children]


class Column(Widget):
    """Growing children share the height that the others leave."""

    def __init__(
        self, *children: Widget | None, gap: float = 10, align: Across = "stretch", justify: Align = "start"
    ) -> None:
        super().__init__(*children)
        self.gap, self.align, self.justify = gap, align, justify

    def measure(self, width: int) -> Size:
        sizes = [child.size(width) for child in self.children] or [(0, 0)]
        gaps = self.metrics.px(self.gap) * (len(sizes) - 1)
        return max(size[0] for size in sizes), sum(size[1] for size in sizes) + gaps

    def place(self, rect: Rect) -> None:
        self.rect = rect
        children, gap = list(self.children), self.metrics.px(self.gap)
        fixed = [0 if child.grow else child.size(rect.width)[1] for child in children]
        spare = max(rect.height - sum(fixed) - gap * (len(children) - 1), 0)
        shares = _shares(spare, children)
        top = rect.top + aligned(self.justify, spare, sum(shares))
        for child, height, share in zip(children, fixed, shares, strict=True):
            left, width = rect.left, rect.width
            if self.align != "stretch":
                width = child.size(rect.width)[0]
                left += aligned(self.align, rect.width, width)
            child.place(Rect(left, top, width, height + share))
            top += height + share + gap


class Row(Widget):
    """Side by side, going on to a new line when there is no room."""

    def __init__(
        self, *children: Widget | None, gap: float = 10, align: Across = "centre", justify: Align = "start"
    ) -> None:
        super().__init__(*children)
        self.gap, self.align, self.justify = gap, align, justify

    def _lines(self, width: int) -> Iterator[list[tuple[Widget, int]]]:
        """Each line's widgets, with their widths."""
        gap = self.metrics.px(self.gap)
        line: list[Widget] = []
        widths: list[int] = []
        for child in [*self.children, None]:
            wanted = self._basis(child, width) if child else 0
            spare = width - sum(widths) - gap * (len(line) - 1)
            if line and (child is None or wanted + gap > spare):
                grown = (basis + share for basis, share in zip(widths, _shares(spare, line), strict=True))
                yield list(zip(line, grown, strict=True))
                line, widths = [], []
            if child:
                line.append(child)
                widths.append(wanted)

    def _basis(self, child: Widget, width: int) -> int:
        return min(width, self.metrics.text_px(child.least)) if child.grow else child.size(width)[0]

    def measure(self, width: int) -> Size:
        gap = self.metrics.px(self.gap)
        lines = list(self._lines(width))
        widest = max((sum(wide + gap for _, wide in line) - gap for line in lines), default=0)
        heights = [max(child.size(wide)[1] for child, wide in line) for line in lines]
        return widest, sum(heights) + gap * max(len(lines) - 1, 0)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        gap, top = self.metrics.px(self.gap), rect.top
        lines = list(self._lines(rect.width))
        for line in lines:
            height = rect.height if len(lines) == 1 else max(child.size(wide)[1] for child, wide in line)
            left = rect.left + aligned(self.justify, rect.width, sum(wide + gap for _, wide in line) - gap)
            for child, wide in line:
                if self.align == "stretch":
                    child.place(Rect(left, top, wide, height))
                else:
                    high = min(child.size(wide)[1], height)
                    child.place(Rect(left, top + aligned(self.align, height, high), wide, high))
                left += wide + gap
            top += height + gap


class Grid(Widget):
    """Cells of one width, as many to a line as fit."""

    def __init__(
        self, *children: Widget | None, cell: float, gap: float = 10, most: int = 99, even: bool = False
    ) -> None:
        """With `even`, eight cells that need two lines go four and four, not six and two."""
        super().__init__(*children)
        self.cell, self.gap, self.most, self.even = cell, gap, most, even

    def _cells(self, width: int) -> Iterator[tuple[Widget, Rect]]:
        gap = self.metrics.px(self.gap)
        across = max(1, min(self.most, (width + gap) // (self.metrics.text_px(self.cell) + gap)))
        if self.even and self.children:
            across = math.ceil(len(self.children) / math.ceil(len(self.children) / across))
        wide, top = (width + gap) // across - gap, 0
        for start in range(0, len(self.children), across):
            line = self.children[start : start + across]
            high = max(child.size(wide)[1] for child in line)
            for place, child in enumerate(line):
                yield child, Rect(place * (wide + gap), top, wide, high)
            top += high + gap

    def measure(self, width: int) -> Size:
        return width, max((cell.bottom for _, cell in self._cells(width)), default=0)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for child, cell in self._cells(rect.width):
            child.place(cell.move(rect.topleft))


class Panel(Widget):
    """A margin around one child, and a rounded background unless `fill` is None."""

    def __init__(
        self,
        child: Widget,
        *,
        fill: Colour | None = theme.ROW,
        edge: Colour | None = None,
        pad: float | tuple[float, float] = (14, 10),
        radius: float = 12,
        floating: bool = False,
    ) -> None:
        super().__init__(child)
        self.fill, self.edge, self.radius, self.floating = fill, edge, radius, floating
        self.pad = pad if isinstance(pad, tuple) else (pad, pad)

    def _margins(self) -> Size:
        return 2 * self.metrics.px(self.pad[0]), 2 * self.metrics.px(self.pad[1])

    def measure(self, width: int) -> Size:
        across, down = self._margins()
        wide, high = self.children[0].size(width - across)
        return wide + across, high + down

    def place(self, rect: Rect) -> None:
        self.rect = rect
        across, down = self._margins()
        self.children[0].place(rect.inflate(-across, -down))

    def paint(self, painter: Painter) -> None:
        if self.floating:
            painter.shadow(self.rect, self.radius, 12)
        if self.fill or self.edge:
            painter.box(self.rect, self.fill, self.radius, self.edge)
        super().paint(painter)


class Centred(Widget):
    """One child in the middle, `width` wide if there is room; as tall as it needs, or `tall` for all."""

    def __init__(self, child: Widget, width: float | None = None, *, tall: bool = False) -> None:
        super().__init__(child)
        self.width, self.tall = width, tall

    def measure(self, width: int) -> Size:
        if self.width is None:
            return self.children[0].size(width)
        wide = min(width, self.metrics.text_px(self.width))
        return wide, self.children[0].size(wide)[1]

    def place(self, rect: Rect) -> None:
        self.rect = rect
        wide, high = self.measure(rect.width)
        inner = Rect(0, 0, wide, rect.height if self.tall else min(high, rect.height))
        inner.center = rect.center
        self.children[0].place(inner)


class Pinned(Widget):
    """Children at places that the scene works out itself, in pixels."""

    def __init__(self, *pins: tuple[Widget, Rect]) -> None:
        super().__init__(*(child for child, _ in pins))
        self._places = [place for _, place in pins]

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for child, place in zip(self.children, self._places, strict=True):
            child.place(place.copy())


class Canvas(Widget):
    """Drawn by a function. Without a width it takes all that it is offered."""

    def __init__(
        self, draw: Callable[[Painter, Rect], None], height: float, width: float | None = None
    ) -> None:
        super().__init__()
        self.draw, self.height, self.width = draw, height, width

    def measure(self, width: int) -> Size:
        return width if self.width is None else self.metrics.px(self.width), self.metrics.px(self.height)

    def paint(self, painter: Painter) -> None:
        self.draw(painter, self.rect)
