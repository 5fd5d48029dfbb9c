import pytest

from schmear.core.rules import OPTIONS
from schmear.rulebook.search import find_presets, find_rules


def keys(query):
    return [option.key for option in find_rules(query)]


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("stick the dealer", "all_pass"),
        ("Screw the Dealer", "all_pass"),
        ("kitty", "blind"),
        ("kit", "blind"),
        (" WIDOW ", "blind"),
        ("widdow", "blind"),
        ("moon", "moon"),
        ("shooting the moon", "moon"),
        ("cut-throat", "teams"),
        ("cutthroat", "teams"),
        ("cut throat", "teams"),
        ("off-jack", "jick"),
        ("offjack", "jick"),
        ("pedro", "five"),
        ("face down", "blind"),
        ("dealer stuck", "all_pass"),
        ("the dealer gets stuck", "all_pass"),
        ("sticking the dealer", "all_pass"),
        ("dealer forced to bid", "all_pass"),
        ("everybody passed", "all_pass"),
        ("shot the moon", "moon"),
        ("robbing the deck", "stock"),
        ("burnt trumps", "burn"),
        ("winning by 2", "win_by"),
        ("bid to win", "win_on_bid"),
        ("minimum bid", "min_bid"),
        ("counting out", "both_out"),
        ("off trey", "off_three"),
    ],
)
def test_a_rule_is_found_by_what_players_call_it(query, key):
    assert keys(query)[0] == key and len(keys(query)) <= 3


def test_every_rule_is_found_by_each_of_its_names():
    for key, option in OPTIONS.items():
        assert all(key in keys(name) for name in (key, option.label, *option.also_called))


@pytest.mark.parametrize("query", ["", "  ", "(*[", "xylophone", "日本"])
def test_nonsense_finds_nothing(query):
    assert (keys(query), find_presets(query)) == ([], [])


def test_games_are_found_by_name():
    assert find_presets("pitch") == ["ten-point-pitch", "thirteen-point-pitch"]
    assert find_presets("cut-throat") == ["three-handed"]
