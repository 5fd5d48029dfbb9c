"""Rough odds of who holds each unseen card, and so of who is on our side."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from math import prod

from schmear.core.cards import Card, Suit
from schmear.core.exchange import TRICKS
from schmear.core.hand import Played
from schmear.core.tricks import winning_play
from schmear.players.deductions import Deductions
from schmear.players.game_strategy import defenders_combine

Odds = dict[int, float]  # by seat; what is left over is the chance of none of them

# How many times likelier the bidder is than another seat to hold...
_BIDDERS_TRUMP = 2.3
_PASSED_OVER = 0.15  # one above the trump that it opened with
_ABOVE_THE_CALL = 30.0  # one above the card that it called
_UNDER_THE_CALL = 10.0  # the second trump, when it called the first

_KEPT_IN_A_DRAW = 2.2  # a card that is kept is so much likelier to be a trump than one that is drawn
_KEPT_FOR_TRUMPS_ONLY = 3.4

# How many times likelier a seat is to be the secret partner, once it has...
_HELPED = 3.0  # put a prize on the bidder's trick
_HINDERED = 0.25  # beaten the bidder's card, or put a prize on somebody else's trick

_RIVAL = -0.3  # what a point is worth to us in the hands of defenders who are not our side
# And of one who is winning the trick, when the bid must be set. Game needs the count to be in one pile.
_FELLOW = 0.7


class Guesses(Deductions):
    def holders(self, card: Card) -> Odds:
        """Of an unseen card."""
        order, hand = self.order, self.hand
        if card == hand.called:
            return self.partner_odds
        if not order.is_trump(card):
            return self._side_holders[order.suit_of(card)]
        return self._trump_holders[card]

    def chance_held(self, cards: Iterable[Card], seats: Iterable[int]) -> float:
        """That these seats have at least one of these unseen cards."""
        return 1 - prod(1 - sum(odds[seat] for seat in seats) for odds in map(self.holders, cards))

    @cached_property
    def partner_odds(self) -> Odds:
        """Of holding the called card."""
        hand = self.hand
        if hand.partner is not None:
            return {seat: float(seat == hand.partner) for seat in self.others}
        space = hand.held if hand.called and not self.order.is_trump(hand.called) else self._trump_room
        room = {seat: float(space[seat] * (seat in self.suspects)) for seat in self.others}
        if self.rules.partner_shows == "when_played":
            for seat, likelier in self._tells():
                room[seat] *= likelier
        return _shared(room, self.hand.stock)

    def _tells(self) -> Iterator[tuple[int, float]]:
        order, hand = self.order, self.hand
        for plays in (*(trick.plays for trick in hand.tricks), hand.trick):
            for number, (seat, card) in enumerate(plays):
                if number and seat in self.suspects:
                    ahead: Played = winning_play(order, plays[:number])
                    if order.beats(card, ahead.card):
                        yield seat, _HINDERED if ahead.seat == hand.bidder else 1
                    elif card in order.prizes:
                        yield seat, _HELPED if ahead.seat == hand.bidder else _HINDERED

    @cached_property
    def stakes(self) -> dict[int, float]:
        """What a point is worth to us, from 1 to -1, if a seat takes it with any card but the called one."""
        bidder, bidding = self.hand.bidder or 0, self.is_ours(self.hand.bidder)
        secret = self.rules.partner_shows == "when_played"
        helped = self.winning.seat if self.winning and defenders_combine(self.view) else None

        def stake(seat: int) -> float:
            if seat in self.suspects:
                return (2 * self.partner_odds[seat] * secret - 1) * (1 if bidding else -1)
            if self.is_ours(seat):
                return 1
            if bidding or seat in self.view.sides.with_seat(bidder):
                return -1
            return _FELLOW if seat == helped else _RIVAL

        return {seat: stake(seat) for seat in self.rules.seating.seats}

    def is_safe(self, best: Played) -> bool:
        """Whether the trick is surely ours or, when the bid must be set, surely some defender's."""
        if not defenders_combine(self.view):
            return self.is_sure(best)
        bidders = self.view.sides.with_seat(self.hand.bidder or 0)
        threats = (seat for seat in self.still_to_play if seat in bidders)
        return best.seat not in bidders and not any(self.could_beat(seat, best.card) for seat in threats)

    @cached_property
    def _side_holders(self) -> dict[Suit, Odds]:
        held = self.hand.held
        out_of_play = len(self.unseen) - sum(held[seat] for seat in self.others)
        return {
            suit: _shared(
                {seat: held[seat] * ((seat, suit) not in self.voids) for seat in self.others}, out_of_play
            )
            for suit in Suit
        }

    @cached_property
    def _trump_holders(self) -> dict[Card, Odds]:
        bidder, room, stock = self.hand.bidder, self._trump_room, self.hand.stock
        if bidder not in room:
            return dict.fromkeys(self.unseen_trumps, _shared(room, stock))
        return {
            card: _shared(room | {bidder: room[bidder] * self._with_the_bidder(card)}, stock)
            for card in self.unseen_trumps
        }

    def _with_the_bidder(self, card: Card) -> float:
        order, called, opening = self.order, self.hand.called, self.hand.plays[:1]
        if called and order.beats(card, called):
            return _ABOVE_THE_CALL if card in order.trumps[:3] else _BIDDERS_TRUMP
        if called and card == order.trumps[1]:
            return _UNDER_THE_CALL
        if opening and not called and order.is_trump(opening[0].card) and order.beats(card, opening[0].card):
            return _BIDDERS_TRUMP * (1 if card in order.prizes else _PASSED_OVER)
        return _BIDDERS_TRUMP

    @cached_property
    def _trump_room(self) -> dict[int, float]:
        """Nobody discards a trump, so a seat that saw more cards has more of them."""
        return {
            seat: 0 if (seat, self.order.trump) in self.voids else self._room_of(seat) for seat in self.others
        }

    def _room_of(self, seat: int) -> float:
        hand, exchange, only = self.hand, self.rules.exchange, self.rules.trumps_only
        gone = hand.discards[seat] or 0
        saw = float(TRICKS + gone)
        if hand.bidder not in (None, seat) and exchange.may_draw(seat, hand.bidder or 0, hand.dealer):
            kept = exchange.dealt - gone
            trumps_alone = only or self.least_trumps[seat] > 0
            saw = TRICKS - kept + kept * (_KEPT_FOR_TRUMPS_ONLY if trumps_alone else _KEPT_IN_A_DRAW)
        room = saw * hand.held[seat] / TRICKS
        return max(room / 8, saw - _KEPT_FOR_TRUMPS_ONLY * (TRICKS - hand.held[seat])) if only else room


def _shared(room: dict[int, float], out_of_play: float) -> Odds:
    total = sum(room.values()) + out_of_play
    return {seat: size / total if size else 0.0 for seat, size in room.items()}
