"""How the person's cards are set off, one from another."""

from dataclasses import dataclass, field

from schmear.core.cards import Card
from schmear.ui.draw import theme
from schmear.ui.draw.card_art import Badge
from schmear.ui.draw.theme import Point
from schmear.ui.table.layout import LIFT
from schmear.ui.table.sprites import Placement


@dataclass
class Marks:
    dimmed: frozenset[Card] = frozenset()
    locked: frozenset[Card] = frozenset()
    chosen: set[Card] = field(default_factory=set)  # to discard
    keeping: bool = False  # the person picks the cards that stay, so those are the ones that stand up
    advised: frozenset[Card] = frozenset()
    hovered: Card | None = None
    cursor: Card | None = None  # the keyboard's
    dragged: tuple[Card, Point] | None = None  # and where its centre is
    hovering: tuple[Card, Point] | None = None  # over the trick, while the tutor looks at it
    asking: bool = False  # a panel of buttons lies where the Blind does
    button_width: int = 0  # of one that stands beside the message
    drop_lit: bool | None = None  # whether a dragged card is over the drop area; None hides the area

    def is_picked(self, card: Card) -> bool:
        return (card in self.chosen) != self.keeping

    def lift(self, card: Card, height: int, discarding: bool) -> int:
        if self.is_picked(card):
            return round(LIFT * height)
        raised = card in (self.hovered, self.cursor) or card in self.advised
        return round(LIFT * height / (3 if discarding else 1)) if raised and card not in self.dimmed else 0

    def marked(self, card: Card, spot: Placement, is_new: bool) -> Placement:
        """A tag that the spot has already, which names an off card, gives way only to advice or a choice."""
        going = card in self.chosen
        pose = spot.pose._replace(
            dimmed=card in self.dimmed or (going and not self.keeping),
            badge=Badge.LOCKED if card in self.locked else spot.pose.badge,
            lit=card == self.cursor,
        )
        kept = self.is_picked(card) and not going
        tag = "Hint" if card in self.advised else spot.tag or "New" * is_new
        if self.is_picked(card) and not (spot.tag and card in self.locked):
            tag = "Out" if going else "Keep"
        ring = theme.CURSOR if card == self.cursor else theme.GOOD if card in self.advised or kept else None
        return spot._replace(pose=pose, ring=ring, tag=tag)
