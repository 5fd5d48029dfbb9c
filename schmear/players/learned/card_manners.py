"""The cards that a good partner is expected not to play, judged only from what is certain."""

from collections.abc import Callable

from schmear.core.actions import Action, Play
from schmear.core.cards import JACK, TEN, Card, Suit
from schmear.core.prizes import WonBy
from schmear.core.ranking import game_value
from schmear.core.view import View
from schmear.players.deductions import Deductions


def bad_plays(view: View, trump: Suit | None) -> set[Action]:
    """`trump` is the suit that the lead would name, if nobody has named one yet."""
    habits = _Habits(view, trump)
    good = legal = {card for card in habits.legal if view.hand.trump or card.suit is trump}
    # Each habit narrows the choice in turn, unless it would leave nothing.
    for habit in habits.in_order():
        good = good & habit() or good
    return set(map(Play, legal - good))


class _Habits(Deductions):
    """A habit gives the cards that it approves of; or none, if it has nothing to say."""

    def in_order(self) -> list[Callable[[], set[Card]]]:
        habits = self._for_this_trick()
        if any(prize.won_by is WonBy.COUNT for prize in self.rules.prizes):
            return habits
        return [habit for habit in habits if habit not in (self._schmear_ten, self._take_ten)]

    def _for_this_trick(self) -> list[Callable[[], set[Card]]]:
        best = self.winning
        if best is None:
            return [self._lead_no_prize]
        if self.is_sure(best):
            return [self._bring_prize_home, self._schmear_ten, self._spare_partner, self._throw_cheaply]
        if self.is_ours(best.seat):
            return [self._bring_prize_home, self._throw_cheaply]
        return [self._bring_prize_home, self._feed_nothing, self._take_ten, self._throw_cheaply]

    def _lead_no_prize(self) -> set[Card]:
        """The bidder draws trumps with the top ones first, and nobody leads a Low that can be taken."""
        prizes = set(filter(self._is_prize, self.trumps))
        has_top = any(not self.higher_unseen(card) for card in self.trumps if card not in prizes)
        drawing = has_top and self.hand.bidder == self.view.seat and self.opponents_may_trump
        lows = {card for card in prizes if card not in self.order.prizes and self.at_risk(card)}
        return set(self.legal) - (prizes if drawing else lows)

    def _bring_prize_home(self) -> set[Card]:
        """A prize that could be lost later goes on a trick that is sure."""
        return self._those(
            lambda card: (
                self._is_prize(card) and self.at_risk(card) and self.is_sure(self.winning_after(card))
            )
        )

    def _schmear_ten(self) -> set[Card]:
        if self._may_keep_trumps():
            return self._those(lambda card: card.rank == TEN and not self.order.is_trump(card))
        return self._those(lambda card: card.rank == TEN and self.at_risk(card))

    def _spare_partner(self) -> set[Card]:
        """Partner's sure trick is trumped only to bring a ten home."""
        if not self._may_keep_trumps():
            return set()
        return self._those(
            lambda card: not self.order.is_trump(card) or (card.rank == TEN and self.at_risk(card))
        )

    def _feed_nothing(self) -> set[Card]:
        """No prize goes under an opponent's card, nor a ten on a lost trick, while a worthless card can."""
        assert self.winning is not None
        if not any(map(self._is_worthless, self.legal)):
            return set()
        lost = not self.partner_could_beat(self.winning.card)
        return self._those(
            lambda card: self._wins(card) or not (self._is_prize(card) or (lost and card.rank == TEN))
        )

    def _take_ten(self) -> set[Card]:
        """Last to play, a trick with a ten in it is taken if that can be done cheaply."""
        if self.still_to_play or all(play.card.rank != TEN for play in self.hand.trick):
            return set()
        return self._those(
            lambda card: (
                self._wins(card)
                and (card.rank < JACK or self._is_prize(card) or not self.order.is_trump(card))
            )
        )

    def _throw_cheaply(self) -> set[Card]:
        """A card that cannot win is not a ten's last guard, nor a higher trump than need be."""
        order = self.order
        spare = self._those(lambda card: self._is_worthless(card) and not self._wins(card))
        wasted = set()
        if any(not self._guards_ten(card) and not order.is_trump(card) for card in spare):
            wasted |= set(filter(self._guards_ten, spare))
        if self.rules.low == "player" and (small := order.trumps_in(spare)):
            least = min(map(order.strength, small))
            higher = (card for card in self.trumps if order.strength(card) > least and not self._wins(card))
            wasted |= {card for card in higher if card.rank != TEN and not self._is_prize(card)}
        return set(self.legal) - wasted

    def _those(self, test: Callable[[Card], bool]) -> set[Card]:
        return set(filter(test, self.legal))

    def _may_keep_trumps(self) -> bool:
        return not all(map(self.order.is_trump, self.legal))

    def _is_prize(self, card: Card) -> bool:
        order = self.order
        if self.rules.low == "taker" and order.can_be_high_or_low(card):
            others = (*self.unseen_trumps, *self.trumps, *(play.card for play in self.hand.plays))
            ranked = filter(order.can_be_high_or_low, others)
            if all(order.strength(other) >= order.strength(card) for other in ranked):
                return True
        return card in order.prizes

    def _is_worthless(self, card: Card) -> bool:
        return not self._is_prize(card) and not card.is_joker and not game_value(self.rules, card)

    def _wins(self, card: Card) -> bool:
        return self.winning_after(card).card == card

    def _guards_ten(self, card: Card) -> bool:
        suit = self.order.in_suit(self.view.cards, self.order.suit_of(card))
        return not self.order.is_trump(card) and len(suit) == 2 and any(other.rank == TEN for other in suit)
