"""The expert's answers and values."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from random import Random
from threading import Event

import pytest

from schmear.core.actions import Bid, CallPartner, Discard, Pass, Play
from schmear.core.cards import Suit, parse_card, parse_cards, write_cards
from schmear.core.errors import IllegalAction
from schmear.core.standing import Standing
from schmear.core.view import view_to_act
from schmear.players.cancel import Cancelled
from schmear.players.kernel import COMPILED
from schmear.players.learned import expert, strong
from tests.helpers import random_action, record_of, with_unseen_redealt
from tests.players.positions import bidding, playing, playing_record, rules, view_at, wandering

EFFORT = 0.03
needs_the_search = pytest.mark.skipif(not COMPILED, reason="uncompiled, the policy decides alone")


def values(view, effort=0.2, **more):
    return {str(value.action): value for value in expert.evaluate(view, 0, effort, **more).values}


def test_an_evaluation_values_every_action_and_agrees_with_the_choice():
    rng = Random(1)
    for _, state in islice(wandering(8, 12 if COMPILED else 2), 0, None, 3 if COMPILED else 7):
        view = view_to_act(state)
        other = random_action(rng, view.prompt)
        found = expert.evaluate(view, 3, EFFORT, include=[other])
        by_action = {value.action: value for value in found.values}
        assert found.choice == expert.choose(view, 3, EFFORT)
        assert len(by_action) == len(found.values)
        assert {other, *view.prompt.actions} <= set(by_action)
        assert by_action[found.choice].error == by_action[found.choice].utility_error == 0
        for value in found.values:
            assert 0 <= value.win_chance <= 1 and 0 <= value.make_chance <= 1
            assert value.suit is not None or not isinstance(value.action, Bid)


def test_no_value_depends_on_unseen_cards():
    rng = Random(2)
    for record, state in islice(wandering(9, 6 if COMPILED else 1), 0, None, 11):
        redealt = view_at(with_unseen_redealt(rng, record, state.turn, tries=8))
        assert expert.evaluate(redealt, 1, EFFORT) == expert.evaluate(view_to_act(state), 1, EFFORT)


def test_an_illegal_discard_cannot_be_valued():
    view = view_at(
        record_of(rules(deal="nine"), ["AS KS 4S AH TD 7H 5D 6C 4C"], "bid 2; pass; pass; pass; trump S")
    )
    with pytest.raises(IllegalAction, match="must keep every trump"):
        values(view, include=[Discard(parse_cards("AS 6C 4C"))])


def test_a_sure_bid_is_sure_and_is_in_the_right_suit():
    found = values(bidding(rules(), "AH KH JH 2H 5D 6C"))
    assert (found["bid 2"].make_chance, found["bid 2"].suit) == (1, Suit.HEARTS)
    assert found["bid 2"].points > found["pass"].points
    assert found["bid 2"].win_chance > found["pass"].win_chance


@needs_the_search
def test_a_low_bid_has_a_chance_of_being_made_though_it_would_never_stand():
    found = values(bidding(rules("ten-point", min_bid=1), "AS KS 7S 4H 5H 9H 6D 8D 4C 7C"))
    assert found["bid 1"].make_chance == 1
    assert found["bid 10"].make_chance < found["bid 7"].make_chance < 1


@pytest.mark.parametrize("played", ["AS", "4S AS"])
def test_values_are_for_the_team_of_the_seat_that_acts(played):
    found = values(playing(rules(), "JS 5S 9H 8D 7C 4C", played))
    assert found["play JS"].points < found["play 5S"].points
    assert found["play JS"].win_chance < found["play 5S"].win_chance


@pytest.mark.parametrize("player", [strong, expert])
def test_the_score_changes_the_bid(player):
    house, cards = rules(win_on_bid=True), "9S 7S 8H 5H 6D 4C"
    assert player.choose(bidding(house, cards, "pass; pass; bid 2"), 0, EFFORT) == Pass()
    assert player.choose(bidding(house, cards, "pass; pass; bid 2", (10, 15)), 0, EFFORT) == Bid(3)


@needs_the_search
def test_in_the_last_hand_it_takes_no_risk_with_a_lead_that_cannot_be_caught():
    assert (
        expert.choose(bidding(rules(hands=1), "AS 9S 4S 5H 6D 4C", "pass; pass; bid 2", (5, 0)), 0, 0.1)
        == Pass()
    )


@pytest.mark.parametrize("player", [strong, expert])
@pytest.mark.parametrize("scores", [(40, -40), (-40, 40)])
def test_convention_holds_when_the_game_is_already_decided(player, scores):
    def card(cards, played):
        view = replace(playing(rules(hands=1), cards, played), standing=Standing(scores))
        return player.choose(view, 0, EFFORT)

    assert card("JS 5S 9H 8D 7C 4C", "AS") == Play(parse_card("5S"))
    assert card("JS 5S 9H 8D 7C 4C", "AS 4S") == Play(parse_card("JS"))
    assert card("TH 5H 8D 6D 7C 4C", "AS 4S") == Play(parse_card("TH"))


def test_threads_that_think_at_once_give_the_answers_that_they_would_alone():
    views = [view_to_act(state) for _, state in wandering(10, 2)]

    def answer(view):
        return expert.choose(view, 4, EFFORT)

    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(answer, views)) == list(map(answer, views))


@needs_the_search
def test_a_search_stops_when_it_is_cancelled():
    class SetAtThirdLook(Event):
        looks = 0

        def is_set(self):
            self.looks += 1
            return self.looks >= 3

    with pytest.raises(Cancelled):
        expert.evaluate(bidding(rules(), "AS 9S 4S 5H 6D 4C"), 0, 1e6, SetAtThirdLook())


@pytest.mark.parametrize("player", [strong, expert])
def test_it_does_not_overbid_a_three_on_queen_jack_nine_five(player):
    assert player.choose(bidding(rules(), "QS JS 9S 5S 7C 4D", "pass; pass; bid 3"), 0, 0.2) == Pass()


@needs_the_search
def test_it_goes_alone_with_a_hand_that_takes_everything():
    view = view_at(playing_record(rules("five-handed"), "AS KS QS JS 9S 2S"))
    assert expert.choose(view, 0, 0.2) == CallPartner(None)


@pytest.mark.parametrize("player", [strong, expert] if COMPILED else [strong])
def test_a_bolder_player_bids_more_often_but_never_on_rubbish(player):
    rng = Random(3)
    hands = [write_cards(rng.sample(rules().deck, 6)) for _ in range(60)]

    def bids(cards, boldness):
        return (
            player.choose(bidding(rules(), cards, "pass; pass; bid 2"), 0, EFFORT, None, boldness) != Pass()
        )

    careful, plain, bold = (sum(bids(cards, boldness) for cards in hands) for boldness in (-1, 0, 1))
    assert careful < plain < bold
    assert not bids("9S 7S 8H 5H 6D 4C", 100)
