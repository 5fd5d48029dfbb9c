"""The large buttons by which a hand is entered."""

from collections.abc import Callable, Sequence

from pygame import Rect

from schmear.core.cards import Suit
from schmear.core.words import capitalised, listed
from schmear.ui.draw import shapes, text, theme
from schmear.ui.draw.card_art import Deck
from schmear.ui.draw.painter import Painter
from schmear.ui.draw.theme import Colour, Point, Size, SizedFace
from schmear.ui.widgets import Button

_NAME_STYLE = theme.Style(theme.Face.SEMIBOLD, 16)


class _Tall(Button):
    """As tall as the window lets a whole hand's rows be."""

    def measure(self, width: int) -> Size:
        metrics = self.metrics
        return super().measure(width)[0], min(
            max(metrics.size[1] // 13, metrics.control_px(40)), metrics.px(60)
        )


class Pick(_Tall):
    """It stays pressed. Without a label it is a box to tick."""

    shortcut = ""  # the key that presses it, shown in its corner
    _doubled = False

    def __init__(
        self, key: str, label: str, chosen: bool, action: Callable[[], object], colour: Colour = theme.GOLD
    ) -> None:
        super().__init__(label, action, key=key)
        self.chosen, self.colour = chosen, colour

    def mouse_down(self, at: Point, double: bool) -> None:
        self._doubled = double

    def clicked(self, at: Point) -> None:
        # The second half of a double click would answer the question that the first half brought up.
        if not self._doubled:
            super().clicked(at)

    def paint(self, painter: Painter) -> None:
        self.paint_focus(painter)
        if self.chosen:
            painter.box(self.rect, self.colour)
        else:
            painter.box(self.rect, theme.RAISED_HOVER if self.hovered else theme.ROW, edge=theme.RAISED_HOVER)
        self.paint_content(painter, self.rect.inflate(-self.metrics.px(12), 0))
        if self.shortcut:
            corner = Rect(self.rect.topleft, (self.metrics.px(18), self.metrics.px(18)))
            painter.text(
                self.shortcut, SizedFace(theme.Face.SEMIBOLD, self.metrics.px(13)), theme.MUTED, corner
            )

    def paint_content(self, painter: Painter, inner: Rect) -> None:
        if self.label:
            unchosen = self.colour if self.colour in theme.TEAM_COLOURS else theme.CREAM
            painter.text(self.label, self.style, theme.INK if self.chosen else unchosen, inner)
        elif self.chosen:
            painter.centred(shapes.icon("check", inner.height * 2 // 3, theme.INK), inner.center)
        else:
            ring = Rect(0, 0, inner.height // 2, inner.height // 2).move_to(center=inner.center)
            painter.box(ring, theme.WELL, 99, self.colour, 2)


class SuitPick(Pick):
    def __init__(self, suit: Suit, deck: Deck, chosen: bool, action: Callable[[], object]) -> None:
        super().__init__(suit.word, capitalised(suit.word), chosen, action)
        self.suit, self.deck = suit, deck

    def paint_content(self, painter: Painter, inner: Rect) -> None:
        side = inner.height * 7 // 10
        disc = Rect(inner.left, 0, side, side).move_to(centery=inner.centery)
        painter.box(disc, theme.PAPER, 99)
        painter.centred(shapes.suit_sign(self.suit, side * 2 // 3, self.deck.ink(self.suit)), disc.center)
        words = Rect(
            disc.right + self.metrics.px(7), inner.top, inner.width - side - self.metrics.px(7), inner.height
        )
        # All four at the size that the longest name needs.
        _, kind = text.fitted("Diamonds", self.metrics.type(self.style), words.width)
        painter.text(self.label, kind, theme.INK if self.chosen else theme.CREAM, words, "start")


class TeamButton(_Tall):
    """Its names on two lines at most."""

    def __init__(self, key: str, names: Sequence[str], colour: Colour, action: Callable[[], object]) -> None:
        super().__init__("", action, key=key)
        self.spoken = f"The rest to {listed(names)}"
        half = (len(names) + 1) // 2
        self.names, self.colour = [", ".join(part) for part in (names[:half], names[half:]) if part], colour

    def paint(self, painter: Painter) -> None:
        self.paint_face(painter)
        inner = self.rect.inflate(-self.metrics.px(14), -self.metrics.px(6))
        kind, step = self.metrics.type(_NAME_STYLE), inner.height // len(self.names)
        for number, name in enumerate(self.names):
            place = Rect(inner.left, inner.top + number * step, inner.width, step)
            painter.text(text.shortened(name, kind, inner.width), kind, self.colour, place)
