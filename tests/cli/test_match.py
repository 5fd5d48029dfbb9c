import json

import pytest

from schmear.cli import main


def test_the_result_does_not_depend_on_the_jobs(capsys):
    call = ["match", "regular", "novice+regular", "--rules", "ten-point", "--set", "hands=2", "--games", "6"]
    printed = []
    for jobs in "12":
        assert main([*call, "--jobs", jobs, "--json"]) == 0
        printed.append(capsys.readouterr())
    assert printed[0] == printed[1]
    result = json.loads(printed[0].out)
    assert (result["games"], result["hands"], result["unfinished"]) == (6, 12, 0)
    assert result["interval"][0] <= result["net_per_hand"] <= result["interval"][1]
    assert "6 of 6 games" in printed[0].err


def test_the_seed_changes_the_deals(capsys):
    for seed in "01":
        main(["match", "regular", "novice", "--games", "2", "--seed", seed, "--json"])
    first, second = capsys.readouterr().out.splitlines()
    assert first != second


def test_games_are_rounded_up_to_whole_rounds(capsys):
    assert main(["match", "regular", "random", "--rules", "three-handed", "--games", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 3


def test_the_result_in_words(capsys):
    assert main(["match", "regular", "random", "--games", "2"]) == 0
    assert "Games won: 2 to 0" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("regular novice --games 3", "even"),
        ("regular novice --games 0", "at least 1"),
        ("regular novice --jobs 0", "at least 1"),
        ("regular+novice novice --rules three-handed", "one player"),
        ("regular master", "no level"),
        ("regular+ novice", "no level"),
        ("novice+novice+novice novice", "two players"),
        ("regular novice --set min_bid=9", "min_bid"),
    ],
)
def test_a_wrong_call_names_its_fault(arguments, cause, capsys):
    assert main(["match", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert not printed.out
