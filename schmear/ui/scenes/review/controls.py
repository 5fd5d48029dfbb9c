"""A review's buttons: those that move through a hand, and those that move between hands."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from schmear.coach.review.playback import Moment
from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics
from schmear.ui.scenes.review.layout import ReviewLayout
from schmear.ui.scenes.review.scrubber import Scrubber
from schmear.ui.table.controls import Pins, Tool
from schmear.ui.table.score_panels import SCORE_WIDTH
from schmear.ui.widgets import Button, Canvas, Emphasis, Panel, Widget

ROOMY = 700
# Each has a name, a shorter one for when room is short, and an icon.
_MOVES = (
    ("Previous choice", "Choice", "skip-back"),
    ("Step back", "Step", "chevron-left"),
    ("Step on", "Step", "chevron-right"),
    ("Next choice", "Choice", "skip-forward"),
)


class Targets(NamedTuple):
    """The moments that the four buttons lead to. One that leads nowhere is off."""

    previous_choice: int | None
    back: int | None
    on: int | None
    next_choice: int | None


def targets_from(moments: Sequence[Moment], now: int) -> Targets:
    choices = [at for at, moment in enumerate(moments) if moment.choice]
    return Targets(
        max((at for at in choices if at < now), default=None),
        now - 1 if now else None,
        now + 1 if now + 1 < len(moments) else None,
        min((at for at in choices if at > now), default=None),
    )


def transport_pins(metrics: Metrics, layout: ReviewLayout, scrubber: Scrubber, targets: Targets) -> Pins:
    row = Rect(layout.status.left, layout.controls.top, layout.status.width, layout.controls.height)
    row.inflate_ip(0, -metrics.px(8))
    pins: Pins = [(Panel(Widget(), fill=theme.WELL, radius=0), layout.controls)]
    left = row.left
    for (name, short, icon), target in zip(_MOVES, targets, strict=True):
        label = name if metrics.room >= ROOMY else short
        tool = Tool(label, icon, partial(scrubber.go, target or 0), target is not None)
        tool.key, tool.kind = name, Emphasis.PRIMARY if name == "Step on" else Emphasis.PLAIN
        wide = max(text.width_of(label, metrics.type(theme.CAPTION)) + metrics.px(14), metrics.px(68))
        pins.append((tool, Rect(left, row.top, wide, row.height)))
        left += wide + metrics.px(5)
    return [*pins, (scrubber, Rect(left, row.top, row.right - left, row.height))]


def hand_pins(
    metrics: Metrics, layout: ReviewLayout, left: int, hand: int, count: int, go: Callable[[int], None]
) -> Pins:
    """ "Hand 3 of 9" between two arrows, in the bar from `left` up to the score."""
    room = layout.bar.centerx - metrics.control_px(SCORE_WIDTH) // 2 - metrics.px(6) - left
    box = Rect(0, 0, min(room, metrics.control_px(150)), layout.bar.height - metrics.px(10))
    box.center = (left + room // 2, layout.bar.centery)
    arrow = Rect(box.topleft, (box.width * 27 // 100, box.height))

    def paint_number(painter: Painter, rect: Rect) -> None:
        line = Rect(rect.left, rect.top + metrics.px(1), rect.width, rect.height // 2 - metrics.px(1))
        painter.text("Hand", theme.SizedFace(theme.Face.REGULAR, metrics.control_px(14)), theme.MUTED, line)
        kind = theme.SizedFace(theme.Face.SEMIBOLD, metrics.control_px(17))
        painter.text(f"{hand + 1} of {count}", kind, theme.CREAM, line.move(0, line.height))

    def button(name: str, icon: str, to: int) -> Button:
        return Button(name, partial(go, to), Emphasis.QUIET, icon=icon, compact=True, enabled=0 <= to < count)

    return [
        (button("Previous hand", "chevron-left", hand - 1), arrow),
        (Canvas(paint_number, 0), box.inflate(-2 * arrow.width, 0)),
        (button("Next hand", "chevron-right", hand + 1), arrow.move_to(right=box.right)),
    ]
