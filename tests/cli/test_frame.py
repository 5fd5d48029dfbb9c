import argparse
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

import schmear.cli
from schmear import __version__
from schmear.cli import main
from schmear.cli.commands import COMMANDS, WrongCall
from schmear.cli.rule_arguments import add_rule_arguments, chosen_rules
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from tests.storage.samples import text

ROOT = Path(__file__).parents[2]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


@pytest.fixture
def window(monkeypatch):
    calls = []
    fake = SimpleNamespace(
        run=lambda file: calls.append(("run", file)) or 0,
        smoke_test=lambda screenshot: calls.append(("smoke", screenshot)) or 1,
    )
    monkeypatch.setattr(schmear.cli, "window", fake, raising=False)
    return calls


def test_the_window_gets_its_arguments(window):
    calls = ([], ["my game.json"], ["--smoke-test"], ["--smoke-test", "--screenshot", "a.png"])
    assert [main(call) for call in calls] == [0, 0, 1, 1]
    assert window == [("run", None), ("run", Path("my game.json")), ("smoke", None), ("smoke", Path("a.png"))]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("replay", "FILE"),
        ("replay a.json --jsn", "--jsn"),
        ("reply a.json", 'Did you mean "replay"'),
        ("--screenshot a.png", "--smoke-test"),
        ("--smoke-test a.json", "no FILE"),
        ("a.json \x1b[2Jb.json", " [2Jb.json"),
        ("-", "replay -"),
    ],
)
def test_a_wrong_call_exits_with_2_and_opens_nothing(window, capsys, call, words):
    assert main(call.split(" ")) == 2
    out, err = capsys.readouterr()
    assert words in err and not out and not window


def test_version_and_help(capsys):
    assert main(["--version"]) == main(["--help"]) == 0
    out = capsys.readouterr().out
    assert __version__ in out and all(name in out for name in COMMANDS)
    assert all(main([name, "--help"]) == 0 for name in COMMANDS)


def test_there_need_be_no_standard_streams(monkeypatch):
    for call, status in (
        (["--help"], 0),
        (["replay", "-"], 0),
        (["replay", "none.json"], 1),
        (["--what"], 2),
    ):
        for name in ("stdin", "stdout", "stderr"):
            monkeypatch.setattr(sys, name, None)
        assert main(call) == status
        for stream in (sys.stdin, sys.stdout, sys.stderr):
            stream.close()


def test_ctrl_c_ends_quietly(monkeypatch, capsys):
    def interrupt(size):
        raise KeyboardInterrupt

    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=SimpleNamespace(readline=interrupt)))
    assert main(["replay", "-"]) == 130
    assert capsys.readouterr() == ("", "")


def test_a_console_that_lacks_a_letter_gets_the_rest(monkeypatch, tmp_path):
    (file := tmp_path / "a.json").write_text(text(names=["Zoë 家", "B", "C", "D"]))
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(written := io.BytesIO(), encoding="ascii"))
    assert main(["replay", str(file)]) == 0
    assert b"Zo? ? and C" in written.getvalue()


def test_each_line_is_answered_at_once_and_a_closed_pipe_ends_quietly(tmp_path):
    command = [sys.executable, "-X", "importtime", str(ROOT / "main.py"), "replay", "-"]
    line = f"{text()}\n".encode()
    with (
        (tmp_path / "err").open("wb") as err,
        subprocess.Popen(command, **PIPES | {"stderr": err}) as referee,
    ):
        os.write(referee.stdin.fileno(), line)
        assert json.loads(referee.stdout.readline())["turn"]["seat"] == 0
        referee.stdout.close()
        os.write(referee.stdin.fileno(), line)
        assert referee.wait(60) == 1
    said = (tmp_path / "err").read_text()
    assert "pygame" not in said and "Traceback" not in said and "Exception" not in said


def rules_of(*call):
    parser = argparse.ArgumentParser()
    add_rule_arguments(parser)
    return chosen_rules(parser.parse_args(call))


def test_rules_come_from_a_preset_or_a_file_with_changes(tmp_path):
    (file := tmp_path / "ours.txt").write_text("jokers = 2")
    assert rules_of() == Rules()
    assert rules_of("--rules", "Ten-Point") == PRESETS["ten-point"].rules
    changes = ("--set", "min_bid=9", "--set", "three=Yes")
    assert rules_of("--rules", str(file), *changes) == Rules(jokers=2, min_bid=9, three=True)


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("--rules fve-point", '"five-point"'),
        ("--rules none.txt", "no such file"),
        ("--set target", "KEY=VALUE"),
        ("--set jokerz=1", '"jokers"'),
        ("--set min_bid=9", "only 4 points"),
    ],
)
def test_bad_rules_are_a_wrong_call(call, words):
    with pytest.raises(WrongCall, match=words):
        rules_of(*call.split())
