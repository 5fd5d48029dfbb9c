import json
from dataclasses import fields, replace

import pytest

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.lineup import lineup
from schmear.players.cast import level_of
from schmear.storage.preferences import Preferences

CHANGED = Preferences(
    name="Zoë",
    felt="slate",
    back="navy",
    four_colour=True,
    jumbo_index=True,
    speed="fast",
    volume=0,
    muted=True,
    text_size=150,
    window_size=(1024, 768),
    rules=Rules(jokers=2, target=31),
    rules_base="six-point",
    rules_name="Ours",
    lineups=((("person", "Zoë"), ("moose", "家")),),
    lessons_done=("bidding",),
)


@pytest.fixture
def path(open_store):
    store = open_store()
    store.set_preferences(**vars(CHANGED))
    assert store.flush()
    return store.data_folder / "preferences.json"


def edit(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def test_preferences_survive_a_restart(open_store, path):
    store = open_store()
    assert store.preferences == CHANGED and not store.take_notices()


@pytest.mark.parametrize("key", [field.name for field in fields(Preferences)])
def test_one_bad_preference_resets_only_itself(open_store, path, key):
    for bad in ({"min_bid": 9}, [1, "2"], 9999.5):
        edit(path, **{key: bad})
        store = open_store()
        assert store.preferences == replace(CHANGED, **{key: getattr(Preferences(), key)})
        assert key.replace("_", " ") in store.take_notices()[0]
        store.flush()
    assert not open_store().take_notices()


def test_a_preference_typed_twice_resets_only_itself(open_store, path):
    path.write_bytes(path.read_bytes().replace(b'"felt"', b'"felt": "wine", "felt"'))
    store = open_store()
    assert store.preferences == replace(CHANGED, felt="green") and store.flush()


def test_unknown_keys_survive_a_rewrite(open_store, path):
    edit(path, from_a_later_release={"a": [1]})
    store = open_store()
    store.set_preferences(felt="blue")
    store.flush()
    assert json.loads(path.read_bytes())["from_a_later_release"] == {"a": [1]}


def test_two_copies_keep_each_others_changes(open_store, path):
    one, other = open_store(), open_store()
    one.set_preferences(felt="wine", lessons_done=("bidding", "low"), rules=Rules(), rules_name="")
    one.flush()
    other.set_preferences(volume=5, lessons_done=("bidding", "game"), rules=Rules(jokers=1))
    other.flush()
    expected = {"felt": "wine", "volume": 5, "lessons_done": ("bidding", "game", "low")}
    assert open_store().preferences == replace(CHANGED, rules=Rules(jokers=1), **expected)


def test_a_damaged_file_falls_back_to_the_one_before(open_store, path):
    store = open_store()
    store.set_preferences(felt="blue")
    store.flush()
    path.write_bytes(b"\0\0")
    store = open_store()
    assert store.preferences == CHANGED and "damaged" in store.take_notices()[0]


def test_damage_while_running_loses_no_preference(open_store, path):
    store = open_store()
    path.write_bytes(b"\0\0")
    store.set_preferences(felt="blue")
    store.flush()
    assert open_store().preferences == replace(CHANGED, felt="blue")


def test_a_newer_file_is_left_untouched(open_store, path):
    edit(path, version=99)
    before, store = path.read_bytes(), open_store()
    assert store.set_preferences(felt="blue").felt == "blue"
    store.flush()
    [notice] = store.take_notices()
    assert "newer version" in notice and path.read_bytes() == before


def test_the_levels_and_names_of_version_1_sit_where_they_did_at_every_table(open_store, path):
    old = {"names": ["Zoë", "Al", "North", "East"], "partner": "strong", "opponents": "novice"}
    path.write_text(json.dumps({"format": "schmear-preferences", "version": 1, **old}))
    preferences = open_store().preferences

    def levels(rules):
        return [level_of(one.player) for one in lineup(preferences, rules)[1:]]

    assert levels(Rules()) == ["novice", "strong", "novice"]
    assert levels(Rules(teams="none")) == ["novice"] * 3
    assert levels(PRESETS["three-pairs"].rules)[:3] == ["novice", "novice", "strong"]
    assert [one.name for one in lineup(preferences, Rules())][:3] == ["Zoë", "Al", "Otto"]
