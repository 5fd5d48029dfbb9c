"""One screen, or a dialog over one."""

import pygame
from pygame import Event, Rect

from schmear.ui.draw.felt import felt
from schmear.ui.draw.painter import Painter
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings, dispatch
from schmear.ui.widgets import Widget
from schmear.ui.widgets.accessible import Accessible
from schmear.ui.widgets.form import Form


class Scene:
    """Describes itself in `build`, and calls `refresh` whenever what that returns would differ."""

    covers = True  # false for a dialog, through which the scene below shows
    first_focus = ""  # the key of the widget that starts with the focus; otherwise the first does
    BINDINGS: Bindings = (Binding(pygame.K_ESCAPE, lambda scene: scene.back()),)

    def __init__(self, app: App) -> None:
        self.app = app
        self.form = Form(app.metrics, app.tell)
        self._stale = True

    def build(self) -> Widget:
        return Widget()

    def refresh(self) -> None:
        self._stale = True
        self.app.redraw()

    def make_current(self) -> None:
        """Builds the widgets again if they are out of date."""
        if self._stale or self.form.metrics != self.app.metrics:
            self._stale = False
            self.form.show(self.build(), self.app.metrics)
            if self.form.focus is None:
                self.form.set_focus(self.opening_focus())

    def opening_focus(self) -> Widget | None:
        order = self.form.harmless()
        return next(
            (widget for widget in order if widget.key == self.first_focus), order[0] if order else None
        )

    def resumed(self) -> None:
        """The scene above has closed."""
        self.refresh()

    def unsaved(self) -> str:
        """A sentence on what closing it now would lose, if anything."""
        return ""

    def closed(self) -> None:
        """It has left the stack: stop any background work."""

    def update(self, seconds: float) -> None:
        """Called about 60 times a second on the top scene. Call `app.redraw` to animate."""

    def handle(self, event: Event) -> None:
        if not self.form.handle(event) and event.type == pygame.KEYDOWN:
            self.key_down(event)

    def key_down(self, event: Event) -> None:
        """A key that no widget used."""
        dispatch(self.BINDINGS, self, event)

    def back(self) -> None:
        self.app.pop()

    def receive(self, content: bytes, name: str) -> None:
        """A file dropped on the window, or text pasted outside any field."""
        self.app.routes.received(content, name)

    def accessible(self, parts: list[Accessible]) -> list[Accessible]:
        """What a screen reader is told, given the widgets. Add whatever is painted without one."""
        return parts

    def paint(self, painter: Painter) -> None:
        self.paint_behind(painter)
        self.form.paint(painter)

    def paint_behind(self, painter: Painter) -> None:
        if self.covers:
            painter.picture(felt(self.app.preferences.felt, painter.metrics.size), (0, 0))
        painter.shade(Rect((0, 0), painter.metrics.size), 0.36 if self.covers else 0.5)
