"""Getting ready to play: what to keep, and which card to call for a partner."""

from schmear.core.actions import CallPartner, Discard
from schmear.core.cards import ACE, KING, TEN, Card, Cards
from schmear.core.discards import discard_choice
from schmear.core.exchange import Taker
from schmear.core.partner import callable_cards
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.view import View
from schmear.players.regular.prospects import best_prospects

_WORTH_A_PLACE = 5  # in a draw, a side card worth less than this is changed for a new one
_IN_COMMAND = 3  # top trumps, with which a bidder has no need of a partner's


def discard(view: View) -> Discard:
    order = ranking(view.rules, view.hand.trump or best_prospects(view).trump)
    choice = discard_choice(view.rules, view.hand, view.cards)
    going = list(choice.must_go)
    kept = [card for card in view.cards if card not in going]
    # One card at a time, since what a card is worth depends on those that stay beside it.
    while len(going) < choice.most:
        may_go = (card for card in kept if card in choice.may_go)
        worth, card = min((_worth(view, order, card, tuple(kept)), card) for card in may_go)
        if len(going) >= choice.least and worth >= _WORTH_A_PLACE:
            break
        kept.remove(card)
        going.append(card)
    return Discard(tuple(going))


def cards_to_call(view: View) -> Cards:
    """Those that another seat may hold; trumps first, from the highest."""
    burnt = (card for _, card in view.hand.burnt)
    return callable_cards(view.rules, view.hand, (*view.cards, *view.discarded, *burnt))


def call_partner(view: View) -> CallPartner:
    """The best trump that it lacks; or, with the top ones in hand, the one that is worth most."""
    order = view.ranking
    assert order is not None
    missing = cards_to_call(view)
    if missing and missing[0] in order.trumps[:_IN_COMMAND]:
        return CallPartner(missing[0])
    low = min(filter(order.can_be_high_or_low, order.trumps), key=order.strength)
    worths = {card: worth for card in missing if (worth := order.prize_worth(card) + (card == low))}
    return CallPartner(max(worths, key=worths.__getitem__, default=None))


def _expects_the_tricks(view: View, order: Ranking) -> bool:
    if view.hand.bidder in view.sides.with_seat(view.seat):
        return True
    return view.rules.seating.calls_partner and order.trumps[0] in view.cards


def _worth(view: View, order: Ranking, card: Card, kept: Cards) -> float:
    rules, contract = view.rules, view.contract
    if order.is_trump(card):
        return 100 + _trump_worth(view, order, card, kept)
    if rules.trumps_only:
        return card.rank / 100
    suit = order.in_suit(kept, order.suit_of(card))
    winning = _expects_the_tricks(view, order)
    # Counting cards are for the side that expects to take the tricks; the other side would only feed them.
    if card in order.prizes:
        return 20 if winning else 0
    if contract and contract.needs_every_trick:
        # Only winners count: an Ace, and the cards in a row below it.
        above = sum(other.rank > card.rank for other in suit)
        return card.rank / 10 + 9 * (card.rank + above == ACE)
    counts = rules.game_point == "count"
    banks_count = rules.discards_count and view.seat == view.hand.bidder and card.rank != ACE
    if counts and (banks_count or not winning):
        return 1 - game_value(rules, card) / 10 + card.rank / 1000
    if card.rank == TEN and counts:
        return 10
    guards_ten = counts and len(suit) == 2 and any(other.rank == TEN for other in suit)
    return {ACE: 9, KING: 3}.get(card.rank, 1) + 3.6 * guards_ten + card.rank / 100


def _trump_worth(view: View, order: Ranking, card: Card, kept: Cards) -> float:
    """Among more trumps than can be kept, the middling ones go."""
    natural = [other for other in kept if order.can_be_high_or_low(other)]
    is_low = card == min(natural, key=order.strength, default=None) and _may_be_low(view, order, card)
    is_high = card == max(natural, key=order.strength, default=None)
    bonus = 100 * order.prize_worth(card) + 200 * is_high + 60 * is_low
    return bonus + order.strength(card)


def _may_be_low(view: View, order: Ranking, card: Card) -> bool:
    """Where somebody takes the whole stock, a lower trump that we have not seen is in another hand."""
    lower = (other for other in view.unseen if order.can_be_high_or_low(other) and order.beats(card, other))
    return view.rules.exchange.stock_to is Taker.NOBODY or next(lower, None) is None
