"""Sending only the changed patches to the screen, which SDL can do and pygame's Window cannot."""

import ctypes
import sys
from collections.abc import Sequence
from functools import cache

import pygame
from pygame import Rect


@cache
def _sdl() -> ctypes.CDLL | None:
    """The copy that pygame has loaded. Outside Windows it is found through a module that links to it."""
    try:
        library = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
        library.SDL_GetWindowFromID.restype = ctypes.c_void_p
        library.SDL_UpdateWindowSurfaceRects.argtypes = (ctypes.c_void_p, ctypes.c_void_p, ctypes.c_int)
    except (OSError, AttributeError):
        return None
    return library


def present(window: pygame.Window, patches: Sequence[Rect]) -> None:
    sides = (ctypes.c_int * (4 * len(patches)))(*(side for patch in patches for side in patch))
    sdl = _sdl()
    handle = sdl and sdl.SDL_GetWindowFromID(window.id)
    if not (sdl and handle and sdl.SDL_UpdateWindowSurfaceRects(handle, sides, len(patches)) == 0):
        window.flip()
