"""The sign of a seat. Its frame has its side's colour and shape, so that colour is never the only sign."""

import math
from functools import lru_cache

import pygame
from pygame import Surface

from schmear.players.cast import Mood
from schmear.storage.preferences import DEFAULT_NAME
from schmear.talk.table_names import UNKNOWN
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.cache import cached
from schmear.ui.draw.portraits import portrait
from schmear.ui.draw.theme import Colour

_UNKNOWN_COLOUR = (200, 204, 196)
_CORNERS = {2: 6, 3: 5, 6: 6, 7: 5, UNKNOWN: 8}


def side_colour(side_style: int) -> Colour:
    """A side's style is a team's number, counted from the person's, or UNKNOWN."""
    return _UNKNOWN_COLOUR if side_style == UNKNOWN else theme.TEAM_COLOURS[side_style]


def side_radius(side_style: int) -> float:
    """For a pill in the side's colour."""
    return 8 if side_style % 2 else 99


def _outline(side_style: int) -> str:
    """An SVG shape that fills a square of side 2 about the origin."""
    if side_style not in _CORNERS:
        return f'rect x="-1" y="-1" width="2" height="2" rx="{0.3 if side_style % 2 else 1}"'
    corners = _CORNERS[side_style]
    turns = (2 * math.pi * (corner + (side_style == UNKNOWN) / 2) / corners for corner in range(corners))
    drop = 0.1 * (corners % 2)
    points = " ".join(f"{1.05 * math.sin(turn):.3f},{drop - 1.05 * math.cos(turn):.3f}" for turn in turns)
    return f'polygon points="{points}"'


def _shape(side_style: int, side: int, share: float, paint: str) -> Surface:
    place = f"translate({side / 2} {side / 2}) scale({side * share / 2})"
    return shapes.svg_picture((side, side), f'<{_outline(side_style)} {paint} transform="{place}"/>')


def _frame(side_style: int, side: int) -> Surface:
    fill, edge = shapes.svg_paint("fill", side_colour(side_style)), shapes.svg_paint("stroke", theme.WELL)
    return _shape(side_style, side, 0.94, f'{fill} {edge} stroke-width=".06"')


# Kept apart from the other pictures, which would crowd out a face between one turn and the next.
@lru_cache(maxsize=32)
def framed_portrait(side_style: int, side: int, character: str, mood: Mood) -> Surface:
    picture, inner = _frame(side_style, side), 2 * round(0.42 * side) + side % 2
    face = portrait(character, mood, inner, 0).copy()
    face.blit(_shape(side_style, inner, 0.94, 'fill="#fff"'), special_flags=pygame.BLEND_RGBA_MULT)
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    return picture


@cached
def emblem(side_style: int, side: int, name: str) -> Surface:
    picture = _frame(side_style, side)
    face = text.line_picture(_initials(name), theme.SizedFace(theme.Face.SERIF, side * 6 // 13), theme.INK)
    if name == DEFAULT_NAME:  # which is nobody's name, and has no initial
        face = shapes.icon("user-round", side * 3 // 5, theme.INK)
    picture.blit(face, face.get_rect(center=picture.get_rect().center))
    return picture


@cached
def darkened(picture: Surface) -> Surface:
    dark = picture.copy()
    dark.fill((112, 124, 118), special_flags=pygame.BLEND_RGB_MULT)
    return dark


def _initials(name: str) -> str:
    """Two for the points of the compass between the four, which would otherwise look alike."""
    between = name[:5] in ("North", "South") and name[5:] in ("west", "east")
    return (name[:1] + name[5:6] * between).upper()
