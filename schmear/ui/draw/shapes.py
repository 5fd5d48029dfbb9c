"""Smooth shapes. They are drawn through SVG, because pygame's own corners are jagged."""

from io import BytesIO

import pygame
from pygame import Surface

from schmear.core.cards import Suit
from schmear.paths import asset_path
from schmear.ui.draw.bundled import icon_source
from schmear.ui.draw.cache import cached
from schmear.ui.draw.theme import Colour, Size


def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def svg_paint(attribute: str, colour: Colour | None) -> str:
    """The "fill" or "stroke" attributes for a colour that may be see-through."""
    if colour is None:
        return f'{attribute}="none"'
    return f'{attribute}="{hex_of(colour)}" {attribute}-opacity="{(*colour, 255)[3] / 255:.3f}"'


def svg_picture(size: Size, body: str) -> Surface:
    """SVG elements, whose coordinates are pixels. Not cached."""
    width, height = max(size[0], 1), max(size[1], 1)
    source = f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">{body}</svg>'
    return _in_window_order(pygame.image.load(BytesIO(source.encode()), "shape.svg"))


def svg_file_picture(source: str, size: Size) -> Surface:
    """A whole SVG document, scaled to fit. Not cached."""
    return _in_window_order(pygame.image.load_sized_svg(BytesIO(source.encode()), size))


def _in_window_order(picture: Surface) -> Surface:
    # With its channels in the window's order, a picture is blitted several times faster.
    return picture.convert(Surface((1, 1), pygame.SRCALPHA))


def _stretched(small: Surface, size: Size) -> Surface:
    """Keeps the corners of a picture, and repeats its middle row and column to reach the size."""

    def spans(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half = have // 2
        rest = have - half - 1
        return [(0, half, 0, half), (half, 1, half, want - have + 1), (half + 1, rest, want - rest, rest)]

    picture = Surface(size, pygame.SRCALPHA)
    for left, width, new_left, new_width in spans(small.get_width(), size[0]):
        for top, height, new_top, new_height in spans(small.get_height(), size[1]):
            if width and height:
                place = picture.subsurface(new_left, new_top, new_width, new_height)
                pygame.transform.scale(small.subsurface(left, top, width, height), place.size, place)
    return picture


@cached
def rounded(
    size: Size, radius: int, fill: Colour | None, edge: Colour | None = None, line: int = 1
) -> Surface:
    size = (max(size[0], 1), max(size[1], 1))
    radius = min(radius, size[0] // 2, size[1] // 2)
    width, height = (min(side, 2 * max(radius, line) + 3) for side in size)
    inset = line / 2 if edge else 0
    body = (
        f'<rect x="{inset}" y="{inset}" width="{width - 2 * inset}" height="{height - 2 * inset}" '
        f'rx="{max(radius - inset, 0)}" {svg_paint("fill", fill)} {svg_paint("stroke", edge)} '
        f'stroke-width="{line}"/>'
    )
    return _stretched(svg_picture((width, height), body), size)


@cached
def glow(size: Size, radius: int, spread: int, colour: Colour) -> Surface:
    """A soft-edged box, `spread` larger on every side than `size`. In black, it is a shadow."""
    width, height = (min(side, 2 * (radius + spread) + 3) for side in size)
    small = Surface((width + 2 * spread, height + 2 * spread), pygame.SRCALPHA)
    small.fill((*colour[:3], 0))
    pygame.draw.rect(small, colour, (spread, spread, width, height), border_radius=radius)
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(spread // 2, 1))
    return _stretched(small, (size[0] + 2 * spread, size[1] + 2 * spread))


@cached
def icon(name: str, side: int, colour: Colour) -> Surface:
    """A Lucide icon."""
    return svg_file_picture(icon_source(name).replace("currentColor", hex_of(colour)), (side, side))


@cached
def suit_sign(suit: Suit, side: int, colour: Colour) -> Surface:
    source = asset_path("suits", f"{suit}.svg").read_text(encoding="utf-8")
    return svg_file_picture(source.replace("#000000", hex_of(colour)), (side, side))
