"""Cards shown among other widgets."""

from pygame import Rect

from schmear.core.cards import RED_JOKER, Card, Suit
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import ASPECT, Badge, Deck, Pose, card_picture, ring
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Size
from schmear.ui.widgets.base import Widget

_CHIP_STYLE = theme.Style(theme.Face.BOLD, 17)


def short_rank(card: Card) -> str:
    return "Jkr" if card.is_joker else card.rank_word if card.rank <= 10 else card.rank_word[0]


class CardImage(Widget):
    """A card, or for None its back."""

    def __init__(
        self,
        deck: Deck,
        card: Card | None,
        height: float = 100,
        *,
        dimmed: bool = False,
        trump: bool = False,
        ringed: bool = False,
    ) -> None:
        super().__init__()
        self.height, self.ringed = height, ringed
        self.spoken = card.name if card else ""
        self.pose = Pose(deck, card, 0, 0, dimmed, Badge.TRUMP if trump else Badge.NONE)

    def measure(self, width: int) -> Size:
        return self.metrics.px(self.height * ASPECT), self.metrics.px(self.height)

    def paint(self, painter: Painter) -> None:
        height = self.metrics.px(self.height)
        painter.centred(card_picture(self.pose._replace(height=height)), self.rect.center)
        if self.ringed:
            painter.centred(ring(height, 0, theme.GOLD), self.rect.center)


class CardChip(Widget):
    """Only a card's rank and suit, as large as text."""

    def __init__(self, deck: Deck, card: Card) -> None:
        super().__init__()
        self.deck, self.card, self.spoken = deck, card, card.name

    def measure(self, width: int) -> Size:
        kind = self.metrics.type(_CHIP_STYLE)
        sign = 0 if self.card.is_joker else kind.pixels * 7 // 8
        wide = text.width_of(short_rank(self.card), kind) + sign + self.metrics.px(11)
        return wide, text.line_height(kind) + self.metrics.px(4)

    def paint(self, painter: Painter) -> None:
        card, kind = self.card, self.metrics.type(_CHIP_STYLE)
        ink = self.deck.ink(card.suit or (Suit.HEARTS if card == RED_JOKER else Suit.SPADES))
        painter.box(self.rect, theme.PAPER, 5)
        inner: Rect = self.rect.inflate(-self.metrics.px(9), 0)
        painter.text(short_rank(card), kind, ink, inner, "start")
        if card.suit:
            side = kind.pixels * 7 // 8
            painter.centred(shapes.suit_sign(card.suit, side, ink), (inner.right - side / 2, inner.centery))
