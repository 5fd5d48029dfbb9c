"""Columns as in a newspaper, which is how a page uses a wide window."""

from collections.abc import Iterator
from itertools import accumulate, combinations, pairwise

from pygame import Rect

from schmear.ui.draw import theme
from schmear.ui.draw.theme import Size
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.labels import Label

_GUTTER = 22


def _is_heading(widget: Widget) -> bool:
    return isinstance(widget, Label) and widget.style == theme.HEADING


class Columns(Widget):
    """One column in a narrow window. In a wide one, as many as fit, read down and then across.

    They are as level as can be. A new one begins at a heading, or without headings after any child.
    """

    def __init__(self, *children: Widget | None, least: float = 500, gap: float = 8, most: int = 2) -> None:
        super().__init__(*children)
        self.narrowest, self.gap, self.most = least, gap, most

    def _places(self, width: int) -> Iterator[tuple[Widget, Rect]]:
        gap, gutter, children = self.metrics.px(self.gap), self.metrics.px(_GUTTER), self.children
        later = range(1, len(children))
        breaks = [n for n in later if _is_heading(children[n])] or [
            n for n in later if not _is_heading(children[n - 1])
        ]
        fitting = (width + gutter) // (self.metrics.text_px(self.narrowest) + gutter)
        across = max(1, min(self.most, fitting, len(breaks) + 1))
        wide = (width + gutter) // across - gutter
        tops = [0, *accumulate(child.size(wide)[1] + gap for child in children)]
        ways = ([*pairwise((0, *cuts, len(children)))] for cuts in combinations(breaks, across - 1))
        level = min(reversed([*ways]), key=lambda spans: max(tops[end] - tops[start] for start, end in spans))
        for column, (start, end) in enumerate(level):
            for n in range(start, end):
                left, top = column * (wide + gutter), tops[n] - tops[start]
                yield children[n], Rect(left, top, wide, tops[n + 1] - tops[n] - gap)

    def measure(self, width: int) -> Size:
        return width, max((place.bottom for _, place in self._places(width)), default=0)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for child, place in self._places(rect.width):
            child.place(place.move(rect.topleft))
