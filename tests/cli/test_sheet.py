import io
import os

import pytest

from schmear.cli import main
from schmear.core.rules import Rules
from schmear.storage.typed.rule_file import RuleSet, write_rules
from tests.storage.samples import WHOLE_HAND, text


@pytest.fixture
def record(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "game.json"
    path.write_text(text({"actions": WHOLE_HAND}, names=["Zoë", "b", "c", "d"], title="Sunday"))
    return path


def test_a_filled_page_a_blank_one_and_csv(record, tmp_path):
    for arguments, out, words in (
        (["game.json"], "out.html", ("<!DOCTYPE html>", "Sunday", "Zoë and c", "13–34")),
        (["--rules", "ten-point", "--set", "hands=8"], "out.html", ("Black Joker", "8 hands")),
        ([], "out.html", ("Four-point, game to 15",)),
        (["game.json"], "out.CSV", ('\ufeff"Hand","Dealer"', '1,"d","Zoë",3,"spades"')),
    ):
        assert main(["sheet", *arguments, "-o", out]) == 0
        assert all(one in (tmp_path / out).read_text(encoding="utf-8") for one in words)


def test_a_blank_sheet_bears_the_name_of_its_rule_file(record, tmp_path):
    (tmp_path / "cabin.txt").write_text(write_rules(RuleSet("Cabin rules", Rules(target=17))), "utf-8")
    assert main(["sheet", "--rules", "cabin.txt", "-o", "out.html"]) == 0
    assert "Cabin rules, game to 17" in (tmp_path / "out.html").read_text("utf-8")


def test_the_record_may_come_from_standard_input(record, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(record.read_bytes())))
    assert main(["sheet", "-", "-o", "out.html"]) == 0
    assert "Zoë and c" in (tmp_path / "out.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ("game.json -o ./game.json", 2, "is the file being read"),
        ("game.json -o link.html", 2, "is the file being read"),
        ("-o game.json", 2, "would be lost"),
        ("-o link.html", 2, "would be lost"),
        ("--rules game.json -o game.json", 2, "is the file being read"),
        ("game.json --rules ten-point -o out.html", 2, "its own rules"),
        ("--rules ten-pint -o out.html", 2, "ten-point"),
        ("game.json -o -", 2, "written to a file"),
        ("--set preset=ten-point -o out.html", 2, "chosen with --rules"),
        ("game.json", 2, "-o"),
        ("missing.json -o out.html", 1, "missing.json: The file cannot be read"),
        ("game.json -o nowhere/out.html", 1, "there is no folder nowhere"),
        ("game.json -o .", 1, "it is a folder"),
        (f"game.json -o {'x' * 300}.html", 1, "cannot be written"),
    ],
)
def test_a_call_that_cannot_be_met_says_why_and_changes_nothing(record, capsys, arguments, status, words):
    os.link(record, "link.html")
    before = record.read_bytes()
    assert main(["sheet", *arguments.split()]) == status
    assert words in capsys.readouterr().err
    assert record.read_bytes() == before
    assert sorted(path.name for path in record.parent.iterdir()) == ["game.json", "link.html"]


@pytest.mark.parametrize("piped", [False, True])
def test_a_record_on_standard_input_is_not_replaced_by_its_sheet(record, monkeypatch, piped):
    before = record.read_bytes()
    with io.TextIOWrapper(io.BytesIO(before)) if piped else record.open() as stdin:
        monkeypatch.setattr("sys.stdin", stdin)
        assert main(["sheet", "-", "-o", "game.json"]) == 2
    assert record.read_bytes() == before


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mailed.txt", f"Look at this:\n> {text()}".encode("utf-16")),
        ("rules.txt", b"target = 21"),
        ("torn.json", b"\1"),
    ],
    ids=["mailed", "rules", "torn"],
)
def test_no_other_record_or_file_of_rules_is_replaced(record, tmp_path, name, content):
    (tmp_path / name).write_bytes(content)
    assert main(["sheet", "game.json", "-o", name]) == 2
    assert (tmp_path / name).read_bytes() == content


@pytest.mark.parametrize("out", ["a.html", "a.csv", "a.xlsx", "a.json"])
def test_an_earlier_sheet_is_replaced(record, tmp_path, out):
    assert main(["sheet", "-o", out]) == 0
    blank = (tmp_path / out).read_bytes()
    assert main(["sheet", "game.json", "-o", out]) == 0 and (tmp_path / out).read_bytes() != blank
