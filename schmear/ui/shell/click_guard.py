"""Drops a click that was meant for what was in that place a moment ago."""

from pygame import Event

from schmear.ui.draw.theme import Point
from schmear.ui.shell.screen import Screen
from schmear.ui.widgets.form import identity

_SECONDS_TO_NOTICE = 1.0  # many people's double click is slower than the system's


class ClickGuard:
    def __init__(self) -> None:
        self._scene: Screen | None = None
        self._target: object = None
        self._at: Point = (-1, -1)
        self._when = 0.0

    def is_meant(self, press: Event, scene: Screen, now: float) -> bool:
        if press.double and scene is not self._scene:
            return False
        control = scene.form.control_at(press.pos)
        target = control and identity(control, scene.form.controls)
        is_new = (scene, target) != (self._scene, self._target) and now - self._when < _SECONDS_TO_NOTICE
        if is_new and control and control.destroys and control.rect.collidepoint(self._at):
            return False
        self._scene, self._target, self._at, self._when = scene, target, press.pos, now
        return True
