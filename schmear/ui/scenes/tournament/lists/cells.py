"""The rows of a list's grid, and the buttons over its columns."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from pygame import Event, Rect

from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Metrics, Size
from schmear.ui.widgets import Button, Emphasis, Widget, keys
from schmear.ui.widgets.buttons import Pressable

ROW_HEIGHT = 24
_TICK, _RESULT_SHARE, _NARROWEST, _SCROLL_BAR = 30, 0.3, 92, 18


def columns_that_fit(metrics: Metrics) -> int:
    return max(int((metrics.room * (1 - _RESULT_SHARE) - 2 * _TICK) // _NARROWEST), 2)


def _places(metrics: Metrics, rect: Rect, columns: int) -> list[Rect]:
    """Of the tick, of each column, and of the entrant."""
    left, right = rect.left + metrics.control_px(_TICK), rect.right - round(rect.width * _RESULT_SHARE)
    edges = [rect.left, *(left + (right - left) * n // columns for n in range(columns + 1)), rect.right]
    return [Rect(start, rect.top, end - start, rect.height) for start, end in pairwise(edges)]


class _SpaceOnly(Pressable):
    """Enter is left to the scene, which takes the list wherever the focus is."""

    def key_down(self, event: Event) -> bool:
        return event.key not in keys.ENTER and super().key_down(event)


class RoleButton(_SpaceOnly, Button):
    def __init__(self, column: int, label: str, chosen: bool, action: Callable[[], object]) -> None:
        kind, key = Emphasis.PRIMARY if chosen else Emphasis.PLAIN, f"Column {column + 1}: {label}"
        super().__init__(label, action, kind, key=key, style=theme.CAPTION, height=24)
        self.chosen, self.spoken = chosen, key


class Headings(Widget):
    """A child for each column, and one over the entrants."""

    def measure(self, width: int) -> Size:
        return width, max(child.size(width // len(self.children))[1] for child in self.children)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        inner = Rect(rect.topleft, (rect.width - self.metrics.px(_SCROLL_BAR), rect.height))
        for child, place in zip(
            self.children, _places(self.metrics, inner, len(self.children) - 1)[1:], strict=True
        ):
            child.place(place.inflate(-self.metrics.px(4), 0))


class ListRow(_SpaceOnly):
    def __init__(
        self,
        line: int,
        cells: Sequence[tuple[str, bool]],
        result: str,
        taken: bool,
        in_doubt: bool,
        action: Callable[[], object],
    ) -> None:
        """Each cell comes with whether it is used. `result` is its entrant, or why there is none."""
        super().__init__(key=f"Line {line}")
        self.cells, self.result, self.taken, self.in_doubt, self.action = (
            cells,
            result,
            taken,
            in_doubt,
            action,
        )
        words = ", ".join(cell for cell, _ in cells if cell)
        self.spoken = f"Line {line}, {words}: {'taken as ' * taken}{result}{'. Check this one' * in_doubt}"

    def paint(self, painter: Painter) -> None:
        metrics, rect = self.metrics, self.rect.inflate(0, self.metrics.px(4))
        fill = theme.RAISED if self.hovered else theme.ROW if self.taken else theme.PANEL
        painter.box(rect, fill, 6, theme.GOLD if self.in_doubt else None, 2)
        self.paint_focus(painter, 4)
        inner = Rect(rect.topleft, (self._width(), rect.height))
        tick, *cells, last = _places(metrics, inner, len(self.cells))
        sign = shapes.icon("square-check" if self.taken else "square", metrics.control_px(19), theme.GOLD)
        painter.centred(sign, tick.center)
        for (words, used), cell in zip(self.cells, cells, strict=True):
            self._write(painter, words, cell, theme.CREAM if used and self.taken else theme.DISABLED)
        self._write(painter, self.result, last, theme.GOLD if self.taken else theme.DISABLED)

    def _width(self) -> int:
        """As if there were a scroll bar, so that the columns stay under their buttons."""
        window = list(self.ancestors())[1].rect
        return window.width - self.metrics.px(_SCROLL_BAR)

    def _write(self, painter: Painter, words: str, cell: Rect, ink: Colour) -> None:
        cell, kind = cell.inflate(-self.metrics.px(12), 0), self.metrics.type(theme.BODY)
        painter.text(text.shortened(words, kind, cell.width), kind, ink, cell, "start")
