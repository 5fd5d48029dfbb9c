"""A window onto something taller."""

from typing import Self

import pygame
from pygame import Event, Rect

from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point, Size
from schmear.ui.widgets.base import Widget

_MARGIN = 6  # so that focus rings are not cut off
_BAR = 18
LINE = 60


class Scroll(Widget):
    """Moves by the wheel, by its bar, by dragging what it shows, and to follow the focus."""

    interactive = True

    def __init__(self, child: Widget, key: str = "scroll") -> None:
        super().__init__(child, key=key)
        self.grow = 1
        self.offset = 0
        self.travel = 0  # how much does not fit
        self._grip: int | None = None  # where on the bar's thumb it is held

    def inherit(self, earlier: Self) -> None:
        self.offset, self._grip = earlier.offset, earlier._grip

    @property
    def focusable(self) -> bool:
        # Only when nothing inside can take the focus, so that the arrow keys have something to move.
        return self.travel > 0 and not any(one.focusable for one in self.children[0].walk())

    @property
    def window(self) -> Rect:
        """Where the content shows."""
        return self.rect.inflate(2 * self.metrics.px(_MARGIN), 0)

    def measure(self, width: int) -> Size:
        wide, high = self.children[0].size(width)
        return wide, high + 2 * self.metrics.px(_MARGIN)

    def place(self, rect: Rect) -> None:
        self.rect = rect
        child, margin = self.children[0], self.metrics.px(_MARGIN)
        wide = rect.width - self.metrics.px(_BAR) * (self.size(rect.width)[1] > rect.height)
        high = max(child.size(wide)[1], rect.height - 2 * margin)
        self.travel = high + 2 * margin - rect.height
        self.offset = min(self.offset, self.travel)
        child.place(Rect(rect.left, rect.top + margin - self.offset, wide, high))

    def scroll_to(self, offset: int) -> None:
        offset = min(max(offset, 0), self.travel)
        for widget in self.children[0].walk():
            widget.rect = widget.rect.move(0, self.offset - offset)
        self.offset = offset

    def reveal(self, rect: Rect, margin: float = LINE) -> None:
        wanted = rect.inflate(0, min(2 * self.metrics.px(margin), max(self.rect.height - rect.height, 0)))
        below, above = wanted.bottom - self.rect.bottom, wanted.top - self.rect.top
        self.scroll_to(self.offset + min(max(below, 0), above))

    def _track(self) -> Rect:
        wide = self.metrics.px(10)
        return Rect(self.rect.right - wide, self.rect.top, wide, self.rect.height)

    def _thumb(self) -> Rect:
        track = self._track()
        high = max(track.height**2 // (track.height + self.travel), self.metrics.px(36))
        return Rect(
            track.left, track.top + (track.height - high) * self.offset // self.travel, track.width, high
        )

    def paint(self, painter: Painter) -> None:
        with painter.clipped(self.window):
            super().paint(painter)
        if self.travel:
            painter.box(self._track(), theme.WELL, 99)
            painter.box(
                self._thumb(), theme.GOLD if self.form.pressed is self and self.drags else theme.EDGE, 99
            )
            self.paint_focus(painter, 99, self._thumb())

    def mouse_down(self, at: Point, double: bool) -> None:
        self.drags = self.travel > 0 and at[0] >= self.rect.right - self.metrics.px(_BAR)
        self._grip = None
        if self.drags:
            thumb = self._thumb()
            self._grip = at[1] - thumb.top if thumb.top <= at[1] < thumb.bottom else thumb.height // 2
            self.mouse_drag(at)

    def mouse_drag(self, at: Point) -> None:
        if self._grip is not None and self.travel:
            free = max(self.rect.height - self._thumb().height, 1)
            self.scroll_to((at[1] - self._grip - self.rect.top) * self.travel // free)

    def key_down(self, event: Event) -> bool:
        line, page = self.metrics.px(LINE), self.rect.height * 7 // 8
        moves = {
            pygame.K_UP: -line, pygame.K_DOWN: line, pygame.K_PAGEUP: -page, pygame.K_PAGEDOWN: page,
            pygame.K_HOME: -self.travel, pygame.K_END: self.travel,
        }  # fmt: skip
        if self.focused:
            moves[pygame.K_SPACE] = page
        before = self.offset
        self.scroll_to(self.offset + moves.get(event.key, 0))
        return self.offset != before
