"""The `novice` level: it knows the rules and what scores, and makes a beginner's mistakes.

It bids on the look of its longest suit, never watches the score or counts the cards, grabs any trick that it
can with its highest card, forgets to schmear, and hoards its tens until they are forced out.
"""

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Pass, Play
from schmear.core.bidding import legal_bids, may_pass, why_not_misdeal_now
from schmear.core.cards import JACK, SUITS, Card, Cards, Suit
from schmear.core.discards import discard_choice
from schmear.core.hand import Phase
from schmear.core.ranking import Ranking, game_value
from schmear.core.view import View
from schmear.players.deductions import Deductions
from schmear.players.regular.discarding import cards_to_call
from schmear.players.regular.prospects import prospects
from schmear.players.seeded_random import SeededRandom

_REMEMBERS_TO_SCHMEAR = 0.5
_BOLDNESS = 0.22  # what the boldest adds to a mood from 0 to 1, and the most careful takes off


def choose(view: View, seed: int, boldness: float = 0.0) -> Action:
    """`boldness` runs from -1, which bids least, to 1."""
    hand, dice = view.hand, SeededRandom(view, seed)
    trump = hand.trump or _longest_suit(view)
    if hand.phase is Phase.BID:
        return _speak(view, trump, dice.roll() + _BOLDNESS * boldness)
    if hand.phase is Phase.CALL:
        return CallTrump(trump)
    if hand.phase is Phase.PARTNER:
        return CallPartner(next(iter(cards_to_call(view)), None))
    reading = Deductions(view, trump)
    if hand.phase is Phase.DISCARD:
        return _discard(view, reading.order)
    return Play(_follow(reading, dice) if hand.trick else _lead(reading))


def _longest_suit(view: View) -> Suit:
    def look(suit: Suit) -> int:
        return sum(8 + card.rank for card in view.cards if card.suit is suit)

    return max(SUITS, key=look)


def _speak(view: View, trump: Suit, mood: float) -> Bid | Pass | Misdeal:
    """It bids what it hopes to take, give or take its mood, over its partner too."""
    rules = view.rules
    if why_not_misdeal_now(rules, view.hand, view.cards) is None:
        return Misdeal()
    bids = legal_bids(rules, view.hand)
    if not may_pass(rules, view.hand):
        return Bid(bids[0])
    hope = prospects(view, trump).expected + (mood - 0.6) * rules.points / 4
    within_reach = [bid for bid in bids if bid <= min(hope, rules.points)]
    if not within_reach:
        return Pass()
    return Bid(within_reach[0] if view.seat == view.hand.dealer else within_reach[-1])


def _discard(view: View, order: Ranking) -> Discard:
    """It keeps its highest cards, whatever they guard, and in the draw clings to every picture card."""
    choice = discard_choice(view.rules, view.hand, view.cards)
    cards = sorted(choice.may_go, key=lambda card: (order.is_trump(card), card in order.prizes, card.rank))
    small = sum(not order.is_trump(card) and (card.rank < JACK or view.rules.trumps_only) for card in cards)
    return Discard(tuple(cards[: max(choice.least, min(small, choice.most))]))


def _lead(reading: Deductions) -> Card:
    """The bidder leads trumps from the top, whatever is out; the others lead their highest side card."""
    order, cards = reading.order, reading.legal
    if reading.hand.trump is None:
        cards = tuple(card for card in cards if card.suit is order.trump)
    trumps = order.trumps_in(cards)
    side = tuple(card for card in cards if card not in trumps)
    wanted = trumps if reading.view.seat == reading.hand.bidder else side
    return max(wanted or cards, key=order.strength)


def _follow(reading: Deductions, dice: SeededRandom) -> Card:
    order, cards, best = reading.order, reading.legal, reading.winning
    assert best is not None
    if reading.is_ours(best.seat):
        if not reading.still_to_play and dice.roll() < _REMEMBERS_TO_SCHMEAR:
            richest = max(cards, key=lambda card: _looks_worth(order, card))
            if _looks_worth(order, richest) >= 10:
                return richest
        return _least(order, cards)
    winners = [card for card in cards if order.beats(card, best.card)]
    if following := [card for card in winners if order.suit_of(card) is order.suit_of(best.card)]:
        return max(following, key=order.strength)
    return min(winners, key=order.strength) if winners else _least(order, cards)


def _looks_worth(order: Ranking, card: Card) -> int:
    return 20 * order.prize_worth(card) + (game_value(order.rules, card) if not order.is_trump(card) else 0)


def _least(order: Ranking, cards: Cards) -> Card:
    return min(cards, key=lambda card: (card in order.prizes, order.is_trump(card), order.strength(card)))
