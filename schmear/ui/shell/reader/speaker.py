"""Keeps a screen reader told of the top scene, announces what changes, and does what the reader asks."""

import re
import sys
from collections import deque
from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

import pygame
from pygame import Event, Rect

from schmear.ui.shell.app import App
from schmear.ui.shell.screen import Screen
from schmear.ui.widgets import keys
from schmear.ui.widgets.accessible import Accessible
from schmear.ui.widgets.outline import outline, sentences

_REMEMBERED = 30  # announcements, for the reader to look back through
_MOST_NEW_LINES = 8  # more is a new page of text, which is read on request
_WHILE_MOVING = 0.2  # seconds between looks at a scene that is only animating
_INPUT = (pygame.KEYDOWN, pygame.MOUSEBUTTONUP)


class Request(NamedTuple):
    key: str
    action: Literal["press", "focus", "step", "set"]
    value: float | str = 0


class Bridge(Protocol):
    """The way to the system's readers."""

    requests: deque[Request]

    @property
    def active(self) -> bool: ...
    def show(self, window: Accessible) -> None: ...


class Speaker:
    def __init__(self, app: App, bridge: Bridge) -> None:
        self.app, self.bridge = app, bridge
        self._to_say: list[str] = []
        self._log: deque[Accessible] = deque(maxlen=_REMEMBERED)
        self._said = 0
        self._scene: Screen | None = None
        self._lines: list[str] = []  # the scene's text at the last look
        self._introduction = ""
        self._introduced: list[str] = []  # the lines that it was made from
        self._looked_at = 0.0
        self._stale = True
        app.by_keyboard = True

    def say(self, words: str) -> None:
        if words and self.bridge.active:
            self._to_say.append(words)

    def forget(self) -> None:
        self._to_say.clear()
        self._log.clear()
        self._introduction = ""
        self._stale, self._looked_at = True, -_WHILE_MOVING

    def update(self, events: list[Event], drawn: bool) -> None:
        if not self.bridge.active:
            self._scene, self._stale = None, True
            return
        prompted = any(event.type in _INPUT for event in events) or bool(self.bridge.requests)
        while self.bridge.requests:
            self._do(self.bridge.requests.popleft())
        if any(event.type == pygame.KEYDOWN and keys.asks_for_reading(event) for event in events):
            self.say(sentences(part.label for part in self._outline().walk() if part.is_text))
        self._stale |= drawn
        if prompted or self._to_say or (self._stale and self.app.now - self._looked_at >= _WHILE_MOVING):
            self._stale, self._looked_at = False, self.app.now
            self._show(prompted)

    def _outline(self) -> Accessible:
        scene, whole = self.app.scene, Rect((0, 0), self.app.metrics.size)
        scene.make_current()
        parts = scene.accessible(outline(scene.form, scene.form.root))
        if warning := self.app.notices.warning:
            parts.append(Accessible("LABEL", warning, whole))
        title = next((part.label for part in parts if part.role == "HEADING"), "Schmear")
        top = Accessible("PANE" if scene.covers else "DIALOG", title, whole, parts, key="scene")
        _make_keys_unique(top.walk(), str(id(scene)))
        return top

    def _show(self, prompted: bool) -> None:
        top = self._outline()
        self._to_say += self._news(top, prompted)
        top.description = self._introduction
        self._send(top)  # first, because a move of the focus cuts short whatever is being said
        if self._to_say:
            self._said += 1
            words = sentences(self._to_say)
            self._log.append(Accessible("LABEL", words, Rect(), key=f"said {self._said}", live=True))
            self._to_say.clear()
            self._send(top)

    def _send(self, top: Accessible) -> None:
        log = Accessible("LOG", "Announcements", Rect(), list(self._log), key="log")
        self.bridge.show(Accessible("WINDOW", "Schmear", top.rect, [top, log], key="window"))

    def _news(self, top: Accessible, prompted: bool) -> list[str]:
        """The text that has changed, which an eye would be drawn to."""
        before, self._lines = self._lines, [one.label for one in top.walk() if one.is_text and not one.quiet]
        opened, self._scene = self._scene is not self.app.scene, self.app.scene
        if opened:
            # The reader says this itself, with the title, as the focus enters.
            brief = top.role == "DIALOG" or len(self._lines) <= _MOST_NEW_LINES
            self._introduced = [line for line in self._lines if brief and line != top.label]
            self._introduction = sentences(self._introduced) if brief else "F2 reads the whole page."
            # Outside Linux a dialog reaches the reader as a plain pane, and NVDA passes over those.
            return [top.label, self._introduction] if top.role == "DIALOG" and sys.platform != "linux" else []
        if not set(self._introduced) <= set(self._lines):
            self._introduction = ""  # it would go on telling what the screen no longer shows
        # A count that runs by itself would never stop talking.
        gist = str if prompted else _without_numbers
        known = {*map(gist, before), *map(gist, self._to_say)}
        new = [line for line in self._lines if gist(line) not in known]
        return new if len(new) <= _MOST_NEW_LINES else []

    def _do(self, request: Request) -> None:
        # Looked up afresh, so that a request for something that has gone does nothing.
        part = next((part for part in self._outline().walk() if part.key == request.key), None)
        if part is None or not part.enabled:
            return
        self.app.by_keyboard = True
        self.app.redraw()
        if part.take_focus:
            part.take_focus()
        match request.action, request.value:
            case "press", _ if part.press:
                part.press()
            case "set", str(letters) if part.set_text:
                part.set_text(letters)
            case "set" | "step", float(amount) if part.number and part.set_number:
                value, numbers = part.number
                wanted = value + amount * numbers.step if request.action == "step" else amount
                part.set_number(min(numbers, key=lambda number: abs(number - wanted)))


def _without_numbers(line: str) -> str:
    return re.sub(r"\d+", "", line)


def _make_keys_unique(parts: Iterable[Accessible], scene: str) -> None:
    taken = set()
    for part in parts:
        part.key = f"{scene}/{part.role}/{part.key or part.label}"
        while part.key in taken:
            part.key += "'"
        taken.add(part.key)
