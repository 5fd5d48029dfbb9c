"""The sampler deals only what is possible, and leans toward what is likely."""

import random
from itertools import islice

import pytest

from schmear.core.cards import parse_card
from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.standing import Standing
from schmear.core.view import view_to_act
from schmear.players.deductions import Deductions
from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Sampler
from schmear.players.kernel.constants import TRUMPS
from schmear.players.kernel.encoding import mask_of
from schmear.players.learned.evidence import evidence_of, onlookers_evidence
from schmear.players.learned.habits import UNREAD, habits_of
from schmear.players.learned.odds import simulation_of, stakes_of
from tests.helpers import random_action, random_rules, record_of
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
        assert sampler.is_exact()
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
    bidder, left, partner, _ = shares(view, "JS", 500 if COMPILED else 240)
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
        assert sampler.is_exact()
        hands = sampler.next_hands(8)
        assert not sum(hands) & mask_of(view.rules, hand.trump, (card for _, card in hand.burnt))
        for seat, least in Deductions(view).least_trumps.items():
            assert (hands[seat] & TRUMPS).bit_count() >= least
            met |= {"burnt" if seat in dict(hand.burnt) else "drew"} if least else set()
        if hand.partner is not None and hand.called in view.unseen:
            assert hands[hand.partner] & mask_of(view.rules, hand.trump, [hand.called])
            met.add("shown")
    assert met == {"burnt", "drew", "shown"} or not COMPILED


def onlooker_at(house, hand):
    before = Standing((0,) * len(house.seating.teams))
    simulation = simulation_of(house, stakes_of(house, before, hand.dealer), 1)
    sampler = Sampler(simulation, onlookers_evidence(house, before, hand), *UNREAD)
    sampler.settle(4)
    return sampler


@pytest.mark.parametrize("deal", ["fill", "ten", "six"])
def test_a_finished_hand_has_a_deal_though_the_bidders_discards_were_turned_up(deal):
    house, rng = rules(deal=deal, blind=4, discards_count=True, all_pass="stick"), random.Random(1)
    for hand in (
        Game.new(house, deal).played_out(lambda view: random_action(rng, view.prompt), 3).state.finished
    ):
        assert hand.turned_up and onlooker_at(house, hand).is_exact()


def five_trumps_buried():
    """The dealer runs out after five trumps, so only the bidder can have hidden the rest."""
    house = rules(
        "ten-point", deal="nine", stock="dealer", blind=2, trumps_only=True, players=3, teams="none"
    )
    hands = ["AS KS QS JS TS 9S 8S 7S 6S", "2H 3H 4H 5H 6H 7H 8H 9H TH", "3S 2S JC RJ BJ 2D 3D 4D 5D"]
    record = record_of(
        house, hands, "bid 5; pass; pass; trump S; discard 8S 7S 6S 5S 4S", dealer=2, blind="5S 4S"
    )
    rng = random.Random(1)
    game = Game.resumed(record, None).played_out(lambda view: random_action(rng, view.prompt), 1)
    return house, game.state.hand


def test_a_deal_is_found_when_the_spare_trumps_can_lie_in_only_one_place():
    assert onlooker_at(*five_trumps_buried()).is_exact()


@pytest.mark.skipif(not COMPILED, reason="giving up takes the source a minute")
def test_a_history_that_no_deal_fits_is_still_given_one():
    view = playing(rules(), "9H 8D 7C 4C 3C", "AS 4S 5S 6S")
    evidence = evidence_of(view)._replace(kept_only_trumps=0b1110)
    house = rules(deal="named")
    sampler = Sampler(simulation_of(house, stakes_of(house, view.standing, 3), 1), evidence, *UNREAD)
    sampler.settle(4)
    assert not sampler.is_exact()
    assert [hand.bit_count() for hand in sampler.next_hands(4)] == [5] * 4
