"""Colours, text styles, and how large everything is drawn in a given window."""

from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

Colour = tuple[int, int, int] | tuple[int, int, int, int]
Size = tuple[int, int]
Point = tuple[int, int]

SMALLEST_WINDOW = (800, 600)

# Surfaces, darkest first.
WELL = (9, 22, 17)
PANEL = (19, 41, 32)
ROW = (29, 58, 46)
RAISED = (43, 78, 63)
RAISED_HOVER = (54, 94, 77)
EDGE = (88, 128, 108)
GOLD = (240, 198, 98)
GOLD_HOVER = (255, 219, 132)
PAPER = (251, 248, 240)
WARNING_PANEL = (96, 38, 30)

# Text. Tests hold each of these to 4.5:1 on the surfaces that it is used on.
CREAM = (250, 245, 230)
MUTED = (196, 214, 203)
DISABLED = (150, 172, 160)
INK = (28, 26, 20)  # on gold, on paper and on a team's colour
WARNING = (255, 190, 170)
GOOD = (160, 232, 170)
RED_INK = (196, 22, 28)

FOCUS = (255, 255, 255)
CURSOR = (255, 204, 0)  # the focus on a card, where white would not show
# Blue and orange stay apart for colour-blind eyes. The rest do not, so an emblem gives each a shape too.
TEAM_COLOURS = (
    *((136, 200, 255), (255, 172, 128), (212, 184, 255), (196, 228, 120)),
    *((255, 176, 208), (124, 224, 212), (244, 224, 150), (216, 192, 168)),
)

FELTS = {
    "green": (30, 118, 76),
    "blue": (34, 92, 146),
    "wine": (128, 40, 58),
    "slate": (78, 90, 102),
    "cedar": (128, 82, 48),
}


class Face(Enum):
    REGULAR = "SourceSansPro-Regular"
    SEMIBOLD = "SourceSansPro-Semibold"
    BOLD = "SourceSansPro-Bold"
    SERIF = "SourceSerifPro-Bold"

    __hash__ = object.__hash__  # Enum's own is Python code, and every line of text is looked up by its face


class Style(NamedTuple):
    face: Face
    size: float  # in pixels of the smallest window


DISPLAY = Style(Face.SERIF, 44)
TITLE = Style(Face.SERIF, 28)
HEADING = Style(Face.SERIF, 21)
STRONG = Style(Face.SEMIBOLD, 18)
BODY = Style(Face.REGULAR, 17)
SMALL = Style(Face.REGULAR, 15)
CAPTION = Style(Face.SEMIBOLD, 14)


class SizedFace(NamedTuple):
    """A face at a size in real pixels."""

    face: Face
    pixels: int


@dataclass(frozen=True)
class Metrics:
    """Turns design units, which are pixels of the smallest window, into pixels of this one."""

    size: Size
    text_size: int = 100  # per cent

    @cached_property
    def scale(self) -> float:
        # A larger window shows a little more, as well as showing it larger.
        return max(1.0, 0.85 * min(self.size[0] / SMALLEST_WINDOW[0], self.size[1] / SMALLEST_WINDOW[1]))

    @cached_property
    def text_scale(self) -> float:
        return self.scale * self.text_size / 100

    @property
    def room(self) -> float:
        """The window's width in units that grow with the text: what decides how many columns fit."""
        return self.size[0] / self.text_scale

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def text_px(self, units: float) -> int:
        """For lengths that hold text, and so grow with it."""
        return round(units * self.text_scale)

    def control_px(self, units: float) -> int:
        """For the height of a control, which grows half as fast as its text."""
        return round(units * (self.scale + self.text_scale) / 2)

    def type(self, style: Style) -> SizedFace:
        # Titles are large already, and room is short when the text is enlarged.
        grown = self.control_px if style.size >= TITLE.size else self.text_px
        return SizedFace(style.face, grown(style.size))
