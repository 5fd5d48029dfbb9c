"""Ways of playing the cards that are met at a kitchen table. The club weights learn to foretell each."""

from dataclasses import dataclass
from enum import Enum, auto

from schmear.core.cards import TEN, Card, Cards
from schmear.core.ranking import game_value
from schmear.players.deductions import Deductions

_PRIZE = 20  # what a point looks like, beside the count for Game


class Leads(Enum):
    TRUMPS = auto()  # the bidders lead them from the top for as long as they last
    WINNERS = auto()  # the best card left of a suit, trumps first; or else a low one
    HIGH = auto()  # after the opening, its highest side card
    LOW = auto()  # after the opening, its poorest


class Gives(Enum):
    """When it puts a card that counts on its partner's trick."""

    NEVER = auto()
    SURELY = auto()  # once nobody can take it
    HOPEFULLY = auto()  # whenever partner's card looks good


class Takes(Enum):
    """What it does about the opponents' trick."""

    CHEAPLY = auto()  # wins it if it can, with the least that will do
    HIGH = auto()  # wins it with its best card
    THRIFTILY = auto()  # spends a trump only on a trick with something in it


@dataclass(frozen=True)
class Teacher:
    leads: Leads
    gives: Gives
    takes: Takes

    def card(self, seen: Deductions) -> Card:
        cards = seen.legal
        if seen.hand.trump is None:
            cards = tuple(card for card in cards if card.suit is seen.order.trump)
        return self._follow(seen, cards) if seen.hand.trick else self._lead(seen, cards)

    def _lead(self, seen: Deductions, cards: Cards) -> Card:
        order = seen.order
        trumps = [
            card for card in order.trumps_in(cards) if card not in order.prizes or not seen.at_risk(card)
        ]
        sides = [card for card in cards if not order.is_trump(card)]
        if trumps and seen.is_ours(seen.hand.bidder):
            top = max(trumps, key=order.strength)
            is_winner = self.leads is Leads.WINNERS and not seen.higher_unseen(top)
            if self.leads is Leads.TRUMPS or is_winner or not seen.hand.tricks:
                return top
        wanted = [card for card in sides if self.leads is Leads.HIGH or not seen.higher_unseen(card)]
        if wanted and self.leads is not Leads.LOW:
            return max(wanted, key=order.strength)
        return _poorest(seen, tuple(sides or trumps) or cards)

    def _follow(self, seen: Deductions, cards: Cards) -> Card:
        order, best = seen.order, seen.winning
        assert best is not None
        rich = [card for card in cards if _looks(seen, card) >= TEN]
        if seen.is_ours(best.seat):
            looks_good = self.gives is Gives.HOPEFULLY and len(seen.higher_unseen(best.card)) <= 2
            if rich and self.gives is not Gives.NEVER and (looks_good or seen.is_sure(best)):
                return max(rich, key=lambda card: _looks(seen, card))
            return _poorest(seen, cards)
        winners = tuple(card for card in cards if order.beats(card, best.card))
        if not seen.still_to_play and (home := [card for card in winners if card in rich]):
            return max(home, key=lambda card: _looks(seen, card))
        pot = sum(_looks(seen, play.card) for play in seen.hand.trick)
        if self.takes is Takes.THRIFTILY and pot < TEN:
            winners = tuple(card for card in winners if not order.is_trump(card) and card not in rich)
        if winners and seen.still_to_play and (self.takes is Takes.HIGH or pot >= _PRIZE):
            return max(winners, key=lambda card: (order.is_trump(card), order.strength(card)))
        return _poorest(seen, winners or cards)


def _looks(seen: Deductions, card: Card) -> int:
    return _PRIZE * seen.order.prize_worth(card) + game_value(seen.rules, card)


def _poorest(seen: Deductions, cards: Cards) -> Card:
    order = seen.order
    return min(
        cards, key=lambda card: (_looks(seen, card) // TEN, order.is_trump(card), order.strength(card))
    )


# In the order of the kernel's styles, after those of `regular` and `novice`.
TEACHERS = (
    Teacher(Leads.TRUMPS, Gives.HOPEFULLY, Takes.CHEAPLY),
    Teacher(Leads.TRUMPS, Gives.SURELY, Takes.THRIFTILY),
    Teacher(Leads.WINNERS, Gives.SURELY, Takes.CHEAPLY),
    Teacher(Leads.WINNERS, Gives.HOPEFULLY, Takes.THRIFTILY),
    Teacher(Leads.HIGH, Gives.NEVER, Takes.HIGH),
    Teacher(Leads.LOW, Gives.SURELY, Takes.THRIFTILY),
)
