"""The cloth: lit from above, darker towards the edges, with a fine nap."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from schmear.ui.draw.theme import FELTS, Size

_LIGHT_MAP = 33
_FULL_LIGHT = 245  # the level at which the cloth has its own colour
_NAP_TILE = 192
_NAP_DEPTH = 18  # in levels


@lru_cache(maxsize=1)
def felt(name: str, size: Size) -> Surface:
    """A byte for each pixel, which is its level of light: a quarter of the memory of a picture in colour."""
    wide, high = -(-size[0] // 4), size[1]
    light = pygame.transform.smoothscale(_light_map(), (wide, high // 4))
    levels = pygame.image.frombytes(pygame.image.tobytes(light, "RGB")[::3], light.size, "P")
    cloth = pygame.transform.scale(levels, (4 * wide, high))
    # Arithmetic is done on channels, so four levels at a time are taken for one pixel.
    in_fours = pygame.image.frombuffer(cloth.get_buffer(), (wide, high), "RGBA")  # type: ignore[arg-type]
    grain = Random(0).randbytes(_NAP_TILE**2).translate(bytes(n * _NAP_DEPTH // 256 for n in range(256)))
    nap = pygame.image.frombytes(grain, (_NAP_TILE // 4, _NAP_TILE), "RGBA")
    for x in range(0, wide, nap.width):
        for y in range(0, high, nap.height):
            in_fours.blit(nap, (x, y), special_flags=pygame.BLEND_RGBA_SUB)
    cloth.set_palette(
        [[min(part * level // _FULL_LIGHT, 255) for part in FELTS[name]] for level in range(256)]
    )
    return cloth


def _light_map() -> Surface:
    steps = [2 * step / (_LIGHT_MAP - 1) - 1 for step in range(_LIGHT_MAP)]
    light = (0.36 + 0.66 / (1 + 0.8 * (x**2 + (y - 0.02) ** 2)) ** 1.7 for y in steps for x in steps)
    greys = b"".join(bytes([round(_FULL_LIGHT * share)]) * 4 for share in light)
    return pygame.image.frombytes(greys, (_LIGHT_MAP, _LIGHT_MAP), "RGBA")
