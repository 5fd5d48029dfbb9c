import random
from collections import Counter

import pytest
from screens.nights import night, played, result, under_way
from screens.tournament import KNOCKOUT, MIXER, SWISS

from schmear.tournament import draw, round_progress, wording
from schmear.tournament.model import Refused, SecondChance
from schmear.tournament.night import changes, consequences
from schmear.tournament.night.playoff import playoff
from schmear.tournament.standings import champion, standings

NONE, CONSOLATION, DOUBLE = SecondChance


def playable(tournament):
    return [table for table in round_progress.games(tournament) if not table.result]


def won_by_the_better_seed(tournament):
    while games := playable(tournament):
        scores = (15, 3) if games[0].sides[0] < games[0].sides[1] else (3, 15)
        tournament = round_progress.with_result(tournament, games[0], result(*scores))
    return tournament


@pytest.mark.parametrize("chance", SecondChance)
@pytest.mark.parametrize("size", [3, 5, 6, 11, 16, 19])
def test_in_any_order_of_play_no_two_games_share_a_table_and_none_is_moved(size, chance):
    for seed in range(3):
        dice = random.Random(seed)
        tournament, seen = under_way(night(KNOCKOUT, size, second_chance=chance, seed=str(seed))), {}
        while games := playable(tournament):
            assert len({table.shown_number for table in games}) == len(games)
            assert all(seen.setdefault(one.place, one.shown_number) == one.shown_number for one in games)
            assert (
                round_progress.ready(tournament, round_progress.current_round(tournament)).count(games[-1])
                == 1
            )
            tournament = round_progress.with_result(
                tournament, dice.choice(games), result(*dice.sample((15, 3), 2))
            )
        assert round_progress.is_over(tournament) and max(seen.values()) <= size // 2 + 1


def test_a_late_team_moves_no_game_that_may_be_under_way():
    before = under_way(night(KNOCKOUT, 11))
    after = changes.added(before, ["Late"])
    numbers = {table.sides: table.shown_number for table in playable(after)}
    assert all(numbers.get(one.sides, one.shown_number) == one.shown_number for one in playable(before))
    assert len(set(numbers.values())) == len(numbers)


@pytest.mark.parametrize("size", [3, 4, 5, 8, 11, 32])
def test_in_double_elimination_everybody_but_the_champion_loses_twice(size):
    for seed in range(4):
        tournament = played(night(KNOCKOUT, size, second_chance=DOUBLE, seed=str(seed)))
        losses = Counter(team for table in tournament.tables for team in table.losers)
        assert losses.pop(champion(tournament), 0) < 2 and list(losses.values()) == [2] * (size - 1)
        first, second = standings(tournament)[:2]
        assert (first.entrant, second.entrant) == (
            *tournament.tables[-1].winners,
            *tournament.tables[-1].losers,
        )


def test_the_final_is_played_again_only_if_the_unbeaten_team_loses_it():
    over = won_by_the_better_seed(under_way(night(KNOCKOUT, 4, second_chance=DOUBLE, seeded=True)))
    final = over.tables[-1]
    assert wording.where(over, final) == "Final, table 1" and [one.entrant for one in standings(over)] == [
        0,
        1,
        2,
        3,
    ]
    upset = round_progress.with_result(over, final, result(3, 15))
    assert champion(upset) is None and wording.where(upset, *playable(upset)) == "Deciding final, table 1"
    assert round_progress.with_result(upset, final, final.result) == over


@pytest.mark.parametrize("size", [3, 5, 6, 8, 11, 21])
def test_a_playoff_gives_its_byes_to_the_top_and_keeps_the_best_apart(size):
    names = [f"Seed {number}" for number in range(size)]
    start = draw.with_next_round(playoff(night(SWISS, 0, 3), names, NONE))
    byes = sorted(table.entrants[0] for table in start.rounds[0] if table.is_bye)
    assert (
        byes == list(range(2 * len(start.rounds[0]) - size)) and [one.name for one in start.entrants] == names
    )
    for tables in won_by_the_better_seed(start).rounds:
        assert {sum(table.entrants) for table in tables if table.is_game} == {2 * len(tables) - 1}


def test_in_a_playoff_for_people_the_best_partners_the_last():
    mixer = night(MIXER, 0, 3)
    assert [one.name for one in playoff(mixer, "ABCDEF", NONE).entrants] == ["A and F", "B and E", "C and D"]
    with pytest.raises(Refused, match="6 to 128 people, in pairs"):
        playoff(mixer, "ABCDEFG", NONE)


@pytest.mark.parametrize("chance", SecondChance)
def test_results_that_were_struck_out_stand_again_when_the_slip_is_put_right(chance):
    over = played(night(KNOCKOUT, 8, second_chance=chance))
    table = over.table_at(1, 0)
    for slip in (None, result(*table.result.scores[::-1])):
        struck = round_progress.with_result(over, table, slip)
        mended = round_progress.with_result(struck, table, table.result)
        assert champion(struck) is None and mended == over
        assert "stands again" in " ".join(consequences.of_seating(struck, mended))
