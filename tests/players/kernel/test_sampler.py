"""The sampler deals only what is possible, and leans toward what is likely."""

from itertools import islice

from schmear.core.cards import parse_card
from schmear.core.hand import Phase
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Sampler, Simulation
from schmear.players.kernel.encoding import mask_of
from schmear.players.kernel.seats import SEATS, team_of
from schmear.players.learned import weights
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.odds import ruleset_of
from schmear.players.learned.stakes import stakes_of
from tests.players.positions import playing, rules, wandering


def sampler_for(view):
    stakes, _ = stakes_of(view.rules, view.standing, team_of(view.hand.dealer))
    policy = weights.load(weights.family_of(view.rules))
    return Sampler(Simulation(ruleset_of(view.rules), policy, stakes, 1), evidence_of(view))


def shares(view, card, deals=600 if COMPILED else 150):
    """How often each seat is given the card."""
    sampler, bit = sampler_for(view), mask_of(view.rules, view.hand.trump, [parse_card(card)])
    sampler.settle(200)
    dealt = [sampler.next_hands(100 if COMPILED else 12) for _ in range(deals)]
    return [sum(bool(hands[seat] & bit) for hands in dealt) / deals for seat in SEATS]


def test_every_deal_agrees_with_all_that_was_seen_however_foolish():
    turns = (view_to_act(state) for _, state in wandering(3, 40 if COMPILED else 12, foolishness=0.9))
    in_play = [view for view in turns if view.hand.phase is Phase.PLAY and view.hand.trump]
    for view in islice(in_play, 0, None, 2 if COMPILED else 11):
        house, trump, sampler, reading = view.rules, view.hand.trump, sampler_for(view), Deductions(view)
        assert sampler.settle(16)
        hands = sampler.next_hands(16)
        assert tuple(hand.bit_count() for hand in hands) == view.hand.held
        assert hands[view.seat] == mask_of(house, trump, view.cards)
        others = [hands[seat] for seat in SEATS if seat != view.seat]
        assert sum(others) == (others[0] | others[1] | others[2]) & mask_of(house, trump, view.unseen)
        for seat, suit in reading.voids:
            assert not hands[seat] & mask_of(house, trump, view.ranking.in_suit(house.deck, suit))
    assert len(in_play) > 100


def test_nobody_is_thought_to_have_thrown_a_trump_away():
    # Only South has any trumps left, and has no more than it can keep.
    view = playing(rules("ten-point"), "9H 8D 7C 4C", "AS 4S 5H 6D KS 5S 6H 7D QS")
    assert shares(view, "JS", 20)[2:] == [0, 0]


def test_a_partner_who_did_not_schmear_the_jack_is_unlikely_to_have_it():
    view = playing(rules(), "9S 9H 8H 8D 7C 4C", "AS 4S 5S")
    bidder, left, partner, _ = shares(view, "JS")
    assert partner < 0.06
    assert partner < min(bidder, left)
