"""Near the end of a game: blocking, conceding, and defenders who combine. Spades are trump."""

from dataclasses import replace

import pytest

from schmear.core.actions import Bid, Pass
from schmear.core.cards import parse_cards
from schmear.core.standing import Standing
from schmear.players.convention import Convention
from schmear.players.game_strategy import (
    bidders_would_go_out,
    defenders_combine,
    is_hopeless,
    opponents_concede,
)
from schmear.players.levels import choose
from tests.players.positions import bidding, playing, rules

FAMILY = rules("ten-point", all_pass="stick", win_on_bid=True)
THREE = rules("three-handed")
RUBBISH = "9S 7S 8H 6H 5H 9D 6D 4D 8C 5C"
sound_levels = pytest.mark.parametrize("level", ["regular", "strong", "expert"])


def at(view, *scores, hands_scored=5):
    return replace(view, standing=Standing(scores, hands_scored))


@pytest.mark.parametrize(
    "level", ["novice", "regular", "strong", "expert", "chipmunk", "bear", "raccoon", "fox"]
)
@pytest.mark.parametrize(
    ("house", "cards", "before", "scores"),
    [
        (FAMILY, RUBBISH, "pass; pass; bid 8", (2, 46)),
        (FAMILY, RUBBISH, "bid 9; pass; pass", (-30, 52)),
        (FAMILY, RUBBISH, "pass; bid 8", (10, 50)),
        (rules(win_on_bid=True), "9S 7S 8H 5H 6D 4C", "pass; pass; bid 3", (-2, 14)),
        (THREE, "9S 7S 8H 5H 6D 4C", "pass; bid 2", (-4, 3, 10)),
    ],
)
def test_a_side_with_no_hope_does_not_block(level, house, cards, before, scores):
    assert choose(bidding(house, cards, before, scores), level, 0, 0.05) == Pass()


@sound_levels
def test_but_it_bids_what_it_can_make_and_a_side_with_hope_still_blocks(level):
    good = bidding(FAMILY, "AS KS QS JS 3S 2S RJ 4H 5D 6C", "pass; pass; bid 8", (2, 46))
    assert choose(good, level, 0, 0.05) == Bid(9)
    assert choose(bidding(FAMILY, RUBBISH, "pass; pass; bid 8", (48, 50)), level, 0, 0.05) == Bid(9)


def test_in_an_ending_only_the_expected_block_is_made():
    opening, level = (Convention(bidding(FAMILY, RUBBISH, "", scores)) for scores in ((40, 50), (20, 30)))
    assert opening.bars(Bid(10)) and not opening.bars(Bid(4)) and not level.bars(Bid(10))
    last = Convention(bidding(FAMILY, RUBBISH, "pass; pass; bid 9", (40, 50)))
    assert last.expected == Bid(10) and not last.bars(Bid(10))


@pytest.mark.parametrize(
    ("scores", "hopeless", "conceded"),
    [((0, 0), 0, 0), ((50, 40), 0, 0), ((10, -25), 0, 0), ((46, 2), 1, 0), ((52, -10), 1, 1)],
)
def test_hope_goes_before_the_offer_to_concede(scores, hopeless, conceded):
    view = bidding(FAMILY, RUBBISH)
    assert is_hopeless(at(view, *scores[::-1])) == hopeless
    assert opponents_concede(at(view, *scores)) == conceded
    assert not is_hopeless(at(view, *scores)) and not opponents_concede(at(view, *scores[::-1]))


def test_nobody_concedes_while_any_rival_has_a_chance_or_one_hand_could_win():
    cards = "9S 7S 8H 5H 6D 4C"
    assert opponents_concede(at(bidding(THREE, cards), 10, -20, -18))
    assert not opponents_concede(at(bidding(THREE, cards), 10, -20, 8))
    for house in (rules(sweep="any"), rules(moon="costs_target", moon_wins="game")):
        assert not opponents_concede(at(bidding(house, cards), 14, -14))


def test_in_a_game_of_so_many_hands_they_concede_only_what_cannot_be_caught():
    view = bidding(rules(hands=6), "9S 7S 8H 5H 6D 4C")
    assert opponents_concede(at(view, 9, 0))
    assert not opponents_concede(at(view, 8, 0)) and not opponents_concede(at(view, 9, 0, hands_scored=4))


@pytest.mark.parametrize(
    ("house", "scores", "goes_out"),
    [
        (rules(), (0, 13), True),
        (rules(), (0, 12), False),
        (rules(win_by=2), (14, 13), False),
        (rules(win_by=2), (13, 13), True),
    ],
)
def test_whether_the_bid_would_win_the_game(house, scores, goes_out):
    assert bidders_would_go_out(bidding(house, "9S 7S 8H 5H 6D 4C", "bid 2", scores)) == goes_out


@sound_levels
@pytest.mark.parametrize(
    ("house", "cards", "played", "wanted"),
    [
        (THREE, "JS 5S 9H 8D 7C 4C", "4S AS", "JS"),
        (THREE, "TH 5H 9D 8D 7C 4C", "4S AS", "TH"),
        (THREE, "KS TH 4H 8D 7C", "AS 4S 5S 5H AH", "TH"),
        (THREE.changed(players=4), "TD 3D 9H 8H 7C 4C", "2S AS 5S", "TD"),
    ],
)
def test_defenders_combine_to_set_a_bidder_who_would_go_out(level, house, cards, played, wanted):
    view = at(playing(house, cards, played), 10, *[6] * (house.players - 1))
    assert defenders_combine(view) and not defenders_combine(at(view, *[6] * house.players))
    assert choose(view, level, 0, 0.1).card in parse_cards(wanted)
