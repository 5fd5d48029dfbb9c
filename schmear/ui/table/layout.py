"""Where everything on the table goes, for a window and the cards in it. Pixels only."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect

from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Metrics, Point
from schmear.ui.table.ring import seat_ring

LIFT = 0.1  # how far a card rises under the pointer, as a share of its height
BLIND_STEP = 0.16  # between its cards, as a share of their height
WIDEST_QUESTION = 480  # of the panels in the middle
TAG_HEIGHT, TAG_OVERLAP = 17, 5  # of the word on a card's top edge

_WIDEST = 1.8  # times the height; beyond it the players would sit too far apart
_ROW_STEP = 0.66
_FAN_SHOWING = 0.56  # of a card behind a plate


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


def row(x: float, y: float, count: int, step: float, height: int) -> list[Place]:
    """Upright cards, side by side about a centre."""
    return [Place(round(x + (number - (count - 1) / 2) * step), round(y), height) for number in range(count)]


class LayoutNeeds(NamedTuple):
    """What a table has to find room for."""

    seats: int
    viewer: int  # the seat at the foot of the window
    held: int  # the viewer's cards
    chips: int  # in the panel of points
    index_share: float  # how much of a card's width must show
    name_width: int = 0  # of the longest name
    portraits: bool = False
    piles: bool = False  # of tricks, behind the plates


@dataclass(frozen=True)
class Layout:
    """Shared between callers: copy a rectangle before changing it."""

    viewer: int
    bar: Rect
    stage: Rect  # the part of the window below the bar that is used
    points: Rect
    contract: Rect
    tray: Rect  # for the tracker; before the play, for the Blind and the stock while the middle is in use
    plates: tuple[Rect, ...]  # by seat
    status: Rect  # the viewer's plate, and the message beside it
    middle: Rect  # free for the trick, or for a question
    hand: tuple[Place, ...]
    trick_height: int
    fan_height: int
    card_height: int  # of the viewer's, when they are in one row
    emblem_side: int  # of the others'; a portrait stands taller than its plate where there is room

    @property
    def inlay(self) -> Rect:
        """The line in the felt on which the plates sit."""
        left = min(self.middle.left - self.plates[0].width // 2, *(plate.centerx for plate in self.plates))
        top = min(self.points.bottom, *(plate.centery for plate in self.plates))
        return Rect(left, top, 2 * (self.middle.centerx - left), self.status.centery - top)

    def in_trick(self, seat: int) -> Place:
        """The viewer's card is at the foot, and the others' make an arch over it, in their order."""
        middle, height, seats = self.middle, self.trick_height, len(self.plates)
        reach = min((middle.height - height * 1.04) / 2, 0.54 * height)
        if seat == self.viewer:
            return Place(middle.centerx, round(middle.centery + reach), height, 1)
        half = _arch_half(seats)
        slot = (seat - self.viewer) % seats - 1 - half
        slot += seats % 2 and slot >= 0  # with nobody opposite, the top of the arch stays empty
        share = slot / max(half, 1)  # from -1 at the left to 1
        x = share * min(0.82 * height * half, (middle.width - 0.84 * height) / 2)
        y = reach * (share**2 * min(half, 1.5) - 1)
        return Place(round(middle.centerx + x), round(middle.centery + y), height, round(4 * share) or -2)

    @property
    def rise(self) -> int:
        """How far cards stand above the plate that they are behind."""
        return round(_FAN_SHOWING * self.fan_height)

    def beside_emblem(self, seat: int) -> Rect:
        """The part of a plate that has room above it."""
        plate = self.plates[seat]
        taken = self.emblem_side * (self.emblem_side > plate.height and seat != self.viewer)
        return plate.move_to(left=plate.left + taken, width=plate.width - taken)

    def fan(self, seat: int, count: int) -> list[Place]:
        """Another player's cards, face down behind their plate."""
        return self.fan_behind(self.beside_emblem(seat), count)

    def fan_behind(self, plate: Rect, count: int) -> list[Place]:
        return list(_fan(plate.centerx, plate.top, plate.width, count, self.fan_height))

    def pile(self, count: int) -> list[Place]:
        height = min(self.trick_height, self.middle.height * 3 // 5)
        return row(*self.middle.center, count, BLIND_STEP * height, height)

    def spread(self, count: int) -> list[Place]:
        """A hand laid face up in the middle."""
        height = min(self.hand[0].height if self.hand else 0, self.middle.height * 9 // 10)
        step = min(0.5 * height, (self.middle.width - ASPECT * height) / max(count - 1, 1))
        return row(*self.middle.center, count, step, height)


@lru_cache(maxsize=16)
def _fan(centre: int, top: int, width: int, count: int, height: int) -> tuple[Place, ...]:
    step = min(0.22 * height, max(width - height * 1.05, 0.2 * height) / max(count - 1, 1))
    places = []
    for number in range(count):
        offset = (number - (count - 1) / 2) * step
        y = top + (0.5 - _FAN_SHOWING) * height + 0.14 * offset**2 / height
        # Few tilts, so that all the fans share a handful of pictures.
        places.append(Place(round(centre + offset), round(y), height, 4 * round(4 * offset / height)))
    return tuple(places)


def _arch_half(seats: int) -> int:
    """How many cards lie on each side of the top of the arch."""
    return (seats - 1) // 2


def trick_height(middle: Rect, seats: int, most: float) -> int:
    return round(min(most, middle.height / 1.52, middle.width / max(0.84 + 1.42 * _arch_half(seats), 2.5)))


def by_seat(own: Rect, others: tuple[Rect, ...], viewer: int) -> tuple[Rect, ...]:
    plates = (own, *others)
    return plates[-viewer:] + plates[:-viewer]


@lru_cache(maxsize=8)
def lay_out(metrics: Metrics, needs: LayoutNeeds) -> Layout:
    (wide, high), gap = metrics.size, metrics.px(6)
    bar = Rect(0, 0, wide, metrics.control_px(52))
    stage = Rect(0, bar.bottom, min(wide, round(high * _WIDEST)), high - bar.bottom)
    stage.centerx = wide // 2
    inner = stage.inflate(-2 * metrics.px(10), -2 * gap)

    # With many seats or many points, the viewer's cards and the plates give a little to the rest.
    crowding = max((needs.seats - 3) // 2, needs.chips > 8)
    card_height = round(min((0.26 - 0.02 * crowding) * high, 0.2 * wide))
    hand, hand_top = _hand(inner, needs.held, card_height, needs.index_share)
    plate_height = metrics.control_px(min(max(high / metrics.text_scale / 13, 46 - 2.5 * crowding), 54))
    status = Rect(0, 0, min(metrics.text_px(640), inner.width), plate_height)
    status.midbottom = (inner.centerx, hand_top - metrics.control_px(TAG_HEIGHT) + metrics.px(TAG_OVERLAP))

    room = Rect(inner.topleft, (inner.width, status.top - gap - inner.top))
    rise = round(_FAN_SHOWING * 0.44 * card_height)
    words = max(
        metrics.px(94) + metrics.text_px(26), needs.name_width + metrics.px(12), metrics.px(150) * needs.piles
    )
    wished = (words + plate_height + rise * needs.portraits, plate_height)
    ring = seat_ring(metrics, room, needs.seats, needs.chips, wished, rise)
    # A portrait grows into whatever the words can spare.
    fewest = max(
        metrics.control_px(92), 0.8 * needs.name_width + metrics.px(12), metrics.px(150) * needs.piles
    )
    emblem_side = round(min(plate_height + 0.9 * ring.rise, ring.plates[0].width - fewest - metrics.px(8)))
    if not needs.portraits or emblem_side < plate_height + metrics.px(8):
        emblem_side = plate_height - metrics.px(2)
    own = Rect(status.topleft, (min(words + plate_height, ring.plates[0].width), plate_height))
    return Layout(
        needs.viewer,
        bar,
        stage,
        ring.points,
        ring.contract,
        ring.tray,
        by_seat(own, ring.plates, needs.viewer),
        status,
        ring.middle,
        hand,
        trick_height(ring.middle, needs.seats, 0.9 * card_height),
        round(ring.rise / _FAN_SHOWING),
        card_height,
        emblem_side,
    )


def _hand(room: Rect, count: int, height: int, index_share: float) -> tuple[tuple[Place, ...], int]:
    """The person's cards, and the highest that one of them reaches when lifted."""
    width = height * ASPECT
    step = min(0.74 * width, (room.width - 1.25 * width) / max(count - 1, 1))
    if step >= 1.25 * index_share * width:
        droop = 0.05 * height
        centre_y = room.bottom - 0.515 * height - droop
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

    across = math.ceil(count / 2)
    height = int(min(0.8 * height, room.width / (1 + 1.05 * index_share * (across - 1)) / ASPECT))
    step = min(0.74 * height * ASPECT, (room.width - height * ASPECT) / max(across - 1, 1))
    top_y = room.bottom - height * (0.5 + _ROW_STEP)
    places = [
        one
        for line in (0, 1)
        for one in row(room.centerx, top_y + line * _ROW_STEP * height, across, step, height)
    ]
    return tuple(places[:count]), round(top_y - height * (0.5 + LIFT))
