"""Messages shown over every scene: passing ones, and the warning while saving fails."""

from dataclasses import dataclass

from pygame import Rect

from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter

_MOST_AT_ONCE = 2


@dataclass
class _Notice:
    words: str
    seconds_left: float


class Notices:
    def __init__(self) -> None:
        self._waiting: list[_Notice] = []
        self.warning: str | None = None

    def tell(self, words: str) -> None:
        others = [notice for notice in self._waiting if notice.words != words]
        self._waiting = [*others, _Notice(words, 2.5 + len(words) / 14)][-_MOST_AT_ONCE:]

    def clear(self) -> None:
        self._waiting = []

    def update(self, seconds: float, warning: str | None) -> bool:
        """Returns whether anything changed."""
        before = (len(self._waiting), self.warning)
        for notice in self._waiting:
            notice.seconds_left -= seconds
        self._waiting = [notice for notice in self._waiting if notice.seconds_left > 0]
        self.warning = warning
        return before != (len(self._waiting), warning)

    def paint(self, painter: Painter) -> None:
        px, top = painter.metrics.px, painter.metrics.px(62)
        kind = painter.metrics.type(theme.SMALL)
        shown = [(self.warning, True)] if self.warning else []
        for words, warns in [*shown, *((notice.words, False) for notice in self._waiting)]:
            lines = text.wrapped(
                words, kind, min(painter.metrics.text_px(560), painter.metrics.size[0] - px(110))
            )
            wide = max(text.width_of(line, kind) for line in lines)
            rect = Rect(0, top, wide + px(60), len(lines) * text.line_height(kind) + px(18))
            rect.centerx = painter.metrics.size[0] // 2
            ink = theme.CREAM if warns else theme.INK
            painter.shadow(rect)
            painter.box(
                rect, theme.WARNING_PANEL if warns else theme.PAPER, edge=theme.WARNING if warns else None
            )
            sign = shapes.icon("triangle-alert" if warns else "info", px(22), ink)
            painter.centred(sign, (rect.left + px(23), rect.centery))
            painter.lines(lines, kind, ink, Rect(rect.left + px(44), top + px(9), wide, 0), "start")
            top = rect.bottom + px(8)
