"""A scrolling list of rows of one height, of which only those in sight are built."""

from collections.abc import Callable

from pygame import Rect

from schmear.ui.draw.theme import Metrics, Size
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.scroll import Scroll

_GAP = 6
_SPARE_ROWS = 3  # beyond each edge, so that the keyboard always has a row to go on to


class _Rows(Widget):
    def __init__(self, rows: list[Widget], first: int, count: int, step: int) -> None:
        super().__init__(*rows)
        self.first, self.count, self.step = first, count, step

    def measure(self, width: int) -> Size:
        return width, self.count * self.step - self.metrics.px(_GAP)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        for number, row in enumerate(self.children, self.first):
            row.place(
                Rect(rect.left, rect.top + number * self.step, rect.width, self.step - self.metrics.px(_GAP))
            )


class LongList(Scroll):
    """Give it the `offset` of the list that it replaces, and build it again whenever it is `outrun`."""

    def __init__(
        self,
        metrics: Metrics,
        count: int,
        row: Callable[[int], Widget],
        row_pixels: int,
        offset: int,
        key: str,
    ) -> None:
        self._count, self._step = count, row_pixels + metrics.px(_GAP)
        self._most = metrics.size[1] // self._step + 2  # in sight at once
        self._top = self._top_at(offset)
        built = range(max(self._top - _SPARE_ROWS, 0), min(self._top + self._most + _SPARE_ROWS, count))
        super().__init__(_Rows([row(number) for number in built], built.start, count, self._step), key)

    def _top_at(self, offset: int) -> int:
        return max(min(offset // self._step, self._count - self._most), 0)

    @property
    def outrun(self) -> bool:
        return self._top_at(self.offset) != self._top

    def first_in_sight(self) -> Widget | None:
        return next((row for row in self.children[0].children if row.rect.top >= self.rect.top), None)
