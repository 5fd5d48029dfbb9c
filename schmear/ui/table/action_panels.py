"""The panels in the middle of the table: for bidding, calling and discarding; and the curtain."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, groupby

from pygame import Rect

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Misdeal, Pass
from schmear.core.cards import Card, Suit
from schmear.core.contract import BidKind, Contract
from schmear.core.exchange import TRICKS
from schmear.core.hand import Phase
from schmear.core.words import capitalised, counted
from schmear.play.hand_sorting import sorted_hand
from schmear.talk.status_text import discard_progress
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Metrics, Size
from schmear.ui.table.controls import SUIT_ORDER, Pins, key_of
from schmear.ui.table.layout import WIDEST_QUESTION, Layout
from schmear.ui.table.tags import paint_card_name
from schmear.ui.table.turn import Turn
from schmear.ui.widgets import Button, Emphasis, Label, Panel, Widget

Attempt = Callable[[Action], None]
Cell = tuple[Widget, int]  # and how many cells wide it is

CURTAIN_KEY = "Show my cards"

_BID_STYLE = theme.Style(theme.Face.BOLD, 22)
_MOST_IN_ONE_ROW = 7
_NARROWEST_CELL = 40


class _ActionButton(Button):
    def __init__(self, label: str, action: Action, turn: Turn, attempt: Attempt) -> None:
        plain = action in (Pass(), Misdeal(), CallPartner(None))
        emphasis, legal = Emphasis.PLAIN if plain else Emphasis.PRIMARY, action in turn.prompt.actions
        super().__init__(label, partial(attempt, action), emphasis, enabled=legal, key=key_of(action))
        self.advised = turn.hint is not None and turn.hint.action == action
        self.deck, self.spoken = turn.board.deck, key_of(action)

    def paint(self, painter: Painter) -> None:
        self.paint_button(painter)
        if self.advised:
            # A ring, and a lamp on the corner. A word would cover the next button's, or the panel's title.
            px, rect = self.metrics.px, self.rect
            painter.box(rect.inflate(px(8), px(8)), None, 14, theme.GOOD, 3)
            lamp = Rect(0, 0, px(20), px(20)).move_to(topright=(rect.right + px(6), rect.top - px(5)))
            painter.box(lamp, theme.GOOD, 99, theme.WELL, 1.5)
            painter.centred(shapes.icon("lightbulb", px(14), theme.INK), lamp.center)

    def paint_button(self, painter: Painter) -> None:
        super().paint(painter)

    def paint_paper(self, painter: Painter) -> None:
        painter.box(self.rect, theme.GOLD_HOVER if self.hovered else theme.PAPER)
        self.paint_focus(painter)


class BidButton(_ActionButton):
    """Under the bid: its chance once a hint has told it, or else what a smudge or the moon wins and costs."""

    def __init__(self, amount: int, turn: Turn, attempt: Attempt) -> None:
        view = turn.board.view
        contract = Contract(view.rules, view.seat, amount)
        super().__init__(capitalised(contract.word), Bid(amount), turn, attempt)
        self.under = ""
        if turn.hint and amount in turn.hint.make_chances:
            self.under = f"{turn.hint.make_chances[amount]:.0%}"
        elif contract.kind is not BidKind.PLAIN:
            reward = contract.reward(view.rules.points, view.standing.scores[view.team])
            loss = "lose" if contract.stakes_the_game else f"−{contract.penalty}"
            self.under = f"+{reward} or {loss}" if reward else f"Win or {loss}"

    def paint_button(self, painter: Painter) -> None:
        ink, room = self.paint_face(painter), self.rect.inflate(-self.metrics.px(6), 0)
        kind = self.metrics.type(_BID_STYLE if self.label.isdecimal() else theme.STRONG)
        if self.under:
            under = Rect(room.left, room.centery, room.width, room.height * 15 // 32)
            pixels = min(self.metrics.control_px(15), under.height * 7 // 8)
            painter.text(self.under, theme.SizedFace(theme.Face.SEMIBOLD, pixels), ink, under)
            room.height = room.height * 5 // 8
        painter.text(self.label, kind._replace(pixels=min(kind.pixels, room.height * 3 // 4)), ink, room)


class SuitButton(_ActionButton):
    def __init__(self, suit: Suit, turn: Turn, attempt: Attempt) -> None:
        super().__init__(capitalised(suit.word), CallTrump(suit), turn, attempt)
        self.suit = suit

    def paint_button(self, painter: Painter) -> None:
        rect = self.rect
        self.paint_paper(painter)
        side = min(rect.height * 9 // 20, rect.width // 2)
        sign = shapes.suit_sign(self.suit, side, self.deck.ink(self.suit))
        painter.centred(sign, (rect.centerx, rect.top + rect.height * 0.36))
        words = Rect(rect.left, rect.top + rect.height * 3 // 5, rect.width, rect.height * 2 // 5)
        # All four at the size that the longest name needs.
        _, kind = text.fitted(
            "Diamonds", self.metrics.type(theme.STRONG), rect.width - self.metrics.px(8), least=0
        )
        painter.text(self.label, kind, theme.INK, words)


class CardButton(_ActionButton):
    def __init__(self, card: Card, turn: Turn, attempt: Attempt) -> None:
        super().__init__(card.name, CallPartner(card), turn, attempt)
        self.card, self.tip = card, capitalised(f"the {card.name}")

    def paint_button(self, painter: Painter) -> None:
        self.paint_paper(painter)
        pixels = min(self.metrics.control_px(22), self.rect.height * 2 // 3, self.rect.width * 9 // 20)
        paint_card_name(painter, self.rect, self.card, self.deck, theme.SizedFace(theme.Face.BOLD, pixels))


def _in_rows(metrics: Metrics, room: Rect, cells: Sequence[Cell]) -> list[list[Cell]]:
    """One row if they are few, and otherwise as few as will fit, evenly filled."""
    total = sum(span for _, span in cells)
    fitting = (room.width - metrics.px(14)) // metrics.px(_NARROWEST_CELL + 6)
    across = math.ceil(total / max(math.ceil(total / fitting), 1 + (total > _MOST_IN_ONE_ROW)))
    rows: list[list[Cell]] = [[]]
    for cell in cells:
        if sum(span for _, span in rows[-1]) >= across:
            rows.append([])
        rows[-1].append(cell)
    return rows


def _panel(metrics: Metrics, layout: Layout, title: str, cells: Sequence[Cell], size: Size) -> Pins:
    middle = layout.middle.inflate(min(metrics.control_px(WIDEST_QUESTION) - layout.middle.width, 0), 0)
    return _panel_in(metrics, middle, title, _in_rows(metrics, middle, cells), size)


def _panel_in(metrics: Metrics, middle: Rect, title: str, rows: Sequence[Sequence[Cell]], size: Size) -> Pins:
    """A title over rows of buttons. The cells shrink from their `size` if room is short."""
    pad, gap = metrics.px(8), metrics.px(6)
    title_height = min(metrics.control_px(28), middle.height // 5)
    across = max(sum(span for _, span in row) for row in rows)
    wide = min(metrics.control_px(size[0]), (middle.width - 2 * pad + gap) // across - gap)
    high = min(metrics.control_px(size[1]), (middle.height - 2 * pad - title_height) // len(rows) - gap)
    inner = Rect(0, 0, across * (wide + gap) - gap, title_height + len(rows) * (high + gap))
    style = theme.Style(theme.STRONG.face, min(theme.STRONG.size, 0.92 * title_height / metrics.text_scale))
    inner.width = min(max(inner.width, text.width_of(title, metrics.type(style))), middle.width - 2 * pad)
    inner.center = middle.center
    frame = Panel(Widget(), fill=theme.PANEL, edge=theme.GOLD, radius=16, floating=True)
    heading = Label(title, style, theme.GOLD, align="centre", wrap=False)
    pins: Pins = [(frame, inner.inflate(2 * pad, 2 * pad)), (heading, inner.move_to(height=title_height))]
    for number, row in enumerate(rows):
        x = inner.centerx - (sum(span for _, span in row) * (wide + gap) - gap) // 2
        y = inner.top + title_height + gap + number * (high + gap)
        for widget, span in row:
            pins.append((widget, Rect(x, y, span * (wide + gap) - gap, high)))
            x += span * (wide + gap)
    return pins


def question_pins(
    metrics: Metrics, layout: Layout, turn: Turn, attempt: Attempt, suggest: Callable[[], None]
) -> Pins:
    """`suggest` chooses a discard."""
    match turn.prompt.phase:
        case Phase.BID:
            return _panel(metrics, layout, _bid_title(turn), _bids(turn, attempt), (54, 52))
        case Phase.CALL:
            suits = [(SuitButton(suit, turn, attempt), 1) for suit in SUIT_ORDER]
            return _panel(metrics, layout, "Call trump", suits, (92, 92))
        case Phase.PARTNER:
            return _partner_panel(metrics, layout, turn, attempt)
        case Phase.DISCARD:
            return _discard_panel(metrics, layout, turn, attempt, suggest)
    return []


def _partner_panel(metrics: Metrics, layout: Layout, turn: Turn, attempt: Attempt) -> Pins:
    order = turn.board.view.ranking
    assert order is not None
    cards = [action.card for action in turn.prompt.actions if isinstance(action, CallPartner) and action.card]
    rows: list[list[Cell]] = [
        [(CardButton(card, turn, attempt), 1) for card in in_suit]
        for _, in_suit in groupby(sorted_hand(cards, order), order.suit_of)
    ]
    alone = (_ActionButton("Alone", CallPartner(None), turn, attempt), 2)
    if len(rows) <= 1:
        return _panel(metrics, layout, "Call a card for your partner", [*chain(*rows), alone], (58, 52))
    # A row for each suit needs more than the middle, so it covers the seats and says what trump is.
    min(reversed(rows), key=len).append(alone)
    room = layout.stage.move_to(height=layout.status.top - layout.stage.top).inflate(0, -metrics.px(12))
    title = f"{capitalised(order.trump.word)} are trump. Call a card for your partner"
    return _panel_in(metrics, room, title, rows, (58, 44))


def _bid_title(turn: Turn) -> str:
    blind = turn.board.view.rules.blind
    if turn.hint and turn.hint.make_chances:
        return "Your chance of making each"
    return f"Your bid ({counted(blind, 'card')} in the Blind)" if blind else "Your bid"


def _bids(turn: Turn, attempt: Attempt) -> list[Cell]:
    bids = [BidButton(amount, turn, attempt) for amount in turn.board.view.rules.bids]
    if len(bids) > 2 * _MOST_IN_ONE_ROW - 4:  # then those that are too low make room
        bids = [button for button in bids if button.enabled]
    cells: list[Cell] = [(_ActionButton("Pass", Pass(), turn, attempt), 2)]
    cells += [(button, 1 if button.label.isdecimal() else 2) for button in bids]
    if Misdeal() in turn.prompt.actions:
        cells.append((_ActionButton("Misdeal", Misdeal(), turn, attempt), 2))
    return cells


def _discard_panel(
    metrics: Metrics, layout: Layout, turn: Turn, attempt: Attempt, suggest: Callable[[], None]
) -> Pins:
    choice, chosen = turn.prompt.discard, len(turn.board.marks.chosen)
    assert choice is not None
    title, drawing = discard_progress(turn.board.view, chosen), len(turn.board.order) - choice.most < TRICKS
    best = Button("Choose for me" if drawing else "Keep the best six", suggest, key="Keep the best six")
    label = "Keep these" if turn.board.marks.keeping else "Discard"
    if choice.forced is not None and drawing:
        label = f"Draw {counted(TRICKS - len(turn.board.order) + chosen, 'card')}"
    confirm = Button(
        label, lambda: attempt(turn.discard), Emphasis.PRIMARY, enabled=turn.discard_complete, key="Discard"
    )
    cells: list[Cell] = [(best, 4), (confirm, 3)] if choice.forced is None else [(confirm, 5)]
    return _panel(metrics, layout, title, cells, (44, 46))


def curtain_pins(metrics: Metrics, layout: Layout, title: str, lift: Callable[[], None]) -> Pins:
    """Over the hand, which is face down, so that the trick stays in sight."""
    over_the_hand = layout.middle.move_to(
        top=layout.status.bottom, height=layout.stage.bottom - layout.status.bottom
    )
    button = Button(CURTAIN_KEY, lift, Emphasis.PRIMARY, icon="eye")
    return _panel(metrics, replace(layout, middle=over_the_hand), title, [(button, 1)], (230, 56))


def offer_pin(
    metrics: Metrics, layout: Layout, label: str, accept: Callable[[], None]
) -> tuple[Widget, Rect]:
    """A button beside the message."""
    style = theme.Style(theme.STRONG.face, metrics.control_px(16) / metrics.text_scale)
    place = layout.status.inflate(-metrics.px(12), -metrics.px(12))
    wide = text.width_of(label, metrics.type(style)) + metrics.px(24)
    return Button(label, accept, style=style), place.move_to(width=wide).move_to(right=place.right)
