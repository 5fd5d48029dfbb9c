"""What raw input does not say: that a click is the second of two, or that a key is being held."""

import math

import pygame
from pygame import Event

from schmear.ui.draw.theme import Point
from schmear.ui.widgets import keys

DOUBLE_CLICK_SECONDS = 0.45
_DOUBLE_CLICK_REACH = 8
_REPEAT_AFTER, _REPEAT_EVERY = 0.4, 0.05


class Gestures:
    def __init__(self) -> None:
        self._last_click: tuple[float, Point] = (-math.inf, (0, 0))
        self._held: Event | None = None
        self._next_repeat = 0.0

    def note(self, event: Event, now: float, scale: float) -> None:
        """Gives a press of the mouse its `double` attribute."""
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            then, there = self._last_click
            near = math.dist(there, event.pos) <= _DOUBLE_CLICK_REACH * scale
            event.double = near and now - then < DOUBLE_CLICK_SECONDS
            if not event.double:
                self._last_click = (now, event.pos)
        elif event.type == pygame.KEYDOWN:
            self._held = event if event.key in keys.REPEATING else None
            self._next_repeat = now + _REPEAT_AFTER

    def repeats(self, now: float) -> list[Event]:
        if self._held is None or now < self._next_repeat:
            return []
        self._next_repeat = now + _REPEAT_EVERY
        if not pygame.key.get_pressed()[self._held.key]:
            self._held = None
        return [self._held] if self._held else []
