"""A whole hand at a glance: for each seat, its bids, calls and discard, and its card in each trick."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect

from schmear.coach.review.decisions import PastTurn
from schmear.coach.review.wording import TRICK_ORDINALS, done
from schmear.core.actions import Bid, CallPartner, CallTrump, Discard, Play
from schmear.core.words import capitalised
from schmear.talk.status_text import bid_label
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.painter import Painter
from schmear.ui.scenes.game.speakers import seat_emblem
from schmear.ui.table.board import Board
from schmear.ui.widgets import Centred, Column, Label, Panel, Row, Widget, note
from schmear.ui.widgets.buttons import Pressable
from schmear.ui.widgets.cards import CardChip

_TRICK_WIDTH = 56
_NAME_WIDTH = 116


def turn_key(turn: PastTurn) -> str:
    return f"Turn {turn.actions + 1}"


class _TurnButton(Pressable, Panel):
    """A person's own turn is shown the same way, but cannot be pressed."""

    def __init__(self, child: Widget, action: Callable[[], object], chosen: bool, took: bool) -> None:
        Panel.__init__(self, Centred(child), pad=(5 if isinstance(child, CardChip) else 8, 8), radius=8)
        self.action, self.chosen, self.took = action, chosen, took

    def paint(self, painter: Painter) -> None:
        if self.interactive:
            fill = theme.RAISED_HOVER if self.hovered or self.chosen else theme.RAISED
            painter.box(
                self.rect, fill, self.radius, theme.GOLD if self.chosen else theme.EDGE, 1 + 2 * self.chosen
            )
        Widget.paint(self, painter)
        if self.took:
            px = self.metrics.px
            badge = Rect(self.rect.right - px(17), self.rect.top - px(4), px(19), px(19))
            painter.box(badge, theme.GOLD, 99, theme.WELL)
            painter.centred(shapes.icon("crown", px(14), theme.INK), badge.center)
        self.paint_focus(painter, self.radius)


def turn_grid(
    board: Board,
    turns: Sequence[PastTurn],
    chosen: PastTurn | None,
    may_ask: Callable[[PastTurn], bool],
    ask: Callable[[PastTurn], None],
) -> Widget:
    ending = board.view
    tricks = range(len(ending.hand.tricks))

    def button(turn: PastTurn) -> Widget:
        seat, trick = turn.view.seat, len(turn.view.hand.tricks)
        is_card = isinstance(turn.chosen, Play)
        took = is_card and ending.hand.tricks[trick].taker == seat
        made = _TurnButton(_shown(board, turn), partial(ask, turn), turn == chosen, took)
        made.key, made.interactive = turn_key(turn), may_ask(turn)
        when = f" in the {TRICK_ORDINALS[trick]} trick{', and took it' * took}" * is_card
        return made.spoken_as(f"{board.table_names.name(seat)} {done(ending.rules, turn.chosen)}{when}")

    def row(seat: int) -> Widget:
        own = [turn for turn in turns if turn.view.seat == seat]
        cards = {len(turn.view.hand.tricks): button(turn) for turn in own if isinstance(turn.chosen, Play)}
        before = (turn for turn in own if not isinstance(turn.chosen, Play))
        name = Label(board.names[seat], theme.STRONG, wrap=False).spoken_as("")
        who = Row(seat_emblem(board, seat, 40), name.growing(), gap=6)
        bids = Row(*map(button, before), gap=5)
        return Panel(
            _line(who, bids, [cards.get(trick, Widget()) for trick in tricks]), pad=(8, 5), radius=10
        )

    titles: list[Widget] = [note(f"Trick {trick + 1}", "centre") for trick in tricks]
    head = Panel(_line(Widget(), note("Before the play"), titles), fill=None, pad=(8, 0)).spoken_as("")
    seats = ending.rules.seating.clockwise_from(ending.rules.seating.left_of(ending.hand.dealer))
    return Column(head, *map(row, seats), gap=5)


def _line(who: Widget, before: Widget, tricks: list[Widget]) -> Widget:
    """The tricks keep their columns, and go below the rest where the window is too narrow for both."""
    cards = Row(*(cell.growing(least=_TRICK_WIDTH - 12) for cell in tricks), gap=4)
    first = Row(who.growing(0.01, least=_NAME_WIDTH), before.growing(least=150), gap=6)
    return Row(
        first.growing(least=340), cards.growing(least=_TRICK_WIDTH * len(tricks)) if tricks else None, gap=6
    )


def _shown(board: Board, turn: PastTurn) -> Widget:
    match turn.chosen:
        case Play(card):
            return CardChip(board.deck, card)
        case CallPartner(card) if card:
            return Row(Label("Call", theme.STRONG), CardChip(board.deck, card), gap=4)
        case CallTrump(suit):
            words = capitalised(suit.word)
        case Discard(cards):
            words = "Discard" if cards else "Keep all"
        case Bid(amount):
            words = bid_label(turn.view, amount)
        case other:
            words = capitalised(str(other))
    return Label(words, theme.STRONG, wrap=False)
