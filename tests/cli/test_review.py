import json

import pytest

from schmear.cli import main
from tests.cli.test_advise import record_file

ACTIONS = ["bid 3", "pass", "pass", "pass", "play AS", "play JS", "play JC", "play 9S"]


def test_each_choice_of_the_seat_is_graded(tmp_path, capsys):
    assert main(["review", record_file(tmp_path, ACTIONS), "--seat", "1", "--json"]) == 0
    passed, played = json.loads(capsys.readouterr().out)["decisions"]
    assert set(passed) == {"hand", "action", "chosen", "best", "cost", "grade", "why"}
    assert (passed["hand"], passed["action"], passed["chosen"], passed["cost"]) == (1, 2, "pass", 0)
    assert (played["action"], played["chosen"], played["best"]) == (6, "play JS", "play 7S")


def test_the_loss_per_hand_is_what_the_choices_cost(tmp_path, capsys):
    assert main(["review", record_file(tmp_path, ACTIONS), "--seat", "1", "--json", "--effort", "0.1"]) == 0
    answer = json.loads(capsys.readouterr().out)
    assert answer["loss_per_hand"] == pytest.approx(sum(one["cost"] for one in answer["decisions"]), abs=0.01)
    assert answer["loss_per_hand"] > 0


def test_a_forced_card_is_left_out_of_the_review_in_words(tmp_path, capsys):
    assert main(["review", record_file(tmp_path, ACTIONS), "--seat", "3", "--effort", "0.1"]) == 0
    printed = capsys.readouterr().out
    assert "Hand 1, action 4, pass: best" in printed
    assert "East made 1 decision: 1 best, 0 good, 0 mistakes, 0 blunders." in printed


def test_no_table_has_a_ninth_seat(capsys):
    assert main(["review", "game.json", "--seat", "8"]) == 2
    assert "--seat" in capsys.readouterr().err


def test_a_seat_that_this_game_lacks_is_named(tmp_path, capsys):
    assert main(["review", record_file(tmp_path, ACTIONS), "--seat", "4"]) == 1
    assert "There is no seat 4: this game's seats are 0 to 3." in capsys.readouterr().err
