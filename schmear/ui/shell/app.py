"""The loop, and the stack of scenes."""

import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from pygame import Event

from schmear.storage.preferences import Preferences
from schmear.storage.store import Store
from schmear.ui.draw.cache import PICTURES
from schmear.ui.draw.card_art import CARDS, Easel
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Look
from schmear.ui.scenes.home.menu import MenuScene
from schmear.ui.shell import heap
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.gestures import Gestures
from schmear.ui.shell.notices import Notices
from schmear.ui.shell.scene import Scene
from schmear.ui.shell.sounds import Sounds
from schmear.ui.shell.window import Window
from schmear.ui.widgets import Emphasis, clipboard, keys

_FRAME = 1 / 60
_DOZING_FRAME = 1 / 25
_DOZE_AFTER = 1.5
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were
_REMEMBER_SIZE_AFTER = 0.5
_SLOW_DISK = "The disk is not answering."
_LOST_BY_QUITTING = "If you quit now, what is not saved will be lost."
_RESHAPED = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSIZECHANGED)


class App:
    def __init__(self, store: Store) -> None:
        heap.keep_small()
        self.store = store
        self.window = Window(store.preferences.window_size, store.preferences.maximised)
        self.window.set_full_screen(store.preferences.full_screen)
        self.look = Look(self.window.surface.size, store.preferences.text_size)
        self.sounds = Sounds()
        self.easel = Easel()
        self.notices = Notices()
        self.running = True
        self.now = 0.0  # seconds, as fed to `frame`
        self.by_keyboard = False  # whether the last input was, and so whether the focus shows
        self.words: list[str] = []  # the text in the last frame
        self._gestures = Gestures()
        self._needs_drawing = True
        self._drawn_at = 0.0
        self._resized_at: float | None = None
        self._clicked_scene: Scene | None = None
        self._warning: Scene | None = None  # the last question about what would be lost
        self.scenes: list[Scene] = [MenuScene(self)]

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def preferences(self) -> Preferences:
        return self.store.preferences

    def set_preferences(self, **changes: Any) -> None:
        self.store.set_preferences(**changes)
        self.window.set_full_screen(self.preferences.full_screen)
        for scene in self.scenes:
            scene.refresh()

    def push(self, scene: Scene) -> None:
        self.scene.handle(Event(pygame.WINDOWFOCUSLOST))  # ends any drag
        self.scenes.append(scene)
        self.redraw()

    def pop(self) -> None:
        if len(self.scenes) > 1:
            self._close_top()
            self.scene.resumed()

    def pop_to(self, scene: Scene) -> None:
        while self.scene is not scene:
            self.pop()

    def replace(self, scene: Scene) -> None:
        self._close_top()
        self.push(scene)

    def to_menu(self, *above: Scene) -> None:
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
        self._needs_drawing = True

    def tell(self, words: str) -> None:
        """A message that shows for a few seconds."""
        self.notices.tell(words)
        self.redraw()

    def sound(self, name: str) -> None:
        self.sounds.play(name, 0 if self.preferences.muted else self.preferences.volume)

    def quit(self) -> None:
        """Asks first, if anything would be lost."""
        failure = "" if self.store.flush() else f"{self.store.trouble or _SLOW_DISK} {_LOST_BY_QUITTING}"
        self._unless_lost(self.stop, "Quit without saving?", "Quit anyway", failure)

    def stop(self) -> None:
        self.running = False

    def _unless_lost(self, action: Callable[[], object], title: str, label: str, failure: str = "") -> None:
        if self.scene is self._warning:
            self.pop()
        if losses := [loss for loss in (failure, *(scene.unsaved() for scene in self.scenes)) if loss]:
            answers = [Answer(label, action, Emphasis.DANGER), Answer("Stay", kind=Emphasis.PRIMARY)]
            self._warning = Question(self, title, "\n\n".join(losses), answers)
            self.push(self._warning)
        else:
            action()

    def run(self, on_fault: Callable[[Exception], None]) -> None:
        last, sounds_started = time.perf_counter(), False
        while self.running:
            began = time.perf_counter()
            try:
                self.frame(min(began - last, _LONGEST_STEP))
            except Exception as fault:
                on_fault(fault)
            if not sounds_started:
                sounds_started = True
                self.sounds.start()
            last = began
            length = _DOZING_FRAME if self.now - self._drawn_at > _DOZE_AFTER else _FRAME
            time.sleep(max(began + length - time.perf_counter(), 0.001))

    def frame(self, seconds: float) -> None:
        self.now += seconds
        events = pygame.event.get()
        self._fit_window()
        for event in events:
            self._gestures.note(self.window.in_pixels(event), self.now, self.look.scale)
            self._handle(event)
        for event in self._gestures.repeats(self.now):
            self._handle(event)
        self.scene.make_current()
        self.scene.form.update(seconds)
        self.scene.update(seconds)
        if self.notices.update(seconds, self.store.trouble):
            self.redraw()
        if news := self.store.take_notices():
            show_message(self, "About your saved files", "\n\n".join(news))
        if self._needs_drawing:
            self._draw()

    def _fit_window(self) -> None:
        look = Look(self.window.surface.size, self.preferences.text_size)
        if look != self.look:
            self.look = look
            self.window.forget()
            self.redraw()
        elif self._resized_at is not None and self.now - self._resized_at > _REMEMBER_SIZE_AFTER:
            self._remember_size()

    def _remember_size(self) -> None:
        if self._resized_at is not None and not self.window.full_screen:
            self.store.set_preferences(maximised=self.window.is_maximised())
            if not self.preferences.maximised:
                self.store.set_preferences(window_size=self.window.native.size)
        self._resized_at = None

    def _handle(self, event: Event) -> None:
        self.redraw()
        self.scene.make_current()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self.window.forget()
        elif event.type in _RESHAPED:
            self.window.note(event)
            self._resized_at = self.now
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif event.type == pygame.DROPTEXT:
            self._receive_text(event.text, "The dropped text")
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.by_keyboard = False
            # The second half of a double click must not land on a screen that the first half opened.
            if not event.double or self._clicked_scene is self.scene:
                self._clicked_scene = self.scene
                self.scene.handle(event)
        else:
            self.scene.handle(event)

    def _key_down(self, event: Event) -> None:
        focus = self.scene.form.focus
        if keys.toggles_full_screen(event):
            self.set_preferences(full_screen=not self.preferences.full_screen)
        elif key := keys.understood(event, editing=focus is not None and focus.edits_text):
            self.by_keyboard = True
            if not self._shortcut(key):
                self.scene.handle(key)

    def _shortcut(self, event: Event) -> bool:
        focus = self.scene.form.focus
        if event.key == pygame.K_F1:
            from schmear.ui.scenes.home.key_list import KeyListDialog

            if isinstance(self.scene, KeyListDialog):
                self.pop()
            else:
                self.push(KeyListDialog(self))
        elif event.key == pygame.K_v and keys.with_command(event):
            if not (focus and focus.key_down(event)):
                self._receive_text(clipboard.pasted(), "The pasted text")
        else:
            return False
        return True

    def open_file(self, path: Path) -> None:
        from schmear.ui.scenes.saved.receiving import receive_file

        self._unless_lost(lambda: receive_file(self, path), "Open this file?", "Open it")

    def _receive_text(self, text: str, name: str) -> None:
        content = text.encode(errors="replace")
        self._unless_lost(lambda: self.scene.receive(content, name), f"Open {name.lower()}?", "Open it")

    def _draw(self) -> None:
        self._needs_drawing, self._drawn_at = False, self.now
        self._fit_window()
        for cache in (PICTURES, CARDS):
            cache.begin_frame(self.look.size)
        painter = Painter(self.look)
        lowest = max(place for place, scene in enumerate(self.scenes) if scene.covers)
        for scene in self.scenes[lowest:]:
            scene.make_current()
            scene.form.shows_focus = self.by_keyboard and scene is self.scene
            painter.words.clear()
            scene.paint(painter)
        self.notices.paint(painter)
        self.words = painter.words
        self.window.show(painter.strokes)

    def close(self) -> None:
        self._remember_size()
        while self.scenes:
            self._close_top()
        self.easel.close()
        self.sounds.wait()
        self.window.close()
