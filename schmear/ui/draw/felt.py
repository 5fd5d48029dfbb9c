"""The cloth: lit from above, darker towards the edges, with a fine nap."""

from functools import lru_cache
from random import Random

import pygame
from pygame import Surface

from schmear.ui.draw.theme import FELTS, Size

_LIGHT_MAP = 33
_NAP_TILE = 192
_NAP_DEPTH = 9


@lru_cache(maxsize=1)
def felt(name: str, size: Size) -> Surface:
    light = Surface((_LIGHT_MAP, _LIGHT_MAP), depth=32)
    for x in range(_LIGHT_MAP):
        for y in range(_LIGHT_MAP):
            across, down = 2 * x / (_LIGHT_MAP - 1) - 1, 2 * y / (_LIGHT_MAP - 1) - 1.02
            brightness = 0.36 + 0.66 / (1 + 0.8 * (across**2 + down**2)) ** 1.7
            light.set_at((x, y), [round(channel * brightness) for channel in FELTS[name]])
    cloth = pygame.transform.smoothscale(light, size)
    nap = _nap()
    for x in range(0, size[0], _NAP_TILE):
        for y in range(0, size[1], _NAP_TILE):
            cloth.blit(nap, (x, y), special_flags=pygame.BLEND_RGB_SUB)
    return cloth


def _nap() -> Surface:
    grain = pygame.image.frombytes(Random(0).randbytes(_NAP_TILE**2), (_NAP_TILE, _NAP_TILE), "P")
    grain.set_palette([(level * _NAP_DEPTH // 256,) * 3 for level in range(256)])
    return grain.convert(Surface((1, 1), depth=32))
