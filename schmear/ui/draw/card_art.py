"""Pictures of cards, drawn from SVG at the very size and tilt at which they are shown."""

import math
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from enum import Enum
from threading import Lock
from typing import NamedTuple

import pygame
from pygame import Surface

from schmear.core.cards import Card, Suit
from schmear.paths import asset_path
from schmear.storage.preferences import Preferences
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.cache import PictureCache, cached
from schmear.ui.draw.theme import Colour, Size

WIDTH, HEIGHT, RADIUS = 250, 350, 16  # of the art
ASPECT = WIDTH / HEIGHT
CARDS = PictureCache(screens=0.5)

_RED, _BLACK = (196, 22, 28), (22, 22, 29)
_FOUR_COLOURS = {Suit.DIAMONDS: (18, 86, 196), Suit.CLUBS: (18, 114, 47)}
_DIMMED = (178, 188, 186)
_LIT = (255, 238, 150)
_MOST_WAITING = 80

_STAR = "M0-14 4-5 14-4.400 6.400 2.400 8.600 12 0 7-8.600 12-6.400 2.400-14-4.400-4-5Z"
_LOCK = "M-10-2H10V12H-10ZM-7.500-2V-6A7.500 7.500 0 0 1 7.500-6V-2H4V-6A4 4 0 0 0-4-6V-2Z"


class Badge(Enum):
    NONE = ""
    TRUMP = _STAR
    LOCKED = _LOCK  # a trump that may not be discarded

    __hash__ = object.__hash__  # Enum's own is Python code, and every pose is hashed at every frame


class Deck(NamedTuple):
    back: str = "crimson"
    four_colour: bool = False
    jumbo_index: bool = False

    @staticmethod
    def chosen(preferences: Preferences) -> "Deck":
        return Deck(preferences.back, preferences.four_colour, preferences.jumbo_index)

    @property
    def index_share(self) -> float:
        """How much of a card's width must show for its index to be read."""
        return (86 if self.jumbo_index else 58) / WIDTH

    def ink(self, suit: Suit) -> Colour:
        usual = _RED if suit.is_red else _BLACK
        return _FOUR_COLOURS.get(suit, usual) if self.four_colour else usual


class Pose(NamedTuple):
    """All that decides a card's picture."""

    deck: Deck
    card: Card | None  # None for the back
    height: int
    angle: int = 0  # degrees clockwise
    dimmed: bool = False
    badge: Badge = Badge.NONE
    lit: bool = False  # yellow, so that the keyboard's card can be found among 24


def badge_svg(badge: Badge) -> str:
    """A disc of radius 21 about the origin."""
    disc = f'<circle r="20" fill="{shapes.hex_of(theme.GOLD)}" stroke="#7a5a12" stroke-width="2"/>'
    return f'{disc}<path d="{badge.value}" fill="#3a2a06"/>'


def _elements(pose: Pose) -> str:
    deck, card = pose.deck, pose.card
    parts = ("backs", deck.back) if card is None else ("jumbo" if deck.jumbo_index else "regular", repr(card))
    source = asset_path("cards", parts[0], f"{parts[1]}.svg").read_text(encoding="utf-8")
    body = source[source.index(">", source.index("<svg")) + 1 : source.rindex("</svg>")]
    if card and card.suit:
        body = body.replace(shapes.hex_of(Deck().ink(card.suit)), shapes.hex_of(deck.ink(card.suit)))
    if pose.badge is not Badge.NONE:
        body += f'<g transform="translate(29 {192 if deck.jumbo_index else 158})">{badge_svg(pose.badge)}</g>'
    return body


def _canvas(height: int, angle: int) -> Size:
    """Room for the tilted card and its shadow, even both ways so that the centre falls between pixels."""
    sine, cosine = abs(math.sin(math.radians(angle))), math.cos(math.radians(angle))
    margin = 0.11 * height
    wide, high = height * (ASPECT * cosine + sine) + margin, height * (cosine + ASPECT * sine) + margin
    return 2 * math.ceil(wide / 2), 2 * math.ceil(high / 2)


def _posed(elements: str, height: int, angle: int, shrink: int = 1, drop: float = 0) -> Surface:
    wide, high = _canvas(height, angle)
    place = f"scale({1 / shrink}) translate({wide / 2} {high / 2 + drop}) rotate({angle})"
    centre = f"scale({height / HEIGHT}) translate({-WIDTH / 2} {-HEIGHT / 2})"
    body = f'<g transform="{place} {centre}">{elements}</g>'
    return shapes.svg_picture((wide // shrink, high // shrink), body)


def _draw(pose: Pose) -> Surface:
    face = _posed(_elements(pose), pose.height, pose.angle)
    if pose.dimmed:
        face.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    if pose.lit:
        face.fill(_LIT, special_flags=pygame.BLEND_RGB_MULT)
    outline = f'<rect width="{WIDTH}" height="{HEIGHT}" rx="{RADIUS}" fill="#000" fill-opacity=".5"/>'
    small = _posed(outline, pose.height, pose.angle, max(pose.height // 70, 1), drop=0.012 * pose.height)
    picture = pygame.transform.smoothscale(
        pygame.transform.box_blur(pygame.transform.box_blur(small, 1), 1), face.size
    )
    picture.blit(face)
    return picture


_BEING_DRAWN: dict[Pose, Lock] = {}


def card_picture(pose: Pose) -> Surface:
    """With its shadow. The card's centre is the picture's."""
    found = CARDS.get(pose)
    if found is not None:
        return found
    # If the renderer has begun this card, waiting for it is quicker than drawing it again.
    with _BEING_DRAWN.setdefault(pose, Lock()):
        picture = CARDS.get(pose) or CARDS.keep(pose, _draw(pose))
    _BEING_DRAWN.pop(pose, None)
    return picture


@cached
def ring(height: int, angle: int, colour: Colour) -> Surface:
    """An outline for the card of this height and tilt."""
    box = f'x="-5" y="-5" width="{WIDTH + 10}" height="{HEIGHT + 10}" rx="{RADIUS + 5}" fill="none"'
    dark = f'<rect {box} stroke="#10180f" stroke-width="15"/>'
    return _posed(
        f'{dark}<rect {box} {shapes.svg_paint("stroke", colour)} stroke-width="10"/>', height, angle
    )


@cached
def badge_picture(badge: Badge, side: int) -> Surface:
    return shapes.svg_picture(
        (side, side), f'<g transform="scale({side / 42}) translate(21 21)">{badge_svg(badge)}</g>'
    )


class CardRenderer:
    """Draws cards in the background, because one takes longer than a frame may."""

    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1, "cards")
        self._waiting: dict[Pose, Future[Surface]] = {}

    def ready(self, pose: Pose) -> Surface | None:
        """The picture if it is drawn. If not, it is ordered."""
        job = self._waiting.get(pose)
        if job and job.done():
            return self._waiting.pop(pose).result()
        found = CARDS.get(pose)
        if found is None and job is None:
            self._waiting = {one: other for one, other in self._waiting.items() if not other.done()}
            if len(self._waiting) >= _MOST_WAITING:
                self._waiting.pop(next(iter(self._waiting))).cancel()
            self._waiting[pose] = self._pool.submit(card_picture, pose)
        return found

    def order(self, draw: Callable[[], Surface]) -> Future[Surface]:
        """Another picture that is slow to draw. It may hold no text, for the fonts are the window's alone."""
        return self._pool.submit(draw)

    def help_with(self, poses: Sequence[Pose]) -> None:
        """Cards that the window is about to draw in this order. The renderer begins at the other end."""
        for pose in reversed(poses):
            self.ready(pose)

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
