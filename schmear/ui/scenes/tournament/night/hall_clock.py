"""The round clock on the big screen."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import Rect

from schmear.tournament.model import Refused, Tournament
from schmear.tournament.night.organiser import Organiser
from schmear.tournament.round_clock import MINUTES, RoundClock
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, SizedFace
from schmear.ui.shell.app import App
from schmear.ui.widgets import Button, Emphasis, Label, Stepper, Widget

_LAST_SECONDS = 120


class HallClock:
    def __init__(self, app: App, organiser: Organiser[Tournament], changed: Callable[[], object]) -> None:
        self.app, self._organiser, self._changed = app, organiser, changed
        self._left = self.clock.seconds_left(time.time())

    @property
    def clock(self) -> RoundClock:
        return self._organiser.document.clock

    @property
    def words(self) -> str:
        return f"{self._left // 60}:{self._left % 60:02}" if self._left else "Time"

    @property
    def spoken(self) -> str:
        """To the minute, or a screen reader would never stop."""
        return f"Minutes left: {-(-self._left // 60)}" if self._left else "Time is up"

    def update(self) -> None:
        before, self._left = self._left, self.clock.seconds_left(time.time())
        if self._left != before:
            self.app.redraw()
            if not self._left:
                self.app.sound("win")

    def controls(self) -> list[Widget]:
        def set_minutes(number: int) -> None:
            self._set(replace(self.clock, minutes=number))

        def switch() -> None:
            self._set(self.clock.switched(time.time()))

        clock, reset = self.clock, partial(self._set, self.clock.reset())
        label, icon = ("Start", "play") if clock.started is None else ("Pause", "pause")
        paused = clock.in_use and (clock.started is None or not self._left)
        return [
            Label("Minutes"),
            Stepper("Minutes", clock.minutes, MINUTES, set_minutes),
            Button(label, switch, Emphasis.PRIMARY, icon=icon, key="Start"),
            Button("Reset", reset, icon="rotate-ccw", compact=True, enabled=paused, destroys=True),
        ]

    def _set(self, clock: RoundClock) -> None:
        with suppress(Refused):  # another window has just set it
            self._organiser.enter("", replace(self._organiser.document, clock=clock))
        self.update()
        self._changed()

    def paint(self, painter: Painter, rect: Rect) -> None:
        running = self.clock.started is not None
        ink = theme.WARNING if self._left <= _LAST_SECONDS else theme.CREAM if running else theme.MUTED
        painter.text(self.words, SizedFace(Face.BOLD, min(rect.height * 3 // 4, rect.width // 3)), ink, rect)
