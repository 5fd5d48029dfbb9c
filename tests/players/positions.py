"""Positions for the computer players and the coach, written as the seat to act sees them."""

import random

from schmear.core.actions import Bid, CallTrump, Discard, Pass, Play
from schmear.core.cards import Suit, parse_cards
from schmear.core.deal import Deal, shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Played
from schmear.core.presets import rules_from
from schmear.core.ranking import ranking
from schmear.core.record import HandRecord, Record, opening_state, replay
from schmear.core.tricks import winning_play
from schmear.core.view import view_to_act
from schmear.players.levels import choose
from tests.helpers import random_action, random_rules, record_of


def rules(preset="four-point", **changes):
    return rules_from({"preset": preset, **changes})


def view_at(record):
    return view_to_act(replay(record).state)


def bidding(rules, cards, before="", scores=(0, 0)):
    """South is to speak, after these bids. South deals if there are three of them."""
    spoken = len([text for text in before.split(";") if text.strip()])
    return view_at(record_of(rules, [cards], before, dealer=3 - spoken, scores=scores))


def playing(rules, cards, played=""):
    return view_at(playing_record(rules, cards, played))


def playing_record(rules, cards, played=""):
    """Spades are trump, South bid the least, and these cards have gone. The seat to act now holds `cards`."""
    order = ranking(rules, Suit.SPADES)
    hands, shown_out = [[] for _ in rules.seating.seats], set()
    seat, trick = 0, []
    for card in parse_cards(played):
        hands[seat].append(card)
        trick.append(Played(seat, card))
        if order.suit_of(card) is not order.suit_of(trick[0].card):
            shown_out.add((seat, order.suit_of(trick[0].card)))
        seat = rules.seating.left_of(seat)
        if len(trick) == len(rules.seating.seats):
            seat, trick = winning_play(order, trick).seat, []
    hands[seat] += parse_cards(cards)
    assert len(hands[seat]) == 6
    rest = [card for card in rules.deck if not any(card in hand for hand in hands)]
    # Trumps first, since none may be discarded.
    for card in sorted(rest, key=lambda card: not order.is_trump(card)):
        for other in rules.seating.seats:
            if len(hands[other]) < 6 and (other, order.suit_of(card)) not in shown_out:
                hands[other].append(card)
                rest.remove(card)
                break
    return _record(rules, hands, rest, [Play(card) for card in parse_cards(played)])


def _record(rules, kept, rest, plays):
    def take(count):
        return tuple(rest.pop(0) for _ in range(count))

    extra = [take(rules.cards_dealt - 6) for _ in rules.seating.seats]
    deal = Deal(
        tuple((*kept[seat], *extra[seat]) for seat in rules.seating.seats), take(rules.blind), tuple(rest)
    )
    extra[0] += deal.blind + (deal.stock if rules.exchange.takes_stock else ())
    actions = [Bid(rules.min_bid), Pass(), Pass(), Pass()]
    if rules.calls_trump:
        actions += [CallTrump(Suit.SPADES), *(Discard(extra[seat]) for seat in rules.seating.seats)]
    elif rules.blind:
        actions.append(Discard(extra[0]))
    return Record(rules, 3, hands=(HandRecord(deal, (*actions, *plays)),))


def wandering(seed, deals, foolishness=0.3, mix=random_rules):
    """The record and state at each turn of single deals under random rules, played partly at random."""
    rng = random.Random(seed)
    for number in range(deals):
        house = mix(rng)
        scores = tuple(
            rng.choice([0, rng.randrange(house.target), house.target - 1]) for _ in house.seating.teams
        )
        record = Record(house, rng.choice(house.seating.seats), scores)
        deal = shuffled_deal(house, seed, number)
        state = start_hand(opening_state(record), deal).state
        record = record.with_deal(deal)
        while view := view_to_act(state):
            yield record, state
            foolish = rng.random() < foolishness
            action = random_action(rng, view.prompt) if foolish else choose(view, "regular", 0)
            record, state = record.with_action(action), advance(state, action)
