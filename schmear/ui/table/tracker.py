"""The card tracker's panel."""

from pygame import Rect

from schmear.coach.card_tracker import tracker
from schmear.core.cards import Card, Cards
from schmear.core.prizes import WonBy
from schmear.core.view import View
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Face, SizedFace
from schmear.ui.table.layout import Layout
from schmear.ui.table.tags import GLASS
from schmear.ui.widgets.cards import short_rank

_ROOM_FOR_ONE_LINE = 215


def paint_tracker(painter: Painter, layout: Layout, view: View, deck: Deck) -> None:
    metrics, unseen, rect = painter.metrics, tracker(view), layout.tray
    roomy = rect.width >= metrics.control_px(_ROOM_FOR_ONE_LINE)
    painter.box(rect, GLASS, 12)
    inner = rect.inflate(-metrics.px(20 if roomy else 12), -metrics.px(4))
    line = inner.move_to(height=inner.height // (2 if roomy else 3))
    small = SizedFace(Face.REGULAR, min(metrics.control_px(14), line.height * 5 // 6))
    title = painter.text("Unseen trumps" if roomy else "Unseen", small, theme.MUTED, line, "start")
    if any(prize.won_by is WonBy.COUNT for prize in view.rules.prizes):
        room = Rect(title.right, line.top, line.right - title.right, line.height)
        _paint_tens(painter, room, unseen.tens, deck, small, "Tens" if roomy else "10")

    names = [_name(view, card) for card in unseen.trumps] or ["None"]
    kind = SizedFace(Face.BOLD, min(metrics.control_px(17), line.height))
    in_one = roomy or text.width_of("  ".join(names), kind) <= line.width
    half = len(names) if in_one else (len(names) + 1) // 2
    lines = ["  ".join(part) for part in (names[:half], names[half:]) if part]
    kind = min((text.fitted(one, kind, line.width, 0.5)[1] for one in lines), key=lambda one: one.pixels)
    for number, one in enumerate(lines, 1):
        painter.text(one, kind, theme.CREAM, line.move(0, number * line.height), "start")


def _name(view: View, card: Card) -> str:
    """A trump from the other suit of the colour must not be taken for the true one."""
    if card.suit in (view.hand.trump, None):
        return short_rank(card)
    return "Jick" if view.ranking and card == view.ranking.jick else f"off\u2009{short_rank(card)}"


def _paint_tens(painter: Painter, room: Rect, tens: Cards, deck: Deck, kind: SizedFace, label: str) -> None:
    side, gap = room.height - painter.metrics.px(3), painter.metrics.px(2)
    place = Rect(0, 0, side, side).move_to(midright=room.midright)
    for suit in filter(None, (ten.suit for ten in tens)):
        painter.box(place, theme.PAPER, 4)
        painter.centred(shapes.suit_sign(suit, side * 3 // 4, deck.ink(suit)), place.center)
        place = place.move(-side - gap, 0)
    words = room.move_to(width=max(place.right - room.left - gap, 1))
    if words.width > text.width_of(label, kind):
        painter.text(label if tens else "No tens", kind, theme.MUTED, words, "end")
