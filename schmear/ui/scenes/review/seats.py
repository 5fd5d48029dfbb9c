"""Where the other seats of a review sit, with room to show their cards. Pixels only."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from schmear.core.exchange import TRICKS
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Metrics
from schmear.ui.table.ring import chip_height

_MOST_AT_A_SEAT = 2 * TRICKS  # more are spread in the middle, which is empty until the discards are made
STEP = 0.29  # between cards, as a share of their height: enough for a jumbo index
SHOWING = 0.62  # of a card that is tucked behind a plate: its index and the star of a trump
INDEX = 0.48  # what shows of each when there are two rows
HANGING = 15  # the tags under a plate
_NARROWEST_CHIP = 58
_LEAST_FOR_A_SEAT = 56  # its cards and its plate


def in_the_middle(count: int) -> bool:
    return count > _MOST_AT_A_SEAT


class Seated(NamedTuple):
    points: Rect
    contract: Rect
    plates: tuple[Rect, ...]  # clockwise from the viewer's left
    middle: Rect
    card_height: int


def _tallest(metrics: Metrics) -> int:
    wide, high = metrics.size
    return round(min(0.145 * high, 0.11 * wide))


def _panels(metrics: Metrics, room: Rect, far: Rect | None, chips: int) -> tuple[Rect, Rect]:
    """The points and the contract, in the corners: either side of the far seat, if there is one."""
    gap = metrics.px(8)
    corner = far.left - gap - room.left if far else room.width * 3 // 10
    contract = Rect(0, 0, min(corner, metrics.text_px(300)), metrics.control_px(56 if far else 50))
    most = corner if far else room.width - contract.width - gap
    rows = 1 if chips <= 4 or (not far and chips * metrics.control_px(_NARROWEST_CHIP) <= most) else 2
    width = min(most, metrics.text_px(80 * max(math.ceil(chips / rows), 4)))
    points = Rect(room.topleft, (width, rows * chip_height(metrics) + metrics.px(4)))
    return points, contract.move_to(topright=room.topright)


def roomy(metrics: Metrics, room: Rect, counts: Sequence[int], chips: int) -> Seated:
    """Up to three others: one on each side, and one across."""
    height, gap, tags = _tallest(metrics), metrics.px(8), metrics.control_px(HANGING)
    # A plate hides the rest of the cards behind it.
    hidden = 1 - (INDEX if max(counts) > TRICKS else SHOWING)
    plate = Rect(
        0,
        0,
        max(2.25 * height, metrics.control_px(150)),
        max(round((hidden + 0.04) * height), metrics.control_px(32)),
    )
    rises = [
        round(height * (2 * INDEX if TRICKS < count <= _MOST_AT_A_SEAT else SHOWING)) for count in counts
    ]

    far = plate.move_to(midtop=(room.centerx, room.top + rises[len(rises) // 2])) if len(counts) % 2 else None
    points, contract = _panels(metrics, room, far, chips)
    top = max(far.bottom + tags if far else 0, contract.bottom + gap, 0 if far else points.bottom + gap)
    inset = max(0, room.width - 2 * plate.width - 5.5 * height) // 4
    middle = Rect(room.left, top, room.width, room.bottom - top).inflate(-2 * (inset + plate.width + gap), 0)
    level = max(middle.centery - plate.height // 4, points.bottom + gap + max(rises[0], rises[-1]))
    left = plate.move_to(
        left=room.left + inset, top=min(level, room.bottom - tags - metrics.px(2) - plate.height)
    )
    sides = (left, left.move_to(right=room.right - inset)) if len(counts) > 1 else ()
    return Seated(points, contract, (*sides[:1], *filter(None, [far]), *sides[1:]), middle, height)


def stacked(metrics: Metrics, room: Rect, counts: Sequence[int], chips: int) -> Seated:
    """More: a column down each side, with one across if that leaves one over."""
    gap, each = metrics.px(6), len(counts) // 2
    least = Rect(0, 0, metrics.control_px(170), 1).move_to(centerx=room.centerx)
    points, contract = _panels(metrics, room, least if len(counts) % 2 else None, chips)
    # The hands are what a review is for, so the points give way to them.
    cramped = (room.bottom - points.bottom) // each < metrics.px(_LEAST_FOR_A_SEAT)
    ceiling = contract.bottom if cramped else max(points.bottom, contract.bottom)
    slot = (room.bottom - ceiling) // each
    longest = max(TRICKS, *(count for count in counts if not in_the_middle(count)), 0)
    span = ASPECT + 0.12 + STEP * (longest - 1)  # of a row of cards, in their heights
    height = min(_tallest(metrics), slot - gap, int(room.width * (0.3 if len(counts) % 2 else 0.34) / span))
    rise = round(INDEX * height)
    plate = Rect(0, 0, max(least.width, height * span), height - rise + metrics.px(1))
    far = plate.move_to(midtop=(room.centerx, room.top + rise)) if len(counts) % 2 else None
    if far:
        points, contract = _panels(metrics, room, far, chips)
    if cramped:
        points = contract.move_to(width=0)
    inset = max(0, room.width - 2 * plate.width - 7 * height) // 4
    first = ceiling + (slot - height + gap) // 2 + rise
    left = [plate.move_to(left=room.left + inset, top=first + number * slot) for number in range(each)]
    right = [one.move_to(right=room.right - inset) for one in left]
    top = max(ceiling, far.bottom if far else 0) + gap
    middle = Rect(room.left, top, room.width, room.bottom - top).inflate(-2 * (inset + plate.width + gap), 0)
    return Seated(points, contract, (*reversed(left), *filter(None, [far]), *right), middle, height)
