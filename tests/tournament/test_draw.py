import subprocess
import sys
from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from package import contents
from screens.nights import night, played, result, round_played

from schmear.tournament import draw, knockout, rotations, round_progress
from schmear.tournament.model import Refused, SecondChance, System
from schmear.tournament.standings import champion, standings

KNOCKOUT, ROUND_ROBIN, SWISS, MIXER, PROGRESSIVE, LEAGUE = System


def assert_everybody_once_and_byes_fair(tournament):
    games = Counter(dict.fromkeys(tournament.present, 0))
    for tables in tournament.rounds:
        assert sorted(one for table in tables for one in table.entrants) == tournament.present
        games.update(one for table in tables if table.is_game for one in table.entrants)
        assert max(games.values()) - min(games.values()) <= 1


@pytest.mark.parametrize("size", [3, 4, 5, 6, 11, 16, 64])
def test_in_a_round_robin_every_two_teams_meet_once(size):
    tournament = draw.foreseen(night(ROUND_ROBIN, size))
    assert round_progress.opponents(tournament) == Counter(combinations(range(size), 2))
    assert (
        len(tournament.rounds) == size - 1 + size % 2 == round_progress.round_count(night(ROUND_ROBIN, size))
    )
    assert_everybody_once_and_byes_fair(tournament)


@pytest.mark.parametrize("size", [*range(4, 36), 125, 126, 127, 128])
def test_a_mixer_repeats_no_partner_until_all_have_been_had_and_shares_its_byes(size):
    had, games = Counter(), Counter(dict.fromkeys(range(size), 0))
    for number in range(2 * size):
        pairs = rotations.partnerships(size, number)
        assert len({one for pair in pairs for one in pair}) == size // 4 * 4 == 2 * len(pairs)
        had.update(round_progress.ordered(*pair) for pair in pairs)
        games.update(one for pair in pairs for one in pair)
        assert len(had) == min(had.total(), size * (size - 1) // 2)
        assert max(games.values()) - min(games.values()) <= 1


def test_a_mixer_spreads_the_opponents_too():
    tournament = played(night(MIXER, 32, 5))
    assert (
        max(round_progress.partners(tournament).values())
        == max(round_progress.opponents(tournament).values())
        == 1
    )
    assert_everybody_once_and_byes_fair(tournament)


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8, 11])
@pytest.mark.parametrize("seed", "123")
def test_set_rounds_have_no_rematch_while_that_is_possible(size, seed):
    whole = size - 1 + size % 2
    tournament = played(night(SWISS, size, whole + 2, seed=seed), whole)
    assert set(round_progress.opponents(tournament).values()) == {1}
    tournament = played(tournament)
    assert max(round_progress.opponents(tournament).values()) == 2
    assert_everybody_once_and_byes_fair(tournament)


def test_set_rounds_pair_by_standing_with_the_leaders_at_table_1_and_the_bye_at_the_foot():
    first = played(night(SWISS, 11, 4), 1)
    lines = standings(first)
    wins, second = {line.entrant: line.wins for line in lines}, draw.with_next_round(first)
    bye, *games = second.rounds[1]
    assert bye.entrants == (lines[-1].entrant,) and lines[0].entrant in games[0].entrants
    assert [[wins[team] for team in game.entrants] for game in games] == [[1, 1]] * 3 + [[0, 0]] * 2


@pytest.mark.parametrize("size", [3, 4, 5, 6, 7, 8, 11, 17, 33, 64])
def test_a_knockout_has_its_byes_first_and_evenly_and_one_team_never_loses(size):
    tournament = played(night(KNOCKOUT, size))
    first, *later = knockout.columns(tournament)
    assert all(table.is_game for column in later for table in column)
    halves = [
        sum(table.is_bye for table in half) for half in (first[: len(first) // 2], first[len(first) // 2 :])
    ]
    assert abs(halves[0] - halves[1]) <= 1
    assert [table.number for table in tournament.rounds[0] if table.is_game] == list(range(size - len(first)))
    losers = [team for table in tournament.tables for team in table.losers]
    assert sorted([*losers, champion(tournament)]) == list(range(size))
    assert [line.entrant for line in standings(tournament)[:2]] == [champion(tournament), losers[-1]]


def test_the_first_on_the_list_has_no_better_chance_of_a_bye():
    draws = (draw.with_next_round(night(KNOCKOUT, 3, seed=str(seed))) for seed in range(90))
    byes = Counter(one.entrants[one.table_at(0, 1).entrants[0]].name for one in draws)
    assert len(byes) == 3 and min(byes.values()) > 18


@pytest.mark.parametrize("size", [4, 6, 8, 11, 16, 23])
def test_the_consolation_is_for_all_who_lose_their_first_game(size):
    tournament = played(night(KNOCKOUT, size, second_chance=SecondChance.CONSOLATION))
    first_games = {
        team: table for table in reversed(round_progress.games(tournament)) for team in table.entrants
    }
    consoled = {team for table in tournament.tables if table.second_bracket for team in table.entrants}
    assert consoled == {team for team, table in first_games.items() if table.losers == (team,)}
    assert sum(table.second_bracket for table in round_progress.played(tournament)) == len(consoled) - 1
    assert champion(tournament) not in consoled


def test_a_knockout_game_can_be_played_as_soon_as_both_its_teams_are_known():
    tournament = draw.with_next_round(night(KNOCKOUT, 8))
    for table in tournament.rounds[0][:2]:
        tournament = round_progress.with_result(tournament, table, result(15, 3))
    assert [(table.is_game, table.waiting) for table in tournament.rounds[1]] == [
        (True, False),
        (False, True),
    ]


@pytest.mark.parametrize(
    ("system", "size", "said"),
    [
        (ROUND_ROBIN, 2, "A tournament needs at least 3 teams, and there are 2."),
        (MIXER, 1, "A mixer needs at least 4 people, and there is 1."),
        (KNOCKOUT, 0, "A tournament needs at least 3 teams, and there are none."),
    ],
)
def test_too_few_are_refused(system, size, said):
    with pytest.raises(Refused, match=said):
        draw.with_next_round(night(system, size, 3))


def test_the_rounds_foreseen_are_those_that_get_played():
    start = round_played(night(MIXER, 14, 6))
    seats = [
        [replace(table, result=None) for table in one.tables] for one in (draw.foreseen(start), played(start))
    ]
    assert seats[0] == seats[1]


def test_pairing_needs_nothing_that_the_package_leaves_out():
    blocked = f"import sys; sys.modules.update(dict.fromkeys({contents.LEFT_OUT!r}))"
    pairing = "import networkx; print(networkx.min_weight_matching(networkx.path_graph(2)))"
    assert subprocess.check_output([sys.executable, "-c", f"{blocked}; {pairing}"], text=True).startswith(
        "{("
    )
