"""What lies on the felt, under the cards."""

from pygame import Rect

from schmear.core.cards import Suit
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.table.layout import Layout
from schmear.ui.table.tags import GLASS, paint_tag

_EMBLEM = {Suit.SPADES: (0, -1), Suit.HEARTS: (1, 0), Suit.CLUBS: (0, 1), Suit.DIAMONDS: (-1, 0)}
_EMBLEM_ALPHA = 34


def paint_markings(painter: Painter, layout: Layout) -> None:
    inlay, middle = layout.inlay, layout.middle
    painter.box(inlay, (255, 255, 225, 9), 0.42 * inlay.height / painter.look.scale, (*theme.GOLD, 70), 1.6)
    side = layout.fan_height * 2 // 5
    for suit, (across, down) in _EMBLEM.items():
        centre = (middle.centerx + across * side, middle.centery + down * side)
        painter.centred(shapes.suit_sign(suit, side, theme.CREAM), centre, _EMBLEM_ALPHA)


def paint_drop_area(painter: Painter, layout: Layout, lit: bool) -> None:
    area = layout.middle.inflate(min(3 * layout.trick_height - layout.middle.width, 0), 0)
    painter.box(area, (255, 244, 200, 48 if lit else 14), 22, theme.GOLD if lit else (*theme.CREAM, 120), 2.5)


def paint_blind_label(painter: Painter, layout: Layout) -> None:
    foot = (layout.middle.centerx, layout.pile(1)[0].bounds.bottom + painter.look.px(4))
    paint_tag(painter, "The Blind", GLASS, theme.CREAM, midtop=foot)


def paint_remark(painter: Painter, layout: Layout, remark: str, taken: int) -> Rect:
    """In place of the person's plate, growing upwards if it is long. Returns where it went."""
    status, px = layout.status.move_to(width=layout.status.width - taken), painter.look.px
    kind = theme.Type(theme.Face.SEMIBOLD, painter.look.control_px(17))
    lines = text.evenly_wrapped(remark, kind, status.width - px(28))
    high = len(lines) * text.line_height(kind)
    bubble = Rect(0, 0, status.width, max(high + px(10), status.height)).move_to(midbottom=status.midbottom)
    painter.shadow(bubble, 14)
    painter.box(bubble, theme.PAPER, 14, theme.GOLD, 2)
    painter.lines(lines, kind, theme.INK, bubble.move(0, (bubble.height - high) // 2), "centre")
    return bubble
