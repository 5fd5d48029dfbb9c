"""The loop: each frame hands out the events, moves time on, and draws if anything has changed."""

import gc
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Event

from schmear.storage.typed.challenge_text import holds_challenge
from schmear.ui.draw.cache import PICTURES
from schmear.ui.draw.card_art import CARDS
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import COMMAND, MAC, Binding, Bindings, dispatch
from schmear.ui.shell.click_guard import ClickGuard
from schmear.ui.shell.dialog import Answer, Question, show_message
from schmear.ui.shell.gestures import Gestures
from schmear.ui.shell.reader.presence import Presence
from schmear.ui.shell.screen import Screen
from schmear.ui.widgets import Emphasis, clipboard, keys

_FRAME = 1 / 60
_DOZING_FRAME = 1 / 25
_DOZE_AFTER = 1.5
_LONGEST_STEP = 0.1  # after a stall, animations go on from where they were
_REMEMBER_SIZE_AFTER = 0.5
_SLOW_DISK = "The disk is not answering."
_LOST_BY_QUITTING = "If you quit now, what is not saved will be lost."
_RESHAPED = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSIZECHANGED)
_THIS_LIST = ("Cmd+K" if MAC else "F1, Ctrl+K", "This list")  # a Mac keeps the F keys for itself


class Loop:
    BINDINGS: Bindings = (
        Binding(pygame.K_TAB, None, ("Tab, arrows", "Move between controls")),
        Binding(keys.PRESS, None, ("Enter, Space", "Press one")),
        Binding(pygame.K_ESCAPE, None, ("Esc", "Go back, or pause the game")),
        Binding((pygame.K_PAGEUP, pygame.K_PAGEDOWN), None, ("Page Up, Down", "Scroll")),
        Binding(
            pygame.K_v,
            lambda loop: loop._paste(),
            (f"{COMMAND}+V", "Open what you have copied"),
            command=True,
        ),
        Binding(pygame.K_F11, None, ("Option+Enter" if MAC else "F11, Alt+Enter", "Full screen")),
        Binding(pygame.K_F1, lambda loop: loop.app.routes.key_list(toggle=True), _THIS_LIST),
        Binding(pygame.K_k, lambda loop: loop.app.routes.key_list(toggle=True), _THIS_LIST, command=True),
    )

    def __init__(self, app: App) -> None:
        self.app = app
        self._gestures = Gestures()
        self._presence: Presence | None = None  # of a screen reader, while one is looked for
        self._launching = True
        self._drawn_at = 0.0
        self._resized_at: float | None = None
        self._clicks = ClickGuard()
        self._warning: Screen | None = None  # the last question about what would be lost

    def run(self, on_fault: Callable[[Exception], None]) -> None:
        last = time.perf_counter()
        while self.app.running:
            began = time.perf_counter()
            try:
                self.frame(min(began - last, _LONGEST_STEP))
            except Exception as fault:
                on_fault(fault)
            if self._launching:
                self._launched()
            last = began
            length = _DOZING_FRAME if self.app.now - self._drawn_at > _DOZE_AFTER else _FRAME
            time.sleep(max(began + length - time.perf_counter(), 0.001))
        self._remember_size()

    def _launched(self) -> None:
        """Starts what would have held up the first frame."""
        self._launching = False
        gc.freeze()  # so that no later frame waits while the modules are searched for garbage
        gc.enable()
        self.app.store.release_writes()
        self._presence = Presence()

    def frame(self, seconds: float) -> None:
        self.app.now += seconds
        events = pygame.event.get()
        self._fit_window()
        for event in events:
            self._gestures.note(self.app.window.in_pixels(event), self.app.now, self.app.metrics.scale)
            self._handle(event)
        for event in self._gestures.repeats(self.app.now):
            self._handle(event)
        self.app.scene.make_current()
        self.app.scene.form.update(seconds)
        self.app.scene.update(seconds)
        if self.app.notices.update(seconds, self.app.store.trouble):
            self.app.redraw()
        if news := self.app.store.take_notices():
            show_message(self.app, "About your saved files", "\n\n".join(news))
        if drawn := self.app.needs_drawing:
            self._draw()
        if self.app.reader:
            self.app.reader.update(events, drawn)
        elif self._presence and (
            self.app.preferences.screen_reader or self._presence.found(events, self.app.now)
        ):
            self._presence = None
            self.app.routes.screen_reader()

    def _fit_window(self) -> None:
        metrics = Metrics(self.app.window.surface.size, self.app.preferences.text_size)
        if metrics != self.app.metrics:
            self.app.metrics = metrics
            self.app.window.forget()
            self.app.redraw()
        elif self._resized_at is not None and self.app.now - self._resized_at > _REMEMBER_SIZE_AFTER:
            self._remember_size()

    def _remember_size(self) -> None:
        if self._resized_at is not None and not self.app.window.full_screen:
            self.app.store.set_preferences(maximised=self.app.window.is_maximised())
            if not self.app.preferences.maximised:
                self.app.store.set_preferences(window_size=self.app.window.native.size)
        self._resized_at = None

    def _handle(self, event: Event) -> None:
        self.app.redraw()
        self.app.scene.make_current()
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self._quit()
        elif event.type == pygame.WINDOWEXPOSED:
            self.app.window.forget()
        elif event.type in _RESHAPED:
            self.app.window.note(event)
            self._resized_at = self.app.now
        elif event.type == pygame.DROPFILE:
            self._unless_lost(partial(self.app.routes.file, Path(event.file)), "Open this file?", "Open it")
        elif event.type == pygame.DROPTEXT:
            self._receive_text(event.text, "The dropped text")
        elif event.type == pygame.KEYDOWN:
            self._key_down(event)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self.app.by_keyboard = False
            if self._clicks.is_meant(event, self.app.scene, self.app.now):
                self.app.scene.handle(event)
        else:
            if event.type == pygame.WINDOWFOCUSGAINED:
                self.app.window.focus_gained()
            self.app.scene.handle(event)

    def _key_down(self, event: Event) -> None:
        focus = self.app.scene.form.focus
        if keys.toggles_full_screen(event):
            self.app.set_preferences(full_screen=not self.app.preferences.full_screen)
        elif key := keys.understood(event, editing=focus is not None and focus.edits_text):
            self.app.by_keyboard = True
            if not dispatch(self.BINDINGS, self, key):
                self.app.scene.handle(key)

    def _paste(self) -> None:
        focus, text = self.app.scene.form.focus, clipboard.pasted()
        to_field = Event(pygame.KEYDOWN, key=pygame.K_v, mod=pygame.KMOD_CTRL)
        if holds_challenge(text) or not (focus and focus.key_down(to_field)):
            self._receive_text(text, "The pasted text")

    def _receive_text(self, text: str, name: str) -> None:
        if holds_challenge(text):
            self._unless_lost(
                partial(self.app.routes.challenge_received, text), "Open this challenge?", "Open it"
            )
        else:
            content = text.encode(errors="replace")
            self._unless_lost(
                lambda: self.app.scene.receive(content, name), f"Open {name.lower()}?", "Open it"
            )

    def _draw(self) -> None:
        self.app.needs_drawing, self._drawn_at = False, self.app.now
        self._fit_window()
        for cache in (PICTURES, CARDS):
            cache.fit(self.app.metrics.size)
        painter = Painter(self.app.metrics)
        lowest = max(place for place, scene in enumerate(self.app.scenes) if scene.covers)
        for scene in self.app.scenes[lowest:]:
            scene.make_current()
            scene.form.shows_focus = self.app.by_keyboard and scene is self.app.scene
            painter.words.clear()
            scene.paint(painter)
        self.app.notices.paint(painter)
        self.app.words = painter.words
        self.app.window.show(painter.strokes)
        focus = self.app.scene.form.focus
        self.app.window.type_in(focus.rect if focus and focus.edits_text else None)

    def _quit(self) -> None:
        """Asks first, if anything would be lost."""
        failure = (
            "" if self.app.store.flush() else f"{self.app.store.trouble or _SLOW_DISK} {_LOST_BY_QUITTING}"
        )
        self._unless_lost(self.app.stop, "Quit without saving?", "Quit anyway", failure)

    def _unless_lost(self, action: Callable[[], object], title: str, label: str, failure: str = "") -> None:
        if self.app.scene is self._warning:
            self.app.pop()
        if losses := [loss for loss in (failure, *(scene.unsaved() for scene in self.app.scenes)) if loss]:
            answers = [Answer(label, action, Emphasis.DANGER), Answer("Stay", kind=Emphasis.PRIMARY)]
            self._warning = Question(self.app, title, "\n\n".join(losses), answers)
            self.app.push(self._warning)
        else:
            action()
