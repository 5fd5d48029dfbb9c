"""The bids and tricks that led to a puzzle, which its solver did not see happen."""

import pygame

from schmear.core.hand import Trick
from schmear.talk.narration import names_of
from schmear.talk.status_text import bid_label
from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.board import Board
from schmear.ui.widgets import Column, Grid, Label, Panel, Widget, heading, note
from schmear.ui.widgets.cards import CardImage


class SoFarDialog(Dialog):
    title = "The hand so far"
    width = 620.0
    BINDINGS: Bindings = (Binding(pygame.K_l, lambda scene: scene.back()), *Dialog.BINDINGS)

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.board = board

    def body(self) -> Widget:
        view, names = self.board.view, self.board.names
        bids = [f"{names[seat]}: {bid_label(view, amount).lower()}." for seat, amount in view.hand.bids]
        drawn = [f"{names[seat]} took {count}." for seat, count in enumerate(view.hand.drawn) if count]
        buried = view.ranking.trumps_in(view.discarded) if view.ranking else ()
        return Column(
            Label(" ".join([f"{names[view.hand.dealer]} dealt.", *bids])),
            Label(f"From the deck: {' '.join(drawn)}") if drawn else None,
            Label(f"Of trumps, you put down {names_of(buried)}.") if buried else None,
            *(self._trick(number, trick) for number, trick in enumerate(view.hand.tricks, 1)),
            gap=6,
        )

    def _trick(self, number: int, trick: Trick) -> Widget:
        board, cards = self.board, []
        for seat, card in trick.plays:
            took, name = seat == trick.taker, board.names[seat]
            is_trump = board.view.ranking is not None and board.view.ranking.is_trump(card)
            picture = CardImage(board.deck, card, 76, trump=is_trump, ringed=took)
            column = Column(picture, note(name), align="centre", gap=3)
            cards.append(column.spoken_as(f"{name}, {card.name}{', took the trick' * took}."))
        grid = Grid(heading(f"Trick {number}"), *cards, cell=70, most=len(cards) + 1)
        return Panel(grid, fill=theme.ROW, pad=(12, 8))
