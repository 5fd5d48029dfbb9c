"""Choosing a number."""

import re
from collections.abc import Callable
from typing import Self

import pygame
from pygame import Event, Rect

from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point, Size
from schmear.ui.widgets import clipboard, keys
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.buttons import CONTROL_HEIGHT

_STEPS = {
    **dict.fromkeys((pygame.K_LEFT, pygame.K_MINUS), -1),
    **dict.fromkeys((pygame.K_RIGHT, pygame.K_PLUS, pygame.K_EQUALS), 1),
}
# Long enough that a slow click is still one step.
_RUN_AFTER, _RUN_EVERY = 0.7, 0.1


class _Number(Widget):
    interactive = True

    def __init__(
        self, key: str, value: int, numbers: range, change: Callable[[int], object], *, enabled: bool = True
    ) -> None:
        super().__init__(key=key, enabled=enabled)
        self.value, self.numbers, self.change = value, numbers, change

    def set(self, wanted: int) -> None:
        value = min(max(wanted, self.numbers[0]), self.numbers[-1])
        if value != self.value:
            self.value = value
            self.change(value)

    def key_down(self, event: Event) -> bool:
        if event.key in _STEPS:
            self.set(self.value + _STEPS[event.key] * self.numbers.step)
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self.set(self.numbers[0 if event.key == pygame.K_HOME else -1])
        else:
            return False
        return True


class Stepper(_Number):
    """Minus and plus around a number, which can also be typed: Enter, or moving on, takes it."""

    _typing: str | None = None
    _until_step = _RUN_AFTER  # seconds, while an end is held down
    _ran = False

    def measure(self, width: int) -> Size:
        high = self.metrics.control_px(CONTROL_HEIGHT)
        return 2 * high + self.metrics.text_px(52), high

    def ends(self) -> tuple[Rect, Rect]:
        """The minus and the plus."""
        inner = self.rect.inflate(-2 * self.metrics.px(3), -2 * self.metrics.px(3))
        square = Rect(inner.topleft, (inner.height, inner.height))
        return square, square.move(inner.width - inner.height, 0)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.WELL)
        self.paint_focus(painter)
        limits = (self.numbers[0], self.numbers[-1])
        for rect, name, limit in zip(self.ends(), ("minus", "plus"), limits, strict=True):
            live = self.enabled and self.value != limit
            if live:
                under_pointer = self.hovered and rect.collidepoint(self.form.pointer)
                painter.box(rect, theme.RAISED_HOVER if under_pointer else theme.RAISED, 8)
            painter.centred(
                shapes.icon(name, rect.height * 3 // 5, theme.CREAM if live else theme.EDGE), rect.center
            )
        shown = str(self.value) if self._typing is None else self._typing
        ink = theme.CREAM if self.enabled else theme.DISABLED
        if self.focused and self._typing is None:
            # It looks selected, because typing replaces it.
            painter.box(
                self.rect.inflate(-2 * self.rect.height - self.metrics.px(8), -self.metrics.px(12)),
                theme.GOLD,
                5,
            )
            ink = theme.INK
        place = painter.text(shown, theme.STRONG, ink, self.rect)
        if self._typing is not None:
            painter.box(Rect(place.right + 1, place.top, self.metrics.px(2), place.height), theme.GOLD, 0)

    def inherit(self, earlier: Self) -> None:
        self._typing, self._until_step, self._ran = earlier._typing, earlier._until_step, earlier._ran

    def mouse_down(self, at: Point, double: bool) -> None:
        self._until_step, self._ran = _RUN_AFTER, False

    def mouse_held(self, seconds: float) -> None:
        self._until_step -= seconds
        if self._until_step <= 0:
            self._until_step, self._ran = _RUN_EVERY, True
            self._step_at(self.form.pointer)

    def clicked(self, at: Point) -> None:
        if not self._ran:
            self._step_at(at)

    def _step_at(self, at: Point) -> None:
        for rect, step in zip(self.ends(), (-1, 1), strict=True):
            if rect.left <= at[0] < rect.right:
                self.focus_lost()
                self.set(self.value + step * self.numbers.step)

    def key_down(self, event: Event) -> bool:
        typing = self._typing
        if event.key == pygame.K_v and keys.with_command(event):
            return self._paste()
        if (digit := keys.digit_of(event)) is not None:
            self._typing = f"{typing or ''}{digit}"[:4]
        elif event.key == pygame.K_MINUS and self.numbers[0] < 0:
            self._typing = "-"
        elif event.key == pygame.K_BACKSPACE:
            self._typing = (str(self.value) if typing is None else typing)[:-1]
        elif event.key == pygame.K_ESCAPE and typing is not None:
            self._typing = None
        elif event.key in keys.ENTER and typing is not None:
            self.focus_lost()
        else:
            if event.key in (*_STEPS, pygame.K_HOME, pygame.K_END):
                self.focus_lost()
            return super().key_down(event)
        return True

    def _paste(self) -> bool:
        number = re.fullmatch(r"\s*(-?[0-9]{1,4})\s*", clipboard.pasted())
        if number:
            self._typing = number[1]
            self.focus_lost()
        return number is not None

    def focus_lost(self) -> None:
        typing, self._typing = self._typing, None
        if typing and typing != "-":
            if int(typing) not in self.numbers:
                self.form.tell(
                    f"That goes from {self.numbers[0]} to {self.numbers[-1]}, so it cannot be {typing}."
                )
            self.set(int(typing))


class Slider(_Number):
    drags = True

    def measure(self, width: int) -> Size:
        return self.metrics.px(190), self.metrics.control_px(34)

    def _track(self) -> Rect:
        return self.rect.inflate(-self.metrics.px(28), self.metrics.px(8) - self.rect.height)

    def paint(self, painter: Painter) -> None:
        track = self._track()
        reach = track.width * (self.value - self.numbers[0]) // max(self.numbers[-1] - self.numbers[0], 1)
        knob = Rect(0, 0, self.metrics.px(24), self.metrics.px(24))
        knob.center = (track.left + reach, track.centery)
        painter.box(track, theme.WELL, 99, theme.EDGE)
        with painter.clipped(Rect(track.topleft, (reach, track.height))):
            painter.box(track, theme.GOLD if self.enabled else theme.EDGE, 99)
        painter.box(
            knob, theme.GOLD_HOVER if self.hovered else theme.CREAM if self.enabled else theme.EDGE, 99
        )
        self.paint_focus(painter, 99, knob)

    def mouse_down(self, at: Point, double: bool) -> None:
        self.mouse_drag(at)

    def mouse_drag(self, at: Point) -> None:
        track = self._track()
        steps = round((at[0] - track.left) / max(track.width, 1) * (len(self.numbers) - 1))
        self.set(self.numbers[0] + steps * self.numbers.step)
