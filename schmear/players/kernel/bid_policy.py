"""Rates a pass and each bid, by a network with one hidden layer.

Its inputs are the hand as it would be with its best suit for trump, the bids so far, the rules and the score.
"""

import cython

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bits import Mask, lane_size
from schmear.players.kernel.constants import (
    ACE_SLOT,
    AMOUNTS,
    BID_WEIGHTS,
    CLUB,
    HIDDEN,
    INPUT_VALUES,
    INPUT_WEIGHTS,
    INPUTS,
    JACK_SLOT,
    KEEN,
    KING_SLOT,
    OUTCOMES,
    OUTPUT_WEIGHTS,
    PASS,
    RULE_INPUTS,
    SCORE_INPUTS,
    STYLES,
)
from schmear.players.kernel.hand_policy import extras_held, in_side_suits, rate_suits
from schmear.players.kernel.policy import Policy, first_weight

# By style, for each point in the game: how much a bid must gain before it is made, and how unsteadily.
CAUTION = cython.declare(cython.int[STYLES], [0, 130, 330, 0])
BID_HEAT = cython.declare(cython.int[STYLES], [30, 60, 70, 32])


@cython.final
@cython.cclass
class Stakes:
    """What each outcome of a hand means at the present score. Never changes once made."""

    utility: cython.int[OUTCOMES]  # all three are team 0's
    points: cython.int[OUTCOMES]
    wins: cython.int[OUTCOMES]
    inputs: cython.int[3 * SCORE_INPUTS]  # for team 0, for team 1, and for one who ignores the score

    def __init__(self, utility: list[int], points: list[int], wins: list[int], inputs: list[int]) -> None:
        self.utility = utility
        self.points = points
        self.wins = wins
        self.inputs = inputs


@cython.cfunc
@cython.nogil
def describe_hand(policy: Policy, cards: Mask, style: cython.int) -> cython.void:
    rate_suits(policy, cards, style)
    best = policy.best()
    gap: cython.int = 7
    for option in range(policy.options):
        if option != best:
            gap = min(gap, (policy.scores[best] - policy.scores[option]) // (80 * policy.rules.points))
    hand: Mask = policy.rules.relative(cards, policy.moves[best])
    length = min(lane_size(hand), 7)
    honours: cython.int = hand >> JACK_SLOT & 15
    lows: cython.int = hand >> policy.rules.bottom & 15
    ten: cython.int = hand >> policy.rules.ten & 1
    policy.inputs[0] = honours * 2 + ten
    policy.inputs[1] = length * 6 + extras_held(policy, hand)
    policy.inputs[2] = lows * 2 + policy.rules.low_is_taken
    policy.inputs[3] = in_side_suits(hand, ACE_SLOT) * 4 + in_side_suits(hand, KING_SLOT)
    policy.inputs[4] = in_side_suits(hand, policy.rules.ten) * 4 + in_side_suits(hand, JACK_SLOT)
    policy.inputs[5] = in_side_suits(hand, policy.rules.bottom) * 8 + gap
    policy.inputs[6] = honours * 8 + length


@cython.cfunc
@cython.nogil
def rate_bids(
    policy: Policy, auction: Auction, cards: Mask, stakes: Stakes, style: cython.int
) -> cython.void:
    """`cards` are laid out by printed suit."""
    least = auction.least_bid(policy.rules)
    if least > policy.rules.max_bid:
        policy.clear(0)
        policy.add(PASS, 0)
        return
    describe_hand(policy, cards, style)
    policy.inputs[7] = auction.pattern
    policy.inputs[8] = auction.bid * 2 + (auction.bidder == auction.turn ^ 2)
    side = auction.turn & 1 if style in (KEEN, CLUB) else 2
    for number in range(RULE_INPUTS):
        policy.inputs[9 + number] = policy.rules.inputs[number]
    for number in range(SCORE_INPUTS):
        policy.inputs[9 + RULE_INPUTS + number] = stakes.inputs[side * SCORE_INPUTS + number]
    first = first_weight(style)
    activate(policy, first)

    policy.clear(1)
    if auction.may_pass(policy.rules):
        policy.add(PASS, output(policy, first, auction, PASS))
    for amount in range(least, policy.rules.max_bid + 1):
        caution = CAUTION[style] * (policy.rules.points + amount - least)
        policy.add(amount, output(policy, first, auction, amount) - caution)


@cython.cfunc
@cython.inline
@cython.nogil
def activate(policy: Policy, first: cython.int) -> cython.void:
    sums: cython.short[HIDDEN]
    if not cython.compiled:
        sums = [0] * HIDDEN
    for unit in range(HIDDEN):
        sums[unit] = 0
    for number in range(INPUTS):
        row = number * INPUT_VALUES + policy.inputs[number]
        start: cython.Py_ssize_t = first + INPUT_WEIGHTS + row * HIDDEN
        policy.inputs[number] = start
        for unit in range(HIDDEN):
            sums[unit] += policy.weights[start + unit]
    for unit in range(HIDDEN):
        policy.hidden[unit] = max(0, sums[unit])


@cython.cfunc
@cython.inline
@cython.nogil
def output(policy: Policy, first: cython.int, auction: Auction, amount: cython.int) -> cython.int:
    start: cython.Py_ssize_t = first + OUTPUT_WEIGHTS + amount * HIDDEN
    total: cython.int = 0
    for unit in range(HIDDEN):
        total += policy.hidden[unit] * policy.weights[start + unit]
    bias = first + BID_WEIGHTS + (auction.pattern * AMOUNTS + auction.bid) * AMOUNTS + amount
    return (total >> 10) + policy.feature(policy.options, 0, bias)


@cython.cfunc
@cython.inline
@cython.nogil
def bid_heat(policy: Policy, style: cython.int) -> cython.int:
    return BID_HEAT[style] * policy.rules.points
