"""Works the window as a person would, by mouse and key events. For tests and pictures."""

from pathlib import Path

import pygame
from pygame import Event

from schmear.ui.clicker import Clicker, Stuck
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.home.menu import MenuScene
from schmear.ui.widgets import Segmented, Widget
from schmear.ui.widgets.form import scroll_around, visible_part

_SUBMENU_OF = {
    **dict.fromkeys(("Lessons", "Puzzles", "How to play"), "Learn"),
    **dict.fromkeys(("Scorekeeper", "New card night", "Card nights", "Scoresheets"), "Real cards"),
}


class Driver(Clicker):
    def wheel(self, notches: float) -> None:
        """Up is positive."""
        self.post(pygame.MOUSEWHEEL, x=0, y=round(notches), precise_y=notches)

    def in_sight(self, key: str) -> Widget:
        """The control, wheeled into sight if need be."""
        widget = self.control(key)
        if (scroll := scroll_around(widget.parent)) and visible_part(widget) != widget.rect:
            self.move(scroll.rect.center)
            self.wheel((scroll.rect.centery - widget.rect.centery) / self.app.metrics.px(60))
        return self.control(key)

    def click(self, key: str) -> None:
        """At the main menu, what is in a submenu is reached through it."""
        if isinstance(self.app.scene, MenuScene) and key in _SUBMENU_OF:
            self.click(_SUBMENU_OF[key])
        self.click_at(visible_part(self.in_sight(key)).center)

    def choose(self, key: str, value: object) -> None:
        widget = self.in_sight(key)
        assert isinstance(widget, Segmented)
        self.click_at(widget.segments()[value].center)

    def press(self, key: int, mod: int = 0, typed: str = "", scancode: int = 0) -> None:
        pygame.event.post(Event(pygame.KEYDOWN, key=key, mod=mod, unicode=typed, scancode=scancode))
        self.post(pygame.KEYUP, key=key, mod=mod, unicode="")

    def tab_to(self, key: str) -> None:
        for _ in range(len(self.app.scene.form.controls) + 1):
            if self.control(key).focused:
                return
            self.press(pygame.K_TAB)
        raise Stuck(f"Tab never reaches {key!r}.")

    def type(self, letters: str) -> None:
        for letter in letters:
            key = ord(letter.lower()) if letter.isascii() else pygame.K_UNKNOWN
            pygame.event.post(Event(pygame.KEYDOWN, key=key, mod=0, unicode=letter))
            self.post(pygame.TEXTINPUT, text=letter)

    def drop(self, path: Path) -> None:
        self.post(pygame.DROPFILE, file=str(path))

    def resize(self, size: Size) -> None:
        self.app.window.native.size = size
        self.wait_until(lambda: self.app.metrics.size == self.app.window.surface.size, step=0)
