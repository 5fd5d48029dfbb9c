import json
import random

import pytest

from schmear.core.errors import BadRules
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.storage.typed.content_kind import content_kind
from schmear.storage.typed.rule_file import RuleSet, read_rules, write_rules
from tests.helpers import random_rules
from tests.storage.samples import text

OURS = Rules(jick="trump", target=21, win_on_bid=True)
LINES = "jick = trump\ntarget = 21\nwin_on_bid = true\n"


@pytest.mark.parametrize("name", ["", "Grandma's #1: a=b", "Åse 家", '"Ours"', "cards"])
def test_what_is_written_reads_back_the_same(name):
    rule_set = RuleSet(name, random_rules(random.Random(name)), "minnesota")
    assert read_rules(write_rules(rule_set).encode()) == rule_set
    assert content_kind(write_rules(rule_set)) == "rules"


@pytest.mark.parametrize(
    "content",
    [
        LINES.encode("utf-8-sig"),
        LINES.replace("\n", "\r\n").encode("utf-16"),
        ("# Müller’s\n" + LINES).encode("cp1252"),
        "[rules]\nJick: Trump\n\n  Target=“21”  # as ever\nWin on bid\tYES",
        "> preset = Five point\n> target = 21\n> win-on-bid = on\n> target = 21",
        '```json\n// ours\n{"name": null, "jick": "trump", "target": 21.0, "win_on_bid": 1,\n}\n```',
        '{"Jick": "Trump", "target": "21", "win_on_bid": "true"}',
        json.dumps({"format": "schmear-rules", "version": "1", "rules": OURS.values()}),
    ],
)
def test_a_file_is_read_as_people_type_and_save_it(content):
    assert read_rules(content) == RuleSet("", OURS, "five-point")
    assert content_kind(content) == "rules"


def test_a_record_gives_its_rules():
    assert read_rules(text()).rules == PRESETS["five-point"].rules.changed(target=21)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("jick = off\ntraget = 21", ["Line 2", '"traget"', '"target"']),
        ("kitty = 3", ['"kitty"', '"blind"']),
        ("jick = trumps", ['"trumps"', 'nearest is "trump"']),
        ('{"target": 500}', ["500", "nearest is 200"]),
        ("target =", ['"target"', "5 to 200"]),
        ("preset = minesota", ['"minnesota"']),
        ("target = 15\ntarget = 21", ["Line 2", "twice"]),
        ('{"target": 15, "target": 21}', ["two different values"]),
        ("three = yes\nlowest_rank = 7", ["three", "lowest_rank"]),
        ("version = 2\nnew_rule = 1", ["newer version"]),
        ("Dear Al,", ["Line 1", "not a rule"]),
        ("# only a comment", ["no rules"]),
        ('# Ours\n{"jick" "trump"}', ["line 2"]),
        ('{"name": 5, "jokers": 1}', ["name"]),
        (b"\x00\x01", ["not text"]),
    ],
)
def test_a_fault_is_named_with_the_nearest_right_thing(content, words):
    with pytest.raises(BadRules) as caught:
        read_rules(content)
    assert all(word in str(caught.value) for word in words), caught.value


@pytest.mark.parametrize(
    ("content", "kind"),
    [(text(), "record"), (text()[:60].encode("utf-16"), "record"), ("traget = 21", "rules"), ("Hello", None)],
)
def test_content_is_told_apart_even_when_faulty(content, kind):
    assert content_kind(content) == kind


def test_rule_sets_are_saved_renamed_and_deleted_by_name(open_store):
    store = open_store()
    sets = store.rule_sets
    sets.save("../Ours", Rules())
    sets.save("../ours", OURS, "setback")
    sets.save("Al's", Rules(jokers=2))
    sets.save("Gone", Rules())
    sets.rename("al's", "Zoë's")
    sets.delete("GONE")
    assert sets.unused_name("zoe\u0308's") == "zoë's 2"
    store.flush()
    expected = (RuleSet("../ours", OURS, "setback"), RuleSet("Zoë's", Rules(jokers=2), "six-point"))
    assert open_store().rule_sets.list() == expected


def test_what_cannot_be_done_changes_nothing(store):
    sets = store.rule_sets
    before = (sets.save("A", OURS), sets.save("B", Rules()))
    for attempt in (
        lambda: sets.save(" ", OURS),
        lambda: sets.save("A", Rules(min_bid=9)),
        lambda: sets.rename("A", "b"),
        lambda: sets.rename("C", "D"),
    ):
        with pytest.raises(BadRules):
            attempt()
    assert sets.list() == before
