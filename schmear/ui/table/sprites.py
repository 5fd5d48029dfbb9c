"""Cards on the move. Each glides to wherever it was last told to be."""

import math
from collections.abc import Hashable, Mapping
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from schmear.ui.draw import shapes, theme
from schmear.ui.draw.card_art import ASPECT, CardRenderer, Pose, card_picture, ring
from schmear.ui.draw.painter import CachedLayer, Painter
from schmear.ui.draw.theme import Colour
from schmear.ui.table.layout import TAG_OVERLAP, Place
from schmear.ui.table.tags import paint_tag

TAG_COLOURS = {
    "New": theme.TEAM_COLOURS[0],
    "Out": theme.WARNING,
    "Hint": theme.GOOD,
    "Best": theme.GOOD,
    "Keep": theme.GOOD,
}

_SAME_SIZE = 0.02
_FADE_FROM = 0.25  # of a flight: earlier it could hardly be seen, and a large card is slow to fade
_FLIP_SHARE = 0.7  # of a flight, spent turning over


class Placement(NamedTuple):
    """Where a card belongs, and how it looks there."""

    x: int
    y: int
    pose: Pose
    ring: Colour | None = None
    tag: str = ""  # a word on its top edge
    crowned: bool = False
    tucked: bool = False  # face up, but behind a plate
    owner: Surface | None = None  # the emblem of whoever played it


class Flight(NamedTuple):
    """How a card arrives from, or leaves for, a place."""

    place: Place
    seconds: float
    delay: float = 0.0
    back: Pose | None = None  # if it starts face down


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 3


class Sprite:
    def __init__(self, spot: Placement, arrival: Flight | None) -> None:
        self.spot = spot
        self.leaving = False
        self._from = self._to = (float(spot.x), float(spot.y), float(spot.pose.height))
        self._elapsed = self._seconds = 0.0
        self._back: Pose | None = None
        self._drawn: tuple[Pose, Surface] | None = None
        self._ring: tuple[object, Future[Surface]] | None = None  # and what it was ordered for
        self._lacks_ring = False
        self._painted: Placement | None = None
        self._at_rest = CachedLayer()
        if arrival:
            self._from, self._back = arrival.place[:3], arrival.back
            self._elapsed, self._seconds = -arrival.delay, arrival.seconds

    @property
    def progress(self) -> float:
        return 1.0 if self._elapsed >= self._seconds else max(self._elapsed, 0) / max(self._seconds, 1e-6)

    @property
    def settled(self) -> bool:
        drawn = self._drawn is not None and self._drawn[0] == self.spot.pose and not self._lacks_ring
        return drawn and self.progress == 1

    @property
    def waiting(self) -> bool:
        return self._elapsed < 0

    def _now(self) -> tuple[float, float, float]:
        if self._elapsed >= self._seconds:
            return self._to
        share = eased(self.progress)
        x, y, height = (
            start + (end - start) * share for start, end in zip(self._from, self._to, strict=True)
        )
        return x, y, height

    def glide(self, to: tuple[float, float, float], seconds: float) -> None:
        if to == self._to:
            return
        if not self.waiting:
            self._from, self._elapsed, self._seconds, self._back = self._now(), 0.0, seconds, None
        self._to = to

    def advance(self, seconds: float) -> None:
        self._elapsed = min(self._elapsed + seconds, self._seconds)

    def paint(self, painter: Painter, card_renderer: CardRenderer) -> None:
        if self.settled and self._painted == self.spot:
            self._at_rest.paint(painter, self.spot, lambda layer: self._paint(layer, card_renderer))
        else:
            self._painted = self.spot
            self._paint(painter, card_renderer)

    def _paint(self, painter: Painter, card_renderer: CardRenderer) -> None:
        wanted = self.spot.pose
        if not (self._drawn and self._drawn[0] == wanted) and (fresh := card_renderer.ready(wanted)):
            self._drawn = (wanted, fresh)
        outline = self._ready_ring(card_renderer)
        if self.waiting:
            return
        turn = min(self.progress / _FLIP_SHARE, 1) if self._back else 1
        if self._back and turn < 0.5:
            pose, picture = self._back, card_picture(self._back)
        else:
            # An older picture of the same card stands in until the new one is drawn.
            if self._drawn is None or self._drawn[0].card != wanted.card:
                self._drawn = (wanted, card_picture(wanted))
            pose, picture = self._drawn
        x, y, height = self._now()
        grown = height / pose.height if abs(height - pose.height) > _SAME_SIZE * pose.height else 1
        size = (
            max(round(picture.width * grown * abs(math.cos(math.pi * turn))), 1),
            round(picture.height * grown),
        )
        if size != picture.size:
            # Smoothing takes several times longer, and cannot be seen on a card in flight.
            picture = (pygame.transform.scale if self.progress < 1 else pygame.transform.smoothscale)(
                picture, size
            )
        fading = self.leaving and self.progress > _FADE_FROM
        painter.centred(picture, (x, y), round(255 * (1 - self.progress**2)) if fading else 255)
        if wanted.card and not self.leaving and turn == 1 and abs(height - wanted.height) < 2:
            if outline:
                painter.centred(outline, (x, y))
            if self.spot.tag or self.spot.owner or self.spot.crowned:
                self._paint_marks(painter, x, y)

    def _ready_ring(self, card_renderer: CardRenderer) -> Surface | None:
        pose, colour = self.spot.pose, self.spot.ring
        wanted = (pose.height, pose.angle, colour)
        if colour is None:
            self._ring = None
        elif self._ring is None or self._ring[0] != wanted:
            self._ring = wanted, card_renderer.order(partial(ring, pose.height, pose.angle, colour))
        self._lacks_ring = self._ring is not None and not self._ring[1].done()
        return self._ring[1].result() if self._ring and not self._lacks_ring else None

    def _paint_marks(self, painter: Painter, x: float, y: float) -> None:
        spot, px = self.spot, painter.metrics.px
        height, tilt = spot.pose.height, math.radians(spot.pose.angle)

        def on_top_edge(across: float) -> tuple[float, float]:
            return (
                x + across * math.cos(tilt) + height / 2 * math.sin(tilt),
                y + across * math.sin(tilt) - height / 2 * math.cos(tilt),
            )

        if spot.tag:
            # It grows upward with the text size, so that it never covers more of the card.
            left, top = on_top_edge(-height * ASPECT / 2)
            foot = (round(left), round(top) + px(TAG_OVERLAP))
            paint_tag(painter, spot.tag, TAG_COLOURS.get(spot.tag, theme.GOLD), size=12.5, bottomleft=foot)
        if spot.owner:
            left, top = on_top_edge(height * ASPECT / 2 - spot.owner.width * 0.45)
            painter.centred(spot.owner, (left, top + spot.owner.height * 0.3))
        if spot.crowned:
            disc = Rect(0, 0, px(28), px(28)).move_to(center=on_top_edge(height * ASPECT / 2 - px(6)))
            if spot.owner:
                disc = disc.inflate(-px(6), -px(6)).move(-px(3), spot.owner.height * 11 // 10)
            painter.box(disc, theme.GOLD, 99, theme.WELL, 1.5)
            painter.centred(shapes.icon("crown", disc.width * 2 // 3, theme.INK), disc.center)


class Sprites:
    def __init__(self) -> None:
        self._sprites: dict[Hashable, Sprite] = {}  # the lowest first
        self._leaving: list[Sprite] = []
        self._spots: Mapping[Hashable, Placement] = {}  # the last that were aimed at

    @property
    def settled(self) -> bool:
        return not self._leaving and all(sprite.settled for sprite in self._sprites.values())

    @property
    def waiting(self) -> int:
        """How many have yet to be dealt."""
        return sum(sprite.waiting for sprite in self._sprites.values())

    def spot_of(self, key: Hashable) -> Placement | None:
        return self._sprites[key].spot if key in self._sprites else None

    def clear(self) -> None:
        self._sprites, self._leaving, self._spots = {}, [], {}

    def aim(
        self,
        spots: Mapping[Hashable, Placement],
        seconds: float,
        arrivals: Mapping[Hashable, Flight] | None = None,
        departure: Flight | None = None,
        held: Hashable = None,
    ) -> None:
        """Cards not among the spots leave. The `held` one is in somebody's fingers, and does not lag."""
        if spots is self._spots:
            return
        before, self._sprites, self._spots = self._sprites, {}, spots
        for key, spot in spots.items():
            sprite = before.pop(key, None) or Sprite(spot, (arrivals or {}).get(key))
            sprite.spot = spot
            sprite.glide((spot.x, spot.y, spot.pose.height), 0 if key == held else seconds)
            self._sprites[key] = sprite
        if departure:
            for sprite in before.values():
                sprite.leaving = True
                sprite.glide(departure.place[:3], departure.seconds)
                self._leaving.append(sprite)

    def advance(self, seconds: float) -> None:
        for sprite in (*self._sprites.values(), *self._leaving):
            sprite.advance(seconds)
        self._leaving = [sprite for sprite in self._leaving if sprite.progress < 1]

    def paint(self, painter: Painter, card_renderer: CardRenderer, on_top: bool) -> None:
        for sprite in (*self._leaving, *self._sprites.values()):
            if (sprite.spot.pose.card is not None and not sprite.spot.tucked) == on_top:
                sprite.paint(painter, card_renderer)
