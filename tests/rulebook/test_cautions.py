import pytest

from schmear.core.presets import PRESETS
from schmear.rulebook.cautions import cautions
from schmear.rulebook.fitting import games_for


@pytest.mark.parametrize(
    ("preset", "changes", "offered"),
    [
        ("four-point", {"min_bid": 4}, ["Start bids at 2"]),
        ("four-point", {"min_bid": 4, "hands": 5}, ["Start bids at 2"]),
        ("four-point", {"min_bid": 4, "all_pass": "stick"}, ["Start bids at 3"]),
        ("four-point", {"min_bid": 4, "all_pass": "stick", "hands": 5}, []),
        ("four-point", {"min_bid": 3, "deal": "nine", "blind": 3}, []),
        ("seven-point", {"min_bid": 5}, ["Start bids at 4"]),
        ("minnesota", {"min_bid": 5}, []),
        ("minnesota", {"min_bid": 6}, ["Start bids at 5"]),
        ("ten-point", {"min_bid": 10, "target": 200}, ["Start bids at 9", "Play to 52"]),
        ("three-pairs", {"min_bid": 6}, ["Start bids at 5"]),
        ("ten-point-pitch", {"min_bid": 9}, ["Start bids at 8"]),
        ("three-handed", {"players": 7, "min_bid": 3, "target": 32}, ["Start bids at 2", "Play to 11"]),
        ("four-point", {"target": 100}, ["Play to 21"]),
        ("four-point", {"target": 100, "hands": 8}, []),
        ("ten-point", {"players": 3, "teams": "none"}, ["Leave the rest of the deck aside"]),
        ("ten-point", {"discards_count": True}, ["Stop counting the discards"]),
        ("minnesota", {"discards_count": True, "blind": 0}, ["Stop counting the discards"]),
        ("minnesota", {"discards_count": True}, []),
    ],
)
def test_a_game_that_hardly_ends_is_cautioned_with_a_change_that_mends_it(preset, changes, offered):
    rules = PRESETS[preset].rules.changed(**changes)
    assert [caution.change.label for caution in cautions(rules)] == offered
    for caution in cautions(rules):
        rules = rules.changed(**caution.change.values)
    assert cautions(rules) == []


def test_a_game_that_is_offered_is_cautioned_only_for_an_armful_of_cards_at_a_small_table():
    offered = (game.rules for players in range(2, 9) for game in games_for(players))
    assert {(rules.players, one.key) for rules in offered for one in cautions(rules)} == {
        (2, "deal"),
        (3, "deal"),
    }
