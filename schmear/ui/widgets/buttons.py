"""Things to press."""

from collections.abc import Callable
from enum import Enum

from pygame import Event, Rect

from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Point, Size, Style
from schmear.ui.widgets import keys
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.boxes import Panel

CONTROL_HEIGHT = 40


class Emphasis(Enum):
    """A button's fill, its fill under the pointer, and its text."""

    PRIMARY = (theme.GOLD, theme.GOLD_HOVER, theme.INK)
    PLAIN = (theme.RAISED, theme.RAISED_HOVER, theme.CREAM)
    QUIET = (None, theme.RAISED, theme.CREAM)
    DANGER = (theme.WARNING_PANEL, (122, 50, 40), theme.CREAM)


class Pressable(Widget):
    interactive = True
    action: Callable[[], object]

    def clicked(self, at: Point) -> None:
        self.action()

    def key_down(self, event: Event) -> bool:
        if event.key in keys.PRESS:
            self.action()
        return event.key in keys.PRESS


class Button(Pressable):
    """With `compact`, only the icon shows and the label becomes its tip."""

    def __init__(
        self,
        label: str,
        action: Callable[[], object],
        kind: Emphasis = Emphasis.PLAIN,
        *,
        icon: str = "",
        compact: bool = False,
        enabled: bool = True,
        destroys: bool = False,
        key: str = "",
        style: Style = theme.STRONG,
        height: float = CONTROL_HEIGHT,
    ) -> None:
        super().__init__(key=key or label, enabled=enabled)
        self.destroys = destroys or kind is Emphasis.DANGER
        self.label = "" if compact else label
        self.tip = label if compact else ""
        self.action, self.kind, self.icon, self.style, self.height = action, kind, icon, style, height

    def _icon_room(self) -> int:
        return self.metrics.control_px(20) + self.metrics.px(8 if self.label else 0) if self.icon else 0

    def measure(self, width: int) -> Size:
        high = self.metrics.control_px(self.height)
        wide = (
            text.width_of(self.label, self.metrics.type(self.style)) + self._icon_room() + self.metrics.px(30)
        )
        return max(wide, high) if self.label else high, high

    def paint_face(self, painter: Painter) -> Colour:
        """Draws the background, and returns the colour for what goes on it."""
        fill, hover_fill, _ = self.kind.value
        ink: Colour = self.kind.value[2]
        self.paint_focus(painter)
        if not self.enabled:
            painter.box(self.rect, None, edge=fill and theme.RAISED)
            return theme.DISABLED
        if fill or self.hovered:
            edge = theme.EDGE if self.kind is Emphasis.PLAIN else None
            painter.box(self.rect, hover_fill if self.hovered else fill, edge=edge)
        return ink

    def paint(self, painter: Painter) -> None:
        ink = self.paint_face(painter)
        inner = self.rect.move(0, self.metrics.px(1) if self.form.pressed is self else 0)
        room = inner.width - self._icon_room() - self.metrics.px(10)
        wide = max(min(text.width_of(self.label, self.metrics.type(self.style)), room), 0)
        left = inner.centerx - (wide + self._icon_room()) // 2
        if self.icon:
            side = self.metrics.control_px(20)
            painter.picture(shapes.icon(self.icon, side, ink), (left, inner.centery - side // 2))
        if self.label:
            painter.text(
                self.label, self.style, ink, Rect(left + self._icon_room(), inner.top, wide, inner.height)
            )


class Tile(Pressable, Panel):
    """A whole panel that can be pressed. A chosen one has a gold edge and a tick."""

    def __init__(
        self,
        child: Widget,
        action: Callable[[], object],
        *,
        key: str,
        chosen: bool = False,
        pad: float | tuple[float, float] = (14, 10),
    ) -> None:
        Panel.__init__(self, child, pad=pad)
        self.key, self.action, self.chosen = key, action, chosen

    def paint(self, painter: Painter) -> None:
        fill = theme.RAISED if self.hovered or self.chosen else theme.ROW
        edge = theme.GOLD if self.chosen else theme.RAISED_HOVER
        painter.box(self.rect, fill, self.radius, edge, 2 if self.chosen else 1)
        Widget.paint(self, painter)
        self.paint_focus(painter, self.radius)
        if self.chosen:
            side = self.metrics.px(20)
            tick = Rect(self.rect.right - side * 5 // 4, self.rect.top + side // 4, side, side)
            painter.box(tick, theme.GOLD, 99)
            painter.centred(shapes.icon("check", side * 3 // 4, theme.INK), tick.center)
