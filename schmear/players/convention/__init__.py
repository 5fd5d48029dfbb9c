"""What a sound club player expects at a turn, and how far any other action would surprise one.

The expected action is `regular`'s. The upper levels take another only if it gains its price.
"""

from functools import cache, cached_property, partial
from math import sqrt

from schmear.core.actions import Action, CallPartner, CallTrump, Discard, Play
from schmear.core.cards import Suit
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.players import regular
from schmear.players.convention.bids import UsualBids
from schmear.players.convention.cards import UsualCards
from schmear.players.convention.discards import discard_surprise, natural_discard
from schmear.players.regular.discarding import cards_to_call
from schmear.players.regular.prospects import best_prospects, prospects

_SLIP = 0.3  # in net points of a four-point game
_LEAST = 0.04  # the surprise of any action but the expected one
_SUIT_LOSS = 2  # in slips: a trump suit that seems so much worse is a full surprise


def slip(rules: Rules) -> float:
    """The least loss, in points, that is worth a word. Hands swing more in a game with more points."""
    return _SLIP * sqrt(rules.points / 4)


class Convention:
    """For the view's own turn. A `trump` is the suit that goes with a discard, if none is named yet."""

    def __init__(self, view: View, boldness: float = 0.0) -> None:
        self._view = view
        self.expected = regular.choose(view, boldness)
        self._bids = UsualBids(view, boldness, self.expected)
        self._cards_in = cache(partial(UsualCards, view))

    @cached_property
    def trump(self) -> Suit:
        """The suit that is named, or that the seat is expected to name."""
        return self._view.hand.trump or best_prospects(self._view).trump

    def departs(self, action: Action) -> bool:
        """Whether an old hand would ask why."""
        return self.surprise(action) >= 1

    def surprise(self, action: Action, trump: Suit | None = None) -> float:
        """From 0 for the expected action to 1."""
        if action == self.expected:
            return 0.0
        match action, self.expected:
            case Play(card), _:
                suit = self._trump_with(action)
                size = self._suit_surprise(suit) + self._cards_in(suit).surprise(card)
            case Discard(cards), Discard(usual):
                order = ranking(self._view.rules, self.trump)
                size = self._suit_surprise(trump) or discard_surprise(order, self._view.cards, cards, usual)
            case CallTrump(suit), _:
                size = self._suit_surprise(suit)
            case CallPartner(called), _:
                size = called not in cards_to_call(self._view)[:1]
            case _:
                size = self._bids.surprise(action)
        # Club players differ over close calls, so a small step from the usual is hardly seen.
        return min(1.0, _LEAST + size * size * size * size)

    def price(self, action: Action, trump: Suit | None = None) -> float:
        """In slips: what an action must gain over the expected one to be chosen."""
        is_odd = self.natural(action, trump) != action
        return self.surprise(action, trump) + is_odd

    def natural(self, action: Action, trump: Suit | None = None) -> Action:
        """The usual one of the actions that come to the same as this."""
        if action == self.expected:
            return action
        if isinstance(action, Play):
            return Play(self._cards_in(self._trump_with(action)).natural(action.card))
        if isinstance(action, Discard):
            return natural_discard(ranking(self._view.rules, trump or self.trump), self._view.cards, action)
        return action

    def bars(self, action: Action) -> bool:
        """Whether it is a bid that no gain excuses."""
        return action != self.expected and self._bids.bars(action)

    def _trump_with(self, play: Play) -> Suit:
        return self._view.hand.trump or play.card.suit or self.trump

    def _suit_surprise(self, suit: Suit | None) -> float:
        if suit is None or suit is self.trump:
            return 0.0
        loss = prospects(self._view, self.trump).expected - prospects(self._view, suit).expected
        return loss / (_SUIT_LOSS * slip(self._view.rules))
