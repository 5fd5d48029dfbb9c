"""A tree of widgets in a window: it routes the mouse and the keys, and holds the focus."""

from collections import Counter
from collections.abc import Callable, Iterable

import pygame
from pygame import Event, Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics, Point
from schmear.ui.widgets import keys
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.scroll import LINE, Scroll

_DRAG_START = 10


def visible_part(widget: Widget) -> Rect:
    rect = widget.rect
    for outer in widget.ancestors():
        rect = rect.clip(outer.window) if isinstance(outer, Scroll) else rect
    return rect


def scroll_around(widget: Widget | None) -> Scroll | None:
    chain = [widget, *widget.ancestors()] if widget else []
    return next((one for one in chain if isinstance(one, Scroll) and one.travel), None)


def identity(control: Widget, all_keys: Iterable[str]) -> tuple[str, int]:
    """Its key alone will not do: namesakes are numbered, so when one goes another takes its key."""
    name = control.key.partition(" #")[0]
    return control.key, sum(key.partition(" #")[0] == name for key in all_keys)


class Form:
    def __init__(self, metrics: Metrics, tell: Callable[[str], None]) -> None:
        self.metrics, self.tell = metrics, tell
        self.root = Widget()
        self.controls: dict[str, Widget] = {}  # in Tab order
        self.focus: Widget | None = None
        self.hover: Widget | None = None
        self.pressed: Widget | None = None
        self.pointer: Point = (-1, -1)
        self.shows_focus = True
        self.holds_focus_still = False  # scroll so that a rebuild leaves the focused control where it was
        self._pressed_at: Point = (0, 0)
        self._takes_text = False  # not the letter or space whose key has just opened this screen
        self._hauled: Scroll | None = None  # being dragged by its content

    def show(self, root: Widget, metrics: Metrics) -> None:
        """Replaces the tree. Widgets with the same keys keep the focus, scrolling and half-typed text."""
        earlier, self.controls = self.controls, {}
        anchor = self.focus if self.holds_focus_still and metrics == self.metrics else None
        self.root, self.metrics = root, metrics
        uses: Counter[str] = Counter()
        for widget in root.walk():
            widget.form = self
            for child in widget.children:
                child.parent = widget
            if widget.interactive:
                uses[widget.key] += 1
                widget.key += f" #{uses[widget.key]}" if uses[widget.key] > 1 else ""
                self.controls[widget.key] = widget
                if type(earlier.get(widget.key)) is type(widget):
                    widget.inherit(earlier[widget.key])
        root.place(Rect((0, 0), metrics.size))
        if anchor and visible_part(anchor) and (moved := self.controls.get(anchor.key)):
            self._scroll_by(moved, moved.rect.top - anchor.rect.top)
        self.pressed = self.pressed and self.controls.get(self.pressed.key)
        self._hauled = self._hauled and scroll_around(self.controls.get(self._hauled.key))
        self.hover = self.control_at(self.pointer)
        if self.focus:
            self.focus = self._heir_of(self.focus, list(earlier))

    def _heir_of(self, focus: Widget, order: list[str]) -> Widget | None:
        """The same control, or else its nearest neighbour in Tab order that destroys nothing."""
        same = self.controls.get(focus.key)
        if (
            same
            and same.focusable
            and focus.destroys
            and identity(focus, order) == identity(same, self.controls)
        ):
            return same
        return self._nearest_harmless(focus, order)

    def disarm(self) -> None:
        """Moves the focus off what destroys, where a key meant for a closing dialog could land."""
        if self.focus and self.focus.destroys:
            self.focus = self._nearest_harmless(self.focus, list(self.controls))

    def _nearest_harmless(self, focus: Widget, order: list[str]) -> Widget | None:
        place = order.index(focus.key)
        heirs = (self.controls.get(key) for key in (*order[place:], *reversed(order[:place])))
        return next((heir for heir in heirs if heir and heir.focusable and not heir.destroys), None)

    def _scroll_by(self, inside: Widget, distance: int) -> None:
        if scroll := scroll_around(inside.parent):
            scroll.scroll_to(scroll.offset + distance)

    def control_at(self, at: Point) -> Widget | None:
        found = (one for one in reversed(self.controls.values()) if one.rect.collidepoint(at))
        return next((one for one in found if visible_part(one).collidepoint(at)), None)

    def set_focus(self, widget: Widget | None, by_keyboard: bool = True) -> None:
        if widget is not self.focus:
            before, self.focus = self.focus, widget
            if before:
                before.focus_lost()
            if widget and by_keyboard:
                widget.focus_gained()
        if widget and by_keyboard:
            self.reveal(widget)

    def reveal(self, widget: Widget, margin: float = LINE) -> None:
        if scroll := scroll_around(widget.parent):
            scroll.reveal(widget.rect, margin)

    def focusable(self) -> list[Widget]:
        return [widget for widget in self.controls.values() if widget.focusable]

    def harmless(self) -> list[Widget]:
        """The controls that may be given the focus unasked."""
        return [widget for widget in self.focusable() if not widget.destroys]

    def focus_next(self, way: int = 1) -> None:
        if order := self.focusable():
            place = order.index(self.focus) + way if self.focus in order else min(way, 0)
            self.set_focus(order[place % len(order)])

    def update(self, seconds: float) -> None:
        self._takes_text = True
        if self.pressed and self.pressed.enabled and self.pressed is self.hover:
            self.pressed.mouse_held(seconds)

    def handle(self, event: Event) -> bool:
        """Returns whether the event was used."""
        match event.type:
            case pygame.MOUSEMOTION:
                self._moved(event.pos)
                return self.pressed is not None or self._hauled is not None
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                return self._pressed(event.pos, event.double)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                return self._released(event.pos)
            case pygame.MOUSEWHEEL if scroll := scroll_around(self.hover) or self._main_scroll():
                scroll.scroll_to(
                    scroll.offset - round(getattr(event, "precise_y", event.y) * self.metrics.px(LINE))
                )
                self.hover = self.control_at(self.pointer)
                return True
            case pygame.KEYDOWN:
                self._takes_text = True
                return self._key_down(event)
            case pygame.TEXTINPUT if self.focus and self._takes_text:
                self.focus.typed(event.text)
            case pygame.TEXTEDITING if self.focus:
                self.focus.composing(event.text)
            case pygame.WINDOWFOCUSLOST:
                self.let_go()
            case pygame.WINDOWLEAVE:
                self.hover, self.pointer = None, (-1, -1)
        return False

    def let_go(self) -> None:
        self.pressed = self._hauled = self.hover = None
        self.pointer = (-1, -1)  # or a rebuild would find it hovering again

    def _moved(self, at: Point) -> None:
        before, self.pointer = self.pointer, at
        pressed = self.pressed
        if pressed and not pressed.drags and abs(at[1] - self._pressed_at[1]) > self.metrics.px(_DRAG_START):
            self._hauled, before = scroll_around(pressed), self._pressed_at
            self.pressed = None if self._hauled else pressed
        if self._hauled:
            self._hauled.scroll_to(self._hauled.offset + before[1] - at[1])
        elif pressed and pressed.enabled:
            pressed.mouse_drag(at)
        self.hover = None if self._hauled else self.control_at(at)

    def _pressed(self, at: Point, double: bool) -> bool:
        self.pointer = self._pressed_at = at
        self.pressed = self.hover = self.control_at(at)
        if self.pressed and self.pressed.focusable:
            self.set_focus(self.pressed, by_keyboard=False)
        elif self.focus:
            self.focus.focus_lost()
        if self.pressed and self.pressed.enabled:
            self.pressed.mouse_down(at, double)
        return self.pressed is not None

    def _released(self, at: Point) -> bool:
        pressed, self.pressed, self._hauled = self.pressed, None, None
        if pressed and pressed.enabled and self.control_at(at) is pressed:
            pressed.clicked(at)
        return pressed is not None

    def _key_down(self, event: Event) -> bool:
        if self.focus and self.focus.key_down(event):
            return True
        if event.key == pygame.K_TAB:
            self.focus_next(-1 if keys.with_shift(event) else 1)
            return True
        if event.key in keys.ARROWS and (neighbour := self._neighbour(keys.ARROWS[event.key])):
            self.set_focus(neighbour)
            return True
        scroll = scroll_around(self.focus) or self._main_scroll()
        return scroll is not None and scroll.key_down(event)

    def _main_scroll(self) -> Scroll | None:
        scrolls = [one for one in self.controls.values() if isinstance(one, Scroll) and one.travel]
        return max(scrolls, key=lambda one: one.rect.width * one.rect.height, default=None)

    def _neighbour(self, way: Point) -> Widget | None:
        """The nearest control that way; one in the same scrolling list comes first."""
        if self.focus is None:
            return next(iter(self.focusable()), None)
        here, scroll = self.focus.rect, scroll_around(self.focus.parent)
        found = []
        for order, widget in enumerate(self.focusable()):
            elsewhere = scroll_around(widget.parent) is not scroll
            there = visible_part(widget) if elsewhere else widget.rect
            across = max(there.left - here.right, here.left - there.right)
            down = max(there.top - here.bottom, here.top - there.bottom)
            ahead, aside = (across, down) if way[0] else (down, across)
            offset = (there.centerx - here.centerx, there.centery - here.centery)
            if (
                there
                and ahead >= 0
                and offset[0] * way[0] + offset[1] * way[1] > 0
                and not (way[0] and aside > 0)
            ):
                distance = ahead + max(aside, 0) / 20 + (abs(offset[0]) + abs(offset[1])) / 100
                found.append((elsewhere, distance, order))
        if not found:
            return None
        elsewhere, _, order = min(found)
        # Text at the end of a list is read before the focus leaves it.
        if elsewhere and scroll and way[1] and scroll.offset != (scroll.travel if way[1] > 0 else 0):
            return None
        return self.focusable()[order]

    def paint(self, painter: Painter) -> None:
        self.root.paint(painter)
        pointed = self.focus if self.shows_focus else self.hover
        if pointed and pointed.tip and visible_part(pointed):
            self._paint_tip(painter, pointed)

    def _paint_tip(self, painter: Painter, widget: Widget) -> None:
        kind, px = self.metrics.type(theme.SMALL), self.metrics.px
        window = Rect((0, 0), self.metrics.size).inflate(-px(8), -px(8))
        rect = Rect(
            0, 0, min(text.width_of(widget.tip, kind) + px(18), window.width), text.line_height(kind) + px(8)
        )
        rect.midtop = (widget.rect.centerx, widget.rect.bottom + px(8))
        if rect.bottom > window.bottom:
            rect.bottom = widget.rect.top - px(8)
        rect.clamp_ip(window)
        painter.shadow(rect, 6, 6)
        painter.box(rect, theme.PAPER, 6)
        painter.text(widget.tip, kind, theme.INK, rect)
