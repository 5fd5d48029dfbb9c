"""The other seats round the table, and the panels that share its far side with them. Pixels only."""

import math
from typing import NamedTuple

from pygame import Rect

from schmear.ui.draw.theme import Metrics, Size

# By the number of seats: how many sit across the top, and how many down each side.
TOP_AND_SIDE = {2: (1, 0), 3: (0, 1), 4: (1, 1), 5: (2, 1), 6: (3, 1), 7: (2, 2), 8: (3, 2)}

_CHIPS_IN_A_ROW = 4
_NARROWEST_CHIP = 68
_TAG_RISE = 24  # how far a seat's tags stand above its plate


class Ring(NamedTuple):
    points: Rect
    contract: Rect
    tray: Rect
    plates: tuple[Rect, ...]  # clockwise from the viewer's left
    middle: Rect  # free for the trick, or for a question
    rise: int  # the room above each plate


def chip_height(metrics: Metrics) -> int:
    return metrics.px(35) + metrics.text_px(10)


def seat_ring(
    metrics: Metrics, room: Rect, seats: int, chips: int, plate_size: Size, rise: int, face_up: bool = False
) -> Ring:
    """The plates' width and the `rise` above each are wishes, which give way when room is short.

    Cards that lie `face_up` must stay legible, so then the rise stands, and there is no tray.
    """
    (top, side), gap, tags = TOP_AND_SIDE[seats], metrics.px(8), metrics.control_px(_TAG_RISE)
    widest = (room.width - (top + 1) * gap) // (top + 2)
    plate = Rect(0, 0, min(plate_size[0], widest, room.width // (5 if side > 1 else 4)), plate_size[1])
    corner = (room.width - top * (plate.width + gap) - gap) // 2
    # The viewer's tags reach up into the room, and must not seem to hang from a neighbour's plate.
    floor = room.bottom - tags + gap
    points, contract, tray = _in_the_corners(metrics, room, corner, chips)
    cramped = side > 1 and floor - tray.bottom < side * (plate.height + tags + gap)
    if face_up:
        tray = contract.move_to(width=0)
    elif cramped or points.width < _across(chips) * metrics.px(_NARROWEST_CHIP):
        points, contract, tray = _along_the_top(metrics, room, corner, chips)
        rise = min(rise, metrics.px(29))
    ceiling = max(points.bottom, tray.bottom) + gap // 2
    slot = (floor - ceiling) // max(side, 1)
    if not face_up:
        rise = max(min(rise, slot - plate.height - gap // 2), tags * 3 // 4)

    widest_panel = max(contract.width, points.width * (points.top == contract.top))
    step = min((room.width - 2 * widest_panel - gap) // max(top, 1), plate.width * 3 // 2)
    far = [
        plate.move_to(top=contract.top + rise, centerx=room.centerx + (number - (top - 1) / 2) * step)
        for number in range(top)
    ]
    middle = Rect(room)
    middle.top = max(points.bottom, far[0].bottom + gap // 2 if far else ceiling)
    middle.height = room.bottom - middle.top
    inset = max(0, room.width - 2 * plate.width - (3 + seats / 4) * room.height // 2) // 4
    spacing = min(slot, plate.height + 2 * rise)
    level = max(middle.centery - plate.height // 4 - (side - 1) * spacing // 2, ceiling + rise)
    level = min(level, floor - plate.height - (side - 1) * spacing)
    left = [plate.move_to(left=room.left + inset, top=level + number * spacing) for number in range(side)]
    right = [one.move_to(right=room.right - inset) for one in left]
    middle.inflate_ip(-2 * (inset + plate.width + gap), 0)
    return Ring(points, contract, tray, (*reversed(left), *far, *right), middle, rise)


def _across(chips: int) -> int:
    return chips if chips <= _CHIPS_IN_A_ROW else math.ceil(chips / 2)


def _in_the_corners(metrics: Metrics, room: Rect, corner: int, chips: int) -> tuple[Rect, Rect, Rect]:
    wide = min(corner, metrics.text_px(75 * max(_across(chips), _CHIPS_IN_A_ROW)))
    points = Rect(
        room.topleft, (wide, math.ceil(chips / _across(chips)) * chip_height(metrics) + metrics.px(4))
    )
    contract = Rect(0, 0, min(wide, metrics.text_px(300)), metrics.control_px(56)).move_to(
        topright=room.topright
    )
    return (
        points,
        contract,
        contract.move_to(top=contract.bottom + metrics.px(4), height=metrics.control_px(42)),
    )


def _along_the_top(metrics: Metrics, room: Rect, corner: int, chips: int) -> tuple[Rect, Rect, Rect]:
    wide = min(room.width, chips * metrics.control_px(110))
    points = Rect(0, 0, wide, chip_height(metrics) + metrics.px(2)).move_to(midtop=room.midtop)
    tray = Rect(
        room.left, points.bottom + metrics.px(4), min(corner, metrics.text_px(300)), metrics.control_px(49)
    )
    return points, tray.move_to(right=room.right), tray
