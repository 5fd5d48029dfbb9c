"""What a sound club player expects at a turn, and how far any other action would surprise one.

The expected action is `regular`'s. The upper levels take another only if it gains its share of a slip.
"""

from collections import defaultdict
from functools import cached_property
from math import inf, sqrt

from schmear.core.actions import Action, Bid, CallPartner, CallTrump, Discard, Pass, Play
from schmear.core.bidding import legal_bids, still_bidding
from schmear.core.cards import ACE, TEN, Card, Suit
from schmear.core.contract import BidKind, Contract
from schmear.core.hand import Phase
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.players import regular
from schmear.players.endgame import is_hopeless
from schmear.players.regular.card_values import CardValues
from schmear.players.regular.playing import merits
from schmear.players.regular.prospects import best_prospects, prospects

_SLIP = 0.3  # in net points of a four-point game
_LEAST = 0.2  # the surprise of any action but the expected one
_SIDE_ACE = 0.6  # and of letting one go
_PLAIN_LOSS = 0.2  # in points by rule of thumb: a card that seems so much worse is a full surprise
_SUIT_LOSS = 3  # the same for a trump suit, in slips
_TEMPERS = (1, 2, 3)  # of boldness, either way: a bid that none of these would make is a full surprise
_ALIKE = 0.1  # in points: two cards whose worth differs by less may come to the same
# The chance of making a bid, and a moon that would win the game, that a side with no hope must have.
_IN_EARNEST, _MOON_IN_EARNEST = 0.5, 0.1


def slip(rules: Rules) -> float:
    """The least loss, in points, that is worth a word. Hands swing more in a game with more points."""
    return _SLIP * sqrt(rules.points / 4)


class Convention:
    """For the view's own turn. `trump` is always the suit that goes with an action, if none is named yet."""

    def __init__(self, view: View, boldness: float = 0.0) -> None:
        self._view, self._rules, self._boldness = view, view.rules, boldness
        self.expected = regular.choose(view, boldness)
        self._merits: dict[Suit, tuple[CardValues, dict[Card, float]]] = {}

    @cached_property
    def trump(self) -> Suit:
        """The suit that is named, or that it is expected to name."""
        return self._view.hand.trump or best_prospects(self._view).trump

    def departs(self, action: Action) -> bool:
        """Whether an old hand would ask why."""
        return self.surprise(action) >= 1

    def surprise(self, action: Action, trump: Suit | None = None) -> float:
        """From 0 for the expected action to 1."""
        if action == self.expected:
            return 0.0
        match action:
            case Play(card):
                suit = self._view.hand.trump or card.suit or self.trump
                size = self._of_suit(suit) + self._of_card(card, suit)
            case Discard(cards):
                size = self._of_suit(trump or self.trump) or self._of_discard(cards)
            case CallTrump(suit):
                size = self._of_suit(suit)
            case CallPartner():
                size = 0.0 if action == self._best_call() else 1.0
            case _:
                size = self._of_bid(action)
        return min(1.0, _LEAST + size)

    def price(self, action: Action, trump: Suit | None = None) -> float:
        """In slips: what an action must gain over the expected one to be chosen."""
        # The odd one of cards that come to the same is a further surprise, so that the natural one wins.
        is_odd = self.natural(action, trump) != action
        return self.surprise(action, trump) + is_odd + self._is_galling(action)

    def natural(self, action: Action, trump: Suit | None = None) -> Action:
        """The usual one of the actions that come to the same as this."""
        if isinstance(action, Play):
            return Play(self._natural_card(action.card))
        if isinstance(action, Discard) and action != self.expected:
            return self._natural_discard(action, ranking(self._rules, trump or self.trump))
        return action

    def bars(self, action: Action) -> bool:
        """Whether it is a bid that no gain excuses: higher than it need be, or a block in a lost game."""
        if not isinstance(action, Bid) or action == self.expected:
            return False
        view, rules = self._view, self._rules
        contract = Contract(rules, view.seat, action.amount)
        if is_hopeless(view) and (view.hand.bidder is not None or action.amount > rules.min_bid):
            wanted = _MOON_IN_EARNEST if contract.goes_out(view.standing.scores[view.team]) else _IN_EARNEST
            if prospects(view, self.trump).chance_of(contract.points_needed) < wanted:
                return True
        waiting = set(still_bidding(rules, view.hand)) - {view.seat}
        has_last_word = not (waiting if rules.bidding == "rounds" else waiting - {view.hand.bidder})
        # Some rules pay for the number that was bid.
        pays = rules.bidder_scores == "bid" or (rules.sweep == "bid" and action.amount == rules.points)
        is_raise = action.amount > legal_bids(rules, view.hand)[0]
        return has_last_word and is_raise and contract.kind is BidKind.PLAIN and not pays

    def _is_galling(self, action: Action) -> bool:
        """What a partner forgives least: a bid or pass that no temper explains, or a prize left or fed.

        The bidder is freer, since making the bid often means holding a prize back to win Game with.
        """
        hand = self._view.hand
        if isinstance(action, Play) and hand.trick and hand.bidder != self._view.seat:
            return action.card not in self._weighed(self.trump)[1]
        return hand.phase is Phase.BID and action != self.expected and self._of_bid(action) >= 1

    def _of_bid(self, action: Action) -> float:
        """By how much bolder, or more careful, a player would have to be."""
        amount, usual = _amount(action), _amount(self.expected)
        if not isinstance(action, Bid | Pass) or 0 < amount < usual:
            return 0.0
        said = self._bolder if amount > usual else self._more_careful
        short = sum(other < amount if amount > usual else other > amount for other in said)
        return short / len(_TEMPERS)

    @cached_property
    def _bolder(self) -> list[int]:
        return [_amount(regular.choose(self._view, self._boldness + step)) for step in _TEMPERS]

    @cached_property
    def _more_careful(self) -> list[int]:
        return [_amount(regular.choose(self._view, self._boldness - step)) for step in _TEMPERS]

    def _of_suit(self, suit: Suit) -> float:
        if suit is self.trump:
            return 0.0
        loss = prospects(self._view, self.trump).expected - prospects(self._view, suit).expected
        return _LEAST + loss / (_SUIT_LOSS * slip(self._rules))

    def _best_call(self) -> Action:
        prompt = self._view.prompt
        assert prompt is not None
        return prompt.actions[0]

    def _of_discard(self, going: tuple[Card, ...]) -> float:
        assert isinstance(self.expected, Discard)
        order = ranking(self._rules, self.trump)

        def missed(card: Card) -> float:
            if not order.is_trump(card):
                return _SIDE_ACE if card.rank == ACE else 0.0
            return card.rank >= TEN or card in order.prizes or card == self._low(order)

        return sum(missed(card) for card in going if card not in self.expected.cards)

    def _low(self, order: Ranking) -> Card | None:
        return min(filter(order.can_be_high_or_low, self._view.cards), key=order.strength, default=None)

    def _natural_discard(self, discard: Discard, order: Ranking) -> Discard:
        """Of cards that differ only in height, the lowest go."""
        alike, low = defaultdict(list), self._low(order)
        for card in sorted(self._view.cards, key=order.strength):
            count = card.rank == TEN if order.is_trump(card) else game_value(self._rules, card)
            alike[order.suit_of(card), order.prize_worth(card), count, card == low].append(card)
        going = set(discard.cards)
        return Discard(
            tuple(card for like in alike.values() for card in like[: len(going.intersection(like))])
        )

    def _weighed(self, trump: Suit) -> tuple[CardValues, dict[Card, float]]:
        if trump not in self._merits:
            values = CardValues(self._view, trump)
            self._merits[trump] = values, merits(values)
        return self._merits[trump]

    def _of_card(self, card: Card, trump: Suit) -> float:
        _, sound = self._weighed(trump)
        return (max(sound.values()) - sound[card]) / _PLAIN_LOSS if card in sound else 1.0

    def _natural_card(self, card: Card) -> Card:
        values, sound = self._weighed(self._view.hand.trump or card.suit or self.trump)
        order = values.order
        suit = order.in_suit(values.legal, order.suit_of(card))
        alike = [other for other in suit if other == card or _come_to_the_same(values, card, other)]
        return max(
            alike, key=lambda one: (Play(one) == self.expected, sound.get(one, -inf), -order.strength(one))
        )


def _come_to_the_same(values: CardValues, one: Card, other: Card) -> bool:
    """Of one suit and worth: with no card that is still out between them, or both bound to lose the trick."""
    order, trick = values.order, values.hand.trick
    if abs(values.worth(one) - values.worth(other)) >= _ALIKE or (one.rank == TEN) != (other.rank == TEN):
        return False
    wins = {values.winning_after(card).card == card for card in (one, other)}
    if trick and wins == {False}:
        return order.is_trump(one) or game_value(values.rules, one) == game_value(values.rules, other)
    return len(wins) == 1 and values.higher_unseen(one) == values.higher_unseen(other)


def _amount(action: Action) -> int:
    return action.amount if isinstance(action, Bid) else 0
