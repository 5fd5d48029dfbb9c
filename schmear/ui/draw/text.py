"""Measuring, wrapping and drawing text."""

from functools import cache, lru_cache
from io import BytesIO

import pygame
from pygame import Surface

from schmear.ui.draw.bundled import package_file
from schmear.ui.draw.cache import cached
from schmear.ui.theme import Colour, Face, Type


def font_place(face: Face) -> tuple[str, str, str]:
    package = "font_source_serif_pro" if face is Face.SERIF else "font_source_sans_pro"
    return package, "files", f"{face.value}.ttf"


@cache
def _font_file(face: Face) -> bytes:
    return package_file(*font_place(face)).read_bytes()


@lru_cache(maxsize=48)
def _font(kind: Type) -> pygame.font.Font:
    pygame.font.init()
    # From memory, because the font library cannot open a path with non-Latin letters on Windows.
    return pygame.font.Font(BytesIO(_font_file(kind.face)), max(kind.pixels, 1))


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(one if one.isprintable() else " " for one in text)


@lru_cache(maxsize=4096)
def width_of(text: str, kind: Type) -> int:
    return _font(kind).size(printable(text))[0]


def line_height(kind: Type) -> int:
    return round(kind.pixels * 1.28)


@cached
def line_picture(text: str, kind: Type, colour: Colour) -> Surface:
    """One line, as tall as `line_height`, with its capitals in the middle whatever the face."""
    font = _font(kind)
    picture = Surface((max(width_of(text, kind), 1), line_height(kind)), pygame.SRCALPHA)
    if width_of(text, kind):
        top = round(kind.pixels * 0.96) - font.get_ascent()
        picture.blit(font.render(printable(text), True, colour), (0, top))
    return picture


def _longest_start(text: str, kind: Type, width: int, ending: str = "") -> int:
    """How many letters fit, by bisection."""
    fits, too_many = 0, min(len(text), max(width, 0)) + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        if width_of(text[:middle] + ending, kind) <= width:
            fits = middle
        else:
            too_many = middle
    return fits


def shortened(text: str, kind: Type, width: int) -> str:
    if width_of(text, kind) <= width:
        return text
    return text[: _longest_start(text, kind, width, "…")].rstrip() + "…"


def fitted(text: str, kind: Type, width: int, least: float = 0.62) -> tuple[str, Type]:
    """One line that fits: made smaller, down to a share of its size, and only then cut short."""
    floor = round(kind.pixels * least)
    while kind.pixels > floor and (wide := width_of(text, kind)) > width:
        kind = Type(kind.face, max(floor, min(kind.pixels - 1, kind.pixels * width // wide + 1)))
    return shortened(text, kind, width), kind


@lru_cache(maxsize=1024)
def wrapped(text: str, kind: Type, width: int) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            longer = f"{line} {word}" if line else word
            if width_of(longer, kind) <= width:
                line = longer
                continue
            if line:
                lines.append(line)
            line = word
            while len(line) > 1 and width_of(line, kind) > width:
                cut = max(1, _longest_start(line, kind, width))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


@lru_cache(maxsize=16)
def evenly_wrapped(text: str, kind: Type, width: int) -> tuple[str, ...]:
    """As many lines as `wrapped` gives, but with no word left alone on the last."""
    lines = wrapped(text, kind, width)
    narrower = wrapped(text, kind, min(width_of(text, kind) // len(lines) + 3 * kind.pixels, width))
    return narrower if len(narrower) == len(lines) else lines
