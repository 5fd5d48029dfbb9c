"""An action in its position, with the facts and phrases that the sentences share."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from schmear.core.actions import MOON, Action, Bid, CallPartner, CallTrump, Discard, Misdeal, Play
from schmear.core.cards import SUITS, TEN, Card, Cards, Suit
from schmear.core.contract import Contract
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.view import View
from schmear.core.words import counted, listed
from schmear.players.deductions import Deductions

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue


def how_often(chance: float) -> str:
    """At the table, nobody speaks in percents."""
    percent, tenths = round(100 * chance), round(10 * chance)
    exact = {0: "less than 1% of the time", 100: "nearly always"}.get(
        percent, f"about {percent}% of the time"
    )
    round_figures = {0: "less than 1 time in 10", 5: "about half the time", 10: "nearly always"}
    rough = round_figures.get(tenths, f"about {counted(tenths, 'time')} in 10")
    return f"[{exact}|{rough}]"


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
        self.discards_count = view.rules.discards_count and view.seat == view.hand.bidder

    def instead(self, action: Action) -> Move:
        """Another choice in the same position."""
        return Move(self.view, action, tuple(self.values.values()))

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

    @property
    def best_so_far(self) -> Card:
        assert self.reading.winning is not None
        return self.reading.winning.card

    @cached_property
    def winners(self) -> list[Card]:
        """The legal cards that beat all in the trick so far."""
        return [card for card in self.reading.legal if self.order.beats(card, self.best_so_far)]

    @property
    def partner_is_ahead(self) -> bool:
        return (best := self.reading.winning) is not None and self.reading.is_ours(best.seat)

    @property
    def partner_has_it_won(self) -> bool:
        return (best := self.reading.winning) is not None and self.reading.is_sure(best)

    @property
    def under_opponents(self) -> bool:
        best = self.reading.winning
        return best is not None and not self.heads and self.reading.is_theirs(best.seat)

    @property
    def points_on_the_table(self) -> Card | None:
        return self.richest(play.card for play in self.hand.trick)

    @property
    def count_on_the_table(self) -> int:
        return sum(self.worth(play.card)[1] for play in self.hand.trick)

    @property
    def called_card_may_fall(self) -> Card | None:
        """The called card, if it may yet be played to this trick against us."""
        later = set(self.reading.suspects) & set(self.reading.still_to_play)
        return self.hand.called if self.opponents_have_bid and later else None

    @cached_property
    def lowest_trump(self) -> Card | None:
        """The card that is Low if it is played, of those that are, or may be, in play."""
        known = (*self.view.cards, *(play.card for play in self.hand.plays), *self.reading.unseen)
        if self.rules.high_low == "fixed":
            return low if (low := self.order.ends[1]) in known else None
        return min(filter(self.order.can_be_high_or_low, known), key=self.order.strength, default=None)

    @property
    def sure_low(self) -> Card | None:
        """The seat's own trump that is Low whatever else is played, if it has one."""
        lowest = self.lowest_trump
        return lowest if lowest in self.view.cards and lowest and not lowest.is_joker else None

    @property
    def low_stays_ours(self) -> bool:
        """Whether the card wins Low whoever takes it, and gives them nothing."""
        return self.card == self.sure_low and self.rules.low == "player" and self.is_blank(self.card)

    @cached_property
    def prizes(self) -> dict[Card, int]:
        """The worth of each card that scores for its taker."""
        return {card: prize.worth for card, prize in self.order.prizes.items() if not prize.to_player}

    def is_prize(self, card: Card) -> bool:
        """Whether it is certain to score for the side that takes it."""
        low = self.rules.low == "taker" and card == self.lowest_trump and not card.is_joker
        return low or card in self.prizes

    def is_rich(self, card: Card) -> bool:
        return self.is_prize(card) or (self.counts and card.rank == TEN)

    def worth(self, card: Card) -> tuple[int, int]:
        """Its points to the taker, then its count for Game."""
        return self.prizes.get(card, self.is_prize(card)), self.counts * game_value(self.rules, card)

    def is_blank(self, card: Card) -> bool:
        """Whether it is sure to be worth nothing to its taker."""
        may_be_low = self.rules.low == "taker" and self.order.is_trump(card)
        return self.worth(card) == (0, 0) and not may_be_low

    def richest(self, cards: Iterable[Card]) -> Card | None:
        return max(filter(self.is_rich, cards), key=self.worth, default=None)

    def name(self, card: Card) -> str:
        name = "Jick" if card == self.order.jick else card.name
        return f"{name} (Low)" if self.is_prize(card) and card not in self.prizes else name

    def your(self, card: Card | None = None) -> str:
        """Of the card that is played, unless another is given."""
        return f"your {self.name(card or self.card)}"

    def names(self, cards: Iterable[Card], last: str = "and") -> str:
        """ "the Ace and King of spades and the Jick"."""
        order, phrases = self.order, []
        ranked = sorted(cards, key=order.strength, reverse=True)
        odd = [card for card in ranked if card.is_joker or card == order.jick]
        for suit in sorted(SUITS, key=lambda suit: suit is not order.trump):
            if ranks := [card.rank_word for card in ranked if card.suit is suit and card not in odd]:
                phrases.append(f"the {listed(ranks, last)} of {suit.word}")
        return listed([*phrases, *(f"the {self.name(card)}" for card in odd)], last)

    def briefly(self, cards: Iterable[Card], last: str = "and") -> str:
        """The same, with the trump suit understood: "the Ace and King"."""
        return self.names(cards, last).replace(f" of {self.trump.word}", "")

    def how_often(self) -> str:
        """That the bid is made."""
        return how_often(self.make_chance)

    @property
    def make_chance(self) -> float:
        return self.value.make_chance

    @property
    def bids(self) -> list[Move]:
        """The same position with each bid that the seat may make, from the lowest."""
        amounts = sorted(action.amount for action in self.values if isinstance(action, Bid))
        return [self.instead(Bid(amount)) for amount in amounts]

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
