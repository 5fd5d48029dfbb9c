"""What every scene shares: the store, the window, the stack of scenes and the ways to others."""

from collections.abc import Callable
from typing import Any

import pygame
from pygame import Event

from schmear.storage.preferences import Preferences
from schmear.storage.store import Store
from schmear.ui.draw.card_art import CardRenderer
from schmear.ui.draw.theme import Metrics
from schmear.ui.shell import heap
from schmear.ui.shell.notices import Notices
from schmear.ui.shell.routing import Routes
from schmear.ui.shell.screen import Reader, Screen
from schmear.ui.shell.sounds import Sounds
from schmear.ui.shell.window import Window


class App:
    def __init__(self, store: Store, routes: Callable[["App"], Routes]) -> None:
        heap.keep_small()
        self.store = store
        self.window = Window(store.preferences.window_size, store.preferences.maximised)
        self.window.set_full_screen(store.preferences.full_screen)
        self.metrics = Metrics(self.window.surface.size, store.preferences.text_size)
        self.sounds = Sounds()
        self.card_renderer = CardRenderer()
        self.notices = Notices()
        self.reader: Reader | None = None  # while no screen reader has been found
        self.running = True
        self.now = 0.0  # seconds, as fed to the loop
        self.by_keyboard = False  # whether the last input was, and so whether the focus shows
        self.words: list[str] = []  # the text in the last frame
        self.needs_drawing = True
        self.scenes: list[Screen] = []  # the menu first
        self.routes = routes(self)

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences

    def set_preferences(self, **changes: Any) -> None:
        self.store.set_preferences(**changes)
        self.window.set_full_screen(self.preferences.full_screen)
        for scene in self.scenes:
            scene.refresh()

    def push(self, scene: Screen) -> None:
        self.scene.handle(Event(pygame.WINDOWFOCUSLOST))  # ends any drag
        self.scene.form.disarm()
        self.scenes.append(scene)
        self.redraw()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._close_top()
            self.scene.resumed()

    def pop_to(self, scene: Screen) -> None:
        while self.scene is not scene:
            self.pop()

    def replace(self, scene: Screen) -> None:
        self._close_top()
        self.push(scene)

    def to_menu(self, *above: Screen) -> None:
        """Closes everything but the menu, and opens these on it."""
        while len(self.scenes) > 1:
            self._close_top()
        self.scene.resumed()
        for scene in above:
            self.push(scene)

    def _close_top(self) -> None:
        scene = self.scenes.pop()
        scene.form.set_focus(None)  # so that a half-typed number counts
        scene.closed()

    def redraw(self) -> None:
        self.needs_drawing = True

    def tell(self, words: str) -> None:
        """A message that shows for a few seconds."""
        self.notices.tell(words)
        self.say(words)
        self.redraw()

    def say(self, words: str) -> None:
        """To a screen reader alone."""
        if self.reader:
            self.reader.say(words)

    def forget_messages(self) -> None:
        """Takes back all that was told or said, so that the next person at the screen cannot read it."""
        self.notices.clear()
        if self.reader:
            self.reader.forget()
        self.redraw()

    def sound(self, name: str) -> None:
        self.sounds.play(name, 0 if self.preferences.muted else self.preferences.volume)

    def quit(self) -> None:
        """As closing the window does: it asks first, if anything would be lost."""
        pygame.event.post(Event(pygame.QUIT))

    def stop(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self._close_top()
        self.card_renderer.close()
        self.sounds.close()
        self.window.close()
