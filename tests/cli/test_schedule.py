import io
import json
from collections import Counter

import pytest

from schmear.cli import main


@pytest.fixture
def schedule(tmp_path, capsys):
    def run(entrants, *arguments):
        names = [f"E{number}" for number in range(entrants)] if isinstance(entrants, int) else entrants
        path = tmp_path / "entrants.txt"
        path.write_text("\n".join(names), encoding="utf-8")
        status = main(["schedule", str(path), *arguments])
        said = capsys.readouterr()
        return status, json.loads(said.out)["rounds"] if "--json" in arguments else said.out, said.err

    return run


def test_a_round_robin_as_json_and_as_text(schedule):
    status, rounds, _ = schedule(["A", "B", "Zoë"], "--form", "round-robin", "--json")
    games = sorted(sorted(table) for one in rounds for table in one["tables"])
    assert status == 0 and games == [[["A"], ["B"]], [["A"], ["Zoë"]], [["B"], ["Zoë"]]]
    assert sorted(one["byes"] for one in rounds) == [["A"], ["B"], ["Zoë"]]
    (first,), (second,) = rounds[0]["tables"][0]
    text = f"Round 1\n  Table 1: {first} against {second}\n  Bye: {rounds[0]['byes'][0]}\n"
    assert schedule(["A", "B", "Zoë"], "--form", "round-robin", "--rounds", "1")[1] == text


@pytest.mark.parametrize(("people", "whole"), [(8, 7), (13, 13), (14, 15), (15, 17)])
def test_a_mixer_runs_for_as_long_as_no_partner_need_come_again(schedule, people, whole):
    def partners(*more):
        rounds = schedule(people, "--form", "mixer", "--json", *more)[1]
        sides = (side for one in rounds for table in one["tables"] for side in table)
        return len(rounds), max(Counter(map(frozenset, sides)).values())

    assert partners() == (whole, 1) and partners("--rounds", str(whole + 1)) == (whole + 1, 2)


def test_the_seed_alone_decides_the_draw(schedule):
    draws = [schedule(9, "--form", "mixer", "--rounds", "2", "--seed", seed)[1] for seed in "112"]
    assert draws[0] == draws[1] != draws[2]


@pytest.mark.parametrize(
    ("entrants", "arguments", "status", "said"),
    [
        (2, "--form round-robin", 1, "needs at least 3 teams, and there are 2."),
        (65, "--form round-robin", 1, "takes at most 64 teams, and there are 65."),
        (3, "--form mixer", 1, "needs at least 4 people, and there are 3."),
        (129, "--form mixer", 1, "takes at most 128 people, and there are 129."),
        (["Ann", "Bob", "", "ann "], "--form round-robin", 1, '"Ann" is on line 1 and again on line 4.'),
        (4, "--form round-robin --rounds 4", 2, "A round robin of 4 teams has 3 rounds"),
        (4, "--form mixer --rounds 0", 2, "--rounds goes from 1 to 200"),
    ],
)
def test_what_cannot_be_scheduled_is_refused_with_its_cause(schedule, entrants, arguments, status, said):
    code, out, err = schedule(entrants, *arguments.split())
    assert (code, out) == (status, "") and said in err


def test_the_list_may_come_from_standard_input_and_its_heading_is_told_of(monkeypatch, capsys):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO("Teams\nA\nB\nC\n".encode("utf-16"))))
    assert main(["schedule", "-", "--form", "round-robin", "--json"]) == 0
    said = capsys.readouterr()
    assert len(json.loads(said.out)["rounds"]) == 3 and '"Teams" is not taken for an entrant' in said.err


@pytest.mark.parametrize(
    ("lines", "said", "options", "first"),
    [
        (["Moose Hall", "A & B", "C & D", "E & F"], "--take 1 or --skip 1", "--skip 1", "A & B"),
        (
            ["Name\tChum", "Al\tBo", "Cy\tDi", "Ed\tFlo"],
            "--columns name,skip",
            "--columns name,name",
            "Al & Bo",
        ),
    ],
)
def test_a_doubt_is_refused_with_the_option_that_settles_it(schedule, lines, said, options, first):
    status, out, err = schedule(lines, "--form", "round-robin")
    assert (status, out) == (1, "") and said in err
    status, out, _ = schedule(lines, "--form", "round-robin", *options.split())
    assert status == 0 and first in out and lines[0] not in out
