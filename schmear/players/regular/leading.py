"""Which card to lead."""

from schmear.core.cards import Card, Cards
from schmear.players.regular.following import merit
from schmear.players.regular.sense import PRIZE, Sense

_LONG_TRUMPS = 4


def lead(sense: Sense) -> Card:
    cards = sense.legal
    if sense.hand.trump is None:
        cards = tuple(card for card in cards if card.suit is sense.order.trump)
    # A card that scores for its taker is led only when it is sure to win, or there is nothing else.
    safe = tuple(
        card for card in cards if sense.worth(card) < PRIZE or sense.is_sure(sense.winning_after(card))
    )
    cards = safe or cards
    return _drawing_trump(sense, cards) or max(cards, key=lambda card: merit(sense, card))


def _drawing_trump(sense: Sense, cards: Cards) -> Card | None:
    """While the other side may have trumps, the bidders lead from the top of good ones or long ones."""
    order = sense.order
    top = max(order.trumps_in(cards), key=order.strength, default=None)
    if top is None or not sense.opponents_may_trump or not sense.is_ours(sense.hand.bidder):
        return None
    long = len(sense.trumps) >= _LONG_TRUMPS and len(sense.higher_unseen(top)) == 1
    return top if long or sense.chance_top(top) >= 0.5 else None
