"""Hands played by four `regular` players, from which the club player's weights are learned."""

from random import Random
from typing import NamedTuple

from schmear.core.cards import SUITS
from schmear.core.game import Game, seeded_deals
from schmear.core.hand import Phase
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.players import regular
from schmear.players.kernel.constants import PASS
from schmear.players.kernel.encoding import mask_of, score_inputs, slots
from schmear.players.kernel.seats import SEATS
from train.situations import random_standing

DEALER = 3
AUCTIONS_A_HAND = 2  # there are few bids to a hand, and they are cheap to watch


class Bidding(NamedTuple):
    score_inputs: list[int]
    dealt: list[int]
    bids: list[int]


class Call(NamedTuple):
    cards: int
    trump: int


class CardPlay(NamedTuple):
    bidder: int
    bid: int
    hands: list[int]
    known: list[int]
    plays: list[int]


class Sitting(NamedTuple):
    """Some hands under one set of rules."""

    rules: Rules
    auctions: list[Bidding]
    calls: list[Call]
    hands: list[CardPlay]


def watch(rng: Random, rules: Rules, hands: int) -> Sitting:
    sitting = Sitting(rules, [], [], [])
    for number in range(hands * AUCTIONS_A_HAND):
        standing, deals = random_standing(rng, rules), seeded_deals(rules, rng.getrandbits(64))
        inputs = score_inputs(rules, standing)
        game = Game(Record(rules, DEALER), State(rules, DEALER, standing), deals).deal()
        state = game.state
        dealt = [mask_of(rules, None, holding.dealt) for holding in state.holdings]
        game = next(one for one in game.play(regular.choose, 1) if not _is_bidding(one))
        state = game.state
        assert state.hand is not None
        sitting.auctions.append(Bidding(inputs, dealt, [spoken.amount or PASS for spoken in state.hand.bids]))
        if number < hands and state.hand.bidder is not None:
            cards = mask_of(rules, None, state.holdings[state.hand.bidder].cards)
            state = game.played_out(regular.choose, 1).state
            assert state.hand is not None and state.hand.trump is not None
            sitting.calls.append(Call(cards, SUITS.index(state.hand.trump)))
            sitting.hands.append(_card_play(state))
    return sitting


def _is_bidding(game: Game) -> bool:
    return game.state.hand is not None and game.state.hand.phase is Phase.BID


def _card_play(state: State) -> CardPlay:
    rules, hand = state.rules, state.hand
    assert hand is not None and hand.bidder is not None
    played = [[play.card for play in hand.plays if play.seat == seat] for seat in SEATS]
    return CardPlay(
        hand.bidder,
        hand.bid,
        [mask_of(rules, hand.trump, cards) for cards in played],
        [mask_of(rules, hand.trump, {*held.dealt, *held.picked_up}) for held in state.holdings],
        [slots(rules, hand.trump)[play.card] for play in hand.plays],
    )
