"""The order of the trumps, as cards small enough for a corner of the screen."""

import math

from pygame import Rect

from schmear.core.cards import RED_JOKER, Card, Suit
from schmear.core.ranking import Ranking
from schmear.ui.draw import shapes, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.widgets import Widget
from schmear.ui.widgets.cards import short_rank

_NARROWEST, _WIDEST, _GAP = 23, 30, 3
_TALLNESS = 1.55


class TrumpStrip(Widget):
    """Highest first, in even lines. A card that scores for whoever takes it is gold."""

    def __init__(self, deck: Deck, order: Ranking) -> None:
        super().__init__()
        self.deck, self.order = deck, order
        self.spoken = ", ".join(card.name + " (scores)" * (card in order.prizes) for card in order.trumps)

    def _places(self, width: int) -> list[Rect]:
        gap, count = self.metrics.px(_GAP), len(self.order.trumps)
        lines = math.ceil(count / max((width + gap) // (self.metrics.control_px(_NARROWEST) + gap), 1))
        across = math.ceil(count / lines)
        wide = min((width + gap) // across - gap, self.metrics.control_px(_WIDEST))
        high = round(wide * _TALLNESS)
        return [Rect(n % across * (wide + gap), n // across * (high + gap), wide, high) for n in range(count)]

    def measure(self, width: int) -> Size:
        return Rect().unionall(self._places(width)).size

    def paint(self, painter: Painter) -> None:
        for card, place in zip(self.order.trumps, self._places(self.rect.width), strict=True):
            self._paint_card(painter, card, place.move(self.rect.topleft))

    def _paint_card(self, painter: Painter, card: Card, rect: Rect) -> None:
        ink = self.deck.ink(card.suit or (Suit.HEARTS if card == RED_JOKER else Suit.SPADES))
        painter.box(rect, theme.GOLD_HOVER if card in self.order.prizes else theme.PAPER, 4)
        top = Rect(rect.left + 1, rect.top, rect.width - 2, rect.height * 4 // 7)
        painter.text(short_rank(card), theme.SizedFace(theme.Face.BOLD, rect.width * 3 // 4), ink, top)
        side = rect.width * 3 // 5
        sign = shapes.suit_sign(card.suit, side, ink) if card.suit else shapes.icon("star", side, ink)
        painter.centred(sign, (rect.centerx, rect.top + rect.height * 0.73))
