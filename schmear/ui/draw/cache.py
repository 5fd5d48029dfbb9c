"""Keeps the pictures last used, up to a limit on their memory."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from typing import ParamSpec
from weakref import WeakValueDictionary

from pygame import Surface

_Arguments = ParamSpec("_Arguments")
_LEAST_PIXELS = 1280 * 800


class PictureCache:
    """Finds any picture that is still in use, and holds on to the smaller ones that were last."""

    def __init__(self, screens: float) -> None:
        """It holds as many bytes as so many windowfuls."""
        self._screens = screens
        self._in_use: WeakValueDictionary[Hashable, Surface] = WeakValueDictionary()
        self._recent: OrderedDict[Surface, int] = OrderedDict()  # with its bytes; the latest last
        self._lock = threading.Lock()
        self._used = 0
        self.fit((0, 0))

    def fit(self, window: tuple[int, int]) -> None:
        self._limit = int(self._screens * 4 * max(window[0] * window[1], _LEAST_PIXELS))

    def get(self, key: Hashable) -> Surface | None:
        with self._lock:
            picture = self._in_use.get(key)
            if picture is not None:
                self._hold(picture)
            return picture

    def keep(self, key: Hashable, picture: Surface) -> Surface:
        with self._lock:
            picture = self._in_use.setdefault(key, picture)
            self._hold(picture)
            return picture

    def _hold(self, picture: Surface) -> None:
        if picture in self._recent:
            self._recent.move_to_end(picture)
        # One large picture, which is usually a plain shape, would push out a hundred small ones.
        elif (size := picture.get_pitch() * picture.height) < self._limit // 6:
            self._recent[picture] = size
            self._used += size
            while self._used > self._limit:
                self._used -= self._recent.popitem(last=False)[1]


PICTURES = PictureCache(screens=0.4)


def cached(make: Callable[_Arguments, Surface]) -> Callable[_Arguments, Surface]:
    """Equal arguments give the very same picture, which is how the painter sees that nothing changed."""

    @wraps(make)
    def lookup(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> Surface:
        key = (make, arguments, *named.items())
        found = PICTURES.get(key)
        return PICTURES.keep(key, make(*arguments, **named)) if found is None else found

    return lookup
