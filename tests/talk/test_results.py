"""What is said of a hand's result under each way of ending a game."""

import pytest

from schmear.core.actions import MOON
from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.core.view import view_of
from schmear.talk.results import stakes, verdict
from schmear.talk.table_names import TableNames
from tests.helpers import state_of

NAMES = ("You", "West", "North", "East")
# You lead six spades and take every trick. With `low_to_west`, West plays the lowest.
OTHERS = ["3H 4H 5H 6H 7H", "3D 4D 5D 6D 7D 8D", "3C 4C 5C 6C 7C 8C"]


def played(rules, bid, scores, low_to_west=False):
    ours, wests = "AS KS QS JS TS 3S", f"{'2S' if low_to_west else '2H'} {OTHERS[0]}"
    hands = [ours, wests, *OTHERS[1:]]
    cards = (card for trick in zip(*map(str.split, hands), strict=True) for card in trick)
    actions = f"bid {bid}; pass; pass; pass; " + "; ".join(f"play {card}" for card in cards)
    return view_of(state_of(rules, hands, actions, scores=scores), 0)


@pytest.mark.parametrize(
    ("rules", "bid", "scores", "low_to_west", "words"),
    [
        (Rules(sweep="any"), 2, (0, 0), False, "Taking every point wins the game."),
        (Rules(moon="costs_game"), "moon", (3, 0), False, "The moon wins the game."),
        (Rules(moon="costs_game"), "moon", (-3, 0), False, "the moon brings a score back to 0."),
        (Rules(moon="costs_game", moon_wins="target"), "moon", (-3, 0), False, "The moon is worth 15."),
        (Rules(moon="costs_game", low="player"), "moon", (3, 0), True, "A failed moon loses the game."),
        (Rules(win_by=2), 2, (11, 14), False, "A winner must lead by 2, so the game goes on."),
        (Rules(win_on_bid=True, cap="short", low="player"), 2, (0, 14), True, "Their score stops at 14"),
        (
            Rules(win_on_bid=True, cap="none", low="player"),
            2,
            (0, 14),
            True,
            "Only a team that makes its bid",
        ),
        (Rules(both_out="count_out", low="player"), 2, (12, 14), True, "the bidders go out first."),
    ],
)
def test_a_result_says_why_the_game_ends_or_goes_on(rules, bid, scores, low_to_west, words):
    assert words in verdict(TableNames(played(rules, bid, scores, low_to_west), NAMES))[1]


def test_a_plain_result_says_no_more():
    said = verdict(TableNames(played(Rules(), 2, (0, 0)), NAMES))
    assert said == ("We made our bid", "You bid 2 in spades, and we took 4 points.")


@pytest.mark.parametrize(
    ("changes", "score", "words"),
    [
        ({}, -3, "goes from −3 to 0.\n"),
        ({"moon_wins": "game"}, -3, "goes from −3 to 15, which is enough to win"),
        ({"moon_wins": "target", "win_by": 2}, 1, "goes from 1 to 16.\n"),
        ({"moon_needs": "tricks"}, 0, "all 4 points and every trick"),
    ],
)
def test_the_stakes_of_the_moon_follow_its_terms(changes, score, words):
    rules = Rules(moon="costs_game", **changes)
    view = view_of(state_of(rules, [], scores=(score, 0)), 0)
    assert words in stakes(view, Contract(rules, 0, MOON))


def test_a_computer_that_is_named_you_is_not_the_listener():
    view = view_of(state_of(Rules(), []), 0)
    names = TableNames(view, ("Ann", "You", "North", "East"))
    assert [names.is_you(seat) for seat in (0, 1)] == [True, False]
