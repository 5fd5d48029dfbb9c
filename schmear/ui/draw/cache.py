"""Keeps the pictures last used, up to a limit on their memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec

from pygame import Surface

_Arguments = ParamSpec("_Arguments")


def _bytes_of(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height()


class PictureCache:
    def __init__(self, screens: float) -> None:
        """It holds as many bytes as so many windowfuls, or more if a single frame needs more."""
        self._screens = screens
        self._pictures: OrderedDict[Hashable, tuple[Surface, int]] = (
            OrderedDict()
        )  # with the frame last used in
        self._lock = threading.Lock()
        self._frame = self._used = self._limit = 0
        self.begin_frame((0, 0))

    def begin_frame(self, window: tuple[int, int]) -> None:
        self._frame += 1
        self._limit = int(self._screens * 4 * max(window[0] * window[1], 1920 * 1080))

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            found = self._pictures.pop(key, None)
            if found is None:
                return None
            self._pictures[key] = (found[0], self._frame)
            return found[0]

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = (picture, self._frame)
                self._used += _bytes_of(picture)
            while self._used > self._limit and next(iter(self._pictures.values()))[1] < self._frame - 1:
                self._used -= _bytes_of(self._pictures.popitem(last=False)[1][0])
            return picture


PICTURES = PictureCache(screens=0.6)


def cached(make: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Equal arguments give the very same picture, which is how the painter sees that nothing changed."""

    @wraps(make)
    def lookup(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Surface:
        key = (make, arguments, *named.items())
        found = PICTURES.get(key)
        return PICTURES.keep(key, make(*arguments, **named)) if found is None else found

    return lookup
