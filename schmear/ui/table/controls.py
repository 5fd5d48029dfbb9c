"""The table's buttons: the tools along the top, and the panels for bidding, calling and discarding."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from schmear.core.actions import Action, Bid, CallTrump, Pass
from schmear.core.cards import Suit
from schmear.core.contract import Contract
from schmear.core.words import capitalised, counted
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Look
from schmear.ui.table.layout import Layout
from schmear.ui.table.panels import SCORE_WIDTH
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Button, Emphasis, Label, Panel, Widget

Pins = list[tuple[Widget, Rect]]
Attempt = Callable[[Action], None]

HAND_KEY = "Your cards"
SUIT_ORDER = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_BID_STYLE = theme.Style(theme.Face.BOLD, 22)


def _tool_type(look: Look) -> theme.Type:
    return theme.Type(theme.CAPTION.face, look.control_px(theme.CAPTION.size))


class Tool(Button):
    """An icon over its name."""

    def __init__(self, label: str, icon: str, action: Callable[[], object], enabled: bool = True) -> None:
        super().__init__(label, action, Emphasis.QUIET, icon=icon, enabled=enabled)

    def paint(self, painter: Painter) -> None:
        ink, rect = self.paint_face(painter), self.rect
        sign = shapes.icon(self.icon, self.look.control_px(20), ink)
        painter.centred(sign, (rect.centerx, rect.top + rect.height * 0.33))
        lower_half = rect.move_to(top=rect.centery, height=rect.height // 2)
        painter.text(self.label, _tool_type(self.look), ink, lower_half)


def key_of(action: Action) -> str:
    """The key of the control that does it."""
    match action:
        case Pass():
            return "Pass"
        case Bid(amount):
            return f"Bid {amount}"
        case CallTrump(suit):
            return capitalised(suit.word)
    return HAND_KEY


class _ActionButton(Button):
    def __init__(self, label: str, action: Action, turn: Turn, attempt: Attempt) -> None:
        kind = Emphasis.PLAIN if action == Pass() else Emphasis.PRIMARY
        super().__init__(
            label, partial(attempt, action), kind, enabled=action in turn.prompt.actions, key=key_of(action)
        )
        self.advised = turn.hint is not None and turn.hint.action == action

    def paint_advice(self, painter: Painter) -> None:
        """A ring, and a lamp on the corner. A word would cover the next button's, or the panel's title."""
        if self.advised:
            px = self.look.px
            painter.box(self.rect.inflate(px(6), px(6)), None, 13, theme.GOOD, 3)
            lamp = Rect(0, 0, px(20), px(20)).move_to(
                topright=(self.rect.right + px(6), self.rect.top - px(5))
            )
            painter.box(lamp, theme.GOOD, 99, theme.WELL, 1.5)
            painter.centred(shapes.icon("lightbulb", px(14), theme.INK), lamp.center)


class BidButton(_ActionButton):
    def __init__(self, label: str, action: Action, turn: Turn, attempt: Attempt) -> None:
        super().__init__(label, action, turn, attempt)
        self.chance = (
            turn.hint.make_chances.get(action.amount) if turn.hint and isinstance(action, Bid) else None
        )

    def paint(self, painter: Painter) -> None:
        ink, room = self.paint_face(painter), self.rect.inflate(-self.look.px(6), 0)
        kind = self.look.type(_BID_STYLE if self.label.isdecimal() else theme.STRONG)
        if self.chance is not None:
            under = Rect(room.left, room.centery, room.width, room.height * 15 // 32)
            pixels = min(self.look.control_px(16), under.height * 7 // 8)
            painter.text(f"{self.chance:.0%}", theme.Type(theme.Face.SEMIBOLD, pixels), ink, under)
            room.height = room.height * 5 // 8
            kind = kind._replace(pixels=min(kind.pixels, room.height * 3 // 4))
        painter.text(self.label, kind, ink, room)
        self.paint_advice(painter)


class SuitButton(_ActionButton):
    def __init__(self, suit: Suit, turn: Turn, attempt: Attempt) -> None:
        super().__init__(capitalised(suit.word), CallTrump(suit), turn, attempt)
        self.suit, self.deck = suit, turn.board.deck

    def paint(self, painter: Painter) -> None:
        rect = self.rect
        painter.box(rect, theme.GOLD_HOVER if self.hovered else theme.PAPER)
        self.paint_focus(painter)
        sign = shapes.suit_sign(
            self.suit, min(rect.height * 9 // 20, rect.width // 2), self.deck.ink(self.suit)
        )
        painter.centred(sign, (rect.centerx, rect.top + rect.height * 0.36))
        words = Rect(rect.left, rect.top + rect.height * 3 // 5, rect.width, rect.height * 2 // 5)
        # All four at the size that the longest name needs.
        _, kind = text.fitted("Diamonds", self.look.type(theme.STRONG), rect.width - self.look.px(8), least=0)
        painter.text(self.label, kind, theme.INK, words)
        self.paint_advice(painter)


class HandFocus(Widget):
    """Stands for the person's cards in the Tab order. The board draws the focus on the card itself."""

    interactive = True

    def __init__(self) -> None:
        super().__init__(key=HAND_KEY)


def tool_pins(look: Look, layout: Layout, left: Sequence[Tool], right: Sequence[Tool]) -> Pins:
    gap, bar = look.px(5), layout.bar
    room = (layout.stage.width - look.control_px(SCORE_WIDTH)) // 2 - 3 * gap
    pins: Pins = []
    for tools, at_right in ((left, False), (right, True)):
        widths = [
            max(text.width_of(tool.label, _tool_type(look)) + look.px(20), look.px(60)) for tool in tools
        ]
        widths = [wide * min(room, sum(widths)) // sum(widths) for wide in widths]
        x = layout.stage.right - gap - sum(widths) if at_right else layout.stage.left + gap
        for tool, wide in zip(tools, widths, strict=True):
            pins.append((tool, Rect(x, bar.top + gap, wide, bar.height - 2 * gap)))
            x += wide
    return pins


def _panel(
    look: Look,
    layout: Layout,
    title: str,
    rows: Sequence[Sequence[tuple[Widget, int]]],
    cell: tuple[int, int],
) -> Pins:
    """A title over rows of buttons, each so many cells wide. The cells shrink if room is short."""
    pad, gap, middle = look.px(10), look.px(7), layout.middle
    title_height = look.control_px(28)
    across = max(sum(span for _, span in row) for row in rows)
    wide = min(cell[0], (middle.width - 2 * pad + gap) // across - gap)
    high = min(cell[1], (middle.height - 2 * pad - title_height) // len(rows) - gap)
    inner = Rect(0, 0, across * (wide + gap) - gap, title_height + len(rows) * (high + gap))
    title_width = text.width_of(title, look.type(theme.STRONG))
    inner.width = min(max(inner.width, title_width), middle.width - 2 * pad)
    inner.center = middle.center
    frame = Panel(Widget(), fill=theme.PANEL, edge=theme.GOLD, radius=16, floating=True)
    heading = Label(title, theme.STRONG, theme.GOLD, align="centre", wrap=False)
    pins: Pins = [(frame, inner.inflate(2 * pad, 2 * pad)), (heading, inner.move_to(height=title_height))]
    for number, row in enumerate(rows):
        x = inner.centerx - (sum(span for _, span in row) * (wide + gap) - gap) // 2
        y = inner.top + title_height + gap + number * (high + gap)
        for widget, span in row:
            pins.append((widget, Rect(x, y, span * (wide + gap) - gap, high)))
            x += span * (wide + gap)
    return pins


def bid_pins(look: Look, layout: Layout, turn: Turn, attempt: Attempt) -> Pins:
    rules = turn.board.view.rules
    cells: list[tuple[Widget, int]] = [(BidButton("Pass", Pass(), turn, attempt), 2)]
    for amount in range(rules.min_bid, rules.max_bid + 1):
        label = capitalised(Contract(rules, turn.prompt.seat, amount).word)
        cells.append((BidButton(label, Bid(amount), turn, attempt), 1 if label.isdecimal() else 2))
    across = sum(span for _, span in cells)
    split = len(cells) if across <= 7 else math.ceil(across / 2) - 1  # Pass is two cells wide
    rows = [row for row in (cells[:split], cells[split:]) if row]
    title = f"Your bid ({counted(rules.blind, 'card')} in the Blind)" if rules.blind else "Your bid"
    if turn.hint and turn.hint.make_chances:
        title = "Your chance of making each"
    return _panel(look, layout, title, rows, (look.control_px(54), look.control_px(52)))


def call_pins(look: Look, layout: Layout, turn: Turn, attempt: Attempt) -> Pins:
    row = [(SuitButton(suit, turn, attempt), 1) for suit in SUIT_ORDER]
    return _panel(look, layout, "Call trump", [row], (look.control_px(92), look.control_px(92)))


def discard_pins(
    look: Look, layout: Layout, turn: Turn, suggest: Callable[[], None], attempt: Attempt
) -> Pins:
    choice, chosen = turn.prompt.discard, len(turn.board.marks.chosen)
    assert choice is not None
    drawing = turn.board.view.rules.exchange.draws
    title = f"{chosen} of {choice.least} chosen to discard"
    if choice.least < choice.most:
        title = f"{chosen} chosen to discard" + (f" (at least {choice.least})" if choice.least else "")
    best = Button("Choose for me" if drawing else "Keep the best six", suggest, key="Keep the best six")
    label = "Keep them all" if not chosen and not choice.least else "Discard"
    confirm = Button(
        label, lambda: attempt(turn.discard), Emphasis.PRIMARY, enabled=turn.discard_complete, key="Discard"
    )
    return _panel(
        look, layout, title, [[(best, 4), (confirm, 3)]], (look.control_px(44), look.control_px(46))
    )
