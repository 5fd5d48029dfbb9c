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
        """It holds as many bytes as so many windowfuls."""
        self._screens = screens
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._lock = threading.Lock()
        self._used = 0
        self._limit = 0
        self.suit_window((0, 0))

    def suit_window(self, size: tuple[int, int]) -> None:
        self._limit = int(self._screens * 4 * max(size[0] * size[1], 1920 * 1080))

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            if key in self._pictures:
                self._pictures.move_to_end(key)
            return self._pictures.get(key)

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            if key not in self._pictures:
                self._pictures[key] = picture
                self._used += _bytes_of(picture)
            kept = self._pictures[key]
            while self._used > self._limit and len(self._pictures) > 1:
                self._used -= _bytes_of(self._pictures.popitem(last=False)[1])
            return kept


PICTURES = PictureCache(screens=1.3)


def cached(make: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Equal arguments give the very same picture, which is how the painter sees that nothing changed."""

    @wraps(make)
    def lookup(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Surface:
        key = (make, arguments, *named.items())
        found = PICTURES.get(key)
        return PICTURES.keep(key, make(*arguments, **named)) if found is None else found

    return lookup
