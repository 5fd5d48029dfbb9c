"""The name plates, with the dealer's marker, the bids, and whose turn it is."""

from pygame import Rect, Surface

from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import capitalised, counted, signed
from schmear.talk.status_text import bid_label, bidding_standing, draw_label
from schmear.talk.table_names import TableNames
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.emblems import darkened, side_colour, side_radius
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Metrics, SizedFace
from schmear.ui.table.layout import Layout
from schmear.ui.table.tags import paint_tag

_SMALLEST_NAME = 0.78  # of its usual size; a longer one is cut short
_TAG_WIDTH = 58


def name_type(metrics: Metrics) -> SizedFace:
    return SizedFace(Face.SEMIBOLD, metrics.control_px(18))


def paint_plate(
    painter: Painter, layout: Layout, table_names: TableNames, seat: int, emblem: Surface, piled: bool = False
) -> None:
    """`piled` is whether tricks lie behind it, where the dealer's marker would stand."""
    hand, plate = table_names.view.hand, layout.plates[seat]
    _paint_frame(painter, layout.status if seat == layout.viewer else plate, table_names, seat, 14)
    _paint_person(painter, plate, table_names, seat, emblem)
    tall = emblem.height > plate.height
    paint_tags(painter, plate, table_names.view, seat, with_dealer=not (piled or tall))
    if tall and seat == hand.dealer:
        foot = (plate.left + emblem.width // 2, plate.bottom + painter.metrics.px(8))
        paint_tag(painter, "Dealer", theme.PAPER, size=14, midbottom=foot)


def slim_face_side(metrics: Metrics, plate: Rect) -> int:
    return min(plate.height - metrics.px(4), metrics.px(38))


def paint_slim_plate(
    painter: Painter, plate: Rect, table_names: TableNames, seat: int, face: Surface, tags_inside: bool
) -> None:
    """One line high, for a table on which every hand lies face up. Its tags go below it, or inside."""
    metrics, view, hand = painter.metrics, table_names.view, table_names.view.hand
    _paint_frame(painter, plate, table_names, seat, 10)
    picture = face.get_rect(midleft=(plate.left + metrics.px(3), plate.centery))
    painter.picture(face, picture.topleft)
    line = plate.move_to(
        left=picture.right + metrics.px(4), width=plate.right - picture.right - metrics.px(12)
    )

    with_dealer = not tags_inside or hand.phase is Phase.BID
    tags = plate.move(0, plate.height + metrics.control_px(12))
    if tags_inside:
        count = any(spoken.seat == seat for spoken in hand.bids) + (with_dealer and seat == hand.dealer)
        wide = metrics.control_px(_TAG_WIDTH * count)
        tags = Rect(plate.right - wide, plate.centery + metrics.control_px(8), wide, plate.height)
        line.width = min(line.width, tags.left + metrics.px(4) - line.left)
    paint_tags(painter, tags, view, seat, with_dealer)

    kind = SizedFace(Face.SEMIBOLD, min(metrics.control_px(18), plate.height * 3 // 5))
    name, kind = text.fitted(table_names.names[seat], kind, line.width, 0.7)
    ink = theme.DISABLED if _is_out(view, seat) else side_colour(table_names.side_style(seat))
    written = painter.text(name, kind, ink, line, "start")
    standing = "Out" if seat in hand.out else _tricks_taken(view, seat) or draw_label(view, seat)
    small = SizedFace(Face.REGULAR, kind.pixels * 5 // 6)
    if standing and text.width_of(standing, small) + metrics.px(6) <= line.right - written.right:
        painter.text(standing, small, theme.MUTED, line, "end")


def _paint_frame(painter: Painter, rect: Rect, table_names: TableNames, seat: int, radius: int) -> None:
    hand = table_names.view.hand
    if hand.turn == seat:
        painter.glow(rect, (*theme.GOLD, 170), radius, 9)
        painter.box(rect, theme.WELL, radius, theme.GOLD, 2.5)
    else:
        painter.shadow(rect, radius, 6)
        edge = (
            theme.RAISED
            if _is_out(table_names.view, seat)
            else (*side_colour(table_names.side_style(seat))[:3], 150)
        )
        painter.box(rect, theme.WELL, radius, edge, 1.3)


def _is_out(view: View, seat: int) -> bool:
    """Of the hand, or of bidding that goes round."""
    return seat in view.hand.out or (bool(bidding_standing(view, seat)) and (seat, None) in view.hand.bids)


def _tricks_taken(view: View, seat: int) -> str:
    taken = sum(trick.taker == seat for trick in view.hand.tricks)
    return counted(taken, "trick") if taken else ""


def _paint_person(painter: Painter, plate: Rect, table_names: TableNames, seat: int, emblem: Surface) -> None:
    metrics, hand, side_style = painter.metrics, table_names.view.hand, table_names.side_style(seat)
    side, out = emblem.height, _is_out(table_names.view, seat)
    face = emblem.get_rect(
        bottomleft=(plate.left + metrics.px(2) * (side < plate.height), plate.bottom - metrics.px(1))
    )
    painter.picture(darkened(emblem) if out else emblem, face.topleft)
    if hand.turn == seat:
        mark = Rect(0, 0, plate.height * 2 // 5, plate.height * 2 // 5)
        mark.midleft = (
            plate.left - metrics.px(4),
            min(face.bottom - mark.height // 2, face.centery + mark.height),
        )
        painter.box(mark, theme.GOLD, 99, theme.WELL, 1.5)
        painter.centred(shapes.icon("chevrons-right", mark.height * 5 // 6, theme.INK), mark.center)
    line = Rect(face.right + metrics.px(4), 0, 0, metrics.control_px(20)).move_to(
        bottom=plate.centery + metrics.px(1)
    )
    line.width = plate.right - line.left - metrics.px(5)
    under = line.move(0, line.height - metrics.px(1))
    seating = table_names.view.rules.seating
    if len(seating.teams) > 2:  # which is more scores than the bar can hold
        score = signed(table_names.view.standing.scores[seating.team_of(seat)])
        kind = SizedFace(Face.BOLD, metrics.control_px(16))
        pill = under.move_to(width=max(text.width_of(score, kind) + metrics.px(10), metrics.control_px(26)))
        pill = pill.inflate(0, -metrics.px(2)).move(0, metrics.px(1))
        painter.box(pill, side_colour(side_style), side_radius(side_style) * 0.6)
        painter.text(score, kind, theme.INK, pill)
        under = Rect(
            pill.right + metrics.px(5), under.top, under.right - pill.right - metrics.px(5), under.height
        )
    name, kind = text.fitted(table_names.names[seat], name_type(metrics), line.width, _SMALLEST_NAME)
    painter.text(name, kind, theme.DISABLED if out else theme.CREAM, line, "start")
    _paint_standing(painter, under, table_names, seat)


def _paint_standing(painter: Painter, line: Rect, table_names: TableNames, seat: int) -> None:
    """As much as fits, of the seat's role, its draw and its tricks."""
    view, role, ink = table_names.view, table_names.role(seat), theme.MUTED
    kind = SizedFace(Face.REGULAR, painter.metrics.control_px(14))
    tricks, drew = _tricks_taken(view, seat), draw_label(view, seat)
    if seat in view.hand.out:
        kind, ink, choices = kind._replace(face=Face.BOLD), theme.WARNING, [[role, drew], [role]]
    elif (bidding := bidding_standing(view, seat)) and not _is_out(view, seat):
        kind, ink, choices = kind._replace(face=Face.SEMIBOLD), theme.GOOD, [[bidding]]
    else:
        # "Our side · 2 tricks" would seem to count the partner's too.
        role = "" if tricks and seat == view.seat else role
        briefest = drew or (role if role == "Partner" else tricks)
        choices = [[role, drew, tricks], [drew, tricks if drew else ""], [briefest], [drew or tricks or role]]
    fitting = [capitalised(" · ".join(filter(None, parts))) for parts in choices if any(parts)]
    words = next((one for one in fitting if text.width_of(one, kind) * 0.88 <= line.width), "")
    if words or drew:
        painter.text(words or fitting[-1], kind, ink, line, "start")


def paint_tags(painter: Painter, plate: Rect, view: View, seat: int, with_dealer: bool = True) -> None:
    hand, edge = view.hand, plate.inflate(-painter.metrics.px(8), -painter.metrics.px(6))
    if seat == hand.dealer and with_dealer:
        paint_tag(painter, "Dealer", theme.PAPER, bottomleft=edge.topleft)
    spoken = next((spoken for spoken in reversed(hand.bids) if spoken.seat == seat), None)
    if seat == hand.partner or (seat == view.seat and hand.called in view.cards):
        paint_tag(painter, "Called", theme.GOLD, bottomright=edge.topright)
    elif seat == hand.misdeal:
        paint_tag(painter, "Misdeal", theme.WARNING, bottomright=edge.topright)
    elif spoken:
        passed_over = theme.RAISED_HOVER if hand.phase is Phase.BID else theme.ROW
        fill, ink = (theme.GOLD, theme.INK) if seat == hand.bidder else (passed_over, theme.CREAM)
        paint_tag(painter, bid_label(view, spoken.amount), fill, ink, bottomright=edge.topright)


def paint_message(painter: Painter, layout: Layout, message: str, taken: int) -> None:
    """Beside the viewer's name. A button has `taken` so many pixels at the right."""
    own, px = layout.plates[layout.viewer], painter.metrics.px
    room = Rect(own.right, own.top, layout.status.right - own.right - taken, own.height).inflate(
        -px(20), -px(4)
    )
    painter.box(Rect(own.right, own.top + px(9), px(1), own.height - px(18)), theme.EDGE, 0)
    kind = painter.metrics.type(theme.STRONG)
    lines = text.evenly_wrapped(message, kind, room.width)
    while len(lines) * text.line_height(kind) > room.height and kind.pixels > 1:
        kind = kind._replace(pixels=kind.pixels - 1)
        lines = text.evenly_wrapped(message, kind, room.width)
    top = (room.height - len(lines) * text.line_height(kind)) // 2
    painter.lines(lines, kind, theme.CREAM, room.move(0, top), "centre")
