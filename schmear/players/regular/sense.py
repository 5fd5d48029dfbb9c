"""Card sense: rough odds of who holds what, and what a card is worth in points of the hand."""

from functools import cached_property
from math import prod

from schmear.core.cards import TEN, Card, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Played
from schmear.core.ranking import game_value
from schmear.core.scoring import game_count
from schmear.players.deductions import Deductions

PRIZE = 0.5  # a card worth this much to its taker is more than a count for Game
_PIP = 0.03  # what one in the count for Game is worth while Game is open
_SETTLED_PIP = 0.002


class Sense(Deductions):
    def chance_holds(self, seat: int, suit: Suit, cards: int) -> float:
        """That the seat holds at least one of so many unseen cards of this suit."""
        room = self._trump_room if suit is self.order.trump else self._side_room
        if (seat, suit) in self.voids or not room[seat]:
            return 0.0
        total = sum(size for place, size in room.items() if (place, suit) not in self.voids)
        return 1 - (1 - room[seat] / total) ** cards

    @cached_property
    def _side_room(self) -> dict[int | None, float]:
        """How much room each other seat has for an unseen card. None is out of play."""
        held = {seat: self.hand.held[seat] for seat in self.others}
        room: dict[int | None, float] = {None: len(self.unseen) - sum(held.values())}
        room.update(held.items())
        return room

    @cached_property
    def _trump_room(self) -> dict[int | None, float]:
        # Nobody discards a trump, so a seat that saw more cards has more of them; so has one that bid.
        hand = self.hand
        room: dict[int | None, float] = {None: hand.stock}
        for seat in self.others:
            saw = TRICKS + (hand.discards[seat] or 0)
            room[seat] = saw * hand.held[seat] / TRICKS * (1.5 if seat == hand.bidder else 1)
        return room

    def chance_beats(self, seat: int, card: Card, pot: float) -> float:
        """That the seat can beat this card, and thinks the trick worth it."""
        order, suit = self.order, self.order.suit_of(card)
        overtakes = self.chance_holds(seat, suit, len(self.higher_unseen(card)))
        if order.is_trump(card):
            return overtakes
        trumps = self.chance_holds(seat, order.trump, len(self.unseen_trumps)) * min(1, 0.45 + 1.5 * pot)
        if self.rules.strict_suit:
            trumps *= 1 - self.chance_holds(seat, suit, len(order.in_suit(self.unseen, suit)))
        return 1 - (1 - overtakes) * (1 - trumps)

    def chance_of_trick(self, best: Played, pot: float) -> float:
        """That our side takes the trick, with this as its best card after our turn."""
        ours = float(self.is_ours(best.seat))
        overtaken = False
        for seat in self.still_to_play:
            beats = self.chance_beats(seat, best.card, pot)
            if self.is_ours(seat):
                # An opponent who has just gone higher is harder to beat.
                ours += (1 - ours) * beats * (0.4 if overtaken else 0.8)
            else:
                overtaken = self.is_ours(best.seat)
                ours *= 1 - beats * (1 if overtaken else 0.6)
        return ours

    def worth(self, card: Card) -> float:
        """To the side that takes it."""
        return self.order.prize_worth(card) + self.low_worth(card) + self.pip * game_value(self.rules, card)

    def low_worth(self, card: Card) -> float:
        """The chance that taking this card wins Low."""
        order = self.order
        if self.rules.low != "taker" or not order.can_be_high_or_low(card):
            return 0.0
        lower = {
            other
            for other in order.trumps
            if order.can_be_high_or_low(other) and order.strength(other) < order.strength(card)
        }
        if lower & {*self.view.cards, *(play.card for play in self.hand.plays)}:
            return 0.0
        out_of_play = self._trump_room[None] / (sum(self._trump_room.values()) or 1)
        return out_of_play ** len(lower.intersection(self.unseen))

    @cached_property
    def pip(self) -> float:
        *_, second, first = sorted(game_count(self.rules, self.hand))
        to_come = (*self.unseen, *self.view.cards, *(play.card for play in self.hand.trick))
        settled = first - second > sum(game_value(self.rules, card) for card in to_come)
        return _SETTLED_PIP if settled else _PIP

    def chance_top(self, card: Card) -> float:
        """That no opponent holds a higher card of its suit."""
        higher, suit = len(self.higher_unseen(card)), self.order.suit_of(card)
        return prod(1 - self.chance_holds(seat, suit, higher) for seat in self.opponents)

    def worth_keeping(self, card: Card) -> float:
        """What the card should bring in if it is saved for a later trick."""
        order, top = self.order, self.chance_top(card)
        others = [other for other in order.in_suit(self.view.cards, order.suit_of(card)) if other != card]
        if order.is_trump(card):
            home = top + (1 - top) * min(0.75, 0.45 + 0.12 * len(others))
            at_large = sum(
                order.prize_worth(other) for other in self.unseen_trumps if order.beats(card, other)
            )
            power = 0.22 + 0.12 * top + 0.12 * min(at_large, 3) * (0.3 + top)
        else:
            home = 0.35 + 0.25 * top
            power = 0.04 * top
        rank = order.strength(card) / 5000
        return (2 * home - 1) * self.worth(card) + power + rank + self._worth_as_guard(card, others)

    def _worth_as_guard(self, card: Card, others: list[Card]) -> float:
        """The last spare card of a suit saves a counting card from being forced out."""
        if len(others) != 1 or self.worth(card) >= self.worth(others[0]):
            return 0.0
        guarded = others[0]
        if guarded.rank != TEN and self.worth(guarded) < PRIZE:
            return 0.0
        share = 0.15 if self.order.is_trump(card) else 0.3
        return share * self.worth(guarded) * (1 - self.chance_top(guarded))
