import io
import json
import sys

import pytest

from schmear.cli import main
from schmear.core.rules import Rules
from schmear.storage.record_writer import write_record
from tests.helpers import record_of
from tests.storage.samples import CARDS, OPENING, THROWN_IN, WHOLE_HAND, text


@pytest.fixture
def referee(monkeypatch, capsys):
    def ask(*lines):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO("\r\n".join(lines).encode())))
        status = main(["replay", "-"])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def test_a_finished_game_in_json(referee):
    hands = [THROWN_IN, {"cards": CARDS, "actions": WHOLE_HAND}]
    played = {"dealer": 3, "bidder": 0, "bid": 3, "trump": "S", "tricks": [0, 0, 1, 3, 3, 0]}
    played |= {"awards": {"high": 0, "low": 0, "jack": 0, "jick": 0, "game": 1}, "count": [13, 34]}
    played |= {"points": [4, 1], "change": [4, 1], "called": None, "sides": [[0, 2], [1, 3]]}
    ending = {"scores": [22, 1], "over": True, "winner": 0, "winners": [0], "turn": None}
    expected = {"hands": [{"dealer": 2, "bidder": None}, played], **ending}
    assert referee(text(hands=hands, dealer=2, scores=[18, 0])) == (0, [expected])


def test_a_moon_made_with_a_called_partner_is_a_shared_win(tmp_path, capsys):
    rules = Rules(players=5, teams="called", deal="draw", trumps_only=True, moon="costs_game")
    actions = (
        "bid moon" + "; pass" * 4 + "; trump S" + "; discard" * 5 + "; call AS; play 2S; play AS; play JS"
    )
    record = record_of(rules, ("2S JS", "", "AS"), actions, dealer=4)
    (file := tmp_path / "moon.json").write_text(write_record(record))
    assert main(["replay", str(file), "--json"]) == main(["replay", str(file)]) == 0
    first, *lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    answer = json.loads(first)
    assert (answer["winner"], answer["winners"], answer["scores"]) == (None, [0, 2], [15, 0, 15, 0, 0])
    assert {"bid": "moon", "called": "AS", "sides": [[0, 2], [1, 3, 4]]}.items() <= answer["hands"][0].items()
    assert "1 East South (called AS) moon spades AC AC AC AC 5-0 made 15 0 15 0 0" in lines
    assert "South and Northwest share the win." in lines


def test_whose_turn_it_is_and_what_is_legal(referee):
    discarding = text({"actions": [*OPENING[:4], "trump S"]}, rules={"deal": "draw"})
    _, answers = referee(text({"actions": ["bid 4"]}), discarding, text(hands=[]))
    turns = [{"seat": 1, "legal": ["pass", "bid 5"]}, {"seat": 0, "discard": [0, 3]}, None]
    assert [answer["turn"] for answer in answers] == turns


def test_each_line_gets_one_answer_whatever_came_before(referee):
    largest = text().ljust(5_000_000)
    lines = ("\ufeff", text({"actions": ["bid 1"]}), " ", "junk", largest + " ", largest * 3, largest, text())
    status, answers = referee(*lines)
    assert status == 1
    assert ["error" in answer for answer in answers] == [True, True, True, True, False, False]
    assert answers[0] == {"error": {"hand": 1, "action": 1, "message": "South must bid at least 2, or pass."}}


def test_each_file_gets_one_line_in_order(tmp_path, capsys):
    (good := tmp_path / "good.json").write_bytes(text().encode("utf-16"))
    assert main(["replay", str(tmp_path / "none.json"), str(tmp_path), "--json", "a\0", str(good)]) == 1
    out, err = capsys.readouterr()
    missing, folder, nameless, answer = map(json.loads, out.splitlines())
    assert "no such file" in missing["error"]["message"] and "folder" in folder["error"]["message"]
    assert nameless["error"]["hand"] is None and answer["scores"] == [0, 0] and not err


def test_the_scoresheet_in_text(tmp_path, capsys):
    hands = [{"cards": CARDS, "actions": WHOLE_HAND}, THROWN_IN, {"cards": CARDS, "actions": ["bid 4"]}]
    (good := tmp_path / "good.json").write_text(text(hands=hands, names=["Al\x1b\x07", "Bo", "Cy", "Di"]))
    (bad := tmp_path / "bad.json").write_text(text({"actions": ["play AS"]}))
    assert main(["replay", str(bad), str(good)]) == 1
    out, err = capsys.readouterr()
    assert err == f"{bad}: Hand 1, action 1: South must bid or pass now.\n"
    lines = [" ".join(line.split()) for line in out.splitlines()]
    assert "Hand Dealer Bidder Bid Trump High Low Jack Jick Game Count Result A B" in lines
    assert "1 Di Al 3 spades A A A A B 13-34 made 4 1" in lines
    assert "2 Al - - - - - - - - - all passed 4 1" in lines
    assert "Score: Al and Cy 4, Bo and Di 1." in lines
    assert "Next to act: Di (pass or bid 5)." in lines
