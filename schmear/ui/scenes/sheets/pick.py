"""A large button that stays pressed."""

from collections.abc import Callable

from pygame import Rect

from schmear.core.cards import Suit
from schmear.ui import theme
from schmear.ui.draw import shapes
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.theme import Colour
from schmear.ui.widgets import Button


class Pick(Button):
    """Without a label it is a box to tick."""

    def __init__(
        self, key: str, label: str, chosen: bool, action: Callable[[], object], colour: Colour = theme.GOLD
    ) -> None:
        super().__init__(label, action, key=key, height=44)
        self.chosen, self.colour = chosen, colour

    def paint(self, painter: Painter) -> None:
        self.paint_focus(painter)
        unchosen = theme.RAISED if self.hovered else theme.WELL
        painter.box(self.rect, self.colour if self.chosen else unchosen, edge=self.colour, line=1.5)
        self.paint_content(painter, self.rect.inflate(-self.look.px(12), 0))

    def paint_content(self, painter: Painter, inner: Rect) -> None:
        if self.label:
            painter.text(self.label, self.style, theme.INK if self.chosen else theme.CREAM, inner)
        elif self.chosen:
            painter.centred(shapes.icon("check", inner.height * 2 // 3, theme.INK), inner.center)


class SuitPick(Pick):
    def __init__(self, suit: Suit, deck: Deck, chosen: bool, action: Callable[[], object]) -> None:
        super().__init__(suit.word, "", chosen, action, theme.PAPER)
        self.suit, self.deck = suit, deck

    def paint_content(self, painter: Painter, inner: Rect) -> None:
        ink = self.deck.ink(self.suit) if self.chosen else theme.WARNING if self.suit.is_red else theme.CREAM
        painter.centred(shapes.suit_sign(self.suit, inner.height * 3 // 5, ink), inner.center)
