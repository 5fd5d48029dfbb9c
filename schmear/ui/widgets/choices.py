"""Choosing among a few values."""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

import pygame
from pygame import Event, Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point, Size
from schmear.ui.widgets import keys
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.buttons import CONTROL_HEIGHT, Pressable

_Value = TypeVar("_Value")
_SEGMENT_STYLE = theme.Style(theme.Face.SEMIBOLD, 16)


class Segmented(Widget, Generic[_Value]):
    """Every value in sight, side by side. Left, Right or a digit changes it; Space goes round."""

    interactive = True

    def __init__(
        self,
        key: str,
        labels: Mapping[_Value, str],
        value: _Value | None,
        change: Callable[[_Value], object],
        *,
        enabled: bool = True,
    ) -> None:
        super().__init__(key=key, enabled=enabled)
        self.labels, self.value, self.change = labels, value, change

    def _widths(self) -> list[int]:
        kind = self.metrics.type(_SEGMENT_STYLE)
        least = self.metrics.control_px(CONTROL_HEIGHT)
        return [
            max(text.width_of(label, kind) + self.metrics.px(24), least) for label in self.labels.values()
        ]

    def measure(self, width: int) -> Size:
        return sum(self._widths()) + 2 * self.metrics.px(3), self.metrics.control_px(CONTROL_HEIGHT)

    def segments(self) -> dict[_Value, Rect]:
        inner = self.rect.inflate(-2 * self.metrics.px(3), -2 * self.metrics.px(3))
        widths = self._widths()
        edges = [inner.left + inner.width * sum(widths[:n]) // sum(widths) for n in range(len(widths) + 1)]
        return {
            value: Rect(left, inner.top, right - left, inner.height)
            for value, left, right in zip(self.labels, edges, edges[1:], strict=False)
        }

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.WELL)
        self.paint_focus(painter)
        for value, rect in self.segments().items():
            ink = theme.CREAM if self.enabled else theme.DISABLED
            if value == self.value:
                painter.box(rect, theme.GOLD if self.enabled else theme.RAISED, 8)
                ink = theme.INK if self.enabled else theme.MUTED
            elif self.hovered and rect.collidepoint(self.form.pointer):
                painter.box(rect, theme.RAISED, 8)
            painter.text(self.labels[value], _SEGMENT_STYLE, ink, rect.inflate(-self.metrics.px(6), 0))

    def clicked(self, at: Point) -> None:
        segments = self.segments()
        self._set(next((value for value, rect in segments.items() if at[0] < rect.right), list(segments)[-1]))

    def key_down(self, event: Event) -> bool:
        values = list(self.labels)
        place = next((place for place, value in enumerate(values) if value == self.value), -1)
        typed = [value for value in values if type(value) is int and value == keys.digit_of(event)]
        if typed:
            self._set(typed[0])
        elif event.key == pygame.K_SPACE:
            self._set(values[(place + 1) % len(values)])
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            self._set(values[min(max(place + keys.ARROWS[event.key][0], 0), len(values) - 1)])
        else:
            return False
        return True

    def _set(self, value: _Value) -> None:
        if value != self.value:
            self.value = value
            self.change(value)


class Toggle(Pressable):
    """On or off, told by a word as well as by the knob."""

    def __init__(
        self, key: str, value: bool, change: Callable[[bool], object], *, enabled: bool = True
    ) -> None:
        super().__init__(key=key, enabled=enabled)
        self.value, self.change = value, change
        self.action = self._flip

    def _flip(self) -> None:
        self.value = not self.value
        self.change(self.value)

    def measure(self, width: int) -> Size:
        return self.metrics.control_px(78), self.metrics.control_px(34)

    def paint(self, painter: Painter) -> None:
        lit = self.value and self.enabled
        edge = theme.GOLD_HOVER if self.hovered else None if lit else theme.EDGE
        painter.box(self.rect, theme.GOLD if lit else theme.WELL, 99, edge)
        self.paint_focus(painter, 99)
        inner = self.rect.inflate(-2 * self.metrics.px(4), -2 * self.metrics.px(4))
        knob = Rect(
            inner.right - inner.height if self.value else inner.left, inner.top, inner.height, inner.height
        )
        word = Rect(
            inner.left if self.value else knob.right, inner.top, inner.width - knob.width, inner.height
        )
        ink = theme.INK if lit else theme.CREAM if self.enabled else theme.DISABLED
        painter.box(knob, theme.PANEL if lit else theme.MUTED if self.enabled else theme.RAISED, 99)
        painter.text("Yes" if self.value else "No", _SEGMENT_STYLE, ink, word)
