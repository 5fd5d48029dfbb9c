"""One line of text to type in."""

import re
import unicodedata
from collections.abc import Callable
from typing import Self

import pygame
from pygame import Event, Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point, Size
from schmear.ui.widgets import clipboard, keys
from schmear.ui.widgets.base import Widget
from schmear.ui.widgets.buttons import CONTROL_HEIGHT

_SELECTION = (52, 98, 150)


class TextField(Widget):
    """`change` hears of every edit, and `submit` of Enter, which otherwise moves on."""

    interactive = True
    drags = True
    edits_text = True

    def __init__(
        self,
        key: str,
        value: str,
        change: Callable[[str], object],
        *,
        submit: Callable[[], object] | None = None,
        placeholder: str = "",
        longest: int = 60,
    ) -> None:
        super().__init__(key=key)
        self.value, self.change, self.submit = value, change, submit
        self.placeholder, self.longest = placeholder, longest
        self._anchor = self._caret = len(value)  # the two ends of the selection
        self._scrolled = 0
        self._clicks = 0  # two select a word, and three everything
        self._in_use = False
        self._composed = ""  # by an input method, and not yet typed

    def inherit(self, earlier: Self) -> None:
        # The scene may have tidied the value; that must not move text under the person's fingers.
        if earlier._in_use:
            self.value, self._anchor, self._caret = earlier.value, earlier._anchor, earlier._caret
            self._scrolled, self._clicks, self._in_use = earlier._scrolled, earlier._clicks, True
            self._composed = earlier._composed

    def measure(self, width: int) -> Size:
        return self.metrics.text_px(190), self.metrics.control_px(CONTROL_HEIGHT)

    def _inner(self) -> Rect:
        return self.rect.inflate(-2 * self.metrics.px(12), 0)

    def _x_of(self, place: int) -> int:
        return text.width_of(self.value[:place], self.metrics.type(theme.BODY))

    @property
    def selection(self) -> tuple[str, int, int]:
        """The text, where its selection began, and the caret."""
        return self.value, self._anchor, self._caret

    def replace(self, letters: str) -> None:
        self.focus_gained()
        self.typed(letters)

    def _selected(self) -> tuple[int, int]:
        return min(self._anchor, self._caret), max(self._anchor, self._caret)

    def paint(self, painter: Painter) -> None:
        painter.box(self.rect, theme.WELL, edge=theme.GOLD if self.focused else theme.EDGE)
        self.paint_focus(painter)
        inner, kind = self._inner(), self.metrics.type(theme.BODY)
        caret = self._x_of(self._caret) if self.focused else 0
        overflow = max(self._x_of(len(self.value)) - inner.width, 0)
        self._scrolled = min(max(self._scrolled, caret - inner.width), caret, overflow)
        line = Rect(inner.left - self._scrolled, 0, inner.width + overflow, text.line_height(kind))
        line.centery = inner.centery
        with painter.clipped(inner.inflate(self.metrics.px(6), 0)):
            start, end = map(self._x_of, self._selected())
            if self.focused and end > start:
                painter.box(Rect(line.left + start, line.top, end - start, line.height), _SELECTION, 2)
            painter.text(
                self.value or self.placeholder,
                kind,
                theme.CREAM if self.value else theme.DISABLED,
                line,
                "start",
            )
            if self.focused:
                painter.box(Rect(line.left + caret, line.top, self.metrics.px(2), line.height), theme.GOLD, 0)
            if self._composed:
                wide = text.width_of(self._composed, kind)
                place = line.move_to(
                    width=wide, left=max(min(line.left + caret, inner.right - wide), inner.left)
                )
                painter.box(place, theme.RAISED, 2, theme.GOLD)
                painter.text(self._composed, kind, theme.CREAM, place, "start")

    def _place_at(self, at: Point) -> int:
        x = at[0] - self._inner().left + self._scrolled
        return min(range(len(self.value) + 1), key=lambda place: abs(self._x_of(place) - x))

    def mouse_down(self, at: Point, double: bool) -> None:
        self._clicks = self._clicks + 1 if double else 1
        self._move(self._place_at(at), bool(pygame.key.get_mods() & pygame.KMOD_SHIFT))
        if self._clicks > 2:
            self.focus_gained()
        for word in re.finditer(r"\S+", self.value if self._clicks == 2 else ""):
            if word.start() <= self._caret <= word.end():
                self._anchor, self._caret = word.span()

    def mouse_drag(self, at: Point) -> None:
        # No hand is quite still in a double click, and that must not undo what it selected.
        if self._clicks == 1:
            self._move(self._place_at(at), selecting=True)

    def focus_gained(self) -> None:
        self._anchor, self._caret, self._in_use = 0, len(self.value), True

    def focus_lost(self) -> None:
        self._in_use, self._composed = False, ""

    def composing(self, letters: str) -> None:
        self._in_use, self._composed = True, letters

    def typed(self, letters: str) -> None:
        start, end, self._composed = *self._selected(), ""
        room = max(self.longest - len(self.value) + end - start, 0)
        # Composed, so that a letter and its accent are one step for the caret.
        before = unicodedata.normalize("NFC", self.value[:start] + text.printable(letters)[:room])
        self.value = before + self.value[end:]
        self._move(len(before), selecting=False)
        self.change(self.value)

    def key_down(self, event: Event) -> bool:
        # While it composes, Enter, Backspace and the arrows are the input method's.
        if self._composed or (keys.with_command(event) and self._shortcut(event.key)):
            return True
        start, end = self._selected()
        if event.key in keys.ENTER:
            (self.submit or self.form.focus_next)()
        elif event.key in (pygame.K_BACKSPACE, pygame.K_DELETE):
            if start == end:
                self._caret = self._step(-1 if event.key == pygame.K_BACKSPACE else 1, event.mod)
            self.typed("")
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT):
            way, selecting = keys.ARROWS[event.key][0], keys.with_shift(event)
            edge = start if way < 0 else end
            self._move(self._step(way, event.mod) if selecting or start == end else edge, selecting)
        elif event.key in (pygame.K_HOME, pygame.K_END):
            self._move(0 if event.key == pygame.K_HOME else len(self.value), keys.with_shift(event))
        else:
            # Letters arrive as typed text, and must not also work as the screen's shortcuts.
            return pygame.K_SPACE <= event.key <= pygame.K_z and not keys.with_command(event)
        return True

    def _shortcut(self, key: int) -> bool:
        start, end = self._selected()
        if key == pygame.K_a:
            self.focus_gained()
        elif key == pygame.K_v:
            self.typed(" ".join(clipboard.pasted()[: 4 * self.longest].split()))
        elif key in (pygame.K_c, pygame.K_x):
            if end > start and clipboard.copy(self.value[start:end]) and key == pygame.K_x:
                self.typed("")
        else:
            return False
        return True

    def _step(self, way: int, held: int) -> int:
        """The place one letter from the caret; with Ctrl or Alt one word; with the Mac's Command, the end."""
        beyond = self.value[self._caret :] if way > 0 else self.value[: self._caret][::-1]
        by_word = held & (pygame.KMOD_CTRL | pygame.KMOD_ALT)
        reach = re.match(".*" if held & pygame.KMOD_GUI else r"\s*\S*" if by_word else ".?", beyond)
        return self._caret + way * (reach.end() if reach else 0)

    def _move(self, place: int, selecting: bool) -> None:
        self._caret, self._in_use = place, True
        if not selecting:
            self._anchor = place
