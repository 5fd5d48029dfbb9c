"""Where everything goes in a review. It has every hand to show, a verdict and the controls. Pixels only."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from pygame import Rect

from schmear.core.exchange import TRICKS
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.draw.theme import Metrics
from schmear.ui.scenes.review.seats import (
    INDEX,
    MOST_IN_THE_RING,
    SHOWING,
    STEP,
    in_the_middle,
    seat_the_others,
    widest_step,
)
from schmear.ui.table.layout import LIFT, Layout, Place, by_seat, row, trick_height

_WIDEST_STEP = 0.4
_HANGING = 15  # the tags under a plate


@dataclass(frozen=True)
class ReviewLayout(Layout):
    """`status` holds the words, and `fan_height` is the size of the others' cards."""

    controls: Rect
    tags_inside: (
        bool  # the seats are in columns, with no room under a plate and only one row of cards above it
    )

    def fan(self, place: int, count: int) -> list[Place]:
        return self._tucked(place, count, INDEX if self.tags_inside else SHOWING)

    def face_up(self, place: int, count: int) -> list[Place]:
        if count <= TRICKS or (self.tags_inside and not in_the_middle(count)):
            return self.fan(place, count)
        upper = math.ceil(count / 2)
        if in_the_middle(count):
            return self._spread(upper, count - upper)
        return [*self._tucked(place, upper, 2 * INDEX), *self._tucked(place, count - upper, INDEX)]

    def _tucked(self, place: int, count: int, rise: float) -> list[Place]:
        plate, height = self.plates[place], self.fan_height
        step = min(_WIDEST_STEP * height, widest_step(plate, height, count))
        return row(plate.centerx, plate.top + (0.5 - rise) * height, count, step, height)

    def _spread(self, upper: int, lower: int) -> list[Place]:
        middle = self.middle
        fitting = min(middle.height / (1 + INDEX), middle.width / (ASPECT + (upper - 1) * STEP))
        height = round(min(1.2 * self.fan_height, fitting))
        step = min(_WIDEST_STEP * height, (middle.width - ASPECT * height) / (upper - 1))
        offset = INDEX * height / 2
        return [
            *row(middle.centerx, middle.centery - offset, upper, step, height),
            *row(middle.centerx, middle.centery + offset, lower, step, height),
        ]

    def pile(self, count: int) -> list[Place]:
        height = min(self.trick_height, self.middle.height * 3 // 4)
        y = self.middle.centery - self.middle.height // 10
        return row(self.middle.centerx, y, count, 0.5 * height, height)


def review_layout(metrics: Metrics, usual: Layout, face_up: Sequence[int], chips: int) -> ReviewLayout:
    """`face_up` is how many cards each seat shows."""
    (wide, high), gap, seats = metrics.size, metrics.px(8), len(face_up)
    inner = usual.stage.inflate(-2 * metrics.px(10), -2 * gap)
    controls = Rect(0, 0, wide, metrics.control_px(54)).move_to(bottom=high)

    own_height = round(min(0.2 * high, 0.15 * wide))
    own_top = controls.top - round(0.6 * own_height)
    words = Rect(0, 0, min(metrics.text_px(900), inner.width), metrics.control_px(80))
    words.midbottom = (inner.centerx, own_top - round(LIFT * own_height) - metrics.px(12))

    room = Rect(inner.topleft, (inner.width, words.top - metrics.px(4) - inner.top))
    own_count, *others = (*face_up[usual.viewer :], *face_up[: usual.viewer])
    seated, card_height = seat_the_others(metrics, room, others, chips)

    own = Rect(words.left, 0, metrics.control_px(140), metrics.control_px(32))
    own.bottom = controls.top - metrics.control_px(_HANGING) - gap
    # The person's plate gives way to a hand that needs the whole width.
    free = words.width - (0 if in_the_middle(own_count) else own.width + gap)
    placed = replace(
        usual,
        points=seated.points,
        contract=seated.contract,
        plates=by_seat(own, seated.plates, usual.viewer),
        status=words,
        middle=seated.middle,
        hand=_own_hand(words, free, own_top, own_count, own_height),
        trick_height=trick_height(seated.middle, seats, min(1.1 * own_height, seated.middle.height / 1.6)),
        fan_height=card_height,
    )
    return ReviewLayout(**vars(placed), controls=controls, tags_inside=seats > MOST_IN_THE_RING)


def _own_hand(words: Rect, room: int, top: int, count: int, height: int) -> tuple[Place, ...]:
    width = ASPECT * height
    step = min(0.8 * width, (room - width) / max(count - 1, 1))
    centre = max(words.centerx, words.right - room + (width + step * (count - 1)) / 2)
    return tuple(row(centre, top + height / 2, count, step, height))
