"""The short cuts that make drawing quick must not change what is drawn."""

from random import Random
from zipfile import ZipFile

import pygame
import pytest
from pygame import Rect, Surface

from schmear.ui.draw import bundled, shapes
from schmear.ui.draw.cache import PictureCache
from schmear.ui.draw.painter import Painter, damage, repaint
from schmear.ui.draw.theme import Metrics

SIZE = (1100, 600)
FILL, EDGE = (255, 255, 0, 90), (0, 0, 255)


def pixels(strokes, on=None, patches=None):
    surface = on or Surface(SIZE)
    repaint(surface, strokes, [surface.get_rect()] if patches is None else patches)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("size", [(1003, 431), (1003, 30), (40, 431), (431, 144)])
def test_a_box_made_of_bands_is_the_same_as_a_whole_one(size):
    banded, whole = Painter(Metrics(SIZE)), Painter(Metrics(SIZE))
    banded.box(Rect((7, 9), size), FILL, 20, EDGE, 2)
    whole.picture(shapes.rounded(size, 20, FILL, EDGE, 2), (7, 9))
    assert pixels(banded.strokes) == pixels(whole.strokes)


def test_patching_a_frame_gives_the_same_as_drawing_it_whole():
    rng, screen, before = Random(0), Surface(SIZE), []
    boxes = [(Rect(rng.randrange(300), rng.randrange(300), 120, 90), (n * 25, 99, 0, 150)) for n in range(9)]
    for _ in range(25):
        painter = Painter(Metrics(SIZE))
        painter.shade(painter.clip, 0)
        boxes.insert(rng.randrange(9), boxes.pop(rng.randrange(9)))
        for rect, fill in [*boxes[: rng.randint(7, 9)], *boxes[: rng.randrange(2)]]:
            painter.box(rect, fill)
        assert pixels(painter.strokes, screen, damage(before, painter.strokes)) == pixels(painter.strokes)
        before = painter.strokes


def test_a_picture_in_use_is_found_however_many_have_come_since():
    cache = PictureCache(screens=0.01)
    shown = cache.keep("shown", Surface((20, 20)))
    cache.keep("dropped", Surface((20, 20)))
    for number in range(100):
        cache.keep(number, Surface((20, 20), depth=32))
    assert cache.get("shown") is shown and cache.get("dropped") is None and cache.get(99)


def test_an_icon_is_the_one_of_that_very_name():
    with ZipFile(bundled.package_file("lucide", "lucide.zip")) as archive:
        for name in ("x", "check", "list", "play", "a-arrow-down"):
            assert bundled.icon_source(name) == archive.read(f"{name}.svg").decode()
    with pytest.raises(KeyError):
        bundled.icon_source("no-such")
