"""A word on a pill, as on a plate or a card."""

from pygame import Rect

from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Point

GLASS = (*theme.WELL, 225)


def paint_tag(
    painter: Painter, words: str, fill: Colour, ink: Colour = theme.INK, size: float = 15, **at: Point
) -> Rect:
    """`at` places it, as in `midbottom=(x, y)`. Returns where it went."""
    kind = theme.Type(theme.Face.BOLD, painter.look.control_px(size))
    tag = Rect(0, 0, text.width_of(words, kind) + kind.pixels, round(1.36 * kind.pixels)).move_to(**at)
    painter.box(tag, fill, 99, theme.WELL, 1.2)
    painter.text(words, kind, ink, tag)
    return tag
