"""Where cards lie in piles: the Blind and the stock, and the tricks that each side has taken."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from schmear.core.view import View
from schmear.play.points_taken import PointsTaken, known_outlook, takings
from schmear.ui.draw.card_art import ASPECT, Deck, Pose
from schmear.ui.draw.theme import Metrics, Point
from schmear.ui.table.layout import BLIND_STEP, WIDEST_QUESTION, Layout, Place, row
from schmear.ui.table.sprites import Placement

_MOST_DRAWN = 6  # of the stock
_SQUARED = 0.022  # between the cards of the stock, as a share of their height
_INDEX_STEP = 0.27  # of a card's height: enough to read a jumbo index
_INDEX_DEPTH = 0.44
_TILTS = (-8, 4, -4, 8)


class Heap(NamedTuple):
    backs: list[Place]
    label: Point | None = None  # the middle of its top
    faces: tuple[Place, ...] = ()
    behind: int | None = None  # the seat whose plate hides the rest of it


def undealt(metrics: Metrics, layout: Layout, counts: Mapping[str, int], aside: bool) -> dict[str, Heap]:
    """In the middle. While a question needs that: on either side of it, or else small on the tray."""
    middle, tray, heaps = layout.middle, layout.tray, {}
    flank = (middle.width - metrics.control_px(WIDEST_QUESTION)) / 2
    for number, (name, count) in enumerate(counts.items()):
        offset, (_, y, height, _) = number - (len(counts) - 1) / 2, layout.pile(1)[0]
        x = middle.centerx + offset * min(2 * height, middle.width / 2)
        step, label_drop = _SQUARED if name == "stock" else BLIND_STEP, 0.53
        if aside and flank >= metrics.control_px(120):
            x = middle.centerx + (middle.width - flank) / (2 if name == "stock" else -2)
            height, step = min(height, round(flank * 0.72)), min(step, 0.08)
        elif aside:
            wide = min(tray.width, 3.4 * tray.height)
            x = tray.left + wide / 2 if tray.centerx < middle.centerx else tray.right - wide / 2
            x, height, step, label_drop = (
                x + offset * wide / 2,
                tray.height * 9 // 10,
                min(step, 0.08),
                0.16,
            )
            y = tray.top + height // 2 + 1
        backs = row(x, y, min(count, _MOST_DRAWN), step * height, height)
        heaps[name] = Heap(backs, (round(x), round(y + label_drop * height)))
    return heaps


def by_side(metrics: Metrics, layout: Layout, view: View) -> list[tuple[PointsTaken, Heap]]:
    """The viewer's side has the left of the hand, and a single other side the right."""
    sides, heaps = takings(view.hand, known_outlook(view.rules, view.hand)), []
    for taken in sides:
        ours, counts = view.seat in taken.seats, (len(taken.tricks), len(taken.cards))
        if ours or len(sides) == 2:
            heaps.append((taken, _beside_the_hand(metrics, layout, ours, *counts)))
        else:
            keeper = min(taken.seats, key=lambda seat: (seat - view.seat) % len(layout.plates))
            heaps.append((taken, _behind_a_plate(metrics, layout, keeper, *counts)))
    return heaps


def placements(heaps: list[tuple[PointsTaken, Heap]], deck: Deck) -> dict[Hashable, Placement]:
    """These cards are small, so they have the jumbo index whatever the person's deck."""
    spots: dict[Hashable, Placement] = {}
    jumbo = deck._replace(jumbo_index=True)
    for taken, heap in heaps:
        for number, (x, y, height, angle) in zip(taken.tricks, heap.backs, strict=True):
            spots["trick", number] = Placement(x, y, Pose(deck, None, height, angle))
        for card, (x, y, height, _) in zip(taken.cards, heap.faces, strict=True):
            spots[card] = Placement(x, y, Pose(jumbo, card, height), tucked=heap.behind is not None)
    return spots


def _beside_the_hand(metrics: Metrics, layout: Layout, at_left: bool, tricks: int, cards: int) -> Heap:
    """The tricks, and below them the cards that score, in one row or two."""
    height = round(0.54 * layout.card_height)
    hand_half = max(
        [1.45 * layout.card_height, *(place.bounds.right - layout.stage.centerx for place in layout.hand)]
    )
    wide = round(min(layout.stage.width / 2 - hand_half - metrics.px(14), 2.4 * height))
    reach = min(layout.stage.width / 2 - metrics.px(8), hand_half + wide + 0.6 * height) - wide / 2
    x = layout.stage.centerx + (-reach if at_left else reach)
    across = max(int((wide - ASPECT * height) / (0.8 * _INDEX_STEP * height)) + 1, math.ceil(cards / 2), 1)
    rows = [count for count in (min(cards, across), cards - across) if count > 0]
    top = layout.status.bottom + metrics.px(8)
    first = top + metrics.control_px(24) + height / 2
    drop = min(
        _INDEX_DEPTH * height, (layout.stage.bottom - metrics.px(4) - height / 2 - first) / max(len(rows), 1)
    )
    backs = row(x, first, tricks, min(0.16 * height, (wide - height) / max(tricks - 1, 1)), height)
    faces: list[Place] = []
    for number, count in enumerate(rows, bool(tricks)):
        step = min(0.4 * height, (wide - ASPECT * height) / max(count - 1, 1))
        faces += row(x, first + number * drop, count, step, height)
    return Heap(_askew(backs), (round(x), top), tuple(faces))


def _behind_a_plate(metrics: Metrics, layout: Layout, seat: int, tricks: int, cards: int) -> Heap:
    """At its left, with only the indices showing."""
    plate, rise = layout.beside_emblem(seat), layout.rise
    height = min(max(round(rise / _INDEX_DEPTH), metrics.px(58)), round(0.92 * (rise + plate.height)))
    x, y = plate.left + ASPECT * height / 2 + metrics.px(7), plate.top - rise + height / 2
    span = min(
        plate.width - metrics.control_px(62) - _INDEX_STEP * height, plate.width - ASPECT * height
    ) - metrics.px(8)
    start = 0.14 * height * bool(tricks)
    step = min(_INDEX_STEP * height, (span - start) / max(cards - 1, 1))
    faces = (Place(round(x + start + number * step), round(y), height) for number in range(cards))
    backs = [
        Place(round(x + 0.03 * height * number), round(y + 0.04 * height), height, -4)
        for number in range(tricks)
    ]
    return Heap(backs, None, tuple(faces), seat)


def _askew(backs: list[Place]) -> list[Place]:
    return [place._replace(angle=_TILTS[number % len(_TILTS)]) for number, place in enumerate(backs)]
