"""Who is likely to take a trick, and what a card is worth in points of the hand."""

from functools import cached_property
from math import exp, prod

from schmear.core.cards import TEN, Card
from schmear.core.hand import sides_known
from schmear.core.prizes import WonBy
from schmear.core.ranking import game_value
from schmear.core.scoring import game_count
from schmear.players.regular.guesses import Guesses

PRIZE = 0.5  # a card worth this much to its taker is more than a count for Game

_PIP = 0.038  # what one in the count for Game is worth while Game is open
_SETTLED_PIP = 0.002

# The chance that a later seat plays a higher card that it holds...
_TRUMPS_IN = 0.22  # a trump on a side suit
_GOES_UP = 0.7  # of the suit that is winning
_PER_POINT = 0.72  # and how much that grows with each point in the trick

# Of a trump that is kept: the odds that it comes home, as their logarithm.
_HOME = 0.3
_HOME_PER_GUARD = 0.1
_HOME_PER_THREAT = 0.05  # for each trump that the longest opponent is likely to hold
# And what it can do besides.
_TRUMP_POWER = 0.22
_TOP_POWER = 0.15
_SPARE_TRUMP = 0.02  # less, for each other trump held
_CAPTURE = 0.15  # for each point in the prizes that it could catch
_TOP_CAPTURE = 0.34
_TRUMP_HEIGHT = 0.0002  # so that of two like cards the lower goes first

# The same for a side card, as a plain chance. Each TOP is for a card that nobody against us can top.
_SIDE_HOME = 0.25
_SIDE_HOME_FOR_BIDDERS = 0.11
_SIDE_TOP_HOME = 0.12
_SIDE_TOP_POWER = 0.09
_SIDE_HEIGHT = 0.0003

# The share of a counting card that its last guard saves.
_TRUMP_GUARD = 0.23
_SIDE_GUARD = 0.3


class CardValues(Guesses):
    @cached_property
    def bidding(self) -> bool:
        return self.is_ours(self.hand.bidder)

    def edge(self, card: Card) -> float:
        """From 1 if the trick will surely be ours once this is played, to -1 if surely theirs."""
        order, best = self.order, self.winning_after(card)
        keen = _PER_POINT * (self.pot + self.worth(card))
        higher = sorted(self.higher_unseen(best.card), key=order.strength, reverse=True)
        threats = [(other, min(1, _GOES_UP + keen)) for other in higher]
        if not order.is_trump(best.card):
            trumps_in = min(1, _TRUMPS_IN + keen)
            if self.rules.strict_suit:
                suit = order.in_suit(self.unseen, order.suit_of(best.card))
                trumps_in *= 1 - self.chance_held(suit, self.still_to_play[:1])
            threats[:0] = ((other, trumps_in) for other in self.unseen_trumps)
        # The highest card that a later seat holds, and plays, takes the trick.
        stakes, bidders = self.stakes, self.stakes[self.hand.bidder or 0]
        ready = dict.fromkeys(self.still_to_play, 1.0) | dict.fromkeys(self._early_partners, min(1, keen))
        edge, unbeaten = 0.0, 1.0
        for other, played in threats:
            odds, called, falls = self.holders(other), other == self.hand.called, 0.0
            for seat, share in ready.items():
                chance = odds[seat] * (1 if called and self.rules.shows_partner_early else played * share)
                edge += unbeaten * chance * (bidders if called else stakes[seat])
                falls += chance
            unbeaten *= 1 - falls
        return edge + unbeaten * (bidders if best.card == self.hand.called else stakes[best.seat])

    @cached_property
    def _early_partners(self) -> list[int]:
        """With an opponent still to come, they go up only for a trick that is plainly worth it."""
        later = self.still_to_play
        return [
            seat
            for at, seat in enumerate(later)
            if self.is_ours(seat) and not all(map(self.is_ours, later[at:]))
        ]

    @cached_property
    def pot(self) -> float:
        """What is in the trick so far. Against a bid for every trick, each is worth the hand."""
        contract, tricks = self.view.contract, self.hand.tricks
        sweeping = contract and contract.needs_every_trick
        alive = sweeping and all(self.is_ours(trick.taker) == self.bidding for trick in tricks)
        return sum(self.worth(play.card) for play in self.hand.trick) + (self.rules.points if alive else 0)

    def worth(self, card: Card) -> float:
        """To the side that takes it."""
        return self._prize_for(card) + self._low_worth(card) + self._pip * game_value(self.rules, card)

    def _prize_for(self, card: Card) -> int:
        prize = self.order.prizes.get(card)
        return prize.worth if prize and not prize.to_player else 0

    def _low_worth(self, card: Card) -> float:
        """The chance that taking this card wins Low."""
        order = self.order
        if self.rules.low != "taker" or not order.can_be_high_or_low(card):
            return 0.0
        if self.rules.high_low == "fixed":
            return float(card == order.ends[1])
        lower = {
            other
            for other in order.trumps
            if order.can_be_high_or_low(other) and order.strength(other) < order.strength(card)
        }
        if lower & {*self.view.cards, *(play.card for play in self.hand.plays)}:
            return 0.0
        return 1 - self.chance_held(lower.intersection(self.unseen), self.others)

    @cached_property
    def _pip(self) -> float:
        rules, hand = self.rules, self.hand
        if all(prize.won_by is not WonBy.COUNT for prize in rules.prizes):
            return 0.0
        if rules.discards_count and self.view.seat == hand.bidder:
            hand = hand._replace(turned_up=self.view.discarded)
        *_, second, first = sorted(game_count(rules, hand))
        to_come = (*self.unseen, *self.view.cards, *(play.card for play in hand.trick))
        settled = sides_known(rules, hand) and first - second > sum(
            game_value(rules, card) for card in to_come
        )
        return _SETTLED_PIP if settled else _PIP

    def chance_top(self, card: Card) -> float:
        """That nobody who is against us holds a higher card of its suit."""
        friendly = self.hand.called if self.bidding else None
        higher = (other for other in self.higher_unseen(card) if other != friendly)
        return prod(1 - self._against_us(other) for other in higher)

    def _against_us(self, card: Card) -> float:
        odds = self.holders(card)
        if card == self.hand.called:
            return sum(odds.values())
        return sum(
            odds[seat] * ((1 - self.stakes[seat]) / 2 if seat in self.suspects else 1)
            for seat in self.opponents
        )

    @cached_property
    def their_length(self) -> float:
        """How many trumps the longest opponent is likely to hold."""
        odds = [self.holders(card) for card in self.unseen_trumps]
        return max((sum(one[seat] for one in odds) for seat in self.opponents), default=0.0)

    def worth_keeping(self, card: Card) -> float:
        """What the card should bring in if it is saved for a later trick."""
        order, top, others = self.order, self.chance_top(card), self._companions(card)
        if order.is_trump(card):
            safety = _HOME + _HOME_PER_GUARD * len(others) - _HOME_PER_THREAT * self.their_length
            home = top + (1 - top) / (1 + exp(-safety))
            power = _TRUMP_POWER + _TOP_POWER * top - _SPARE_TRUMP * len(others)
            power += min(self.prizes_under(card), 3) * (_CAPTURE + _TOP_CAPTURE * top)
            power += _TRUMP_HEIGHT * order.strength(card)
        else:
            home = _SIDE_HOME + _SIDE_HOME_FOR_BIDDERS * self.bidding + _SIDE_TOP_HOME * top
            power = _SIDE_TOP_POWER * top + _SIDE_HEIGHT * order.strength(card)
        return (2 * home - 1) * self.worth(card) + power + self.worth_as_guard(card)

    def prizes_under(self, card: Card) -> float:
        """The points that the opponents are likely to hold in trumps that this one beats."""
        order = self.order
        under = (other for other in self.unseen_trumps if other in order.prizes and order.beats(card, other))
        return sum(self._prize_for(other) * self._against_us(other) for other in under)

    def _companions(self, card: Card) -> list[Card]:
        return [one for one in self.order.in_suit(self.view.cards, self.order.suit_of(card)) if one != card]

    def worth_as_guard(self, card: Card) -> float:
        """The last spare card of a suit saves a counting card from being forced out."""
        others = self._companions(card)
        if len(others) != 1 or self.worth(card) >= self.worth(others[0]):
            return 0.0
        guarded = others[0]
        if guarded.rank != TEN and self.worth(guarded) < PRIZE:
            return 0.0
        share = _TRUMP_GUARD if self.order.is_trump(card) else _SIDE_GUARD
        return share * self.worth(guarded) * (1 - self.chance_top(guarded))
