"""The sampler deals only what is possible, and leans toward what is likely."""

from itertools import islice

from schmear.core.cards import parse_card
from schmear.core.hand import Phase
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Sampler
from schmear.players.kernel.constants import TRUMPS
from schmear.players.kernel.encoding import mask_of
from schmear.players.learned.evidence import evidence_of
from schmear.players.learned.habits import habits_of
from schmear.players.learned.odds import simulation_of, stakes_of
from tests.helpers import random_rules, record_of
from tests.players.positions import playing, rules, view_at, wandering


def sampler_for(view):
    stakes = stakes_of(view.rules, view.standing, view.hand.dealer)
    return Sampler(simulation_of(view.rules, stakes, 1), evidence_of(view), *habits_of(view))


def shares(view, card, deals=500 if COMPILED else 60):
    """How often each seat is given the card."""
    sampler, bit = sampler_for(view), mask_of(view.rules, view.hand.trump, [parse_card(card)])
    sampler.settle(200 if COMPILED else 40)
    dealt = [sampler.next_hands(40 if COMPILED else 8) for _ in range(deals)]
    return [sum(bool(hands[seat] & bit) for hands in dealt) / deals for seat in view.rules.seating.seats]


def test_every_deal_agrees_with_all_that_was_seen_however_foolish():
    turns = (view_to_act(state) for _, state in wandering(3, 40 if COMPILED else 12, foolishness=1))
    in_play = [view for view in turns if view.hand.phase is Phase.PLAY and view.hand.trump]
    for view in islice(in_play, 0, None, 3 if COMPILED else 11):
        house, trump, sampler = view.rules, view.hand.trump, sampler_for(view)
        sampler.settle(4)
        hands = sampler.next_hands(4)
        assert tuple(hand.bit_count() for hand in hands) == view.hand.held
        assert hands[view.seat] == mask_of(house, trump, view.cards)
        others = sum(hands) - hands[view.seat]
        assert others.bit_count() == sum(view.hand.held) - len(view.cards)
        assert not others & ~mask_of(house, trump, view.unseen)
        for seat, suit in {*Deductions(view).voids, *((seat, trump) for seat in view.hand.out)}:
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


def calling(shows, played, north="KS"):
    """Four play for themselves. South has called the King of spades, and East is to play."""
    house = rules("seven-point", teams="called", partner_shows=shows, deal="draw")
    hands = ["AS QS 9S 8S AH AD", "4S 6S KH KD KC AC", f"{north} JS 7S QH QD QC", "5S 3S 9H 9D 9C 8C"]
    kept = "; ".join(["discard"] * 4)
    return view_at(record_of(house, hands, f"bid 3; pass; pass; pass; trump S; {kept}; call KS; {played}"))


def test_a_seat_that_schmears_to_the_bidder_is_taken_for_the_secret_partner():
    # One deal is much like the last, so a few dozen are too small a sample.
    bidder, west, north, _ = shares(calling("when_played", "play AS; play 4S; play JS"), "KS", 800)
    assert bidder == 0
    assert north > 2 * west


def test_a_seat_that_has_played_to_the_first_trick_cannot_hold_a_card_that_had_to_show():
    assert not any(shares(calling("first_trick", "play AS; play 4S; play 7S", north="2S"), "KS", 20))


def customs(rng):
    """Rules under which the draw, the burning, the call and the Jokers tell the table something."""
    deal = rng.choice(["fill", "fill", "draw", "ten"])
    fixed = {"must_draw": True, "burn": "blanks", "jokers": 2, "joker_lead": "last", "lowest_rank": 2}
    called = {"teams": "called", "partner_shows": "at_once"} if rng.random() < 0.4 else {}
    return random_rules(rng, deal=deal, players=4, **fixed, **called)


def test_every_deal_has_the_trumps_and_the_called_card_that_a_seat_has_shown():
    turns = (view_to_act(state) for _, state in wandering(5, 30 if COMPILED else 12, 1, customs))
    in_play = [view for view in turns if view.hand.phase is Phase.PLAY]
    met = set()
    for view in islice(in_play, 0, None, 4 if COMPILED else 15):
        hand, sampler = view.hand, sampler_for(view)
        sampler.settle(4)
        hands = sampler.next_hands(8)
        assert not sum(hands) & mask_of(view.rules, hand.trump, (card for _, card in hand.burnt))
        for seat, least in Deductions(view).least_trumps.items():
            assert (hands[seat] & TRUMPS).bit_count() >= least
            met |= {"burnt" if seat in dict(hand.burnt) else "drew"} if least else set()
        if hand.partner is not None and hand.called in view.unseen:
            assert hands[hand.partner] & mask_of(view.rules, hand.trump, [hand.called])
            met.add("shown")
    assert met == {"burnt", "drew", "shown"} or not COMPILED
