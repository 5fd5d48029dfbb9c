"""Positions for the computer players and the coach, written as the seat to act sees them."""

import random

from schmear.core.actions import Bid, CallPartner, CallTrump, Discard, Pass, Play
from schmear.core.cards import Suit, parse_cards
from schmear.core.deal import Deal, shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Phase, Played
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


def bidding(rules, cards, before="", scores=()):
    """South is to speak, after these bids. South deals if everyone else has spoken."""
    spoken = len([text for text in before.split(";") if text.strip()])
    return view_at(record_of(rules, [cards], before, dealer=rules.players - 1 - spoken, scores=scores))


def playing(rules, cards, played="", called=""):
    return view_at(playing_record(rules, cards, played, called))


def playing_record(rules, cards, played="", called=""):
    """Spades are trump, South bid the least, and these cards have gone. The seat to act now holds `cards`.

    A called card that is not among them all is held by the last seat with room for it.
    """
    order, seats = ranking(rules, Suit.SPADES), rules.seating.seats
    hands, shown_out = [[] for _ in seats], set()
    seat, trick = 0, []
    for card in parse_cards(played):
        hands[seat].append(card)
        trick.append(Played(seat, card))
        if order.suit_of(card) is not order.suit_of(trick[0].card):
            shown_out.add((seat, order.suit_of(trick[0].card)))
        seat = rules.seating.left_of(seat)
        if len(trick) == len(seats):
            seat, trick = winning_play(order, trick).seat, []
    hands[seat] += parse_cards(cards)
    assert len(hands[seat]) == 6
    rest = [card for card in rules.deck if not any(card in hand for hand in hands)]
    # Trumps first, since none may be discarded.
    for card in sorted(rest, key=lambda card: (card not in parse_cards(called), not order.is_trump(card))):
        for other in reversed(seats) if card in parse_cards(called) else seats:
            if len(hands[other]) < 6 and (other, order.suit_of(card)) not in shown_out:
                hands[other].append(card)
                rest.remove(card)
                break
    return _record(
        rules, hands, rest, [*map(CallPartner, parse_cards(called)), *map(Play, parse_cards(played))]
    )


def _record(rules, kept, rest, plays):
    def take(count):
        return tuple(rest.pop(0) for _ in range(count))

    seats = rules.seating.seats
    extra = [take(rules.cards_dealt - 6) for _ in seats]
    deal = Deal(tuple((*kept[seat], *extra[seat]) for seat in seats), take(rules.blind), tuple(rest))
    extra[0] += deal.blind + (deal.stock if rules.exchange.takes_stock else ())
    actions = [Bid(rules.min_bid), *(Pass() for _ in seats[1:])]
    if rules.calls_trump:
        actions += [CallTrump(Suit.SPADES), *map(Discard, extra)]
    elif rules.blind:
        actions.append(Discard(extra[0]))
    return Record(rules, seats[-1], hands=(HandRecord(deal, (*actions, *plays)),))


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


def true_side(state):
    """Of the seat to act, with the called card wherever it really is."""
    hand, seats = state.hand, state.rules.seating.seats
    if hand.phase is not Phase.PLAY:
        return state.rules.seating.team_sides.with_seat(state.turn)
    partner = next((seat for seat in seats if hand.called in state.holdings[seat].cards), hand.partner)
    return state.rules.seating.sides(hand.bidder, partner).with_seat(state.turn)


def can_be_beaten(state, order, best):
    """Whether anyone who is really against the seat to act, and has yet to play, holds a higher card."""
    done = {*true_side(state), *(play.seat for play in state.hand.trick)}
    leader = state.hand.trick[0].seat if state.hand.trick else state.turn
    order_of_play = state.rules.seating.clockwise_from(leader)
    later = (seat for seat in order_of_play[order_of_play.index(state.turn) :] if seat not in done)
    return any(order.beats(card, best.card) for seat in later for card in state.holdings[seat].cards)
