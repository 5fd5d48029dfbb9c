"""What to keep, and what to discard."""

from schmear.core.actions import Discard
from schmear.core.cards import ACE, KING, TEN, Card, Cards
from schmear.core.discards import discard_choice
from schmear.core.exchange import TRICKS
from schmear.core.ranking import Ranking, ranking
from schmear.core.view import View
from schmear.players.regular.prospects import best_prospects

_WORTH_A_PLACE = 5  # in the draw, a side card worth less than this is changed for a new one


def discard(view: View) -> Discard:
    hand = view.hand
    order = ranking(view.rules, hand.trump or best_prospects(view).trump)
    bidding = hand.bidder in view.sides.with_seat(view.seat)
    choice = discard_choice(view.rules, hand, view.cards)
    kept = list(view.cards)
    going: list[Card] = []
    # One card at a time, since what a card is worth depends on those that stay beside it.
    while len(going) < choice.most:
        worth, card = min((_worth(order, card, tuple(kept), bidding), card) for card in kept)
        if len(kept) <= TRICKS and worth >= _WORTH_A_PLACE:
            break
        kept.remove(card)
        going.append(card)
    return Discard(tuple(going))


def _worth(order: Ranking, card: Card, kept: Cards, bidding: bool) -> float:
    if order.is_trump(card):
        return 100 + _trump_worth(order, card, kept)
    suit = order.in_suit(kept, order.suit_of(card))
    # Counting cards are for the side that expects to take the tricks; the other side would only feed them.
    if card in order.prizes:
        return 20 if bidding else 0
    if card.rank == TEN:
        return 10 if bidding else 4.5
    if card.rank == ACE:
        return 9
    guards_ten = len(suit) == 2 and any(other.rank == TEN for other in suit)
    return (3 if card.rank == KING else 1) + 3.6 * guards_ten + card.rank / 100


def _trump_worth(order: Ranking, card: Card, kept: Cards) -> float:
    """Among more trumps than can be kept, the middling ones go."""
    natural = [other for other in kept if order.can_be_high_or_low(other)]
    is_low = card == min(natural, key=order.strength, default=None)
    is_high = card == max(natural, key=order.strength, default=None)
    bonus = 100 * order.prize_worth(card) + 200 * is_high + 60 * is_low
    return bonus + order.strength(card)
