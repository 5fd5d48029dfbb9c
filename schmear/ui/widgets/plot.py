"""A line plot."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from pygame import Rect, Surface

from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.cache import cached
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.widgets.base import Widget

_DOT = 7  # the marked point's radius, and so the margin inside the picture


@cached
def _curve(
    size: Size, points: tuple[tuple[float, float], ...], base: float, line: float, colour: Colour
) -> Surface:
    """The line, and a wash between it and the height `base`."""
    path = f"M{points[0][0]:.1f} {points[0][1]:.1f}"
    for (left, before), (right, after) in pairwise(points):
        # Level at each value, so that the curve never swings beyond what was measured.
        bend = (right - left) * 0.35
        path += f"C{left + bend:.1f} {before:.1f} {right - bend:.1f} {after:.1f} {right:.1f} {after:.1f}"
    wash = shapes.svg_paint("fill", (*colour[:3], 46))
    stroke = f'{shapes.svg_paint("stroke", colour)} stroke-width="{line:.1f}"'
    return shapes.svg_picture(
        size,
        f'<path d="{path}V{base:.1f}H{points[0][0]:.1f}Z" {wash}/>'
        f'<path d="{path}" fill="none" {stroke} stroke-linejoin="round" stroke-linecap="round"/>',
    )


class Plot(Widget):
    """Values at even steps from left to right.

    `levels` labels heights, and its least and greatest keys are the range. `steps` labels values by their
    index; labels that would touch are left out. `reference` is a height to compare with, such as an even
    chance. `marked` is the index of a value to put a dot on.
    """

    def __init__(
        self,
        values: Sequence[float],
        levels: Mapping[float, str],
        steps: Mapping[int, str] | None = None,
        *,
        reference: float | None = None,
        marked: int | None = None,
        height: float = 170,
        colour: Colour = theme.GOLD,
    ) -> None:
        super().__init__()
        self.values, self.levels, self.steps = values, levels, steps or {}
        self.reference, self.marked, self.height, self.colour = reference, marked, height, colour
        self.spoken = self._summary() if values else ""

    def _summary(self) -> str:
        in_per_cent = all(label.endswith("%") for label in self.levels.values())
        ends = (self.values[0], self.values[-1], min(self.values), max(self.values))
        first, last, least, most = (format(value, ".0%" if in_per_cent else ".3g") for value in ends)
        return f"A graph from {first} to {last}. Its lowest is {least}, and its highest {most}."

    def measure(self, width: int) -> Size:
        return width, self.metrics.control_px(self.height)

    def area(self) -> Rect:
        """Where the line may go."""
        kind, px = self.metrics.type(theme.CAPTION), self.metrics.px
        line = text.line_height(kind)
        left = max(text.width_of(label, kind) for label in self.levels.values()) + px(_DOT + 3)
        below = line + px(_DOT) if self.steps else line // 2
        size = (self.rect.width - left - px(_DOT), self.rect.height - line // 2 - below)
        return Rect(self.rect.left + left, self.rect.top + line // 2, max(size[0], 1), max(size[1], 1))

    def index_at(self, across: int) -> int:
        """The value nearest to a place in the window."""
        area, last = self.area(), max(len(self.values) - 1, 0)
        return min(max(round((across - area.left) / area.width * last), 0), last)

    def _across(self, area: Rect, index: int) -> float:
        return area.width * (index / (len(self.values) - 1) if len(self.values) > 1 else 0.5)

    def _down(self, area: Rect, value: float) -> float:
        low, high = min(self.levels), max(self.levels)
        return area.height * min(max((high - value) / ((high - low) or 1), 0), 1)

    def paint(self, painter: Painter) -> None:
        area, px = self.area(), self.metrics.px
        self._paint_levels(painter, area)
        self._paint_steps(painter, area)
        if len(self.values) > 1:
            margin = px(_DOT)
            points = tuple(
                (margin + self._across(area, index), margin + self._down(area, value))
                for index, value in enumerate(self.values)
            )
            base = margin + (area.height if self.reference is None else self._down(area, self.reference))
            frame = area.inflate(2 * margin, 2 * margin)
            painter.picture(
                _curve(frame.size, points, base, 2.6 * self.metrics.scale, self.colour), frame.topleft
            )
        marked = 0 if len(self.values) == 1 else self.marked
        if marked is not None and 0 <= marked < len(self.values):
            dot = Rect(0, 0, 2 * px(_DOT), 2 * px(_DOT))
            dot.centerx = area.left + round(self._across(area, marked))
            dot.centery = area.top + round(self._down(area, self.values[marked]))
            painter.box(dot, theme.CREAM, 99, self.colour, 2.5)

    def _paint_levels(self, painter: Painter, area: Rect) -> None:
        px = self.metrics.px
        for level, label in self.levels.items():
            down = area.top + round(self._down(area, level))
            beside = Rect(self.rect.left, down, area.left - self.rect.left - px(_DOT + 3), 0)
            painter.text(label, theme.CAPTION, theme.MUTED, beside, "end")
            if level != self.reference:
                painter.box(Rect(area.left, down, area.width, px(1)), theme.RAISED_HOVER, 0)
        if self.reference is not None:
            down = area.top + round(self._down(area, self.reference))
            for left in range(area.left, area.right - px(6), px(12)):
                painter.box(Rect(left, down, px(6), px(1)), theme.MUTED, 0)

    def _paint_steps(self, painter: Painter, area: Rect) -> None:
        kind, px = self.metrics.type(theme.CAPTION), self.metrics.px
        free_from = self.rect.left
        for index, label in sorted(self.steps.items()):
            place = Rect(0, area.bottom + px(_DOT), text.width_of(label, kind), text.line_height(kind))
            place.centerx = area.left + round(self._across(area, index))
            place.left = min(max(place.left, area.left - px(_DOT)), self.rect.right - place.width)
            if place.left >= free_from:
                painter.text(label, kind, theme.MUTED, place)
                free_from = place.right + px(10)
