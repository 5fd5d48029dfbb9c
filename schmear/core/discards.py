"""Which cards may be discarded between the bid and the first lead."""

from dataclasses import dataclass

from schmear.core.cards import Cards
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.words import counted


@dataclass(frozen=True, slots=True)
class DiscardChoice:
    """Every legal discard, without listing them: 18 of 24 cards would be 134,596 sets."""

    least: int
    most: int
    may_go: Cards
    must_go: Cards = ()  # the other suits, when there are more trumps than can be kept


def discard_choice(rules: Rules, hand: Hand, cards: Cards) -> DiscardChoice:
    excess = len(cards) - TRICKS
    trumps = ranking(rules, hand.trump).trumps_in(cards) if hand.trump else ()
    others = tuple(card for card in cards if card not in trumps)
    if len(trumps) > TRICKS:
        return DiscardChoice(excess, excess, cards, others)
    drawn = hand.stock if rules.exchange.draws else 0
    return DiscardChoice(excess, min(len(others), excess + drawn), others)


def why_not_discard(rules: Rules, hand: Hand, cards: Cards, going: Cards) -> str | None:
    choice = discard_choice(rules, hand, cards)
    for place, card in enumerate(going):
        if card not in cards:
            return f"cannot discard the {card.name} without holding it."
        if card in going[:place]:
            return f"cannot discard the {card.name} twice."
        if card not in choice.may_go:
            return f"must keep every trump, and the {card.name} is one."
    if not choice.least <= len(going) <= choice.most:
        if choice.least < choice.most < len(going):
            return (
                f"can discard at most {counted(choice.most, 'card')}: the stock has only {hand.stock} left."
            )
        wanted = counted(choice.least, "card")
        return f"must discard {'at least ' if choice.least < choice.most else ''}{wanted}, not {len(going)}."
    for card in choice.must_go:
        if card not in going:
            return f"must keep six trumps, so the {card.name} has to go."
    return None
