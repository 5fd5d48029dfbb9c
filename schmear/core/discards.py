"""Which cards may be discarded between the bid and the first lead."""

from dataclasses import dataclass

from schmear.core.cards import Card, Cards
from schmear.core.exchange import TRICKS
from schmear.core.hand import Hand
from schmear.core.ranking import Ranking, ranking
from schmear.core.rules import Rules
from schmear.core.words import counted


@dataclass(frozen=True, slots=True)
class DiscardChoice:
    """Every legal discard, without listing them: 18 of 24 cards would be 134,596 sets."""

    least: int
    most: int
    may_go: Cards
    must_go: Cards = ()  # with more trumps than can be kept: the other suits, and perhaps the blank trumps
    burns: int = 0  # how many trumps have to go

    @property
    def forced(self) -> Cards | None:
        """The discard, if only one is legal."""
        if self.most == len(self.must_go):
            return self.must_go
        return self.may_go if self.least == len(self.may_go) else None


def discard_choice(rules: Rules, hand: Hand, cards: Cards) -> DiscardChoice:
    """For the seat whose turn it is."""
    exchange, excess = rules.exchange, len(cards) - TRICKS
    order = ranking(rules, hand.trump) if hand.trump else None
    trumps = order.trumps_in(cards) if order else ()
    others = tuple(card for card in cards if card not in trumps)
    if order and len(trumps) > TRICKS:
        may_go, must_go = _burning(order, cards, excess) if exchange.burns_blanks else (cards, others)
        return DiscardChoice(excess, excess, may_go, must_go, len(trumps) - TRICKS)
    most = min(len(others), excess + _most_drawn(rules, hand))
    return DiscardChoice(most if exchange.must_draw else excess, most, others)


def _most_drawn(rules: Rules, hand: Hand) -> int:
    assert hand.turn is not None and hand.bidder is not None
    if not rules.exchange.may_draw(hand.turn, hand.bidder, hand.dealer):
        return 0
    return min(hand.stock, rules.exchange.draw_limit or TRICKS)


def _burning(order: Ranking, cards: Cards, excess: int) -> tuple[Cards, Cards]:
    """What may go and what must: the other suits first, then blank trumps, and then those that score."""
    others = tuple(card for card in cards if not order.is_trump(card))
    spare = tuple(card for card in cards if card not in order.ends)
    blank = tuple(card for card in spare if card in others or card not in order.prizes)
    return (blank, others) if len(blank) >= excess else (spare, blank)


def why_not_discard(rules: Rules, hand: Hand, cards: Cards, going: Cards) -> str | None:
    choice = discard_choice(rules, hand, cards)
    for place, card in enumerate(going):
        if card not in cards:
            return f"cannot discard the {card.name} without holding it."
        if card in going[:place]:
            return f"cannot discard the {card.name} twice."
        if card not in choice.may_go:
            return _why_kept(rules, hand, choice, card)
    if not choice.least <= len(going) <= choice.most:
        return _why_not_so_many(rules, hand, choice, len(going))
    for card in choice.must_go:
        if card not in going and hand.trump and ranking(rules, hand.trump).is_trump(card):
            return f"must burn the {card.name} before any trump that scores."
        if card not in going:
            return f"must keep six trumps, so the {card.name} has to go."
    return None


def _why_kept(rules: Rules, hand: Hand, choice: DiscardChoice, card: Card) -> str:
    if not (choice.burns and hand.trump):
        return f"must keep every trump, and the {card.name} is one."
    if card in ranking(rules, hand.trump).ends:
        return f"cannot burn the {card.name}: the Ace of trump and the lowest trump are always kept."
    return f"cannot burn the {card.name}, which scores, while holding trumps that do not."


def _why_not_so_many(rules: Rules, hand: Hand, choice: DiscardChoice, count: int) -> str:
    if choice.least < choice.most < count:
        limit = rules.exchange.draw_limit
        why = f"the stock has only {hand.stock} left"
        why = f"nobody may draw more than {limit}" if 0 < limit <= hand.stock else why
        return f"can discard at most {counted(choice.most, 'card')}: {why}."
    wanted = counted(choice.least, "card")
    return f"must discard {'at least ' if choice.least < choice.most else ''}{wanted}, not {count}."
