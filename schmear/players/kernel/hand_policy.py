"""Rates the suits that a seat might make trump, and the cards that it might keep."""

import cython

from schmear.players.kernel.bits import BIT, Mask, lane_size, lowest, size
from schmear.players.kernel.constants import (
    ACE_SLOT,
    DRAW,
    JACK_SLOT,
    JICK_SLOT,
    KEEP_WEIGHTS,
    KINDS,
    KING_SLOT,
    LOW_KIND,
    NOBODY,
    OFF_JACK_SLOT,
    SIX,
    SUIT_WEIGHTS,
    TRUMPS,
)
from schmear.players.kernel.policy import Policy, first_weight


@cython.cfunc
@cython.inline
@cython.nogil
def in_side_suits(hand: Mask, slot: cython.int) -> cython.int:
    """How many cards of one rank the hand has outside trump."""
    hand >>= slot
    return (hand >> 16 & 1) + (hand >> 32 & 1) + (hand >> 48 & 1)


@cython.cfunc
@cython.inline
@cython.nogil
def extras_held(policy: Policy, hand: Mask) -> cython.int:
    """The Jick and the number of Jokers, as a number below 6."""
    jick: cython.int = hand & policy.rules.prizes & (BIT[JICK_SLOT] | BIT[OFF_JACK_SLOT]) != 0
    return jick * 3 + lane_size(hand & policy.rules.jokers)


@cython.cfunc
@cython.nogil
def rate_suits(policy: Policy, cards: Mask, style: cython.int) -> cython.void:
    """`cards` are laid out by printed suit. Where the lead names trump, only suits held are options."""
    policy.clear(5)
    first = first_weight(style) + SUIT_WEIGHTS
    for suit in range(4):
        hand: Mask = policy.rules.relative(cards, suit)
        if policy.rules.deal == SIX and not hand & TRUMPS & policy.rules.natural:
            continue
        length = min(lane_size(hand), 7)
        honours: cython.int = hand >> JACK_SLOT & 15
        lows: cython.int = hand >> policy.rules.bottom & 7
        ten: cython.int = hand >> policy.rules.ten & 1
        top = length * 4 + (honours >> 2)
        sides = in_side_suits(hand, ACE_SLOT) * 4 + in_side_suits(hand, policy.rules.ten)
        option = policy.options
        score = (
            policy.feature(option, 0, first + (honours * 8 + length) * 6 + extras_held(policy, hand))
            + policy.feature(option, 1, first + 1024 + (top * 8 + lows) * 2 + ten)
            + policy.feature(option, 2, first + 2048 + length * 16 + sides)
            + policy.feature(option, 3, first + 4096 + policy.rules.inputs[0] * 32 + top)
            + policy.feature(option, 4, first + 8192 + policy.rules.inputs[3] * 128 + honours * 8 + lows)
        )
        policy.add(suit, score)


@cython.cfunc
@cython.nogil
def best_suit(policy: Policy, cards: Mask, style: cython.int) -> cython.int:
    rate_suits(policy, cards, style)
    return policy.moves[policy.best()]


@cython.cfunc
@cython.inline
@cython.nogil
def sure_keeps(pool: Mask) -> Mask:
    """The trumps, unless there are too many to keep them all."""
    return pool & TRUMPS if lane_size(pool) <= 6 else 0


@cython.cfunc
@cython.inline
@cython.nogil
def doubtful_keeps(pool: Mask) -> Mask:
    return pool & ~TRUMPS if lane_size(pool) <= 6 else pool & TRUMPS


@cython.cfunc
@cython.nogil
def rate_keeps(policy: Policy, pool: Mask, cards: Mask, seat: cython.int) -> cython.void:
    """Rates keeping each of these cards from the pool; in the draw, against a new card.

    `seat` is counted from the bidder.
    """
    trumps = min(lane_size(pool), 7)
    # The lowest trump may be Low, which matters when there are too many to keep.
    low = lowest(pool & policy.rules.ranked) if trumps > 6 else NOBODY
    policy.clear(3)
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit: Mask = pool >> (card & 48) & TRUMPS
        tops: cython.int = (suit >> KING_SLOT) * 2 + (suit >> policy.rules.ten & 1)
        kind: cython.int = policy.rules.kind[card]
        if card == low and not policy.rules.worth[card]:
            kind = LOW_KIND + min(card - policy.rules.bottom, 2)
        company: cython.int = (tops * 5 + min(lane_size(suit), 5) - 1) * 2 + (seat == 0)
        option = policy.options
        score = (
            policy.feature(option, 0, KEEP_WEIGHTS + (seat * 8 + trumps) * KINDS + kind)
            + policy.feature(option, 1, KEEP_WEIGHTS + 1024 + company * KINDS + kind)
            + policy.feature(
                option, 2, KEEP_WEIGHTS + 4096 + (policy.rules.inputs[3] * 4 + seat) * KINDS + kind
            )
        )
        policy.add(card, score)


@cython.cfunc
@cython.nogil
def top_rated(policy: Policy, among: Mask, wanted: cython.int) -> Mask:
    """So many of the cards just rated, the best first, as far as there are any among these."""
    chosen: Mask = 0
    option: cython.int
    for _ in range(wanted):
        top: cython.int = -1
        for option in range(policy.options):
            free: cython.int = (among & ~chosen) >> policy.moves[option] & 1
            top = max(top, free * ((policy.scores[option] + (1 << 20)) * 32 + option + 1) - 1)
        if top < 0:
            break
        chosen |= BIT[policy.moves[top & 31]]
    return chosen


@cython.cfunc
@cython.nogil
def best_keep(policy: Policy, pool: Mask, seat: cython.int) -> Mask:
    """What to keep from the pool. Leaves the doubtful cards rated."""
    kept: Mask = sure_keeps(pool)
    room = 6 - size(kept)
    rate_keeps(policy, pool, doubtful_keeps(pool), seat)
    if policy.rules.deal == DRAW and lane_size(pool) <= 6:
        worth_keeping: cython.int = 0
        for option in range(policy.options):
            worth_keeping += policy.scores[option] > 0
        room = min(room, worth_keeping)
    return kept | top_rated(policy, pool, room)
