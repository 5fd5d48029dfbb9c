"""What a good partner is expected not to do.

These are not rules of strategy. An action that is frowned on may still be chosen, but only when the
search finds it clearly better for winning the game.
"""

from collections.abc import Iterator

from schmear.core.actions import Action, Bid, Pass, Play
from schmear.core.bidding import legal_bids
from schmear.core.cards import ACE, JACK, KING, SUITS, TEN, Card, Suit
from schmear.core.hand import Phase
from schmear.core.ranking import game_value
from schmear.core.seats import other_team, partner_of, team_of
from schmear.core.view import View
from schmear.players.reading import Reading


def frowned_on(view: View, trump: Suit | None = None) -> set[Action]:
    """`trump` is the suit that the seat means to name, if nobody has named one yet."""
    if view.hand.phase is Phase.BID:
        return set(_bad_bids(view, trump))
    if view.hand.phase is Phase.PLAY:
        return set(map(Play, _Manners(view, trump).bad_cards()))
    return set()


def is_pointless(view: View, action: Action) -> bool:
    """A bid in last seat that risks more than it needs to and can win nothing more."""
    if not isinstance(action, Bid) or view.seat != view.hand.dealer:
        return False
    return legal_bids(view.rules, view.hand)[0] < action.amount <= view.rules.points


def _bad_bids(view: View, trump: Suit | None) -> Iterator[Action]:
    rules, hand = view.rules, view.hand
    bids = legal_bids(rules, hand)
    if not bids:
        return

    def holds(rank: int, suit: Suit) -> bool:
        return Card.of(rank, suit) in view.cards

    over_partner = hand.bidder == partner_of(view.seat)
    saving = _opponents_would_go_out(view)
    if saving and any(spoken.seat == partner_of(view.seat) for spoken in hand.bids):
        yield Pass()
    if not over_partner and bids[0] <= 2 + 0.4 * rules.points:
        sure_two = (ACE, KING, rules.lowest_rank)
        if any(all(holds(rank, suit) for rank in sure_two) for suit in SUITS):
            yield Pass()
    if trump and not holds(ACE, trump) and not holds(KING, trump):
        modest = max(
            rules.min_bid, rules.points // 2 + rules.calls_trump + 1 * (rules.deal == "ten"), saving * bids[0]
        )
        yield from (Bid(amount) for amount in bids if amount > modest)


def _opponents_would_go_out(view: View) -> bool:
    """By making the bid that they hold. A team that is hopelessly behind may let the game end."""
    rules, hand, standing, us = view.rules, view.hand, view.standing, team_of(view.seat)
    if hand.bidder is None or team_of(hand.bidder) == us:
        return False
    ours, theirs = standing.scores[us], standing.scores[other_team(us)] + hand.bid
    if rules.hands:
        return standing.hands_scored == rules.hands - 1 and theirs > ours
    return theirs >= rules.target and ours - hand.bid - 1 > -rules.target


class _Manners(Reading):
    def bad_cards(self) -> set[Card]:
        """Each habit narrows the choice in turn, unless it would leave nothing."""
        good = legal = {card for card in self.legal if self.hand.trump or card.suit is self.order.trump}
        following = (
            self._bring_home,
            self._feed_nothing,
            self._spare_partner,
            self._trump_a_ten,
            self._throw_cheaply,
        )
        for habit in following if self.hand.trick else (self._lead_no_prize,):
            good = good & habit() or good
        return legal - good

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

    def _lead_no_prize(self) -> set[Card]:
        prizes = set(filter(self._is_prize, self.trumps))
        has_top = any(not self.higher_unseen(card) for card in self.trumps if card not in prizes)
        drawing = has_top and self.hand.bidder == self.view.seat and self.opponents_may_trump
        lows = {card for card in prizes if card not in self.order.prizes and self.at_risk(card)}
        return set(self.legal) - (prizes if drawing else lows)

    def _bring_home(self) -> set[Card]:
        """A prize that could be lost later goes on a sure trick; failing that, a ten on partner's."""
        safe = [card for card in self.legal if self.is_sure(self.winning_after(card)) and self.at_risk(card)]
        assert self.winning is not None
        tens = {card for card in safe if card.rank == TEN and self.is_sure(self.winning)}
        if any(not self.order.is_trump(card) for card in self.legal):
            tens = {card for card in tens if not self.order.is_trump(card)}
        return set(filter(self._is_prize, safe)) or tens

    def _feed_nothing(self) -> set[Card]:
        """No prize goes under an opponent's card, nor a ten on a lost trick, while a worthless card can."""
        assert self.winning is not None
        if self.is_ours(self.winning.seat) or not any(map(self._is_worthless, self.legal)):
            return set()
        lost = self.partner not in self.still_to_play or not self.could_beat(self.partner, self.winning.card)
        return {
            card
            for card in self.legal
            if self._wins(card) or not (self._is_prize(card) or (lost and card.rank == TEN))
        }

    def _spare_partner(self) -> set[Card]:
        """Partner's sure trick is trumped only to bring something home."""
        assert self.winning is not None
        if not self.is_sure(self.winning):
            return set()
        return (
            {
                card
                for card in self.legal
                if not self.order.is_trump(card)
                or (self.at_risk(card) and (self._is_prize(card) or card.rank == TEN))
            }
            if self.order.trumps_in(self.legal) != self.legal
            else set()
        )

    def _trump_a_ten(self) -> set[Card]:
        """Last to play, a trick with a ten in it is taken if a small trump will do."""
        assert self.winning is not None
        has_ten = any(play.card.rank == TEN for play in self.hand.trick)
        if self.still_to_play or self.is_ours(self.winning.seat) or not has_ten:
            return set()
        cheap = {
            card for card in self.legal if self._wins(card) and (card.rank < JACK or self._is_prize(card))
        }
        side = {card for card in self.legal if self._wins(card) and not self.order.is_trump(card)}
        return cheap | side if cheap else set()

    def _throw_cheaply(self) -> set[Card]:
        """A card that cannot win is not a ten's last guard, nor a higher trump than need be."""
        order = self.order
        spare = [card for card in self.legal if self._is_worthless(card) and not self._wins(card)]
        wasted = set()
        if any(not self._guards_ten(card) and not order.is_trump(card) for card in spare):
            wasted |= set(filter(self._guards_ten, spare))
        if self.rules.low == "player" and (small := order.trumps_in(spare)):
            least = min(map(order.strength, small))
            idle = (card for card in order.trumps_in(self.legal) if not self._wins(card))
            wasted |= {
                card
                for card in idle
                if order.strength(card) > least and card.rank != TEN and not self._is_prize(card)
            }
        return set(self.legal) - wasted

    def _guards_ten(self, card: Card) -> bool:
        suit = self.order.in_suit(self.view.cards, self.order.suit_of(card))
        return not self.order.is_trump(card) and len(suit) == 2 and any(other.rank == TEN for other in suit)
