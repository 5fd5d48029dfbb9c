"""A frame is a list of pictures and places. Comparing two lists tells which pixels need drawing again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import pygame
from pygame import Rect, Surface

from schmear.ui.draw import shapes, text
from schmear.ui.theme import Colour, Look, Point, Style, Type

Align = Literal["start", "centre", "end"]

_MOST_PATCHES = 16


class Stroke(NamedTuple):
    paint: Surface | Colour  # a colour darkens what is under it
    at: Point
    area: tuple[int, int, int, int]  # the pixels that it may touch
    alpha: int


def aligned(align: Align, room: int, length: int) -> int:
    return {"start": 0, "centre": (room - length) // 2, "end": room - length}[align]


class Painter:
    """Collects a frame. Give it cached pictures: a new one counts as a change. Radii are in design units."""

    def __init__(self, look: Look) -> None:
        self.look = look
        self.clip = Rect((0, 0), look.size)
        self.strokes: list[Stroke] = []
        self.words: list[str] = []  # all the text in sight, for whoever drives the window

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before, self.clip = self.clip, self.clip.clip(rect)
        yield
        self.clip = before

    def picture(self, picture: Surface, at: Point, alpha: int = 255) -> None:
        self._add(picture, picture.get_rect(topleft=at), alpha)

    def centred(self, picture: Surface, centre: tuple[float, float], alpha: int = 255) -> None:
        self._add(picture, picture.get_rect(center=(round(centre[0]), round(centre[1]))), alpha)

    def shade(self, rect: Rect, light: float) -> None:
        """Leaves this share of the light."""
        level = round(255 * light)
        self._add((level, level, level), rect, 255)

    def box(
        self, rect: Rect, fill: Colour | None, radius: float = 10, edge: Colour | None = None, line: float = 1
    ) -> None:
        if rect.colliderect(self.clip):
            px = self.look.px
            self.picture(shapes.rounded(rect.size, px(radius), fill, edge, max(px(line), 1)), rect.topleft)

    def glow(self, rect: Rect, colour: Colour, radius: float = 10, spread: float = 8) -> None:
        px = self.look.px
        self.centred(shapes.glow(rect.size, px(radius), px(spread), colour), rect.center)

    def shadow(self, rect: Rect, radius: float = 10, spread: float = 8) -> None:
        self.glow(rect.move(0, self.look.px(spread / 3)), (0, 0, 0, 110), radius, spread)

    def text(
        self, words: str, style: Style | Type, colour: Colour, rect: Rect, align: Align = "centre"
    ) -> Rect:
        """One line, made to fit the width and set in the middle of the height. Returns where it went."""
        kind = self.look.type(style) if isinstance(style, Style) else style
        shown, kind = text.fitted(words, kind, rect.width)
        picture = text.line_picture(shown, kind, colour)
        place = picture.get_rect(
            left=rect.left + aligned(align, rect.width, picture.width), centery=rect.centery
        )
        if place.colliderect(self.clip):
            self.words.append(shown)
            self._add(picture, place, 255)
        return place

    def lines(self, lines: Sequence[str], kind: Type, colour: Colour, rect: Rect, align: Align) -> None:
        step = text.line_height(kind)
        for number, line in enumerate(lines):
            self.text(line, kind, colour, Rect(rect.left, rect.top + number * step, rect.width, step), align)

    def _add(self, paint: Surface | Colour, rect: Rect, alpha: int) -> None:
        area = rect.clip(self.clip)
        if area and alpha > 0:
            self.strokes.append(Stroke(paint, rect.topleft, (area.x, area.y, area.w, area.h), alpha))


def damage(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Rect]:
    """Patches, none overlapping another, that cover every difference between two frames."""
    old, new = set(before), set(after)
    changed = old ^ new
    stayed = zip((one for one in before if one in new), (one for one in after if one in old), strict=False)
    changed.update(stroke for pair in stayed if pair[0] != pair[1] for stroke in pair)
    patches: list[Rect] = []
    for stroke in changed:
        patch = Rect(stroke.area)
        while (touching := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touching))
        patches.append(patch)
    return [patches[0].unionall(patches)] if len(patches) > _MOST_PATCHES else patches


def repaint(target: Surface, strokes: Sequence[Stroke], patches: Sequence[Rect]) -> None:
    for patch in patches:
        for paint, at, area, alpha in strokes:
            if not patch.colliderect(area):
                continue
            target.set_clip(patch.clip(area))
            if not isinstance(paint, Surface):
                target.fill(paint, target.get_clip(), pygame.BLEND_RGB_MULT)
            elif alpha == 255:
                target.blit(paint, at)
            else:
                paint.set_alpha(alpha)
                target.blit(paint, at)
                paint.set_alpha(255)
    target.set_clip(None)
