import json

import pytest

from schmear.cli import main

CARDS = ["AS KS 2S TH 4D 9C", "JS 7S AH 3H 8D 5C", "JC QH 6H TD 2D KC", "9S 5H KD QD AC 7C"]


def record_file(folder, actions, name="game.json"):
    record = {"format": "schmear-game", "version": 1, "dealer": 3}
    path = folder / name
    path.write_text(json.dumps({**record, "hands": [{"cards": CARDS, "actions": actions}]}), encoding="utf-8")
    return str(path)


def test_it_answers_for_the_seat_whose_turn_it_is(tmp_path, capsys):
    path = record_file(tmp_path, ["bid 3", "pass", "pass", "pass", "play AS"])
    assert main(["advise", path, "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"seat": 1, "action": "play 7S"}
    assert main(["advise", path, "--level", "Regular", "--seed", "-3"]) == 0
    assert capsys.readouterr().out == "West: play 7S\n"


def test_nobodys_turn_is_an_error_that_does_not_stop_the_next_record(tmp_path, capsys):
    files = [record_file(tmp_path, ["pass"] * 4, "done.json"), record_file(tmp_path, ["bid 4"])]
    assert main(["advise", *files, "--json"]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert "nobody's turn" in first["error"]["message"]
    assert second == {"seat": 1, "action": "pass"}


def test_a_fault_of_our_own_still_gives_each_record_its_line(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("schmear.cli.advise.choose", lambda view, *_: 1 / view.seat and "pass")
    files = [record_file(tmp_path, [], "first.json"), record_file(tmp_path, ["bid 4"])]
    assert main(["advise", *files, "--json"]) == 1
    first, second = map(json.loads, capsys.readouterr().out.splitlines())
    assert "ZeroDivisionError" in first["error"]["message"]
    assert second == {"seat": 1, "action": "pass"}


@pytest.mark.parametrize(
    "wrong", ["--level=master", "--seed=x", "--effort=0", "--effort=nan", "--effort=much"]
)
def test_a_wrong_call_names_its_fault(wrong, capsys):
    assert main(["advise", "game.json", wrong]) == 2
    assert f'"{wrong.partition("=")[2]}"' in capsys.readouterr().err
