"""Pictures of the cast."""

import pygame
from pygame import Surface

from schmear.paths import asset_path
from schmear.players.cast import Mood
from schmear.ui.draw import shapes
from schmear.ui.draw.cache import cached

_CLOSE_UP_BELOW = 72  # pixels: a small portrait gives up its edges, so that the face can be read
_CLOSE_UP = 1.14


@cached
def portrait(key: str, mood: Mood, side: int, radius: int | None = None) -> Surface:
    """Round, or square with corners of this radius. Lengths are in pixels."""
    margin = round(side * (_CLOSE_UP - 1) / 2) if side < _CLOSE_UP_BELOW else 0
    source = asset_path("portraits", f"{key}-{mood}.svg").read_text(encoding="utf-8")
    whole = shapes.svg_file_picture(source, (side + 2 * margin, side + 2 * margin))
    picture = whole.subsurface(margin, margin * 2 // 3, side, side).copy()
    corner = side / 2 if radius is None else radius
    outline = shapes.svg_picture(
        (side, side), f'<rect width="{side}" height="{side}" rx="{corner}" fill="#fff"/>'
    )
    picture.blit(outline, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
