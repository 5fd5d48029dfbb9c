"""Which card to lead."""

from schmear.core.cards import Card
from schmear.players.regular.following import merit
from schmear.players.regular.sense import Sense


def lead(sense: Sense) -> Card:
    cards = sense.legal
    if sense.hand.trump is None:
        cards = tuple(card for card in cards if card.suit is sense.order.trump)
    return _drawing_trump(sense, cards) or max(cards, key=lambda card: merit(sense, card))


def _drawing_trump(sense: Sense, cards: tuple[Card, ...]) -> Card | None:
    """The bidders lead their top trumps while the other side may have some."""
    order = sense.order
    top = max(order.trumps_in(cards), key=order.strength, default=None)
    if top is None or not sense.opponents_may_trump or not sense.is_ours(sense.hand.bidder):
        return None
    needed = 0.95 if sense.worth(top) >= 0.5 else 0.5
    return top if sense.chance_top(top) >= needed else None
