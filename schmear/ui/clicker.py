"""Works the window as a person would, by mouse events. For the smoke test."""

import time
from collections.abc import Callable
from pathlib import Path

import pygame
from pygame import Event

from schmear.ui.draw.theme import Point
from schmear.ui.shell.app import App
from schmear.ui.shell.gestures import DOUBLE_CLICK_SECONDS
from schmear.ui.shell.loop import Loop
from schmear.ui.widgets import Widget

FRAME = 1 / 60
_PATIENCE = 120  # real seconds, for work in the background


class Stuck(Exception):
    """The window did not do what was expected of it."""


class Clicker:
    """Time is fed to the app frame by frame, so nothing here waits for an animation."""

    def __init__(self, app: App) -> None:
        self.app, self.loop = app, Loop(app)
        self.pointer: Point = (0, 0)
        self.frame()

    def frame(self, seconds: float = FRAME) -> None:
        self.loop.frame(seconds)

    def wait_until(self, done: Callable[[], object], step: float = 0.1) -> None:
        give_up = time.monotonic() + _PATIENCE
        while not done():
            if time.monotonic() > give_up:
                raise Stuck(f"Still waiting, at {type(self.app.scene).__name__}: {self.text}")
            self.frame(step)
            time.sleep(0.001)
        self.frame(0)

    @property
    def text(self) -> str:
        """The words in sight on the top scene."""
        return " ".join(self.app.words)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(Event(kind, details))
        self.frame()

    def move(self, to: Point) -> None:
        self.pointer = to
        self.post(pygame.MOUSEMOTION, pos=self._in_points(to), rel=(0, 0), buttons=(0, 0, 0))

    def mouse(self, kind: int, button: int = pygame.BUTTON_LEFT) -> None:
        self.post(kind, pos=self._in_points(self.pointer), button=button)

    def _in_points(self, at: Point) -> tuple[float, float]:
        ratio = self.app.window.native.size[0] / self.app.metrics.size[0]
        return at[0] * ratio, at[1] * ratio

    def click_at(self, at: Point, times: int = 1) -> None:
        self.app.now += DOUBLE_CLICK_SECONDS  # not a double click with the one before
        self.move(at)
        for _ in range(times):
            self.mouse(pygame.MOUSEBUTTONDOWN)
            self.mouse(pygame.MOUSEBUTTONUP)

    def drag(self, start: Point, end: Point, steps: int = 3, let_go: bool = True) -> None:
        self.app.now += DOUBLE_CLICK_SECONDS
        self.move(start)
        self.mouse(pygame.MOUSEBUTTONDOWN)
        for step in range(1, steps + 1):
            self.move(
                (
                    start[0] + (end[0] - start[0]) * step // steps,
                    start[1] + (end[1] - start[1]) * step // steps,
                )
            )
        if let_go:
            self.mouse(pygame.MOUSEBUTTONUP)

    def has(self, key: str) -> bool:
        return key in self.app.scene.form.controls

    def control(self, key: str) -> Widget:
        if not self.has(key):
            raise Stuck(
                f"{type(self.app.scene).__name__} has no {key!r}, only {[*self.app.scene.form.controls]}."
            )
        return self.app.scene.form.controls[key]

    def click(self, key: str) -> None:
        """A button's key is its label, unless it was given another."""
        self.click_at(self.control(key).rect.center)

    def screenshot(self, path: Path) -> None:
        with path.open("wb") as file:
            pygame.image.save(self.app.window.surface, file, "picture.png")
