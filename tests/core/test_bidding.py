import pytest

from schmear.core.actions import parse_action
from schmear.core.engine import act
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.view import view_to_act
from tests.helpers import state_of


def legal(actions, **rules):
    return [str(action) for action in view_to_act(state_of(Rules(**rules), [], actions)).prompt.actions]


@pytest.mark.parametrize(
    ("rules", "so_far", "expected"),
    [
        ({}, "", ["pass", "bid 2", "bid 3", "bid 4"]),
        ({"min_bid": 4}, "", ["pass", "bid 4"]),
        ({}, "bid 3", ["pass", "bid 4"]),
        ({}, "bid 4", ["pass"]),
        ({"jick": "plain", "jokers": 1}, "bid 4", ["pass", "bid 5", "bid 6"]),
        ({"three": True}, "bid 6", ["pass", "bid 7"]),
        ({"smudge": True}, "bid 4", ["pass", "bid 5"]),
        ({"dealer_may_match": True}, "bid 4; pass", ["pass"]),
        ({"dealer_may_match": True}, "bid 4; pass; pass", ["pass", "bid 4"]),
        ({"all_pass": "stick"}, "pass; pass; pass", ["bid 2", "bid 3", "bid 4"]),
        ({"all_pass": "stick"}, "bid 3; pass; pass", ["pass", "bid 4"]),
    ],
)
def test_what_may_be_bid(rules, so_far, expected):
    assert legal(so_far, **rules) == expected


def test_the_bidding_starts_left_of_the_dealer_and_the_last_bid_wins():
    assert state_of(Rules(), [], dealer=1).turn == 2
    hand = state_of(Rules(dealer_may_match=True), [], "bid 2; bid 3; pass; bid 3").hand
    assert (hand.bidder, hand.bid, hand.turn, hand.phase) == (3, 3, 3, Phase.PLAY)


def test_four_passes_throw_the_deal_in_and_move_it_on_without_counting():
    state = state_of(Rules(hands=1), [], "pass; pass; pass; pass", dealer=3)
    assert state.needs_deal
    assert (state.next_dealer, state.standing.hands_scored, state.hand.score) == (0, 0, None)


@pytest.mark.parametrize(
    ("so_far", "action", "sentence"),
    [
        ("", "bid 1", "South must bid at least 2, or pass."),
        ("", "bid 5", "South cannot bid 5: the highest bid is 4."),
        ("bid 4", "bid 4", "West can only pass: no bid is higher than 4."),
        ("", "play 2C", "South must bid or pass now."),
        ("pass; pass; pass; pass", "pass", "This hand is over."),
    ],
)
def test_a_refusal_is_a_sentence(so_far, action, sentence):
    with pytest.raises(IllegalAction) as refusal:
        act(state_of(Rules(), [], so_far), parse_action(action))
    assert str(refusal.value) == sentence
