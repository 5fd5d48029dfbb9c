"""Which card the bidder may call, to find a partner."""

from schmear.core.cards import Card, Cards
from schmear.core.hand import Hand
from schmear.core.ranking import ranking
from schmear.core.rules import Rules


def callable_cards(rules: Rules, hand: Hand, had: Cards) -> Cards:
    """Trumps first, from the highest. `had` is what the bidder holds and has discarded."""
    assert hand.trump is not None
    order = ranking(rules, hand.trump)
    barred = (*had, Card.of(3, hand.trump)) if rules.callable == "not_three" else had
    plain = rules.deck[::-1] if rules.callable == "any" and not rules.trumps_only else ()
    return tuple(card for card in dict.fromkeys((*order.trumps, *plain)) if card not in barred)


def why_not_call(rules: Rules, hand: Hand, had: Cards, card: Card | None) -> str | None:
    if card is None or card in callable_cards(rules, hand, had):
        return None
    if card not in rules.deck:
        return f"cannot call the {card.name}, which is not in this deck."
    if card in had:
        return f"cannot call the {card.name}, having held it."
    if card.rank == 3 and card.suit is hand.trump:
        return "cannot call the 3 of trump in this game."
    return f"must call a trump, and the {card.name} is not one."
