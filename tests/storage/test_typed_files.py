"""Records and rule files as people edit, save and mail them."""

import json
import subprocess
import sys
import textwrap
from dataclasses import replace
from pathlib import Path

import pytest

from schmear.core.errors import BadRecord, BadRules
from schmear.core.rules import Rules
from schmear.storage.record_writer import write_record
from schmear.storage.saved_game import SavedGame, game_in
from schmear.storage.sharing import game_text, hand_text
from schmear.storage.typed.content_kind import content_kind
from schmear.storage.typed.record_reader import read_record
from schmear.storage.typed.rule_file import RuleSet, read_rules, write_rules
from tests.storage.samples import CARDS, OPENING, WHOLE_HAND, document, saved, text, unfinished_game

NAMES = ["Zoë Ann van der Berg", "Bjørn, {the} “Bear”", "Carl O'Neil // #1", "Mary-Ann"]
PLAYED = read_record(text({"actions": WHOLE_HAND}, names=NAMES, scores=[3, 4], rules_name="Up north"))
RECORD = PLAYED.with_scores()
WRITTEN = write_record(RECORD)
LONG_NAME = "The rules that Grandma and Grandpa played at the lake: #1 = best, and no arguing about them"


def wrapped(written, width, mark="", end=""):
    lines = (textwrap.wrap(line, width, break_on_hyphens=False) for line in written.split("\n"))
    return "\n".join(mark + f"{end}\n{mark}".join(pieces) for pieces in lines)


def curly(written):
    opening, *rest = written.split('"')
    return opening + "".join("“”"[place % 2] + piece for place, piece in enumerate(rest))


def refusal(content):
    with pytest.raises(BadRecord) as caught:
        read_record(content)
    return caught.value.message


@pytest.mark.parametrize("key", [*json.loads(WRITTEN), *json.loads(WRITTEN)["hands"][0]])
def test_a_near_miss_of_any_key_is_read_as_meant_or_refused_by_name(key):
    def retyped(typed):
        return f'"{typed}":'.join(
            WRITTEN.rsplit(f'"{key}":', 1) if key in ("hands", "stock") else WRITTEN.split(f'"{key}":', 1)
        )

    for typed in (key.title(), key.upper(), f"{key} "):
        assert read_record(retyped(typed)).record == RECORD
    for typed in (key[:-1], f"{key}s", key[0] + key[2] + key[1] + key[3:]):
        assert f'"{typed}"' in refusal(retyped(typed))


@pytest.mark.parametrize(
    "extra", [{"Scores": [5, 5]}, {"score": [5, 5]}, {"target": 11}, {"preset": "setback"}]
)
def test_a_key_that_would_have_no_effect_is_refused(extra):
    assert f'"{next(iter(extra))}"' in refusal(text(**extra))


def test_notes_are_ignored():
    notes = dict.fromkeys(
        ["name", "notes", "date", "scorer", "dealt", "comment", "source", "dealer_name"], "x"
    )
    noted = text(notes, hand_count=1, final_scores=[9, 9], **notes)
    assert read_record(noted).record == read_record(text()).record


def test_a_near_miss_among_the_preferences_is_told(open_store):
    store = open_store()
    store.data_folder.mkdir(parents=True, exist_ok=True)
    typed = {"format": "schmear-preferences", "version": 1, "Felt": "blue", "note": "mine"}
    (store.data_folder / "preferences.json").write_text(json.dumps(typed))
    [notice] = open_store().take_notices()
    assert '"Felt"' in notice and '"felt"' in notice


@pytest.mark.parametrize("width", [40, 60, 72, 78])
@pytest.mark.parametrize(("mark", "end"), [("", ""), ("", " "), ("> ", ""), ("> > ", " ")])
def test_all_that_is_given_away_survives_wrapping(width, mark, end):
    for written in (
        WRITTEN,
        hand_text(SavedGame.new(RECORD)),
        json.dumps(json.loads(WRITTEN), ensure_ascii=False),
    ):
        assert read_record(wrapped(written, width, mark, end)).record == RECORD
    rule_set = RuleSet(LONG_NAME, Rules(jokers=2), "six-point")
    assert read_rules(wrapped(write_rules(rule_set), width, mark, end)) == rule_set
    released = (Path(__file__).parent / "fixtures" / "rule-set-1.txt").read_text(encoding="utf-8")
    assert read_rules(wrapped(released, width, mark, end)) == read_rules(released)


def test_a_faulty_rule_is_not_taken_for_the_rest_of_a_name():
    with pytest.raises(BadRules, match="jokers 2"):
        read_rules("name = Ours\njokers 2\npreset = five-point")


@pytest.mark.parametrize(
    "mailed",
    [
        f'Hi Mum {{waves}}, here is "the game":\n\n{WRITTEN}\n-- \nLove, Al\'s "phone"',
        f"```json\n{WRITTEN}```",
        curly(WRITTEN.replace("“Bear”", "\\u201cBear\\u201d")),
        WRITTEN.replace("\n  ]", ",\n  ], // all of it\n").replace("[3, 4]", "[3,\xa04,] /* so far */"),
    ],
    ids=["words around", "fence", "curly", "commas and comments"],
)
def test_a_record_is_found_in_a_message(mailed):
    assert read_record(mailed).record == RECORD
    assert content_kind(mailed) == "record"
    assert read_rules(mailed) == RuleSet("Up north", RECORD.rules, "five-point")


@pytest.mark.parametrize(
    ("mailed", "words"),
    [
        ("Dear Al, it is attached.", '"Dear Al, it is attached."'),
        (WRITTEN[1:], "beginning"),
        (WRITTEN + WRITTEN, "more than one"),
        (WRITTEN.replace('"version": 1', '"version": 1}'), "bracket too many"),
        (WRITTEN.replace('"version": 1,', '"version": 1'), "comma"),
        (WRITTEN.replace('"dealer":', '"dealer"'), 'colon is missing before "3,"'),
        (WRITTEN.replace('"six"', "six"), '"six,'),
        (repr(document()), "Single quotes"),
    ],
    ids=range(8),
)
def test_what_is_in_the_way_is_quoted_in_plain_words(mailed, words):
    assert words in refusal(mailed)


def test_a_record_cut_anywhere_is_never_guessed_at():
    whole = text(hands=[{"cards": CARDS, "actions": OPENING}])
    for end in range(1, len(whole)):
        assert "cut short" in refusal(whole[:end])
        assert refusal(f"Hi,\n{curly(whole[:end])}\nSent from my phone")
        assert refusal(whole[end:])


@pytest.mark.parametrize("name", ["Дед", "€5", "José™", "Ann ♥", "Ã©", "奶奶", "😀"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_unicode_is_never_mistaken_however_short(name, encoding, caplog):
    content = f"name = {name}\ntarget = 21".encode(encoding)
    assert read_rules(content).name == name and not caplog.text


@pytest.mark.parametrize(
    ("name", "page"), [("Mémé", "cp1252"), ("Oma’s Süd", "cp1252"), ("Åke", "cp1252"), ("Бабушка", "cp1251")]
)
def test_an_old_editors_code_page_is_read(name, page, caplog):
    content = f"name = {name}\npreset = five-point\n".encode(page)
    assert read_rules(content).name == name and "check the spelling" in caplog.text


def test_a_record_saved_as_ansi_is_read():
    assert read_record(WRITTEN.encode("cp1252")).record == RECORD


def test_a_damage_notice_names_the_game_and_its_file(open_store):
    game = saved(open_store(), unfinished_game(title="Sunday at Al’s"))
    store = open_store()
    path = store.games.documents.path_of(game.id)
    path.write_bytes(path.read_bytes()[:-40])
    assert store.games.documents.get(game.id) is None
    [notice] = store.take_notices()
    assert "“Sunday at Al’s”" in notice and path.name in notice and "last saved" in notice


def test_the_name_of_the_rule_set_is_stored_listed_and_exported(open_store):
    game = unfinished_game()
    game = saved(open_store(), replace(game, record=replace(game.record, rules_name="Up north")))
    games = open_store().games
    assert games.summaries()[0].rules == games.load(game.id).record.rules_name == "Up north"
    assert game_in(game_text(game)).record.rules_name == "Up north"


def test_a_command_warns_when_it_has_had_to_judge_a_code_page(tmp_path):
    (tmp_path / "game.json").write_text(WRITTEN, encoding="cp1252")
    command = [sys.executable, "-m", "schmear", "replay", str(tmp_path / "game.json"), "--json"]
    done = subprocess.run(command, capture_output=True, check=True, cwd=Path(__file__).parents[2])
    assert b"check the spelling" in done.stderr and json.loads(done.stdout)
