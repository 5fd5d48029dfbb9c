"""Which card the bidder may call, to find a partner."""

from schmear.core.cards import Card, Cards
from schmear.core.hand import Hand
from schmear.core.ranking import ranking
from schmear.core.rules import Rules


def callable_cards(rules: Rules, hand: Hand, had: Cards) -> Cards:
    """Highest first. `had` is what the bidder holds and has discarded."""
    assert hand.trump is not None
    return tuple(card for card in ranking(rules, hand.trump).trumps if card not in had)


def why_not_call(rules: Rules, hand: Hand, had: Cards, card: Card | None) -> str | None:
    if card is None or card in callable_cards(rules, hand, had):
        return None
    if card not in rules.deck:
        return f"cannot call the {card.name}, which is not in this deck."
    if card in had:
        return f"cannot call the {card.name}, having held it."
    return f"must call a trump, and the {card.name} is not one."
