"""The chance of winning from a score."""

from itertools import pairwise

import pytest

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.players.learned.odds import win_chance
from tests.players.positions import rules

MIXES = [rules(), rules(win_on_bid=True), rules(hands=4), rules(target=200), PRESETS["ten-point"].rules]


@pytest.mark.parametrize("house", MIXES)
def test_more_points_are_better_and_neither_team_is_favoured(house):
    theirs = house.target // 2
    chances = [win_chance(house, (ours, theirs), 1, 0) for ours in range(-5, house.target)]
    assert all(0 <= lower < higher <= 1 for lower, higher in pairwise(chances))
    assert win_chance(house, (3, 9), 1, 0) == pytest.approx(1 - win_chance(house, (9, 3), 1, 1))
    assert win_chance(house, (0, 0), 0, 0) == pytest.approx(0.5, abs=0.1)


def test_a_lead_counts_for_more_near_the_end():
    assert win_chance(rules(), (14, 10), 0, 0) > win_chance(rules(), (4, 0), 0, 0) > 0.55
    assert win_chance(rules(hands=9), (4, 0), 8, 0) > win_chance(rules(hands=9), (4, 0), 1, 0)
    assert win_chance(rules(), (14, 10), 0, 0) > win_chance(rules(win_on_bid=True), (14, 10), 0, 0)


def test_a_finished_game_is_certain():
    assert [win_chance(rules(), scores, 5, 0) for scores in [(15, 3), (15, 17)]] == [1, 0]
    assert [win_chance(rules(hands=2), scores, 2, 0) for scores in [(1, 0), (2, 2)]] == [1, 0.5]
    assert win_chance(rules(lose_at_minus=True), (-15, 0), 5, 0) == 0
    assert 0.5 < win_chance(rules(win_on_bid=True), (15, 3), 5, 0) < 1


@pytest.mark.parametrize("preset", ["three-handed", "secret-partner", "three-pairs"])
def test_the_chances_of_many_teams_add_up_and_follow_their_scores(preset):
    house = PRESETS[preset].rules
    scores = tuple(2 * team for team in house.seating.teams)
    chances = [win_chance(house, scores, 3, 1, team) for team in house.seating.teams]
    assert chances == sorted(chances)
    assert sum(chances) == pytest.approx(1)


def test_a_table_where_nobody_can_bid_still_has_odds():
    house = rules("ten-point", min_bid=10, deal="six")
    assert 0.5 < win_chance(house, (4, 0), 0, 0) < 1


def test_an_enormous_lead_is_a_sure_win():
    assert win_chance(Rules(hands=5), (10**30, 0), 0, 0) == pytest.approx(1)
