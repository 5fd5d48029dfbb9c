"""How a grade is shown: by a sign and a word as well as by a colour."""

from pygame import Rect

from schmear.coach.review.wording import GRADE_WORDS
from schmear.coach.verdicts import Grade
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Size
from schmear.ui.widgets import Widget

COLOURS: dict[Grade, Colour] = {
    Grade.BEST: theme.GOOD,
    Grade.GOOD: theme.MUTED,
    Grade.MISTAKE: theme.GOLD,
    Grade.BLUNDER: (255, 140, 120),
}
_ICONS = {Grade.BEST: "star", Grade.GOOD: "check", Grade.BLUNDER: "x"}


def paint_grade(painter: Painter, rect: Rect, grade: Grade | None) -> None:
    """Round for a sound choice and square for a fault; an empty ring until it is graded."""
    if grade is None:
        painter.box(rect.inflate(-rect.width // 4, -rect.height // 4), theme.WELL, 99, theme.MUTED, 1.5)
        return
    painter.box(rect, COLOURS[grade], 4 if grade.is_fault else 99, theme.WELL)
    if grade in _ICONS:
        painter.centred(shapes.icon(_ICONS[grade], rect.height * 3 // 4, theme.INK), rect.center)
    else:
        painter.text("?", theme.SizedFace(theme.Face.BOLD, rect.height * 7 // 8), theme.INK, rect)


class GradeSign(Widget):
    def __init__(self, grade: Grade | None, side: float = 26) -> None:
        super().__init__()
        self.grade, self.side = grade, side
        self.spoken = GRADE_WORDS[grade] if grade else ""

    def measure(self, width: int) -> Size:
        return self.metrics.control_px(self.side), self.metrics.control_px(self.side)

    def paint(self, painter: Painter) -> None:
        paint_grade(painter, Rect((0, 0), self.measure(0)).move_to(center=self.rect.center), self.grade)
