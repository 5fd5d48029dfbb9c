"""A place on a scale, with the range around it."""

from collections.abc import Mapping

from pygame import Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.widgets import Widget

_DOT = 18


class Gauge(Widget):
    spoken = ""  # the words beside it say the same

    def __init__(
        self, value: float, band: tuple[float, float], ends: tuple[float, float], marks: Mapping[float, str]
    ) -> None:
        super().__init__()
        self.value, self.band, self.ends, self.marks = value, band, ends, marks

    def measure(self, width: int) -> Size:
        return width, self.metrics.px(_DOT + 6) + text.line_height(self.metrics.type(theme.CAPTION))

    def _across(self, value: float) -> int:
        (low, high), margin = self.ends, self.metrics.px(_DOT) // 2
        share = min(max((value - low) / (high - low), 0), 1)
        return self.rect.left + margin + round(share * (self.rect.width - 2 * margin))

    def paint(self, painter: Painter) -> None:
        px, kind = self.metrics.px, self.metrics.type(theme.CAPTION)
        track = Rect(self.rect.left, self.rect.top + px(4), self.rect.width, px(_DOT - 6))
        left, right = (self._across(end) for end in self.band)
        painter.box(track, theme.WELL, 99)
        painter.box(
            Rect(left, track.top, right - left, track.height).inflate(track.height, 0), theme.EDGE, 99
        )
        for value, words in self.marks.items():
            painter.box(
                Rect(self._across(value) - px(1), track.top, px(2), track.height + px(5)), theme.MUTED, 0
            )
            place = Rect(0, 0, text.width_of(words, kind), text.line_height(kind))
            place.midbottom = self._across(value), self.rect.bottom
            painter.text(words, kind, theme.MUTED, place.clamp(self.rect))
        dot = Rect(0, 0, px(_DOT), px(_DOT)).move_to(center=(self._across(self.value), track.centery))
        painter.box(dot, theme.GOLD, 99, theme.CREAM, 2)
