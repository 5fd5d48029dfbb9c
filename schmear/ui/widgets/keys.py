"""Keys that mean the same on every screen and every keyboard."""

import sys

import pygame
from pygame import Event

ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)
PRESS = (*ENTER, pygame.K_SPACE)
ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
# Enter is left out, so that holding it down cannot play a whole hand.
REPEATING = (*ARROWS, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_TAB, pygame.K_PAGEUP, pygame.K_PAGEDOWN)

_COMMAND = pygame.KMOD_CTRL | pygame.KMOD_GUI
_CHORD = _COMMAND | pygame.KMOD_ALT | pygame.KMOD_MODE  # the last is AltGr
_EDITING = (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_HOME, pygame.K_END, pygame.K_BACKSPACE, pygame.K_DELETE)
_LAST_LATIN = 0x2AF
_WITHOUT_NUM_LOCK = {
    pygame.KSCAN_KP_7: pygame.K_HOME, pygame.KSCAN_KP_8: pygame.K_UP, pygame.KSCAN_KP_9: pygame.K_PAGEUP,
    pygame.KSCAN_KP_4: pygame.K_LEFT, pygame.KSCAN_KP_5: pygame.K_CLEAR, pygame.KSCAN_KP_6: pygame.K_RIGHT,
    pygame.KSCAN_KP_1: pygame.K_END, pygame.KSCAN_KP_2: pygame.K_DOWN, pygame.KSCAN_KP_3: pygame.K_PAGEDOWN,
    pygame.KSCAN_KP_0: pygame.K_INSERT, pygame.KSCAN_KP_PERIOD: pygame.K_DELETE,
}  # fmt: skip


def understood(event: Event, editing: bool) -> Event | None:
    """A key as the screens are given it, or None if it is held with a modifier that none of them expects.

    So a screen sees Ctrl or Command only with a letter, and Alt only while text is being edited.
    """
    key = _meaning(event)
    if event.mod & _CHORD:
        expected = (editing and key in _EDITING) or (with_command(event) and pygame.K_a <= key <= pygame.K_z)
    else:
        expected = not (with_shift(event) and key in PRESS)
    return Event(pygame.KEYDOWN, key=key, mod=event.mod) if expected else None


def _meaning(event: Event) -> int:
    """The key of what was typed; for a letter of another alphabet, the Latin letter printed beside it."""
    key: int = event.key
    typed, place = getattr(event, "unicode", ""), getattr(event, "scancode", 0)
    if place in _WITHOUT_NUM_LOCK and not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
        return _WITHOUT_NUM_LOCK[place]
    if len(typed) == 1 and typed.isprintable() and not event.mod & _CHORD:
        key = pygame.K_0 + int(typed) if typed.isdecimal() else ord(typed.lower()[0])
    if _LAST_LATIN < key <= sys.maxunicode and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return key


def with_command(event: Event) -> bool:
    """Ctrl, or the Mac's Command key. AltGr, which types letters, arrives as Ctrl and Alt together."""
    return bool(event.mod & _COMMAND) and not event.mod & pygame.KMOD_ALT


def with_shift(event: Event) -> bool:
    return bool(event.mod & pygame.KMOD_SHIFT)


def digit_of(event: Event) -> int | None:
    return int(event.key - pygame.K_0) if pygame.K_0 <= event.key <= pygame.K_9 else None


def toggles_full_screen(event: Event) -> bool:
    """F11 or Alt+Enter."""
    return bool(event.mod & pygame.KMOD_ALT if event.key in ENTER else event.key == pygame.K_F11)


def asks_for_reading(event: Event) -> bool:
    """F2, or Command+R."""
    return _meaning(event) == (pygame.K_r if with_command(event) else pygame.K_F2)
