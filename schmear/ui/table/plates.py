"""The name plates, with the dealer's marker, the bids, and whose turn it is."""

from collections.abc import Sequence

from pygame import Rect

from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.core.words import counted
from schmear.play.status_text import bid_label
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.table.layout import Layout
from schmear.ui.table.tags import paint_tag


def paint_plates(
    painter: Painter, layout: Layout, view: View, names: Sequence[str], message: str | None
) -> None:
    """Without a message, the person's own is left out: a remark is to take its place."""
    px = painter.look.px
    shown = [
        (seat, plate) for seat, plate in enumerate(layout.plates) if seat != view.seat or message is not None
    ]
    for seat, plate in shown:
        whole = layout.status if seat == view.seat else plate
        if view.hand.turn == seat:
            painter.glow(whole, (*theme.GOLD, 170), 14, 9)
            painter.box(whole, theme.WELL, 14, theme.GOLD, 2.5)
        else:
            painter.shadow(whole, 14, 6)
            painter.box(
                whole, theme.WELL, 14, (*theme.TEAM_COLOURS[view.rules.seating.team_of(seat)], 150), 1.3
            )
        _paint_person(painter, plate, view, seat, names[seat])
    for seat, plate in shown:
        paint_tags(painter, plate, view, seat)
    if message is None:
        return
    own = layout.plates[view.seat]
    room = Rect(own.right, own.top, layout.status.right - own.right, own.height).inflate(-px(20), -px(4))
    painter.box(Rect(own.right, own.top + px(9), px(1), own.height - px(18)), theme.EDGE, 0)
    _paint_message(painter, room, message)


def _paint_person(painter: Painter, plate: Rect, view: View, seat: int, name: str) -> None:
    look, team = painter.look, view.rules.seating.team_of(seat)
    disc = Rect(0, 0, look.control_px(32), look.control_px(32))
    disc.midleft = (plate.left + look.px(8), plate.centery)
    # Round for our side and square for theirs, so that colour is not the only sign.
    painter.box(disc, theme.TEAM_COLOURS[team], 7 if team else 99)
    if view.hand.turn == seat:
        painter.centred(shapes.icon("chevrons-right", disc.height * 3 // 4, theme.INK), disc.center)
    else:
        painter.text(name[:1].upper(), theme.Type(theme.Face.SERIF, disc.height * 3 // 5), theme.INK, disc)
    role = "Opponent" if team != view.team else "Partner" if seat != view.seat else "Our side"
    taken = sum(trick.taker == seat for trick in view.hand.tricks)
    line = Rect(disc.right + look.px(8), plate.top + look.px(4), 0, plate.height // 2 - look.px(3))
    line.width = plate.right - line.left - look.px(6)
    # A long name is cut short sooner than made too small to read.
    name, kind = text.fitted(name, theme.Type(theme.Face.SEMIBOLD, look.control_px(18)), line.width, 0.84)
    painter.text(name, kind, theme.CREAM, line, "start")
    under = role
    if taken:
        # "Our side · 2 tricks" would seem to count the partner's too.
        under = counted(taken, "trick") if seat == view.seat else f"{role} · {counted(taken, 'trick')}"
    painter.text(
        under,
        theme.Type(theme.Face.REGULAR, look.control_px(14)),
        theme.MUTED,
        line.move(0, line.height - look.px(1)),
        "start",
    )


def paint_tags(painter: Painter, plate: Rect, view: View, seat: int) -> None:
    hand, edge = view.hand, plate.inflate(-painter.look.px(8), -painter.look.px(6))
    if seat == hand.dealer:
        paint_tag(painter, "Dealer", theme.PAPER, bottomleft=edge.topleft)
    for spoken in hand.bids:
        if spoken.seat == seat:
            passed_over = theme.RAISED_HOVER if hand.phase is Phase.BID else theme.ROW
            fill, ink = (theme.GOLD, theme.INK) if seat == hand.bidder else (passed_over, theme.CREAM)
            paint_tag(painter, bid_label(view, spoken.amount), fill, ink, bottomright=edge.topright)


def _paint_message(painter: Painter, room: Rect, message: str) -> None:
    kind = painter.look.type(theme.STRONG)
    lines = text.wrapped(message, kind, room.width)
    while len(lines) * text.line_height(kind) > room.height and kind.pixels > 1:
        kind = kind._replace(pixels=kind.pixels - 1)
        lines = text.wrapped(message, kind, room.width)
    top = (room.height - len(lines) * text.line_height(kind)) // 2
    painter.lines(lines, kind, theme.CREAM, room.move(0, top), "centre")
