"""Measuring, wrapping and drawing text."""

from functools import lru_cache

import pygame
from pygame import Surface

from schmear.ui.draw.cache import cached
from schmear.ui.draw.fonts import runs
from schmear.ui.draw.theme import Colour, Size, SizedFace


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(one if one.isprintable() else " " for one in text)


@lru_cache(maxsize=4096)
def width_of(text: str, kind: SizedFace) -> int:
    return sum(font.size(run)[0] for font, run in runs(printable(text), kind))


def line_height(kind: SizedFace) -> int:
    return round(kind.pixels * 1.28)


@cached
def line_picture(text: str, kind: SizedFace, colour: Colour) -> Surface:
    """One line, as tall as `line_height`, with its capitals in the middle whatever the face."""
    picture = Surface((max(width_of(text, kind), 1), line_height(kind)), pygame.SRCALPHA)
    left, baseline = 0, round(kind.pixels * 0.96)
    for font, run in runs(printable(text), kind):
        if wide := font.size(run)[0]:
            picture.blit(font.render(run, True, colour), (left, baseline - font.get_ascent()))
            left += wide
    return picture


def _longest_start(text: str, kind: SizedFace, width: int, ending: str = "") -> int:
    """How many letters fit, by bisection."""
    fits, too_many = 0, min(len(text), max(width, 0)) + 1
    while too_many - fits > 1:
        middle = (fits + too_many) // 2
        if width_of(text[:middle] + ending, kind) <= width:
            fits = middle
        else:
            too_many = middle
    return fits


def shortened(text: str, kind: SizedFace, width: int) -> str:
    if width_of(text, kind) <= width:
        return text
    return text[: _longest_start(text, kind, width, "…")].rstrip() + "…"


def fitted(text: str, kind: SizedFace, width: int, least: float = 0.62) -> tuple[str, SizedFace]:
    """One line that fits: made smaller, down to a share of its size, and only then cut short."""
    floor = round(kind.pixels * least)
    while kind.pixels > floor and (wide := width_of(text, kind)) > width:
        kind = SizedFace(kind.face, max(floor, min(kind.pixels - 1, kind.pixels * width // wide + 1)))
    return shortened(text, kind, width), kind


@lru_cache(maxsize=1024)
def wrapped(text: str, kind: SizedFace, width: int) -> tuple[str, ...]:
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
def evenly_wrapped(text: str, kind: SizedFace, width: int) -> tuple[str, ...]:
    """As many lines as `wrapped` gives, but with no word left alone on the last."""
    lines = wrapped(text, kind, width)
    narrower = wrapped(text, kind, min(width_of(text, kind) // len(lines) + 3 * kind.pixels, width))
    return narrower if len(narrower) == len(lines) else lines


def fitted_lines(text: str, kind: SizedFace, room: Size) -> tuple[tuple[str, ...], SizedFace]:
    """Evenly wrapped, and made as much smaller as it must be."""
    while len(lines := evenly_wrapped(text, kind, room[0])) * line_height(kind) > room[1] and kind.pixels > 1:
        kind = kind._replace(pixels=kind.pixels - 1)
    return lines, kind
