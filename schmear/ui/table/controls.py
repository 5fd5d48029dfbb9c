"""The table's buttons: the tools along the top, and the key by which each action's control is found."""

from collections.abc import Callable, Sequence

from pygame import Rect

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Misdeal, Pass, bid_text
from schmear.core.cards import Suit
from schmear.core.words import capitalised
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter, remembered
from schmear.ui.draw.theme import Metrics
from schmear.ui.table.layout import Layout
from schmear.ui.table.score_panels import SCORE_WIDTH
from schmear.ui.widgets import Button, Emphasis, Widget

Pins = list[tuple[Widget, Rect]]

HAND_KEY = "Your cards"
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def _tool_type(metrics: Metrics) -> theme.SizedFace:
    return theme.SizedFace(theme.CAPTION.face, metrics.control_px(theme.CAPTION.size))


class Tool(Button):
    """An icon over its name."""

    def __init__(self, label: str, icon: str, action: Callable[[], object], enabled: bool = True) -> None:
        super().__init__(label, action, Emphasis.QUIET, icon=icon, enabled=enabled)

    def paint(self, painter: Painter) -> None:
        _paint_tool(painter, self.rect, self.icon, self.label, self.paint_face(painter))


@remembered(12)
def _paint_tool(painter: Painter, rect: Rect, icon: str, label: str, ink: theme.Colour) -> None:
    sign = shapes.icon(icon, painter.metrics.control_px(20), ink)
    painter.centred(sign, (rect.centerx, rect.top + rect.height * 0.33))
    painter.text(
        label, _tool_type(painter.metrics), ink, rect.move_to(top=rect.centery, height=rect.height // 2)
    )


def key_of(action: Action) -> str:
    """The key of the control that does it."""
    match action:
        case Pass():
            return "Pass"
        case Bid(amount):
            return f"Bid {bid_text(amount)}"
        case Misdeal():
            return "Misdeal"
        case CallPartner(card):
            return f"Call the {card.name}" if card else "Alone"
        case CallTrump(suit):
            return capitalised(suit.word)
    return HAND_KEY


class HandFocus(Widget):
    """Stands for the person's cards in the Tab order. The board draws the focus on the card itself."""

    interactive = True

    def __init__(self) -> None:
        super().__init__(key=HAND_KEY)


def tool_pins(metrics: Metrics, layout: Layout, left: Sequence[Tool], right: Sequence[Tool]) -> Pins:
    gap, bar = metrics.px(5), layout.bar
    room = (layout.stage.width - metrics.control_px(SCORE_WIDTH)) // 2 - 3 * gap
    pins: Pins = []
    for tools, at_right in ((left, False), (right, True)):
        widths = [
            max(text.width_of(tool.label, _tool_type(metrics)) + metrics.px(20), metrics.px(60))
            for tool in tools
        ]
        widths = [wide * min(room, sum(widths)) // sum(widths) for wide in widths]
        x = layout.stage.right - gap - sum(widths) if at_right else layout.stage.left + gap
        for tool, wide in zip(tools, widths, strict=True):
            pins.append((tool, Rect(x, bar.top + gap, wide, bar.height - 2 * gap)))
            x += wide
    return pins
