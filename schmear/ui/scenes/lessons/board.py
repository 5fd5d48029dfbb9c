"""The table of a lesson, where the person's plate grows to hold the teacher's words."""

from collections.abc import Callable
from dataclasses import replace

from pygame import Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.theme import Colour, Metrics, SizedFace
from schmear.ui.table.board import Board
from schmear.ui.table.controls import Pins
from schmear.ui.table.layout import Layout
from schmear.ui.widgets import Button, Emphasis, Icon, Panel, Widget
from schmear.ui.widgets.passage import Passage

_LINES = 3
_FRAME = 5  # around the paper
_ROOM_FOR_PLATE = 700
_CORRECTION_PAPER = (255, 232, 218)


def teaching_type(metrics: Metrics) -> SizedFace:
    return SizedFace(theme.Face.REGULAR, metrics.control_px(20))


class LessonBoard(Board):
    """The words have a place of their own, so they cover nothing. The hand sinks to make the room."""

    @property
    def layout(self) -> Layout:
        usual, metrics = super().layout, self.app.metrics
        high = _LINES * text.line_height(teaching_type(metrics)) + metrics.px(2 * _FRAME + 6)
        wide = min(metrics.text_px(820), usual.stage.width - metrics.px(20))
        status = Rect(0, usual.status.top, wide, high).move_to(centerx=usual.status.centerx)
        sunk = high - usual.status.height + metrics.px(6)
        plate = usual.plates[0].move_to(left=status.left)
        if metrics.room >= _ROOM_FOR_PLATE:
            plate.centery = status.centery + metrics.px(6)
        else:
            plate.move_ip(metrics.px(12), metrics.px(_FRAME))  # all of it behind the paper, badges too
        return replace(
            usual,
            status=status,
            plates=(plate, *usual.plates[1:]),
            hand=tuple(place._replace(y=place.y + sunk) for place in usual.hand),
        )


def paper_pins(
    metrics: Metrics,
    layout: Layout,
    words: str,
    ink: Colour,
    correcting: bool,
    onward: Callable[[], None] | None,
) -> Pins:
    """The teacher's words, with a Next button if there is `onward` to do."""
    paper = layout.status.inflate(-2 * metrics.px(_FRAME), -2 * metrics.px(_FRAME))
    if metrics.room >= _ROOM_FOR_PLATE:
        paper.width -= layout.plates[0].width - metrics.px(_FRAME)
        paper.left = layout.plates[0].right
    fill = _CORRECTION_PAPER if correcting else theme.PAPER
    pins: Pins = [(Panel(Widget(), fill=fill, radius=10), paper)]
    room = paper.inflate(-metrics.px(24), 0)
    if correcting:
        sign = Rect(room.topleft, (metrics.control_px(30), room.height))
        pins.append((Icon("rotate-ccw", 28, theme.RED_INK), sign))
        room = Rect(
            sign.right + metrics.px(10), room.top, room.width - sign.width - metrics.px(10), room.height
        )
    if onward:
        button = Rect(0, 0, metrics.control_px(84), metrics.control_px(52)).move_to(midright=room.midright)
        pins.append((Button("Next", onward, Emphasis.PRIMARY), button))
        room.width -= button.width + metrics.px(8)
    return [*pins, (Passage(words, teaching_type(metrics), ink), room)]
