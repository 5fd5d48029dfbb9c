from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from screens.tournament import KNOCKOUT, ROUND_ROBIN, drawn

from schmear.core.rules import Rules
from schmear.scores.tournament import wording
from schmear.scores.tournament.field import Plan, new_tournament
from schmear.scores.tournament.model import OURS, SIZES, GameResult
from schmear.scores.tournament.schedule import (
    as_shown,
    bracket,
    current_pairings,
    knocked_out,
    our_next,
    pairings,
    with_result,
)
from schmear.scores.tournament.standings import HEAD_TO_HEAD, LOT, POINTS_SCORED, champion, standings


def result(first, second):
    return GameResult((first, second), None if first == second else int(second > first))


def round_robin(scores):
    """Four teams, with these scores by pair of teams."""
    tournament = drawn(ROUND_ROBIN, 4)
    scores = scores | {teams[::-1]: score[::-1] for teams, score in scores.items()}
    for number in range(3):
        for pairing in pairings(tournament, number):
            tournament = with_result(tournament, pairing, result(*scores[pairing.teams]))
    return tournament


def order(tournament):
    return [(line.team, line.placed_by) for line in standings(tournament)]


@pytest.mark.parametrize("size", SIZES)
def test_the_field_counts_the_person_and_mixes_the_levels(size):
    teams = new_tournament(Plan(Rules(), "strong", size=size), ("Ann", "Bo")).teams
    assert len({team.name for team in teams}) == len(teams) == size
    assert teams[OURS] == ("Ann and Bo", "strong")
    assert len({team.level for team in teams[1:]}) >= 3


def test_a_new_tournament_has_a_draw_and_a_title_of_its_own():
    plan = Plan(Rules(), "strong", size=16)
    first = new_tournament(plan, ("Ann", "Bo"))
    assert new_tournament(plan, ("Ann", "Bo")).teams != first.teams
    assert new_tournament(plan, ("Ann", "Bo"), {first.title}, first.seed).title != first.title


@pytest.mark.parametrize("size", SIZES)
def test_in_a_round_robin_every_two_teams_meet_once(size):
    tournament = drawn(ROUND_ROBIN, size)
    rounds = [pairings(tournament, number) for number in range(tournament.rounds)]
    for tables in rounds:
        assert sorted(team for table in tables for team in table.teams) == list(range(size))
        assert tables[0].teams[0] == OURS
    met = sorted(tuple(sorted(table.teams)) for tables in rounds for table in tables)
    assert met == list(combinations(range(size), 2))
    sits_south = Counter(table.teams[0] for tables in rounds for table in tables[1:])
    assert set(sits_south.values()) == {size // 2 - 1}


def test_winners_go_up_the_bracket_until_one_is_left():
    tournament = drawn(KNOCKOUT, 8)
    for winners in ([0, 1, 1, 0], [1, 0], [1]):
        assert champion(tournament) is None
        for pairing, side in zip(current_pairings(tournament), winners, strict=True):
            tournament = with_result(tournament, pairing, result(1 - side, side))
    assert bracket(tournament)[1:] == [[0, 3, 5, 6], [3, 5], [5]]
    assert champion(tournament) == 5 and knocked_out(tournament)
    assert wording.our_finish(tournament) == "You went out in the semi-final."


def test_other_results_are_hidden_until_ours_is_in_and_the_next_round_waits_for_them_all():
    tournament = drawn(KNOCKOUT, 8)
    ours, second, *rest = current_pairings(tournament)
    tournament = with_result(tournament, second, result(3, 1))
    assert not as_shown(tournament).results
    tournament = with_result(tournament, ours, result(3, 1))
    assert len(as_shown(tournament).results) == 2 and our_next(tournament) is None
    for pairing in rest:
        tournament = with_result(tournament, pairing, result(3, 1))
    assert our_next(tournament).teams == (0, 2)


def test_wins_come_before_score_difference_and_that_before_head_to_head():
    tournament = round_robin(
        {
            (0, 1): (15, 14),
            (0, 2): (15, 14),
            (0, 3): (0, 15),
            (1, 2): (15, 9),
            (1, 3): (15, 14),
            (2, 3): (15, 14),
        }
    )
    assert order(tournament) == [(1, ""), (0, ""), (3, ""), (2, "")]
    assert standings(tournament)[1][1:6] == (2, 0, 1, 30, -13)
    assert champion(tournament) == 1 and wording.our_finish(tournament) == "You came 2nd of 4."


def test_head_to_head_comes_before_points_scored():
    tournament = round_robin(
        {(0, 1): (4, 5), (0, 2): (31, 30), (0, 3): (31, 30), (1, 2): (3, 4), (1, 3): (5, 4), (2, 3): (1, 9)}
    )
    assert order(tournament)[:2] == [(1, HEAD_TO_HEAD), (0, HEAD_TO_HEAD)]


def test_three_who_beat_each_other_in_a_ring_go_by_points_scored_and_then_head_to_head_again():
    ring = {(0, 1): (5, 4), (1, 2): (5, 4), (2, 0): (5, 4)}
    tournament = round_robin(ring | {(0, 3): (2, 1), (1, 3): (9, 8), (2, 3): (2, 1)})
    assert order(tournament) == [(1, POINTS_SCORED), (2, HEAD_TO_HEAD), (0, HEAD_TO_HEAD), (3, "")]


def test_teams_level_on_everything_draw_lots_that_do_not_favour_the_person():
    tournament = round_robin(dict.fromkeys(combinations(range(4), 2), (3, 3)))
    assert {(line.won, line.drawn, line.placed_by) for line in standings(tournament)} == {(0, 3, LOT)}
    assert {champion(replace(tournament, seed=str(seed))) for seed in range(30)} == {0, 1, 2, 3}
