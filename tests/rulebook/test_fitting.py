from random import Random

import pytest

from schmear.core.presets import PRESETS, rules_title
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.advice import ways_out
from schmear.rulebook.chosen import changes, preset_set
from schmear.rulebook.fitting import games_for, resized, seated
from schmear.storage.typed.rule_file import RuleSet
from tests.helpers import random_rules

SIZES = OPTIONS["players"].numbers


@pytest.mark.parametrize("players", SIZES)
def test_every_table_has_games_that_fit_and_its_own_come_first(players):
    games = games_for(players)
    own = [key for key, preset in PRESETS.items() if preset.rules.players == players]
    assert len(games) >= 4 and [game.base for game in games[: len(own)]] == own
    for game in games:
        assert game.rules.players == players and not clashes(game.rules) and not changes(game)
        assert "house rules" not in rules_title(game.rules)


@pytest.mark.parametrize(
    ("preset", "players", "title"),
    [
        ("four-point", 3, "Three-handed"),
        ("four-point", 8, "Four-point for 8"),
        ("ten-point", 5, "Five-handed"),
        ("ten-point", 6, "Six-handed"),
        ("minnesota", 5, "Minnesota for 5"),
        ("ten-point-pitch", 3, "Ten-point Pitch for 3"),
    ],
)
def test_a_preset_goes_to_another_table_and_comes_back(preset, players, title):
    moved = resized(preset_set(preset), players)
    assert rules_title(moved.rules) == title
    assert resized(moved, 4) == preset_set(preset)


@pytest.mark.parametrize("players", SIZES)
def test_a_familys_own_rules_come_back_whole(players):
    ours = RuleSet("Ours", Rules(jick="plain", blind=3, target=21), "five-point")
    assert resized(resized(ours, players), 4) == ours


def test_any_rules_can_be_carried_to_any_table_by_an_offered_change():
    for seed in range(12):
        for players in SIZES:
            rules = seated(random_rules(Random(seed)), players)
            for clash in clashes(rules):
                offered = ways_out(rules, clash, "players")[0].values
                assert "players" not in offered and not clashes(rules.changed(**offered))


def test_ten_point_for_six_is_offered_the_eight_card_deal():
    rules = seated(PRESETS["ten-point"].rules, 6)
    assert ways_out(rules, clashes(rules)[0], "players")[0].label == "Deal eight cards"
