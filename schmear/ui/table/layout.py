"""Where everything on the table goes, for a window and the cards in it. Pixels only."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Look, Point

LIFT = 0.1  # how far a card rises under the pointer, as a share of its height
CHIPS_ACROSS = 4
TAG_HEIGHT, TAG_OVERLAP = 17, 5  # of the word on a card's top edge

_WIDEST = 1.8  # times the height; beyond it the players would sit too far apart
_ROW_STEP = 0.66
_TRICK_WAYS = ((0, 1), (-1, 0), (0, -1), (1, 0))
_TRICK_TILTS = (1, -4, -2, 4)


class Place(NamedTuple):
    """A card's centre, size and tilt."""

    x: int
    y: int
    height: int
    angle: int = 0

    def holds(self, at: Point, reach_below: int = 0) -> bool:
        turn = math.radians(self.angle)
        right, down = at[0] - self.x, at[1] - self.y
        across, along = (
            right * math.cos(turn) + down * math.sin(turn),
            down * math.cos(turn) - right * math.sin(turn),
        )
        return (
            abs(across) <= self.height * ASPECT / 2
            and -self.height / 2 <= along <= self.height / 2 + reach_below
        )

    @property
    def bounds(self) -> Rect:
        sine, cosine = abs(math.sin(math.radians(self.angle))), math.cos(math.radians(self.angle))
        rect = Rect(0, 0, self.height * (ASPECT * cosine + sine), self.height * (cosine + ASPECT * sine))
        rect.center = (self.x, self.y)
        return rect


@dataclass(frozen=True)
class Layout:
    """Shared between callers: copy a rectangle before changing it."""

    viewer: int  # the seat at the foot of the window
    bar: Rect
    stage: Rect  # the part of the window below the bar that is used
    points: Rect
    contract: Rect
    plates: tuple[Rect, ...]  # by seat
    status: Rect  # the person's plate, and the message beside it
    middle: Rect  # free for the trick, or for a question
    hand: tuple[Place, ...]
    trick_height: int
    fan_height: int

    @property
    def inlay(self) -> Rect:
        """The line in the felt on which the four plates sit."""
        west, north, east = (self.plates[(self.viewer + step) % len(self.plates)] for step in (1, 2, 3))
        return Rect(
            west.centerx, north.centery, east.centerx - west.centerx, self.status.centery - north.centery
        )

    @property
    def tracker(self) -> Rect:
        high = self.contract.height * 3 // 4
        return Rect(self.contract.left, self.contract.bottom + high // 10, self.contract.width, high)

    def in_trick(self, seat: int) -> Place:
        place = (seat - self.viewer) % len(self.plates)
        (across, down), height = _TRICK_WAYS[place], self.trick_height
        reach = min((self.middle.height - height * 1.04) / 2, 0.54 * height)
        x, y = self.middle.centerx + across * 0.82 * height, self.middle.centery + down * reach
        return Place(round(x), round(y), height, _TRICK_TILTS[place])

    def fan(self, seat: int, count: int) -> list[Place]:
        """Another player's cards, face down behind their plate."""
        plate, height = self.plates[seat], self.fan_height
        step = min(0.22 * height, (plate.width - height * 1.05) / max(count - 1, 1))
        places = []
        for number in range(count):
            offset = (number - (count - 1) / 2) * step
            y = plate.top - 0.08 * height + 0.14 * offset**2 / height
            # Few tilts, so that all the fans share a handful of pictures.
            places.append(
                Place(round(plate.centerx + offset), round(y), height, 4 * round(4 * offset / height))
            )
        return places

    def pile(self, count: int) -> list[Place]:
        height, (x, y) = min(self.trick_height, self.middle.height * 3 // 5), self.middle.center
        return [Place(round(x + (n - (count - 1) / 2) * 0.16 * height), y, height) for n in range(count)]


@lru_cache(maxsize=8)
def lay_out(look: Look, viewer: int, held: int, points: int, index_share: float) -> Layout:
    """`held` is how many cards the person has, and `points` how many chips the strip has."""
    (wide, high), gap = look.size, look.px(8)
    bar = Rect(0, 0, wide, look.control_px(52))
    stage = Rect(0, bar.bottom, min(wide, round(high * _WIDEST)), high - bar.bottom)
    stage.centerx = wide // 2
    inner = stage.inflate(-2 * look.px(10), -2 * gap)

    card_height = round(min(0.26 * high, 0.2 * wide))
    hand, hand_top = _hand(inner, held, card_height, index_share)
    plate = Rect(0, 0, look.px(140) + look.text_px(26), look.control_px(46))
    status = Rect(0, 0, min(look.text_px(600), inner.width), plate.height)
    status.midbottom = (inner.centerx, hand_top - look.control_px(TAG_HEIGHT) + look.px(TAG_OVERLAP))

    side_width = min(inner.centerx - plate.width // 2 - inner.left - 2 * gap, look.text_px(300))
    rows = math.ceil(points / CHIPS_ACROSS)
    strip = Rect(inner.left, inner.top, side_width, rows * (look.px(35) + look.text_px(10)) + look.px(4))
    contract = Rect(inner.right - side_width, inner.top, side_width, look.control_px(58))

    # The person's tags stand above their plate, and must not seem to hang from West's.
    lowest_side_top = status.top - look.control_px(24) - plate.height
    fan_height = min(round(0.44 * card_height), int((lowest_side_top - strip.bottom - gap) / 0.6))
    north = plate.move_to(midtop=(inner.centerx, inner.top + round(0.6 * fan_height)))
    middle_top = max(north.bottom + gap, strip.bottom)
    middle = Rect(0, middle_top, 0, status.top - gap - middle_top)
    side_top = max(middle.centery - plate.height // 4, strip.bottom + gap + round(0.6 * fan_height))
    side_top = min(side_top, lowest_side_top)
    inset = max(0, (inner.width - 2 * plate.width - 4 * card_height) // 2) // 2
    west = plate.move_to(left=inner.left + inset, top=side_top)
    east = west.move_to(right=inner.right - inset)
    middle.left, middle.width = west.right + gap, east.left - west.right - 2 * gap
    trick_height = round(min(0.9 * card_height, middle.height / 1.66, middle.width / 2.5))
    plates = (plate.move_to(topleft=status.topleft), west, north, east)
    by_seat = plates[-viewer:] + plates[:-viewer]
    return Layout(
        viewer, bar, stage, strip, contract, by_seat, status, middle, hand, trick_height, fan_height
    )


def _hand(room: Rect, count: int, height: int, index_share: float) -> tuple[tuple[Place, ...], int]:
    """The person's cards, and the highest that one of them reaches when lifted."""
    width = height * ASPECT
    step = min(0.74 * width, (room.width - 1.25 * width) / max(count - 1, 1))
    if step >= 1.25 * index_share * width:
        droop = 0.07 * height
        centre_y = room.bottom - 0.54 * height - droop
        # The arc is that of a full hand, so that it flattens as cards are played.
        half = max((count - 1) / 2, 2.5)
        shares = [(number - (count - 1) / 2) / half for number in range(count)]
        places = [
            Place(
                round(room.centerx + share * half * step),
                round(centre_y + droop * share**2),
                height,
                round(5 * share),
            )
            for share in shares
        ]
        return tuple(places), round(centre_y - height * (0.5 + LIFT))

    height = round(0.84 * height)
    width, across = height * ASPECT, math.ceil(count / 2)
    step = min(0.74 * width, (room.width - width) / max(across - 1, 1))
    top_y = room.bottom - height * (0.5 + _ROW_STEP)
    places = [
        Place(
            round(room.centerx + (number % across - (across - 1) / 2) * step),
            round(top_y + number // across * _ROW_STEP * height),
            height,
        )
        for number in range(count)
    ]
    return tuple(places), round(top_y - height * (0.5 + LIFT))
