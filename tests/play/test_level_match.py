from threading import Event

import pytest

from schmear.core.record import replay
from schmear.play import unattended
from schmear.play.level_match import LevelMatch, Round, summarise
from schmear.play.unattended import play_game, play_out
from schmear.players.cancel import Cancelled
from tests.players.positions import rules

LEVELS = ["regular", "novice", "regular", "novice"]


def test_an_unattended_game_replays_to_its_end():
    played = play_out(rules("minnesota"), "a seed", LEVELS)
    assert played.state.standing.over
    assert replay(played.record).state == played.state
    assert play_game(rules("minnesota"), "a seed", LEVELS) == played.record


def test_an_unattended_game_can_be_cancelled():
    cancel = Event()
    cancel.set()
    with pytest.raises(Cancelled):
        play_game(rules(), 0, LEVELS, cancel=cancel)


def test_a_game_that_sinks_is_stopped_and_is_a_win_for_neither(monkeypatch):
    monkeypatch.setattr(unattended, "MOST_DEALS", 5)
    result = LevelMatch(rules(target=200), ("random",) * 2, ("random",) * 2).play(2)
    assert (result.unfinished, result.wins, result.hands) == (2, (0, 0), 10)


def test_swapping_the_seats_cancels_the_luck_of_the_deal():
    team = ("regular", "novice")
    result = LevelMatch(rules(), team, team).play(4)
    assert (result.wins, result.net_per_hand, result.interval) == ((2, 2), 0, (0, 0))


def test_the_interval_takes_a_pair_of_games_as_one_sample():
    result = summarise([Round(1, 1, 0, 10, net) for net in (0, 10, 20)], rules())
    assert result.net_per_hand == 1
    assert result.interval == pytest.approx((1 - 2.484, 1 + 2.484), abs=0.001)


def test_one_pair_or_a_short_clean_sweep_proves_little():
    sweep = Round(2, 0, 0, 10, 20)
    assert summarise([sweep], rules()).interval == (-8, 8)
    assert summarise([sweep] * 2, rules()).win_interval[0] < 0.5


def test_a_match_with_no_scored_hand_has_a_result():
    assert summarise([Round(0, 0, 2, 0, 0)] * 2, rules()).net_per_hand == 0


@pytest.mark.parametrize("preset", ["three-handed", "five-handed", "three-pairs"])
def test_a_round_seats_the_first_level_at_each_team_in_turn(preset):
    table, team = rules(preset, hands=2), ("novice", "novice")
    teams = len(table.seating.teams)
    result = LevelMatch(table, team, team).play(teams + 1)
    assert (result.games, result.hands) == (2 * teams, 4 * teams)
    # The same game is played over, so the first level takes every team's luck once.
    assert result.net_per_hand == pytest.approx(0) and result.wins[1] == (teams - 1) * result.wins[0]
