"""Keys that mean the same on every screen."""

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
PRESS = (*ENTER, pygame.K_SPACE)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
# Enter is left out, so that holding it down cannot play a whole hand.
REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)

_KEYPAD = (
    pygame.K_KP0, pygame.K_KP1, pygame.K_KP2, pygame.K_KP3, pygame.K_KP4,
    pygame.K_KP5, pygame.K_KP6, pygame.K_KP7, pygame.K_KP8, pygame.K_KP9,
)  # fmt: skip


def with_command(event: Event) -> bool:
    """Ctrl, or the Mac's Command key. AltGr, which types letters, arrives as Ctrl and Alt together."""
    return bool(event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not event.mod & pygame.KMOD_ALT


def with_shift(event: Event) -> bool:
    return bool(event.mod & pygame.KMOD_SHIFT)


def digit_of(event: Event) -> int | None:
    typed = getattr(event, "unicode", "")
    if len(typed) == 1 and typed in "0123456789":
        return int(typed)
    if pygame.K_0 <= event.key <= pygame.K_9:
        return int(event.key - pygame.K_0)
    return _KEYPAD.index(event.key) if event.key in _KEYPAD else None
