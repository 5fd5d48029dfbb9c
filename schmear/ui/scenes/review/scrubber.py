"""The bar that runs through a hand, with a mark at each of the person's choices."""

from collections.abc import Callable, Mapping
from itertools import accumulate

from pygame import Rect

from schmear.coach.verdicts import Grade
from schmear.ui.draw import theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Point
from schmear.ui.scenes.review.grades import paint_grade
from schmear.ui.widgets import Widget

_CHOICE_ROOM = 3  # times that of any other moment, so that its mark is clear of the next and easy to hit


class Scrubber(Widget):
    interactive = True
    drags = True

    def __init__(
        self, count: int, at: int, marks: Mapping[int, Grade | None], go: Callable[[int], None]
    ) -> None:
        super().__init__(key="Position")
        self.at, self.marks, self.go = at, marks, go
        self.spoken = f"Moment {at + 1} of {count}. The arrow keys move."
        rooms = [_CHOICE_ROOM if moment in marks else 1 for moment in range(count)]
        centres = [end - room / 2 for end, room in zip(accumulate(rooms), rooms, strict=True)]
        self._shares = [(centre - centres[0]) / (centres[-1] - centres[0]) for centre in centres]

    def _track(self) -> Rect:
        track = Rect(0, 0, self.rect.width - self.metrics.control_px(26), self.metrics.px(7))
        return track.move_to(center=(self.rect.centerx, self.rect.top + self.rect.height * 3 // 4))

    def across(self, moment: int) -> int:
        track = self._track()
        return track.left + round(track.width * self._shares[moment])

    def paint(self, painter: Painter) -> None:
        track, px = self._track(), self.metrics.px
        painter.box(track, theme.RAISED_HOVER, 99)
        with painter.clipped(Rect(track.topleft, (self.across(self.at) - track.left, track.height))):
            painter.box(track, theme.GOLD, 99)
        side = self.metrics.control_px(20)
        for moment, grade in self.marks.items():
            mark = Rect(0, self.rect.top + px(1), side, side).move_to(centerx=self.across(moment))
            painter.box(
                Rect(mark.centerx - px(1), mark.centery, px(2), track.top - mark.centery), theme.EDGE, 0
            )
            paint_grade(painter, mark, grade)
        knob = Rect(0, 0, px(20), px(20)).move_to(center=(self.across(self.at), track.centery))
        painter.box(knob, theme.GOLD_HOVER if self.hovered else theme.CREAM, 99, theme.WELL, 1.5)
        self.paint_focus(painter, 99, knob)

    def mouse_down(self, at: Point, double: bool) -> None:
        self.mouse_drag(at)

    def mouse_drag(self, at: Point) -> None:
        nearest = min(range(len(self._shares)), key=lambda moment: abs(self.across(moment) - at[0]))
        if nearest != self.at:
            self.at = nearest
            self.go(nearest)
