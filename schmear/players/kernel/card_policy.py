"""Rates the cards that a seat may play, from its own hand and what the whole table knows.

A card's score is the sum of one weight from each of ten tables. The position picks a row of each table,
once for all the cards, and the card picks a column. Leading and following have separate tables.
"""

import cython

from schmear.players.kernel.bits import BIT, Dice, Mask, lane_size, lowest
from schmear.players.kernel.constants import (
    BLOCK,
    CARD_TABLES,
    JACK_SLOT,
    KINDS,
    LEAD_WEIGHTS,
    LOW_KIND,
    NOBODY,
    ROLES,
    STYLES,
    TRUMPS,
)
from schmear.players.kernel.encoding import KIND_ROLES
from schmear.players.kernel.policy import Policy, first_weight
from schmear.players.kernel.table import Table

ROLE = cython.declare(cython.int[KINDS], list(KIND_ROLES.values()))
COLUMNS = cython.declare(
    cython.int[CARD_TABLES],
    [
        2 * KINDS,
        8 * ROLES,
        8 * ROLES,
        2 * ROLES,
        2 * ROLES,
        12 * ROLES,
        2 * KINDS,
        2 * ROLES,
        24 * ROLES,
        16 * ROLES,
    ],
)
# By style, for each point in the game: how far a card may be misjudged.
CARELESSNESS = cython.declare(cython.int[STYLES], [0, 90, 90, 0])
# Looked up, because a compiler makes `min` a branch, which the processor then guesses wrong.
UP_TO_2 = cython.declare(cython.int[17], [0, 1] + [2] * 15)
UP_TO_3 = cython.declare(cython.int[17], [0, 1, 2] + [3] * 14)
# Coarser scales for the unseen trumps, the lead in the count for Game (from -20) and a trick's count.
TRUMPS_STEP = cython.declare(cython.int[17], [0, 1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 5, 5, 5, 5])
LEAD_STEP = cython.declare(cython.int[41], [0] + [1] * 10 + [2] * 7 + [3] * 5 + [4] * 7 + [5] * 10 + [6])
POT_STEP = cython.declare(cython.int[11], [0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 3])


@cython.cfunc
@cython.inline
@cython.nogil
def others_void(table: Table) -> cython.int:
    """Who has shown out of each suit, in four bits a lane: 1 for the left, 2 for partner, 4 for the right."""
    later = 0x1111 * (7 >> table.turn)
    return (table.voids >> (table.turn + 1) & later | table.voids << (3 - table.turn) & ~later) & 0x7777


@cython.cfunc
@cython.inline
@cython.nogil
def trumps_spent(table: Table, seat: cython.int) -> cython.int:
    """How many trumps the seat has played, up to 2; or 3 if it has shown that it has none."""
    return UP_TO_2[table.spent >> 4 * seat & 15] | 3 * (table.voids >> seat & 1)


@cython.cfunc
@cython.inline
@cython.nogil
def bidders_need(table: Table, hand: Mask, unseen: Mask) -> cython.int:
    """In half points up to 6: what the bidders lack, if High and Low are among the cards we have seen."""
    bidders = table.bidder & 1
    ours: Mask = hand & table.rules.ranked
    gone: Mask = table.rules.ranked & ~table.unplayed
    seen: Mask = ours | gone
    low: Mask = seen & (~seen + 1)
    holds_low: cython.int = ours & low != 0
    holds_high: cython.int = ours > gone
    we_bid: cython.int = table.turn & 1 == bidders
    high: cython.int = holds_high * we_bid + (1 - holds_high) * (table.high_team == bidders)
    has_low: cython.int = holds_low * we_bid + (1 - holds_low) * table.has_low(bidders)
    shaky: cython.int = lane_size(unseen & table.rules.ranked & (low - 1)) > 2
    halves = 2 * (table.prizes[bidders] + high + has_low) + shaky * (1 - 2 * has_low)
    return max(0, min(2 * table.bid - halves, 6))


@cython.cfunc
@cython.inline
@cython.nogil
def choose_rows(policy: Policy, table: Table, hand: Mask, unseen: Mask, voids: cython.int) -> cython.void:
    team = table.turn & 1
    seat = (table.turn - table.bidder) & 3  # counted from the bidder
    defending = seat & 1
    trick = table.tricks
    stage = (trick + 1) >> 1
    held = lane_size(hand)
    trumps, few = UP_TO_3[held], UP_TO_2[held]
    has_trump: cython.int = held > 0
    has_prize: cython.int = hand & policy.rules.prizes != 0
    # Of two sets with no card in common, the one with the highest card is the greater number.
    has_boss: cython.int = hand & TRUMPS > unseen & TRUMPS
    prizes_out = UP_TO_2[lane_size(unseen & policy.rules.prizes)]
    prize_out: cython.int = prizes_out > 0
    prizes = prize_out * 2 + has_prize
    left = trumps_spent(table, (table.turn + 1) & 3)
    opponents = left * 4 + trumps_spent(table, (table.turn + 3) & 3)
    partner_out = voids >> 1 & 1
    game = LEAD_STEP[max(0, min(table.count[team] - table.count[1 - team] + 20, 40))]
    rough_game: cython.int = (game > 1) + (game > 4)
    need = bidders_need(table, hand, unseen)
    in_doubt: cython.int = need > 1
    strict: cython.int = policy.rules.strict_suit

    if table.place == 0:
        trumps_out = TRUMPS_STEP[lane_size(unseen)]
        ruffers: cython.int = (trumps_out > 0) * (2 - (voids & 1) - (voids >> 2 & 1))
        eighths = 8 * table.bid
        level: cython.int = (eighths > 5 * policy.rules.points) + (eighths > 6 * policy.rules.points)
        has_ten: cython.int = (hand & policy.rules.precious) >> 16 != 0
        winners: cython.int = (
            (hand >> 16 & TRUMPS > unseen >> 16 & TRUMPS)
            + (hand >> 32 & TRUMPS > unseen >> 32 & TRUMPS)
            + (hand >> 48 > unseen >> 48)
        )
        honours: cython.int = hand >> JACK_SLOT & 15
        length = min(held, 4)
        policy.rows[0] = ((seat * 5 + trick) * 5 + length) * 3 + level
        policy.rows[1] = (((seat * 5 + trick) * 3 + prizes_out) * 2 + has_prize) * 3 + ruffers
        policy.rows[2] = (((trick * 4 + trumps) * 6 + trumps_out) * 2 + defending) * 2 + prize_out
        policy.rows[3] = ((((game * 5 + trick) * 3 + few) * 3 + ruffers) * 2 + has_ten) * 2 + defending
        policy.rows[4] = (((opponents * 2 + partner_out) * 4 + seat) * 4 + trumps) * 4 + prizes
        policy.rows[5] = (((seat * 4 + trumps) * 2 + has_boss) * 4 + prizes) * 4 + winners
        policy.rows[6] = (((honours * 5 + length) * 2 + defending) * 2 + (trick > 0)) * 2 + prize_out
        policy.rows[7] = ((((need * 2 + defending) * 7 + game) * 4 + prizes) * 4 + trumps) * 2 + (trick > 1)
        policy.rows[8] = (
            (((trick * 2 + defending) * 2 + has_trump) * 3 + ruffers) * 2 + strict
        ) * 2 + in_doubt
        policy.rows[9] = (((voids & 7) * 4 + seat) * 3 + stage) * 2 + has_trump
        return

    ours: cython.int = table.winner & 1 == team
    # Our place in the trick and who is winning it (5 ways), then trump led, a side suit, or one trumped.
    spot: cython.int = 2 * table.place - 3 + ours + (table.place == 1)
    side_led: cython.int = table.led != 0
    scene: cython.int = spot * 3 + side_led + (table.best >> 4 != table.led)
    threats = UP_TO_2[lane_size((unseen & policy.rules.beaters[table.best]) >> (table.best & 48))]
    pot = POT_STEP[min(table.pot, 10)]
    prize: cython.int = table.prize
    if policy.rules.low_is_taken and table.low != NOBODY and table.trick & BIT[table.low]:
        prize += lane_size(unseen & policy.rules.ranked & (BIT[table.low] - 1)) < 3
    prize = UP_TO_2[prize]
    next_void = voids >> 4 * table.led & 1
    policy.rows[0] = ((scene * 3 + threats) * 4 + seat) * 3 + stage
    policy.rows[1] = (((scene * 3 + prize) * 4 + pot) * 2 + (threats > 0)) * 2 + defending
    policy.rows[2] = ((scene * 5 + trick) * 4 + trumps) * 2 + prize_out
    policy.rows[3] = (((scene * 7 + game) * 4 + pot) * 3 + stage) * 2 + in_doubt
    policy.rows[4] = ((((scene * 4 + left) * 2 + partner_out) * 4 + seat) * 2 + next_void) * 3 + threats
    policy.rows[5] = (
        ((scene * 2 + has_prize) * 3 + prizes_out) * 3 + UP_TO_2[pot // 2 + prize]
    ) * 2 + defending
    policy.rows[6] = (((scene * 4 + prizes) * 2 + has_boss) * 4 + trumps) * 2 + defending
    policy.rows[7] = (((need * 2 + defending) * 3 + rough_game) * 15 + scene) * 4 + prizes
    policy.rows[8] = ((((trick * 2 + ours) * 2 + has_trump) * 3 + rough_game) * 2 + strict) * 2 + in_doubt
    policy.rows[9] = ((opponents * 4 + seat) * 3 + few) * 2 + side_led


@cython.cfunc
@cython.nogil
def rate_cards(policy: Policy, table: Table, legal: Mask, style: cython.int) -> cython.void:
    hand: Mask = table.hands[table.turn]
    unseen: Mask = table.unplayed & ~table.known[table.turn]
    voids = others_void(table)
    choose_rows(policy, table, hand, unseen, voids)
    base: cython.int = first_weight(style) + (0 if table.place else LEAD_WEIGHTS)
    for number in range(CARD_TABLES):
        policy.rows[number] = base + number * BLOCK + policy.rows[number] * COLUMNS[number]
    columns: cython.Py_ssize_t[CARD_TABLES]
    if not cython.compiled:
        columns = [0] * CARD_TABLES
    # Following, a card is marked if it would win the trick; leading, if we hold the one just above it.
    marked: Mask = policy.rules.beaters[table.best] if table.place else hand >> 1
    gone: Mask = policy.rules.cards & ~table.unplayed
    low: cython.int = NOBODY
    low_kind: cython.int = 0
    if policy.rules.low_is_taken and hand & policy.rules.ranked:
        own_low = lowest(hand & policy.rules.ranked)
        if (table.low == NOBODY or own_low < table.low) and own_low < policy.rules.ten:
            lower = lane_size(unseen & policy.rules.ranked & (BIT[own_low] - 1))
            low = NOBODY if policy.rules.worth[own_low] else own_low
            low_kind = LOW_KIND + (lower > 0) + (lower > 2)

    policy.clear(CARD_TABLES)
    while legal:
        card = lowest(legal)
        legal &= legal - 1
        shift = card & 48
        bit: Mask = BIT[card & 15]
        others: Mask = (hand >> shift & TRUMPS) ^ bit  # the rest of our cards in its suit
        kind = low_kind if card == low else policy.rules.kind[card]
        role = ROLE[kind]
        mark: cython.int = marked >> card & 1
        above = UP_TO_3[lane_size((unseen & policy.rules.beaters[card]) >> shift)]
        length = UP_TO_2[lane_size(others)]
        # Alone, low or high of two, and low, high or middle of more.
        shape: cython.int = (others > bit) + 2 * (others & (bit - 1) != 0) + (length & 2)
        guards: cython.int = others & policy.rules.precious >> shift != 0
        hunts: cython.int = (unseen & policy.rules.precious) >> shift & TRUMPS != 0
        opened: cython.int = gone >> shift & TRUMPS != 0

        columns[0] = columns[6] = kind * 2 + mark
        columns[3] = columns[4] = columns[7] = role * 2 + mark
        columns[1] = columns[2] = (role * 2 + mark) * 4 + above
        columns[5] = (role * 2 + mark) * 6 + shape
        columns[8] = (((role * 3 + length) * 2 + guards) * 2 + hunts) * 2 + opened
        columns[9] = (role * 2 + (above + 3 >> 2)) * 8 + (voids >> (shift >> 2) & 7)
        score: cython.int = 0
        for number in range(CARD_TABLES):
            score += policy.weights[policy.rows[number] + columns[number]]
        if policy.is_pupil:
            for number in range(CARD_TABLES):
                policy.feature(policy.options, number, policy.rows[number] + columns[number])
        policy.add(card, score)


@cython.cfunc
@cython.nogil
def play_out(policy: Policy, table: Table, styles: cython.int, dice: Dice) -> cython.void:
    """Plays until the outcome is known, each seat playing the card that it rates highest.

    `styles` has two bits for each seat.
    """
    while table.tricks < 6:
        if table.place == 0 and table.is_decided():
            table.show_trumps()
            return
        for _ in range(4 - table.place):
            legal: Mask = table.legal()
            if legal & (legal - 1):
                style = styles >> 2 * table.turn & 3
                rate_cards(policy, table, legal, style)
                if CARELESSNESS[style]:
                    policy.blur(CARELESSNESS[style] * policy.rules.points, dice)
                table.play(policy.moves[policy.best()])
            else:
                table.play(lowest(legal))
