import json

import pytest

from schmear.scores.scorekeeper.keeping import kept_sheet
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import KEPT_GAME
from tests.storage.test_formats import FIXTURES, install, versions


@pytest.mark.parametrize("fixture", versions(KEPT_GAME, "kept-game-{}.json"))
def test_a_kept_game_of_every_version(store, fixture):
    install(fixture, store.data_folder / "kept-games" / "old.json")
    game = KeptGames(store).load("old")
    assert (game.title, game.names[3], game.rules.target) == ("Sunday", "Zoë", 21)
    assert [(line.dealer, line.standing.scores) for line in kept_sheet(game).deals] == [
        (2, (0, 0)), (3, (2, -3)), (0, (5, -2))
    ]  # fmt: skip


def test_version_two_keeps_totals_adjustments_and_changes_of_dealer(store):
    install(FIXTURES / "kept-game-2.json", store.data_folder / "kept-games" / "old.json")
    sheet = kept_sheet(KeptGames(store).load("old"))
    assert (sheet.standing.scores, sheet.next_dealer, sheet.rules_name) == ((5, -4), 3, "Cabin")


def test_a_kept_game_comes_back_as_it_was_saved(open_store):
    store = open_store()
    install(FIXTURES / "kept-game-1.json", store.data_folder / "kept-games" / "old.json")
    games = KeptGames(store)
    game = games.save(games.load("old"))
    store.close()
    assert KeptGames(open_store()).load("old") == game


HAND = {"bidder": 0, "bid": 2, "trump": None, "awards": {}, "swept": False}
BAD_ENTRIES = [{"kind": "dealer", "seat": 4}, {"kind": "adjustment", "team": 2, "change": 1, "reason": "x"}]
BAD_HANDS = [
    {"bidder": 4},
    {"bid": 9},
    {"bid": True},
    {"trump": "X"},
    {"points": [1]},
    {"points": [-1, 2]},
    {"partner": 4},
    {"awards": {"three": 0}},
    {"awards": {"low": 2}},
]


@pytest.mark.parametrize(
    "damage",
    [{"dealer": "0"}, {"updated": 1e99}, {"title": 5}, {"hands": {}}, {"hands": [7]}, {"names": ["Ann"]}]
    + [{"version": 2, "entries": [entry]} for entry in BAD_ENTRIES]
    + [{"hands": [HAND | change]} for change in BAD_HANDS],
)
def test_a_damaged_kept_game_is_set_aside_and_the_person_told(store, damage):
    document = json.loads((FIXTURES / "kept-game-1.json").read_bytes()) | damage
    folder = store.data_folder / "kept-games"
    folder.mkdir(parents=True)
    (folder / "bad.json").write_text(json.dumps(document))
    assert KeptGames(store).listing().games == []
    assert "A kept game was damaged" in store.take_notices()[0]
    assert len(list((folder / "damaged").iterdir())) == 1
