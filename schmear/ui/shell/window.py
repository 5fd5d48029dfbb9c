"""The operating system's window, and the showing of frames in it."""

import os
import sys

import pygame
from pygame import Event, Rect, Surface

from schmear.paths import asset_path
from schmear.ui.draw.painter import Stroke, damage, repaint
from schmear.ui.draw.theme import SMALLEST_WINDOW, Size
from schmear.ui.shell.present import present

_SHARE_OF_SCREEN = 0.84
_FRAME_ROOM = (16, 96)  # for the title bar and the task bar
_BLIND_DRIVERS = ("offscreen", "dummy")


class NoDisplay(Exception):
    """There is no screen to open a window on."""


def opening_size(remembered: Size | None, screen: Size) -> Size:
    high = int(screen[1] * _SHARE_OF_SCREEN)
    wanted = remembered or (min(int(screen[0] * _SHARE_OF_SCREEN), high * 8 // 5), high)
    # Only a window with no frame can have been the size of the screen.
    most = screen if remembered == screen else (screen[0] - _FRAME_ROOM[0], screen[1] - _FRAME_ROOM[1])
    return max(min(wanted[0], most[0]), SMALLEST_WINDOW[0]), max(min(wanted[1], most[1]), SMALLEST_WINDOW[1])


def _fills(size: Size, screens: list[Size]) -> bool:
    return any(size[0] == wide and high - _FRAME_ROOM[1] < size[1] <= high for wide, high in screens)


def _start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(str(error)) from None
    if pygame.display.get_driver() == "x11":  # which SDL prefers on a Wayland desktop too
        # Frames are drawn in software; sending them through OpenGL can cost 90 MB and gains nothing.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    # With no screen, SDL falls back to a driver that shows nothing, and the game would seem to hang.
    if pygame.display.get_driver() in _BLIND_DRIVERS and not os.environ.get("SDL_VIDEODRIVER"):
        raise NoDisplay("no screen was found")


class Window:
    def __init__(self, remembered: Size | None, maximised: bool) -> None:
        _start_video()
        size = opening_size(remembered, pygame.display.get_desktop_sizes()[0])
        # A Mac's window waits to be shown until it is known whether VoiceOver must be attached to it first.
        self.native = pygame.Window(
            "Schmear",
            size,
            resizable=True,
            maximized=maximised,
            allow_high_dpi=True,
            hidden=sys.platform == "darwin",
        )
        self.native.minimum_size = SMALLEST_WINDOW
        self.native.set_icon(pygame.image.load(asset_path("icon", "schmear.png")))
        self.full_screen = False
        self._maximised = maximised
        self._maximised_size: Size | None = None
        self._shown: list[Stroke] = []
        self._field: Rect | None = Rect()  # where text is being typed

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    def is_maximised(self) -> bool:
        """Ask once the size has settled."""
        if self._maximised:
            self._maximised_size = self.native.size
        if sys.platform == "darwin" and _fills(self.native.size, pygame.display.get_desktop_sizes()):
            return True  # by the green button, of which SDL says nothing
        # SDL calls a window restored when it comes back from the task bar, though it is as large as it was.
        return self.native.size == self._maximised_size

    def set_full_screen(self, wanted: bool) -> None:
        if wanted and not self.full_screen:
            self._maximised = self.is_maximised()
            self.native.set_fullscreen(desktop=True)
        elif self.full_screen and not wanted:
            self.native.set_windowed()
            if self._maximised:
                self.native.maximize()  # which SDL has undone
        self.full_screen = wanted

    def note(self, event: Event) -> None:
        """Follows what the desktop does to the window."""
        if event.type in (pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED) and not self.full_screen:
            self._maximised = event.type == pygame.WINDOWMAXIMIZED
        self.forget()

    def in_pixels(self, event: Event) -> Event:
        """On a high-resolution screen the pointer is reported in points, which are larger than pixels."""
        if "pos" in event.dict:
            ratio = self.surface.width / max(self.native.size[0], 1)
            event.pos = (round(event.pos[0] * ratio), round(event.pos[1] * ratio))
        return event

    def type_in(self, field: Rect | None) -> None:
        """An input method is on only in a field. Elsewhere it would swallow the shortcuts."""
        if field == self._field:
            return
        self._field = field
        if field is not None:
            ratio = self.native.size[0] / self.surface.width
            pygame.key.set_text_input_rect([round(side * ratio) for side in field])
            pygame.key.start_text_input()
        elif (
            sys.platform != "darwin"
        ):  # where it swallows nothing, and cannot be off while keys tell their text
            pygame.key.stop_text_input()
            # Keys must still tell what they typed, and this is pygame's only way to turn that back on.
            pygame.event.set_allowed(None)
            pygame.event.set_blocked(pygame.SYSWMEVENT)

    def focus_gained(self) -> None:
        """SDL turns the input method on again whenever the window gets the keyboard back."""
        field, self._field = self._field, Rect()
        self.type_in(field)

    def forget(self) -> None:
        """The next frame is drawn whole."""
        self._shown = []

    def show(self, strokes: list[Stroke]) -> None:
        surface = self.surface
        patches: list[Rect] = damage(self._shown, strokes) if self._shown else [surface.get_rect()]
        self._shown = strokes
        if patches:
            repaint(surface, strokes, patches)
            present(self.native, patches)

    def close(self) -> None:
        self.native.destroy()
