"""The name plates, with the dealer's marker, the bids, and whose turn it is."""

from collections.abc import Sequence

from pygame import Rect

from schmear.core.hand import Phase
from schmear.core.seats import team_of
from schmear.core.view import View
from schmear.core.words import counted
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour
from schmear.ui.table.layout import Layout

GLASS = (*theme.WELL, 225)
_TAG_STYLE = theme.Style(theme.Face.BOLD, 15)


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
            painter.box(whole, theme.WELL, 14, (*theme.TEAM_COLOURS[team_of(seat)], 150), 1.3)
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
    look, team = painter.look, team_of(seat)
    disc = Rect(0, 0, look.control_px(32), look.control_px(32))
    disc.midleft = (plate.left + look.px(8), plate.centery)
    # Round for our side and square for theirs, so that colour is not the only sign.
    painter.box(disc, theme.TEAM_COLOURS[team], 7 if team else 99)
    if view.hand.turn == seat:
        painter.centred(shapes.icon("chevrons-right", disc.height * 3 // 4, theme.INK), disc.center)
    else:
        painter.text(name[:1].upper(), theme.Type(theme.Face.SERIF, disc.height * 3 // 5), theme.INK, disc)
    role = "Opponent" if team != team_of(view.seat) else "Partner" if seat != view.seat else "Our side"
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
    hand = view.hand
    if seat == hand.dealer:
        _paint_tag(painter, plate, "Dealer", theme.PAPER, theme.INK, at_right=False)
    for spoken in hand.bids:
        if spoken.seat == seat:
            smudge = (spoken.amount or 0) > view.rules.points
            words = "Pass" if spoken.amount is None else "Smudge" if smudge else f"Bid {spoken.amount}"
            if seat == hand.bidder:
                _paint_tag(painter, plate, words, theme.GOLD, theme.INK, at_right=True)
            else:
                fill = theme.RAISED_HOVER if hand.phase is Phase.BID else theme.ROW
                _paint_tag(painter, plate, words, fill, theme.CREAM, at_right=True)


def _paint_tag(painter: Painter, plate: Rect, words: str, fill: Colour, ink: Colour, at_right: bool) -> None:
    look = painter.look
    kind = theme.Type(_TAG_STYLE.face, look.control_px(_TAG_STYLE.size))
    tag = Rect(0, 0, text.width_of(words, kind) + look.px(16), text.line_height(kind) + look.px(3))
    tag.bottom = plate.top + look.px(5)
    tag.left = plate.right - tag.width - look.px(4) if at_right else plate.left + look.px(4)
    painter.box(tag, fill, 99, theme.WELL, 1.2)
    painter.text(words, kind, ink, tag)


def _paint_message(painter: Painter, room: Rect, message: str) -> None:
    kind = painter.look.type(theme.STRONG)
    lines = text.wrapped(message, kind, room.width)
    while len(lines) * text.line_height(kind) > room.height and kind.pixels > 1:
        kind = kind._replace(pixels=kind.pixels - 1)
        lines = text.wrapped(message, kind, room.width)
    top = (room.height - len(lines) * text.line_height(kind)) // 2
    painter.lines(lines, kind, theme.CREAM, room.move(0, top), "centre")
