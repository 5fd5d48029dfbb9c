import pytest

from schmear.core.cards import Suit, parse_cards
from schmear.core.contract import Contract
from schmear.core.hand import Hand, HandScore, Phase, Played, Trick
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.scoring import score_hand
from schmear.core.standing import Standing, standing_after
from schmear.core.tricks import winning_play


def scored(tricks, bid=2, scores=(0, 0), **values):
    """South bid in spades. Each trick is written from South round to East, and only those that matter."""
    rules, taken = Rules(**values), []
    for cards in tricks.split("/"):
        plays = tuple(Played(seat, card) for seat, card in enumerate(parse_cards(cards)))
        taken.append(Trick(plays, winning_play(ranking(rules, Suit.SPADES), plays).seat))
    hand = Hand(3, Phase.PLAY, None, (), 0, 0, (), bidder=0, bid=bid, trump=Suit.SPADES, tricks=tuple(taken))
    return score_hand(rules, scores, hand)


def awards(tricks, **rules):
    return {award.prize.key: award.side for award in scored(tricks, **rules).awards}


@pytest.mark.parametrize(
    ("tricks", "rules", "expected"),
    [
        ("AS 2S 4S JS", {}, {"high": 0, "low": 1, "jack": 0, "game": 0}),
        ("AS 2S 4S JS", {"low": "taker"}, {"high": 0, "low": 0, "jack": 0, "game": 0}),
        ("2H JS 3H 4H", {}, {"high": 1, "low": 1, "jack": 1, "game": 1}),
        ("JC 2H 3H 4H", {"jick": "trump"}, {"high": 0, "low": 0, "jick": 0, "game": 0}),
        ("JC QC 3H 4H", {"jick": "plain"}, {"jick": 1, "game": 1}),
        ("3S 9S 2H 3H", {"three": True}, {"high": 1, "low": 0, "three": 1, "game": 0}),
        (
            "RJ 2H 3H 4H/5H BJ 6H 7H",
            {"jokers": 2},
            {"high": 0, "low": 1, "red_joker": 0, "black_joker": 1, "game": 0},
        ),
        (
            "RJ 2H 3H 4H/5H BJ 6H 7H",
            {"jokers": 2, "joker_tie": "last"},
            {"high": 1, "low": 0, "red_joker": 0, "black_joker": 1, "game": 0},
        ),
        (
            "9S RJ 2H 3H",
            {"jokers": 1, "joker_rank": "bottom"},
            {"high": 0, "low": 0, "red_joker": 0, "game": 0},
        ),
        ("9H 2H 3H 4H", {"game_tie": "nobody"}, {}),
        ("9H 2H 3H 4H", {"game_tie": "defenders"}, {"game": 1}),
    ],
)
def test_awards(tricks, rules, expected):
    assert awards(tricks, **rules) == expected


def test_the_count_for_game():
    assert scored("AH KH QH JH/2D TD 3D 4D/2C RJ 3C 4C", jokers=1, joker_game_value=7).count == (10, 17)


def test_bidders_score_all_they_take_or_lose_the_bid_and_defenders_always_score():
    assert scored("AS 2S 4S JS", bid=2).change == (3, 1)
    assert scored("AS 2S 4S JS", bid=4).change == (-4, 1)
    assert scored("3S 2S 2H 3H", bid=2, three=True).points == (5, 1)


def test_a_smudge_needs_every_trick_and_every_point():
    assert scored("AS 4S 2S JS/9H 2H 3H 4H", bid=5, smudge=True).change == (5, 0)
    assert scored("AS 4S 2S JS/2H 9H 3H 4H", bid=5, smudge=True).change == (-5, 0)
    assert scored("AS 4S 2S 5S", bid=5, smudge=True).change == (-5, 0)


def test_with_win_on_bid_the_defenders_stop_at_the_target():
    assert scored("2S AS 3H 4H", scores=(0, 14), win_on_bid=True).change == (-2, 1)
    assert scored("2S AS 3H 4H", scores=(0, 14), win_on_bid=True, hands=3).change == (-2, 2)


@pytest.mark.parametrize(
    ("rules", "before", "change", "outcome"),
    [
        ({}, (12, 0), (2, 2), "on"),
        ({}, (13, 0), (2, 2), 0),
        ({}, (0, 14), (3, 1), 1),
        ({}, (13, 14), (2, 2), 1),
        ({}, (13, 13), (2, 2), 0),
        ({"both_out": "bidders"}, (13, 14), (2, 2), 0),
        ({"win_on_bid": True}, (0, 14), (3, 1), "on"),
        ({"win_on_bid": True}, (13, 15), (2, 0), 0),
        ({}, (-13, 0), (-2, 3), "on"),
        ({"lose_at_minus": True, "win_on_bid": True}, (-13, 0), (-2, 3), 1),
        ({"hands": 2}, (40, 0), (2, 2), "on"),
        ({"hands": 1}, (0, 0), (-2, 3), 1),
        ({"hands": 1}, (0, 0), (2, 2), None),
    ],
)
def test_the_end_of_the_game_when_team_0_bid(rules, before, change, outcome):
    score = HandScore((), (0, 0), (0, 0), change[0] > 0, change)
    contract = Contract(Rules(**rules), 0, 2)
    after = standing_after(Standing(before), contract, contract.rules.seating.sides(0), score)
    assert (after.winner if after.over else "on") == outcome
