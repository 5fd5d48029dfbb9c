"""Where everything goes in a review. It has four hands to show, a verdict and the controls. Pixels only."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from schmear.core.exchange import TRICKS
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Look
from schmear.ui.table.layout import LIFT, Layout, Place

SOUTH, WEST, NORTH, EAST = range(4)
_MOST_AT_A_SEAT = 2 * TRICKS  # more are spread in the middle, which is empty until the discards are made
_STEP = 0.29  # between cards, as a share of their height: enough for a jumbo index
_WIDEST_STEP = 0.4
_SHOWING = 0.62  # of a card that is tucked behind a plate: its index and the star of a trump
_INDEX = 0.48  # what shows of each when there are two rows


@dataclass(frozen=True)
class ReviewLayout(Layout):
    """`status` holds the words, and `fan_height` is the size of the others' cards."""

    controls: Rect

    def fan(self, place: int, count: int) -> list[Place]:
        return self._tucked(place, count, _SHOWING)

    def face_up(self, place: int, count: int) -> list[Place]:
        if count <= TRICKS:
            return self.fan(place, count)
        upper = math.ceil(count / 2)
        if count > _MOST_AT_A_SEAT:
            return self._spread(upper, count - upper)
        return [*self._tucked(place, upper, 2 * _INDEX), *self._tucked(place, count - upper, _INDEX)]

    def _tucked(self, place: int, count: int, rise: float) -> list[Place]:
        plate, height = self.plates[place], self.fan_height
        step = min(_WIDEST_STEP * height, (plate.width - (ASPECT + 0.12) * height) / max(count - 1, 1))
        return _row(plate.centerx, plate.top + (0.5 - rise) * height, count, step, height)

    def _spread(self, upper: int, lower: int) -> list[Place]:
        middle = self.middle
        fitting = min(middle.height / (1 + _INDEX), middle.width / (ASPECT + (upper - 1) * _STEP))
        height = round(min(1.2 * self.fan_height, fitting))
        step = min(_WIDEST_STEP * height, (middle.width - ASPECT * height) / (upper - 1))
        offset = _INDEX * height / 2
        return [
            *_row(middle.centerx, middle.centery - offset, upper, step, height),
            *_row(middle.centerx, middle.centery + offset, lower, step, height),
        ]

    def pile(self, count: int) -> list[Place]:
        height = min(self.trick_height, self.middle.height * 3 // 4)
        y = self.middle.centery - self.middle.height // 10
        return _row(self.middle.centerx, y, count, 0.5 * height, height)


def in_the_middle(count: int) -> bool:
    return count > _MOST_AT_A_SEAT


def review_layout(look: Look, usual: Layout, face_up: Sequence[int]) -> ReviewLayout:
    """`face_up` is how many cards each seat shows."""
    (wide, high), gap = look.size, look.px(8)
    inner = usual.stage.inflate(-2 * look.px(10), -2 * gap)
    controls = Rect(0, 0, wide, look.control_px(54)).move_to(bottom=high)

    own_height = round(min(0.2 * high, 0.15 * wide))
    own_top = controls.top - round(0.6 * own_height)
    words = Rect(0, 0, min(look.text_px(900), inner.width), look.control_px(80))
    words.midbottom = (inner.centerx, own_top - round(LIFT * own_height) - look.px(12))

    height = round(min(0.145 * high, 0.11 * wide))
    # A plate hides the rest of the cards behind it.
    hidden = 1 - (_INDEX if max(face_up[WEST:]) > TRICKS else _SHOWING)
    plate = Rect(0, 0, max(2.25 * height, look.control_px(150)), 0)
    plate.height = max(round((hidden + 0.04) * height), look.control_px(32))
    tags = look.control_px(15)  # that hang under a plate

    def cards_above(place: int) -> int:
        return round(height * (2 * _INDEX if TRICKS < face_up[place] <= _MOST_AT_A_SEAT else _SHOWING))

    north = plate.move_to(midtop=(inner.centerx, inner.top + cards_above(NORTH)))
    side_width = min(north.left - gap - inner.left, usual.points.width)
    points = usual.points.move_to(width=side_width)
    contract = usual.contract.move_to(width=side_width).move_to(right=inner.right)

    top = north.bottom + tags
    middle = Rect(0, top, 0, words.top - look.px(4) - top)
    inset = max(0, inner.width - 2 * plate.width - 4 * own_height) // 4
    lowest = words.top - tags - look.px(6) - plate.height
    rise = max(cards_above(WEST), cards_above(EAST))
    side_top = min(max(middle.centery - plate.height // 4, points.bottom + gap + rise), lowest)
    west = plate.move_to(left=inner.left + inset, top=side_top)
    east = west.move_to(right=inner.right - inset)
    middle.left, middle.width = west.right + gap, east.left - west.right - 2 * gap

    own = Rect(words.left, 0, look.control_px(140), look.control_px(32))
    own.bottom = controls.top - tags - gap
    # The person's plate gives way to a hand that needs the whole width.
    room = words.width - (0 if in_the_middle(face_up[SOUTH]) else own.width + gap)
    hand = _own_hand(words, room, own_top, face_up[SOUTH], own_height)
    placed = replace(
        usual,
        points=points,
        contract=contract,
        plates=(own, west, north, east),
        status=words,
        middle=middle,
        hand=hand,
        trick_height=round(min(1.1 * own_height, middle.height / 1.6, middle.width / 2.5)),
        fan_height=height,
    )
    return ReviewLayout(**vars(placed), controls=controls)


def _own_hand(words: Rect, room: int, top: int, count: int, height: int) -> tuple[Place, ...]:
    width = ASPECT * height
    step = min(0.8 * width, (room - width) / max(count - 1, 1))
    centre = max(words.centerx, words.right - room + (width + step * (count - 1)) / 2)
    return tuple(_row(centre, top + height / 2, count, step, height))


def _row(x: float, y: float, count: int, step: float, height: int) -> list[Place]:
    return [Place(round(x + (number - (count - 1) / 2) * step), round(y), height) for number in range(count)]
