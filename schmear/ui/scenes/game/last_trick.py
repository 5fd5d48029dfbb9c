"""Another look at the last trick."""

from collections.abc import Sequence

import pygame
from pygame import Event

from schmear.core.view import View
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.shell.app import App
from schmear.ui.shell.dialog import Dialog
from schmear.ui.widgets import Column, Grid, Label, Widget, note
from schmear.ui.widgets.cards import CardImage


class LastTrickDialog(Dialog):
    title = "The last trick"
    width = 560

    def __init__(self, app: App, view: View, names: Sequence[str]) -> None:
        super().__init__(app)
        self.view, self.names = view, names

    def body(self) -> Widget:
        trick, order, deck = self.view.hand.tricks[-1], self.view.ranking, Deck.chosen(self.app.preferences)
        assert order is not None
        cards = [
            Column(
                CardImage(
                    deck,
                    card,
                    150 if len(trick.plays) <= 4 else 120,
                    trump=order.is_trump(card),
                    ringed=seat == trick.taker,
                ),
                Label(self.names[seat], theme.STRONG, wrap=False),
                note(" and ".join(["led"] * (place == 0) + ["took it"] * (seat == trick.taker))),
                align="centre",
                gap=5,
            )
            for place, (seat, card) in enumerate(trick.plays)
        ]
        return Column(Widget(), Grid(*cards, cell=10, most=min(len(cards), 5), even=True), gap=4)

    def key_down(self, event: Event) -> None:
        if event.key in (pygame.K_l, pygame.K_ESCAPE):
            self.back()
