"""Each task of build/run.py starts a program that is there, and hands it the arguments whole."""

import re
from importlib.util import find_spec

import pytest
import run

OFFERED = re.findall(r"^python build/run\.py ([a-z]+)", run.__doc__, re.MULTILINE)
BENCHMARKS = [path.stem for path in (run.ROOT / "build" / "bench").glob("[!_]*.py")]


@pytest.fixture
def started(monkeypatch):
    commands = []
    monkeypatch.setattr(run, "set_up", lambda requirements: None)
    monkeypatch.setattr(run.subprocess, "call", lambda command, **_: commands.append(command) or 0)
    return commands


def program_exists(command):
    words = [word for word in command[1:] if word != "-u"]
    return find_spec(words[1]) is not None if words[0] == "-m" else (run.ROOT / words[0]).is_file()


def test_the_help_offers_every_task():
    assert sorted(OFFERED) == sorted(run.TASKS)


@pytest.mark.parametrize(
    "words",
    [
        *([task] for task in OFFERED if task not in ("check", "bench")),
        *(["bench", name] for name in BENCHMARKS),
        ["replay"],
    ],
    ids=" ".join,
)
def test_a_task_starts_its_program(started, words):
    assert run.main([*words, "two words"]) == 0
    (command,) = started
    assert program_exists(command)
    assert command[-1] == "two words"


def test_check_fails_if_any_checker_does(monkeypatch):
    for failing in ("ruff", "mypy", run.LINT_IMPORTS):
        monkeypatch.setattr(run, "call", lambda *command, failing=failing: int(failing in command))
        assert run.check([]) == 1


def test_an_unknown_benchmark_is_answered_with_the_list(started, capsys):
    assert run.main(["bench", "nonesuch"]) == 2
    assert not started
    assert ", ".join(sorted(BENCHMARKS)) in capsys.readouterr().err


def test_a_failed_install_is_blamed_on_the_connection_only_when_that_failed():
    refused = "ERROR: Package 'networkx' requires a different Python: 3.14.1 not in '!=3.14.1,>=3.11'"
    assert "requires a different Python" in run.install_fault(f"Collecting networkx\n{refused}\n")
    assert "internet" not in run.install_fault("ERROR: Failed building wheel for msgspec")
    offline = "WARNING: Retrying after NewConnectionError\nERROR: No matching distribution found"
    assert "internet" in run.install_fault(offline)
