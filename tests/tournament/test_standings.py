from dataclasses import replace
from itertools import combinations

import pytest
from screens.nights import night, played, result
from screens.tournament import KNOCKOUT, MIXER, OUR_SIDE, ROUND_ROBIN, SWISS, drawn

from schmear.core.rules import Rules
from schmear.players.cast import CAST, level_of
from schmear.storage.preferences import Preferences
from schmear.tournament import draw, knockout, round_progress
from schmear.tournament.cup import wording
from schmear.tournament.cup.computer_teams import Plan, new_tournament, our_side, with_result
from schmear.tournament.cup_progress import as_shown, knocked_out, our_next
from schmear.tournament.model import OURS, Ranking
from schmear.tournament.round_progress import due
from schmear.tournament.standings import HEAD_TO_HEAD, LOT, POINTS_A_GAME, champion, standings
from schmear.tournament.standings_sheet import placing_rule
from schmear.tournament.wording import ordinal


def round_robin(scores, **changes):
    """Four teams, with these scores by pair of teams."""
    tournament = replace(drawn(ROUND_ROBIN, 4), **changes)
    scores = scores | {teams[::-1]: score[::-1] for teams, score in scores.items()}
    while tables := due(tournament):
        for table in tables:
            tournament = with_result(tournament, table, result(*scores[table.entrants]))
    return tournament


def order(tournament):
    return [(line.entrant, line.placed_by) for line in standings(tournament)]


@pytest.mark.parametrize("size", [3, 8, 11, 64])
@pytest.mark.parametrize(("strength", "players"), [("gentle", 2), ("mixed", 4), ("tough", 8)])
def test_the_field_is_the_cast_and_its_company_and_nobody_plays_for_two_teams(size, strength, players):
    rules = Rules(players=players, teams="none" if players == 2 else "two")
    plan = Plan(rules, "novice", size=size, strength=strength)
    ours, *others = teams = new_tournament(plan, our_side(Preferences(), plan)).entrants
    assert len({team.name for team in teams}) == size and {len(team.players) for team in teams} == {
        players // 2
    }
    assert [level_of(one.player) for one in ours.players] == ["person", *["novice"] * (players // 2 - 1)]
    assert sorted(level_of(team.players[-1].player) for team in others) == sorted(plan.levels)
    characters = [one.player for team in teams for one in team.players if one.player in CAST]
    assert len(set(characters)) == len(characters) >= min(size - 1, 6)


def test_a_new_tournament_has_a_draw_and_a_title_of_its_own():
    plan = Plan(Rules(), "strong", size=16)
    first = new_tournament(plan, OUR_SIDE)
    assert new_tournament(plan, OUR_SIDE).entrants != first.entrants
    assert new_tournament(plan, OUR_SIDE, {first.title}, first.seed).title != first.title


def test_winners_go_up_the_bracket_until_one_is_left():
    tournament = drawn(KNOCKOUT, 8)
    for winners in ([0, 1, 1, 0], [1, 0], [1]):
        assert champion(tournament) is None
        for table, side in zip(due(tournament), winners, strict=True):
            tournament = with_result(tournament, table, result(1 - side, side))
    winners = [[table.winners[0] for table in column] for column in knockout.columns(tournament)]
    assert winners == [[0, 3, 5, 6], [3, 5], [5]]
    assert champion(tournament) == 5 and knocked_out(tournament)
    assert wording.our_finish(tournament) == "You went out in the semi-final."


def test_other_results_are_hidden_until_ours_is_in_and_the_next_round_waits_for_them_all():
    tournament = drawn(KNOCKOUT, 8)
    ours, second, *rest = due(tournament)
    tournament = with_result(tournament, second, result(3, 1))
    assert not round_progress.played(as_shown(tournament))
    tournament = with_result(tournament, ours, result(3, 1))
    assert len(round_progress.played(as_shown(tournament))) == 2 and our_next(tournament) is None
    for table in rest:
        tournament = with_result(tournament, table, result(3, 1))
    assert our_next(tournament).entrants == (0, 2)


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
    ours = standings(tournament)[1]
    assert (ours.entrant, ours.won, ours.lost, ours.scored, ours.difference) == (OURS, 2, 1, 30, -13)
    assert champion(tournament) == 1 and wording.our_finish(tournament) == "You came 2nd of 4."


def test_head_to_head_comes_before_points_scored():
    tournament = round_robin(
        {(0, 1): (4, 5), (0, 2): (31, 30), (0, 3): (31, 30), (1, 2): (3, 4), (1, 3): (5, 4), (2, 3): (1, 9)}
    )
    assert order(tournament)[:2] == [(1, HEAD_TO_HEAD), (0, HEAD_TO_HEAD)]


def test_three_who_beat_each_other_in_a_ring_go_by_points_scored_and_then_head_to_head_again():
    ring = {(0, 1): (5, 4), (1, 2): (5, 4), (2, 0): (5, 4)}
    tournament = round_robin(ring | {(0, 3): (2, 1), (1, 3): (9, 8), (2, 3): (2, 1)})
    assert order(tournament) == [(1, POINTS_A_GAME), (2, HEAD_TO_HEAD), (0, HEAD_TO_HEAD), (3, "")]


def test_teams_level_on_everything_draw_lots_that_do_not_favour_the_person():
    tournament = round_robin(dict.fromkeys(combinations(range(4), 2), (3, 3)))
    assert {(line.won, line.drawn, line.placed_by) for line in standings(tournament)} == {(0, 3, LOT)}
    assert {champion(replace(tournament, seed=str(seed))) for seed in range(30)} == {0, 1, 2, 3}


def test_a_draw_is_half_a_win_except_against_computers_and_points_can_come_first():
    scores = {
        (0, 1): (2, 2),
        (0, 2): (2, 2),
        (0, 3): (2, 2),
        (1, 2): (9, 0),
        (1, 3): (8, 9),
        (2, 3): (20, 20),
    }
    orders = {
        ranking: [team for team, _ in order(round_robin(scores, ranking=ranking))] for ranking in Ranking
    }
    assert orders == {"outright-wins": [1, 3, 0, 2], "wins": [3, 1, 0, 2], "points": [3, 2, 1, 0]}


@pytest.mark.parametrize(("system", "worth"), [(SWISS, 1), (MIXER, 0.5), (ROUND_ROBIN, 0)])
def test_what_a_bye_is_worth_is_stated_and_counts_once_its_round_has_a_result(system, worth):
    start = draw.with_next_round(night(system, 5, 2 * bool(worth), ranking=Ranking.POINTS))
    assert not any(line.byes for line in standings(start))
    (resting,) = start.rounds[0][0].entrants
    line = next(line for line in standings(played(start, 2)) if line.entrant == resting)
    assert (line.byes, line.wins - line.won, line.points) == (1, worth, line.scored * (2 if worth else 1))
    assert ("average game" in placing_rule(start)) == bool(worth)


def test_places_are_named_past_the_twentieth():
    assert " ".join(map(ordinal, (1, 12, 21, 22, 23, 111, 128))) == "1st 12th 21st 22nd 23rd 111th 128th"
