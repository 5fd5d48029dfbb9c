"""An action in its position, with the facts and phrases that the sentences share."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Generic, NamedTuple, ParamSpec

from schmear.core.actions import MOON, Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Play
from schmear.core.cards import SUITS, TEN, Card, Cards, Suit
from schmear.core.contract import Contract
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.view import View
from schmear.core.words import capitalised, listed
from schmear.players.deductions import Deductions

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue

_Given = ParamSpec("_Given")
_TENSES = re.compile(r"\[(.*?)\|(.*?)]")

Said = Iterator[str]  # a kind of sentence yields its words if they are true, and otherwise nothing


class Sentence(NamedTuple):
    kind: str
    words: str  # where they differ by tense, they are written "[that drops|you dropped]"

    @property
    def text(self) -> str:
        return capitalised(_TENSES.sub(r"\1", self.words))

    @property
    def in_hindsight(self) -> str:
        """As a clause, to be told after the hand."""
        return _TENSES.sub(r"\2", self.words).removesuffix(".")


class Kinds(Generic[_Given]):
    """Kinds of sentence, the most telling first. Use it as a decorator to add one."""

    def __init__(self) -> None:
        self.kinds: list[Callable[_Given, Said]] = []

    def __call__(self, kind: Callable[_Given, Said]) -> Callable[_Given, Said]:
        self.kinds.append(kind)
        return kind

    def first_true(self, *args: _Given.args, **kwargs: _Given.kwargs) -> Sentence | None:
        for kind in self.kinds:
            for text in kind(*args, **kwargs):
                return Sentence(kind.__name__, text)
        return None


def bid_name(amount: int) -> str:
    return "the moon" if amount == MOON else str(amount)


class Move:
    def __init__(self, view: View, action: Action, values: Sequence[ChoiceValue]) -> None:
        self.view, self.rules, self.hand, self.action = view, view.rules, view.hand, action
        self.values = {value.action: value for value in values}
        self.value = self.values[action]
        self.bid = action.amount if isinstance(action, Bid) else 0
        self.going = action.cards if isinstance(action, Discard) else ()
        self.contract = Contract(view.rules, view.seat, self.bid)  # that a bid would make
        self.our_score = view.standing.scores[view.team]
        side = view.sides.with_seat(view.seat)
        self.partner_has_bid = view.hand.bidder in side and view.hand.bidder != view.seat
        self.opponents_have_bid = view.hand.bidder not in (None, *side)  # though they may yet call us
        self.defending = self.opponents_have_bid and not view.rules.seating.calls_partner
        self.counts = view.rules.game_point == "count"  # whether there is a count for Game

    @property
    def card(self) -> Card:
        assert isinstance(self.action, Play)
        return self.action.card

    @cached_property
    def kept(self) -> Cards:
        """What is left in the hand afterwards."""
        gone = (self.card,) if isinstance(self.action, Play) else self.going
        return tuple(card for card in self.view.cards if card not in gone)

    @cached_property
    def trump(self) -> Suit:
        """As it is, as this action names it, or as the seat would name it."""
        if isinstance(self.action, CallTrump):
            return self.action.suit
        named = self.hand.trump or (self.card.suit if isinstance(self.action, Play) else self.value.suit)
        return named or max(SUITS, key=lambda suit: len(ranking(self.rules, suit).trumps_in(self.kept)))

    @cached_property
    def reading(self) -> Deductions:
        return Deductions(self.view, self.trump)

    @property
    def order(self) -> Ranking:
        return self.reading.order

    @property
    def sure(self) -> bool:
        """Whether the trick is ours for certain once the card is played."""
        return self.reading.is_sure(self.reading.winning_after(self.card))

    @property
    def heads(self) -> bool:
        """Whether the card beats all before it in the trick."""
        return self.reading.winning_after(self.card).card == self.card

    @cached_property
    def lowest_trump(self) -> Card | None:
        """The lowest that is, or may be, in play."""
        known = (*self.view.cards, *(play.card for play in self.hand.plays), *self.reading.unseen)
        return min(filter(self.order.can_be_high_or_low, known), key=self.order.strength, default=None)

    @property
    def sure_low(self) -> Card | None:
        """The seat's own trump that is Low whatever else is played, if it has one."""
        lowest = self.lowest_trump
        return lowest if lowest in self.view.cards and lowest and not lowest.is_joker else None

    def is_prize(self, card: Card) -> bool:
        """Whether it is certain to score for the side that takes it."""
        low = self.rules.low == "taker" and card == self.lowest_trump and not card.is_joker
        return low or card in self.order.prizes

    def is_rich(self, card: Card) -> bool:
        return self.is_prize(card) or (self.counts and card.rank == TEN)

    def worth(self, card: Card) -> tuple[int, int]:
        """Its points to the taker, then its count for Game."""
        return max(self.order.prize_worth(card), self.is_prize(card)), self.counts * game_value(
            self.rules, card
        )

    def is_blank(self, card: Card) -> bool:
        """Whether it is sure to be worth nothing to its taker."""
        may_be_low = self.rules.low == "taker" and self.order.is_trump(card)
        return self.worth(card) == (0, 0) and not may_be_low

    def richest(self, cards: Iterable[Card]) -> Card | None:
        return max(filter(self.is_rich, cards), key=self.worth, default=None)

    def name(self, card: Card) -> str:
        name = "Jick" if card == self.order.jick else card.name
        return f"{name} (Low)" if self.is_prize(card) and card not in self.order.prizes else name

    def names(self, cards: Iterable[Card], last: str = "and") -> str:
        """ "the Ace and King of spades and the Jick"."""
        order, phrases = self.order, []
        ranked = sorted(cards, key=order.strength, reverse=True)
        odd = [card for card in ranked if card.is_joker or card == order.jick]
        for suit in sorted(SUITS, key=lambda suit: suit is not order.trump):
            if ranks := [card.rank_word for card in ranked if card.suit is suit and card not in odd]:
                phrases.append(f"the {listed(ranks, last)} of {suit.word}")
        return listed([*phrases, *(f"the {self.name(card)}" for card in odd)], last)

    def how_often(self) -> str:
        """That the bid is made."""
        percent = round(100 * self.make_chance)
        return {0: "hardly ever", 100: "nearly always"}.get(percent, f"about {percent}% of the time")

    @property
    def make_chance(self) -> float:
        return self.value.make_chance

    @property
    def bids(self) -> list[Move]:
        """The same position with each bid that the seat may make, from the lowest."""
        amounts = sorted(action.amount for action in self.values if isinstance(action, Bid))
        return [Move(self.view, Bid(amount), tuple(self.values.values())) for amount in amounts]

    @property
    def opponents_would_go_out(self) -> bool:
        contract = self.view.contract
        if contract is None or not self.opponents_have_bid or self.rules.hands:
            return False
        theirs = self.view.standing.scores[self.rules.seating.team_of(contract.bidder)]
        return theirs + contract.reward(contract.points_needed, theirs) >= self.rules.target

    def doing(self) -> str:
        """The action as a noun: "bidding 3", "the Ace of spades"."""
        match self.action:
            case Play(card):
                return f"the {self.name(card)}"
            case Bid(amount):
                return "shooting the moon" if amount == MOON else f"bidding {amount}"
            case Misdeal():
                return "calling a misdeal"
            case CallPartner(card):
                return f"calling the {self.name(card)}" if card else "playing alone"
            case CallTrump(suit):
                return f"calling {suit.word}"
            case Discard(cards) if len(cards) > len(self.kept):
                return f"keeping {self.names(self.kept)}" if self.kept else "changing every card"
            case Discard(cards):
                return f"discarding {self.names(cards)}" if cards else "keeping all six"
        return "passing"
