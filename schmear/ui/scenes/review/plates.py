"""A review's name plates, which are slimmer than the table's and hide the foot of the cards behind them."""

from pygame import Rect, Surface

from schmear.core.hand import Phase
from schmear.core.words import counted
from schmear.talk.table_names import TableNames
from schmear.ui.draw import text, theme
from schmear.ui.draw.emblems import side_colour
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Metrics, SizedFace
from schmear.ui.scenes.review.layout import ReviewLayout
from schmear.ui.table.plates import paint_tags

_TAG_WIDTH = 58


def face_side(metrics: Metrics, plate: Rect) -> int:
    return min(plate.height - metrics.px(4), metrics.px(38))


def paint_plate(
    painter: Painter, layout: ReviewLayout, table_names: TableNames, seat: int, face: Surface
) -> None:
    metrics, view, hand, plate = painter.metrics, table_names.view, table_names.view.hand, layout.plates[seat]
    colour = side_colour(table_names.side_style(seat))
    if hand.turn == seat:
        painter.glow(plate, (*theme.GOLD, 170), 10, 8)
        painter.box(plate, theme.WELL, 10, theme.GOLD, 2.5)
    else:
        painter.box(plate, theme.WELL, 10, (*colour[:3], 150), 1.3)
    picture = face.get_rect(midleft=(plate.left + metrics.px(3), plate.centery))
    painter.picture(face, picture.topleft)
    line = plate.move_to(
        left=picture.right + metrics.px(4), width=plate.right - picture.right - metrics.px(12)
    )

    inside = layout.tags_inside and seat != view.seat
    with_dealer = not inside or hand.phase is Phase.BID
    tags = plate.move(0, plate.height + metrics.control_px(12))
    if inside:
        count = any(spoken.seat == seat for spoken in hand.bids) + (with_dealer and seat == hand.dealer)
        wide = metrics.control_px(_TAG_WIDTH * count)
        tags = Rect(plate.right - wide, plate.centery + metrics.control_px(8), wide, plate.height)
        line.width = min(line.width, tags.left + metrics.px(4) - line.left)
    paint_tags(painter, tags, view, seat, with_dealer)

    kind = SizedFace(Face.SEMIBOLD, min(metrics.control_px(18), plate.height * 3 // 5))
    name, kind = text.fitted(table_names.names[seat], kind, line.width, 0.7)
    written = painter.text(name, kind, theme.DISABLED if seat in hand.out else colour, line, "start")
    taken = sum(trick.taker == seat for trick in hand.tricks)
    standing = "Out" if seat in hand.out else counted(taken, "trick") if taken else ""
    small = SizedFace(Face.REGULAR, kind.pixels * 5 // 6)
    if standing and text.width_of(standing, small) + metrics.px(6) <= line.right - written.right:
        painter.text(standing, small, theme.MUTED, line, "end")
