"""A frame is a list of pictures and places. Comparing two lists tells which pixels need drawing again."""

from collections import Counter, OrderedDict
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from itertools import compress, count, product
from operator import ne
from typing import Concatenate, Literal, NamedTuple, ParamSpec

import pygame
from pygame import Rect, Surface

from schmear.ui.draw import shapes, text
from schmear.ui.draw.theme import Colour, Metrics, Point, Size, SizedFace, Style

Align = Literal["start", "centre", "end"]

_Arguments = ParamSpec("_Arguments")
_Paint = Callable[Concatenate["Painter", _Arguments], None]

_BAND, _WIDE_BAND = 96, 384


class Stroke(NamedTuple):
    paint: Surface | Colour  # a colour darkens what is under it
    at: Point
    area: tuple[int, int, int, int]  # the pixels that it may touch
    alpha: int


def aligned(align: Align, room: int, length: int) -> int:
    return {"start": 0, "centre": (room - length) // 2, "end": room - length}[align]


def _bands(start: int, length: int, end: int, band: int) -> tuple[int, list[tuple[int, int, int]]]:
    """The length of the picture; and each band's start, its length, and where the picture lies for it."""
    short, stop = 2 * end + band, start + length
    if length <= short:
        return length, [(start, length, start)]
    middle = [(at, min(band, stop - end - at), at - end) for at in range(start + end, stop - end, band)]
    return short, [(start, end, start), *middle, (stop - end, end, stop - short)]


class Painter:
    """Collects a frame. Give it cached pictures: a new one counts as a change. Radii are in design units."""

    def __init__(self, metrics: Metrics) -> None:
        self.metrics = metrics
        self.clip = Rect((0, 0), metrics.size)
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
            corner, width = self.metrics.px(radius), max(self.metrics.px(line), 1)
            self._in_bands(
                rect, max(corner, width), lambda size: shapes.rounded(size, corner, fill, edge, width)
            )

    def glow(self, rect: Rect, colour: Colour, radius: float = 10, spread: float = 8) -> None:
        corner, reach = self.metrics.px(radius), self.metrics.px(spread)
        self._in_bands(
            rect.inflate(2 * reach, 2 * reach),
            corner + 2 * reach,
            lambda size: shapes.glow((size[0] - 2 * reach, size[1] - 2 * reach), corner, reach, colour),
        )

    def _in_bands(self, rect: Rect, end: int, make: Callable[[Size], Surface]) -> None:
        """Between its corners a large shape is one piece repeated, which saves megabytes for each panel."""
        wide, across = _bands(rect.left, rect.width, end + 2, _WIDE_BAND)
        high, down = _bands(rect.top, rect.height, end + 2, _BAND)
        picture = make((wide, high))
        for (left, width, x), (top, height, y) in product(across, down):
            if area := self.clip.clip(left, top, width, height):
                self.strokes.append(Stroke(picture, (x, y), (area.x, area.y, area.w, area.h), 255))

    def shadow(self, rect: Rect, radius: float = 10, spread: float = 8) -> None:
        self.glow(rect.move(0, self.metrics.px(spread / 3)), (0, 0, 0, 110), radius, spread)

    def text(
        self, words: str, style: Style | SizedFace, colour: Colour, rect: Rect, align: Align = "centre"
    ) -> Rect:
        """One line, made to fit the width and set in the middle of the height. Returns where it went."""
        kind = self.metrics.type(style) if isinstance(style, Style) else style
        shown, kind = text.fitted(words, kind, rect.width)
        picture = text.line_picture(shown, kind, colour)
        place = picture.get_rect(
            left=rect.left + aligned(align, rect.width, picture.width), centery=rect.centery
        )
        if place.colliderect(self.clip):
            self.words.append(shown)
            self._add(picture, place, 255)
        return place

    def lines(self, lines: Sequence[str], kind: SizedFace, colour: Colour, rect: Rect, align: Align) -> None:
        step = text.line_height(kind)
        for number, line in enumerate(lines):
            self.text(line, kind, colour, Rect(rect.left, rect.top + number * step, rect.width, step), align)

    def _add(self, paint: Surface | Colour, rect: Rect, alpha: int) -> None:
        area = rect.clip(self.clip)
        if area and alpha > 0:
            self.strokes.append(Stroke(paint, rect.topleft, (area.x, area.y, area.w, area.h), alpha))


class CachedLayer:
    """A part of the frame that seldom changes. It is worked out again only when its key does."""

    def __init__(self) -> None:
        self._key: object = None
        self._painted: Painter | None = None

    def paint(self, painter: Painter, key: object, draw: Callable[[Painter], None]) -> None:
        if self._painted is None or self._painted.metrics != painter.metrics or self._key != key:
            self._key, self._painted = key, Painter(painter.metrics)
            draw(self._painted)
        painter.strokes += self._painted.strokes
        painter.words += self._painted.words


def remembered(most: int) -> Callable[[_Paint[_Arguments]], _Paint[_Arguments]]:
    """For painting that depends only on its arguments: so many of the latest results are used again."""

    def decorate(draw: _Paint[_Arguments]) -> _Paint[_Arguments]:
        painted: OrderedDict[Hashable, Painter] = OrderedDict()

        def paint(painter: Painter, /, *arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
            given = (painter.metrics, painter.clip, *arguments, *named.items())
            key = tuple([tuple(one) if isinstance(one, Rect) else one for one in given])
            if (layer := painted.pop(key, None)) is None:
                layer = Painter(painter.metrics)
                layer.clip = painter.clip
                draw(layer, *arguments, **named)
            painted[key] = layer
            if len(painted) > most:
                painted.popitem(last=False)
            painter.strokes += layer.strokes
            painter.words += layer.words

        return paint

    return decorate


def damage(before: Sequence[Stroke], after: Sequence[Stroke]) -> list[Rect]:
    """Patches, none overlapping another, that cover every difference between two frames."""
    before, after = _unlike_middles(before, after)
    # Counted, because the same stroke can come twice: each of two dialogs shades the whole window.
    changed = {stroke for stroke, _ in Counter(before).items() ^ Counter(after).items()}
    old, new = ([one for one in frame if one not in changed] for frame in (before, after))
    changed.update(stroke for pair in zip(old, new, strict=True) if pair[0] != pair[1] for stroke in pair)
    patches: list[Rect] = []
    for stroke in changed:
        patch = Rect(stroke.area)
        while (touching := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(touching))
        patches.append(patch)
    return patches


def _unlike_middles(
    one: Sequence[Stroke], other: Sequence[Stroke]
) -> tuple[Sequence[Stroke], Sequence[Stroke]]:
    most = min(len(one), len(other))
    start = next(compress(count(), map(ne, one, other)), most)
    end = min(next(compress(count(), map(ne, reversed(one), reversed(other))), most), most - start)
    return one[start : len(one) - end], other[start : len(other) - end]


def repaint(target: Surface, strokes: Sequence[Stroke], patches: Sequence[Rect]) -> None:
    areas = [stroke.area for stroke in strokes]
    for patch in patches:
        for number in patch.collidelistall(areas):
            paint, at, area, alpha = strokes[number]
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
