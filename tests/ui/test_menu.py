"""What the menu says of the game to continue."""

from dataclasses import replace

import pytest

from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.storage.saved_game import PERSON, SavedGame

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")


@pytest.mark.parametrize(
    ("preset", "scores", "people", "words"),
    [
        ("four-point", (3, -2), {0}, "us 3, them −2"),
        ("four-point", (3, 5), {1, 3}, "us 5, them 3"),
        ("two-handed", (1, 4), {0}, "you 1, Bo 4"),
        ("five-handed", (9, 2, 7, 0, 1), {0}, "you 9, Cy 7"),
        ("three-pairs", (2, 4, 6), {0}, "us 2, best of them 6"),
        ("three-handed", (2, 4, 3), {0, 1}, "Bo 4, in the lead"),
        ("four-point", (2, 2), {0, 1}, "level at the top"),
    ],
)
def test_continue_gives_the_score_at_any_table(driver, preset, scores, people, words):
    rules = PRESETS[preset].rules
    players = tuple(PERSON if seat in people else "novice" for seat in rules.seating.seats)
    game = SavedGame.new(Record(rules, 0, scores, names=NAMES[: rules.players]))
    driver.app.store.games.save(replace(game, players=players))
    driver.app.to_menu()
    driver.frame()
    assert words in driver.text
