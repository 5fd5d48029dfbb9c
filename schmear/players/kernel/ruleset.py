"""The house rules, as the tables and flags that the kernel is driven by."""

from collections.abc import Callable

import cython

from schmear.core.cards import JOKERS, SUITS, Card
from schmear.core.ranking import game_value, ranking
from schmear.core.rules import Rules
from schmear.players.kernel.bits import BIT, EVEN_LANES, Mask
from schmear.players.kernel.constants import JICK_SLOT, OFF_JACK_SLOT, RULE_INPUTS
from schmear.players.kernel.encoding import (
    DEALS,
    FIRST_LEADS,
    GAME_TIES,
    kind_of,
    mask_of,
    rule_inputs,
    slots,
)


@cython.final
@cython.cclass
class Ruleset:
    """Never changes once made, so threads may share one. Slots are relative to trump, except in `deck`."""

    deck: Mask
    cards: Mask
    jokers: Mask
    natural: Mask  # neither a Joker nor the Jick
    ranked: Mask  # can be High or Low
    prizes: Mask
    precious: Mask  # prizes and tens
    kind: cython.int[64]
    value: cython.int[64]  # in the count for Game
    worth: cython.int[64]  # in points, to the team that takes it
    beaters: cython.ulonglong[64]  # the cards that beat it when played after it
    bottom: cython.int  # the slot of the lowest rank
    ten: cython.int  # and of the ten
    jick_is_trump: cython.bint
    strict_suit: cython.bint
    strict_trump: cython.bint
    low_is_taken: cython.bint
    stick: cython.bint
    may_match: cython.bint
    deal: cython.int
    first_lead: cython.int
    game_tie: cython.int
    dealt: cython.int
    blind: cython.int
    min_bid: cython.int
    max_bid: cython.int
    points: cython.int
    inputs: cython.int[RULE_INPUTS]

    def __init__(self, rules: Rules) -> None:
        self._read_cards(rules)
        self.jick_is_trump = rules.jick == "trump"
        self.strict_suit = rules.strict_suit
        self.strict_trump = rules.strict_trump
        self.low_is_taken = rules.low == "taker"
        self.stick = rules.all_pass == "stick"
        self.may_match = rules.dealer_may_match
        self.deal = DEALS.index(rules.deal)
        self.first_lead = FIRST_LEADS.index(rules.first_lead)
        self.game_tie = GAME_TIES.index(rules.game_tie)
        self.dealt = rules.cards_dealt
        self.blind = rules.blind
        self.min_bid = rules.min_bid
        self.max_bid = rules.max_bid
        self.points = rules.points
        self.inputs = rule_inputs(rules)

    def _read_cards(self, rules: Rules) -> None:
        trump, deck = SUITS[0], rules.deck
        order, slot = ranking(rules, trump), slots(rules, trump)

        def those(test: Callable[[Card], object]) -> int:
            return mask_of(rules, trump, filter(test, deck))

        def by_slot(fact: Callable[[Card], int]) -> list[int]:
            facts = {slot[card]: fact(card) for card in deck}
            return [facts.get(place, 0) for place in range(64)]

        self.deck = mask_of(rules, None, deck)
        self.cards = mask_of(rules, trump, deck)
        self.jokers = mask_of(rules, trump, JOKERS)
        self.natural = those(lambda card: not card.is_joker and card != order.jick)
        self.ranked = those(order.can_be_high_or_low)
        self.prizes = those(order.prize_worth)
        self.precious = self.prizes | those(lambda card: card.rank == 10)
        self.kind = by_slot(lambda card: kind_of(order, card))
        self.value = by_slot(lambda card: game_value(rules, card))
        self.worth = by_slot(order.prize_worth)
        self.beaters = by_slot(lambda card: those(lambda later: later != card and order.beats(later, card)))
        self.bottom = slot[deck[0]]
        self.ten = self.bottom + 10 - rules.lowest_rank

    @cython.ccall
    @cython.nogil
    def relative(self, cards: Mask, trump: cython.int) -> Mask:
        """Cards laid out by printed suit, laid out again for this trump."""
        jokers: Mask = cards & self.jokers
        cards ^= jokers
        if trump & 1:
            cards = (cards & EVEN_LANES) << 16 | (cards >> 16 & EVEN_LANES)
        if trump & 2:
            cards = (cards & (BIT[32] - 1)) << 32 | cards >> 32
        if self.jick_is_trump and cards & BIT[OFF_JACK_SLOT]:
            cards ^= BIT[OFF_JACK_SLOT] | BIT[JICK_SLOT]
        return cards | jokers
