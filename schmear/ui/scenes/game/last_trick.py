"""Another look at the last trick."""

import pygame

from schmear.core.hand import Played
from schmear.talk.narration import card_played
from schmear.talk.status_text import off_card_name
from schmear.ui.draw import theme
from schmear.ui.shell.app import App
from schmear.ui.shell.bindings import Binding, Bindings
from schmear.ui.shell.dialog import Dialog
from schmear.ui.table.board import Board
from schmear.ui.widgets import Column, Grid, Label, Tag, Widget, note
from schmear.ui.widgets.cards import CardImage


class LastTrickDialog(Dialog):
    title = "The last trick"
    width = 560
    BINDINGS: Bindings = (Binding((pygame.K_l, pygame.K_ESCAPE), lambda scene: scene.back()),)

    def __init__(self, app: App, board: Board) -> None:
        super().__init__(app)
        self.board, self.trick = board, board.view.hand.tricks[-1]

    def body(self) -> Widget:
        cards = [self._played(play) for play in self.trick.plays]
        return Column(Widget(), Grid(*cards, cell=10, most=min(len(cards), 5), even=True), gap=4)

    def _played(self, play: Played) -> Widget:
        (seat, card), order, name = play, self.board.view.ranking, self.board.names[play.seat]
        led, took = play == self.trick.plays[0], seat == self.trick.taker
        height, trump = 150 if len(self.trick.plays) <= 4 else 120, order is not None and order.is_trump(card)
        said = card_played(self.board.view, card)
        return Column(
            CardImage(self.board.deck, card, height, trump=trump, ringed=took),
            Label(name, theme.STRONG, wrap=False),
            note(" and ".join(["led"] * led + ["took it"] * took)),
            Tag(title) if (title := off_card_name(self.board.view, card)) else None,
            align="centre",
            gap=5,
        ).spoken_as(f"{name} {'led' if led else 'played'} the {said}{', and took the trick' * took}.")
