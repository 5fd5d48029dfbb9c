"""The card tracker's panel."""

from pygame import Rect

from schmear.coach.tracker import tracker
from schmear.core.cards import Card
from schmear.core.view import View
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, Type
from schmear.ui.table.layout import Layout
from schmear.ui.table.tags import GLASS
from schmear.ui.widgets.cards import short_rank


def paint_tracker(painter: Painter, layout: Layout, view: View, deck: Deck) -> None:
    order, look, unseen = view.ranking, painter.look, tracker(view)
    assert order is not None
    rect = layout.tracker
    painter.box(rect, GLASS, 12)
    line = Rect(
        rect.left + look.px(10),
        rect.top + look.px(3),
        rect.width - look.px(20),
        rect.height // 2 - look.px(3),
    )
    small = Type(Face.REGULAR, min(look.control_px(14), line.height * 3 // 4))
    painter.text(
        "Unseen trumps",
        small,
        theme.MUTED,
        line.inflate(-line.width // 2, 0).move_to(left=line.left),
        "start",
    )

    side = line.height - look.px(3)
    place = Rect(line.right - side, line.top + look.px(1), side, side)
    for ten in unseen.tens:
        assert ten.suit is not None
        painter.box(place, theme.PAPER, 4)
        painter.centred(shapes.suit_sign(ten.suit, side * 3 // 4, deck.ink(ten.suit)), place.center)
        place = place.move(-side - look.px(2), 0)
    words = Rect(line.centerx, line.top, place.right - line.centerx - look.px(2), line.height)
    painter.text("Tens" if unseen.tens else "No tens", small, theme.MUTED, words, "end")

    def name(card: Card) -> str:
        return "Jick" if card == order.jick else short_rank(card)

    ranks = "  ".join(map(name, unseen.trumps)) or "None"
    painter.text(
        ranks, Type(Face.BOLD, small.pixels * 5 // 4), theme.CREAM, line.move(0, line.height), "start"
    )
