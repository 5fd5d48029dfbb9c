"""What every widget has in common."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol, Self

from pygame import Event, Rect

from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics, Point, Size


class Host(Protocol):
    """What a widget knows of the form that it is in."""

    metrics: Metrics
    focus: Widget | None
    hover: Widget | None
    pressed: Widget | None
    pointer: Point
    shows_focus: bool
    tell: Callable[[str], None]

    def focus_next(self, way: int = 1) -> None: ...


class Widget:
    """Lengths given to a constructor are design units; `measure`, `place` and `rect` are in pixels."""

    destroys = False  # it deletes, resets or takes back, so it must never be pressed by accident
    interactive = False  # takes clicks and the focus
    drags = False  # a drag that starts here is not for scrolling
    edits_text = False
    spoken: str | None = None  # what a screen reader says, if not the words that it paints; "" for nothing
    form: Host

    def __init__(self, *children: Widget | None, key: str = "", enabled: bool = True) -> None:
        """`key` names the widget across rebuilds, so that it keeps the focus. None children are left out."""
        self.children: Sequence[Widget] = [child for child in children if child is not None]
        self.parent: Widget | None = None
        self.key = key
        self.enabled = enabled
        self.tip = ""
        self.rect = Rect()
        self.grow = 0.0
        self.least = 0.0
        self._sizes: dict[int, Size] = {}

    def growing(self, share: float = 1, least: float = 0) -> Self:
        """Takes a share of the spare room. In a row it moves to a new line if it gets under `least`."""
        self.grow, self.least = share, least
        return self

    def spoken_as(self, words: str) -> Self:
        self.spoken = words
        return self

    def at_least(self, width: float) -> Self:
        self.least = width
        return self

    @property
    def metrics(self) -> Metrics:
        return self.form.metrics

    @property
    def focusable(self) -> bool:
        return self.interactive and self.enabled

    @property
    def focused(self) -> bool:
        return self.form.focus is self

    @property
    def hovered(self) -> bool:
        return self.form.hover is self and self.enabled

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()

    def ancestors(self) -> Iterator[Widget]:
        if self.parent:
            yield self.parent
            yield from self.parent.ancestors()

    def size(self, width: int) -> Size:
        """The size that it would like, given at most this width."""
        if width not in self._sizes:
            wide, high = self.measure(max(width, 1))
            self._sizes[width] = (min(width, max(wide, self.metrics.text_px(self.least))), high)
        return self._sizes[width]

    def measure(self, width: int) -> Size:
        return 0, 0

    def place(self, rect: Rect) -> None:
        self.rect = rect

    def paint(self, painter: Painter) -> None:
        margin = self.metrics.px(16)  # for shadows and the focus ring
        in_sight = painter.clip.inflate(margin, margin)
        for child in self.children:
            if child.rect.colliderect(in_sight):
                child.paint(painter)

    def paint_focus(self, painter: Painter, radius: float = 10, rect: Rect | None = None) -> None:
        if self.focused and self.form.shows_focus:
            gap, rim = 2 * self.metrics.px(4), 2 * self.metrics.px(2)
            ring = (rect or self.rect).inflate(gap, gap)
            # The dark rim is what shows on paper.
            painter.box(ring.inflate(rim, rim), None, radius + 6, theme.WELL, 3)
            painter.box(ring, None, radius + 4, theme.FOCUS, 2.4)

    def inherit(self, earlier: Self) -> None:
        """Takes over what the person was doing in the widget that had this key before a rebuild."""

    def mouse_down(self, at: Point, double: bool) -> None:
        pass

    def mouse_drag(self, at: Point) -> None:
        pass

    def mouse_held(self, seconds: float) -> None:
        """Called at every frame while the button is down on it."""

    def clicked(self, at: Point) -> None:
        pass

    def key_down(self, event: Event) -> bool:
        """Returns whether the key was used."""
        return False

    def typed(self, letters: str) -> None:
        pass

    def composing(self, letters: str) -> None:
        """What an input method has so far."""

    def focus_gained(self) -> None:
        """By the keyboard."""

    def focus_lost(self) -> None:
        pass
