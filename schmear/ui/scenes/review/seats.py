"""Where the other seats of a review sit, with their cards face up behind their plates. Pixels only.

Up to four seats sit in the table's own ring. More would have cards too small to read there, and so sit in
a column down each side.
"""

import math
from collections.abc import Sequence

from pygame import Rect

from schmear.core.exchange import TRICKS
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Metrics
from schmear.ui.table.ring import Ring, chip_height, seat_ring

MOST_IN_THE_RING = 4
# As shares of a card's height:
STEP = 0.29  # between cards in a row: enough for a jumbo index
SHOWING = 0.62  # of a card that is tucked behind a plate: its index and the star of a trump
INDEX = 0.48  # its index alone
_MARGIN = 0.12  # by which a plate is wider than its row of cards

_MOST_AT_A_SEAT = 2 * TRICKS  # more are spread in the middle, which is empty until the discards are made
_NARROWEST_CHIP = 58
_LOWEST_SEAT = 56  # its cards and its plate


def in_the_middle(count: int) -> bool:
    return count > _MOST_AT_A_SEAT


def widest_step(plate: Rect, height: int, count: int) -> float:
    """Between so many cards in a row behind this plate."""
    return (plate.width - (ASPECT + _MARGIN) * height) / max(count - 1, 1)


def seat_the_others(metrics: Metrics, room: Rect, counts: Sequence[int], chips: int) -> tuple[Ring, int]:
    """Also gives the height of their cards. `counts` is how many each shows, from the viewer's left."""
    wide, high = metrics.size
    tallest = round(min(0.145 * high, 0.11 * wide))
    most = max((count for count in counts if not in_the_middle(count)), default=0)
    if len(counts) < MOST_IN_THE_RING:
        return _in_the_ring(metrics, room, len(counts) + 1, chips, tallest, two_rows=most > TRICKS), tallest
    return _in_columns(metrics, room, len(counts), chips, tallest, max(most, TRICKS))


def _in_the_ring(metrics: Metrics, room: Rect, seats: int, chips: int, height: int, two_rows: bool) -> Ring:
    showing, rise = (INDEX, 2 * INDEX) if two_rows else (SHOWING, SHOWING)
    # A plate hides the rest of the cards behind it.
    plate_height = max(round((1.04 - showing) * height), metrics.control_px(32))
    plate_width = max(round(2.25 * height), metrics.control_px(150))
    return seat_ring(
        metrics, room, seats, chips, (plate_width, plate_height), round(rise * height), face_up=True
    )


def _in_columns(
    metrics: Metrics, room: Rect, others: int, chips: int, tallest: int, longest_row: int
) -> tuple[Ring, int]:
    """With an odd number, one sits across the table, between the panels."""
    gap, (in_a_column, across) = metrics.px(6), divmod(others, 2)
    narrowest = metrics.control_px(170)
    points, contract = _corner_panels(metrics, room, narrowest * across, chips)
    # The hands are what a review is for, so the points give way to them.
    shows_points = (room.bottom - points.bottom) // in_a_column >= metrics.px(_LOWEST_SEAT)
    ceiling = max(points.bottom * shows_points, contract.bottom)
    slot = (room.bottom - ceiling) // in_a_column

    row_width = ASPECT + _MARGIN + STEP * (longest_row - 1)  # in card heights
    column_width = room.width * (0.3 if across else 0.34)
    height = min(tallest, slot - gap, int(column_width / row_width))
    rise = round(INDEX * height)
    plate = Rect(0, 0, max(narrowest, height * row_width), height - rise + metrics.px(1))

    inset = max(0, room.width - 2 * plate.width - 7 * height) // 4
    first_top = ceiling + (slot - height + gap) // 2 + rise
    left = [plate.move_to(left=room.left + inset, top=first_top + row * slot) for row in range(in_a_column)]
    right = [one.move_to(right=room.right - inset) for one in left]
    far = [plate.move_to(midtop=(room.centerx, room.top + rise))] * across

    points, contract = _corner_panels(metrics, room, plate.width * across, chips)
    nowhere = contract.move_to(width=0)
    top = max([ceiling, *(one.bottom for one in far)]) + gap
    middle = Rect(room.left, top, room.width, room.bottom - top).inflate(-2 * (inset + plate.width + gap), 0)
    plates = (*reversed(left), *far, *right)
    return Ring(points if shows_points else nowhere, contract, nowhere, plates, middle, rise), height


def _corner_panels(metrics: Metrics, room: Rect, between: int, chips: int) -> tuple[Rect, Rect]:
    """The points and the contract, leaving so many pixels between them for a seat."""
    gap = metrics.px(8)
    corner = (room.width - between) // 2 - gap if between else room.width * 3 // 10
    contract = Rect(0, 0, min(corner, metrics.text_px(300)), metrics.control_px(56 if between else 50))
    widest = corner if between else room.width - contract.width - gap
    fits_one_row = chips <= 4 or (not between and chips * metrics.control_px(_NARROWEST_CHIP) <= widest)
    rows = 1 if fits_one_row else 2
    width = min(widest, metrics.text_px(80 * max(math.ceil(chips / rows), 4)))
    points = Rect(room.topleft, (width, rows * chip_height(metrics) + metrics.px(4)))
    return points, contract.move_to(topright=room.topright)
