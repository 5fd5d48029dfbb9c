"""Small signs: a word on a pill, and the name of a card."""

from pygame import Rect

from schmear.core.cards import RED_JOKER, Card, Suit
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Point
from schmear.ui.widgets.cards import short_rank

GLASS = (*theme.WELL, 225)


def paint_tag(
    painter: Painter, words: str, fill: Colour, ink: Colour = theme.INK, size: float = 15, **at: Point
) -> Rect:
    """`at` places it, as in `midbottom=(x, y)`. Returns where it went."""
    kind = theme.SizedFace(theme.Face.BOLD, painter.metrics.control_px(size))
    tag = Rect(0, 0, text.width_of(words, kind) + kind.pixels, round(1.36 * kind.pixels)).move_to(**at)
    painter.box(tag, fill, 99, theme.WELL, 1.2)
    painter.text(words, kind, ink, tag)
    return tag


def paint_card_name(
    painter: Painter, rect: Rect, card: Card, deck: Deck, kind: theme.SizedFace, before: str = ""
) -> None:
    """Its rank and the sign of its suit, in the middle of something pale."""
    ink = deck.ink(card.suit or (Suit.HEARTS if card == RED_JOKER else Suit.SPADES))
    sign = kind.pixels * 7 // 8
    words = painter.text(before + short_rank(card), kind, ink, rect.move_to(width=rect.width - sign))
    if card.suit:
        painter.centred(shapes.suit_sign(card.suit, sign, ink), (words.right + sign * 0.55, words.centery))
    else:  # the Jokers differ by more than their colour
        disc = Rect(0, 0, sign, sign).move_to(midleft=(words.right + 1, words.centery))
        painter.box(disc, ink, 99)
        painter.text(card.name[0].upper(), kind._replace(pixels=sign * 4 // 5), theme.PAPER, disc)
