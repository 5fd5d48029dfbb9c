import argparse
import re

import pytest

from schmear.cli.rule_arguments import chosen_set
from schmear.core.errors import BadRules
from schmear.core.presets import PRESETS
from schmear.rulebook.cautions import cautions
from schmear.rulebook.chosen import namesake_note
from schmear.rulebook.search import find_in_book
from schmear.storage.book import book, game_named
from schmear.storage.typed.rule_file import RuleSet, read_rules, write_rules


def test_each_game_has_a_name_a_place_two_sentences_and_a_source():
    assert (
        len(book())
        == len({game.title for game in book().values()} - {one.title for one in PRESETS.values()})
        == 29
    )
    assert not set(book()) & set(PRESETS)
    for game in book().values():
        assert game.place and "." in game.source and len(re.findall(r"\.( |$)", game.line)) == 2, game.key
        assert not cautions(game.rules), game.key


def test_each_game_is_named_by_its_key_or_title_in_a_command_or_a_file():
    for game in book().values():
        for name in (game.key, game.title, game.title.upper()):
            assert chosen_set(argparse.Namespace(rules=name, set=[])) == RuleSet(game.title, game.rules)
            assert read_rules(f"preset = {name}") == RuleSet("", game.rules, game.key)
        ours = RuleSet("Ours", game.rules.changed(target=99), game.key)
        assert read_rules(write_rules(ours)) == ours


def test_a_wrong_name_is_given_the_nearest():
    with pytest.raises(BadRules, match='nearest is "finnish-pidro"'):
        game_named("finish pedro")


@pytest.mark.parametrize(
    ("query", "found", "not_found"),
    [
        ("pidro", "pidro-challenge", "auction-pitch"),
        ("Ontario", "fort-frances-bid-out", "arizona-pitch"),
        ("saint paul smear", "st-paul-five", "ten-point-smear"),
        ("robbing the pack", "kitty-smear", "ten-point-smear"),
        ("dealer stuck", "prairie-smear", "auction-pitch"),
        ("kitty", "wisconsin-blinds", "wisconsin-six-point"),
        ("win by two", "roadhouse-pitch", "bicycle-pitch"),
        ("cut-throat", "bicycle-pitch", "st-paul-five"),
        ("oklahomma", "oklahoma-ten-point", "arizona-pitch"),
    ],
)
def test_games_are_found_by_name_place_or_custom(query, found, not_found):
    assert found in find_in_book(query) and not_found not in find_in_book(query)


def test_a_preset_of_the_same_name_says_how_it_differs():
    assert "the bidders get Game" in namesake_note(book()["ten-point-smear"])
    assert "exactly" in namesake_note(book()["wisconsin-six-point"])
    assert namesake_note(book()["finnish-pidro"]) == ""
