"""A file of every version of every format, as it was written then. The fixtures must never be edited."""

import os
import shutil
from pathlib import Path

import pytest

from schmear.core.rules import Rules
from schmear.play.lineup import lineup
from schmear.players.cast import level_of
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.scores.statistics.figures import figures_of
from schmear.scores.statistics.history import history_of
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.preference_file import PREFERENCES
from schmear.storage.typed.record_reader import RECORD, read_record
from schmear.storage.typed.rule_file import RULE_SET, RuleSet, read_rules
from schmear.tournament import collection
from schmear.tournament.round_progress import played

FIXTURES = Path(__file__).parent / "fixtures"
OURS = RuleSet("Zoë's", Rules(jick="trump", target=21), "five-point")


def versions(stored_format, name):
    return [FIXTURES / name.format(version) for version in range(1, stored_format.version + 1)]


def install(fixture, target):
    target.parent.mkdir(parents=True)
    shutil.copy(fixture, target)


@pytest.mark.parametrize("fixture", versions(RECORD, "saved-game-{}.json"))
def test_saved_game(store, fixture):
    install(fixture, store.data_folder / "games" / "old.json")
    game = store.games.latest_unfinished()
    assert (game.title, game.seed, game.players[2], game.record.rules) == (
        "Sunday",
        "abc",
        "strong",
        OURS.rules,
    )
    assert store.games.summaries()[0].scores == game.record.hands[0].first_scored.change
    # Else the checksum has changed, and every old hand would lose the score that it was given.
    assert read_record(fixture.read_bytes()).record.hands[0].first_scored


@pytest.mark.parametrize("fixture", versions(PREFERENCES, "preferences-{}.json"))
def test_preferences(open_store, tmp_path, fixture):
    install(fixture, tmp_path / "old" / "preferences.json")
    store = open_store(tmp_path / "old")
    assert (store.preferences.felt, store.preferences.rules) == ("wine", OURS.rules)
    assert not store.take_notices()


@pytest.mark.parametrize("fixture", versions(RULE_SET, "rule-set-{}.json"))
def test_rule_set(store, fixture):
    install(fixture, store.data_folder / "rule-sets" / "old.json")
    assert store.rule_sets.list() == (OURS,)
    assert read_rules(fixture.read_bytes()) == read_rules(fixture.with_suffix(".txt").read_bytes()) == OURS


def test_a_saved_game_with_a_player_for_each_seat(store):
    install(FIXTURES / "saved-game-1-five-seats.json", store.data_folder / "games" / "old.json")
    game = store.games.latest_unfinished()
    assert (game.players, game.helped) == (("person", "moose", "person", "novice", "fox"), (2,))
    assert (game.record.rules_name, game.state.standing.scores) == ("Up north", (0, 0, 0, 10, 10))


def test_a_folder_takes_an_old_document_through_each_step(open_store):
    def kind(*steps):
        return DocumentKind(
            Format("tally", "tally", steps), "tally", lambda doc, key: doc["n"], lambda n: {"n": n}
        )

    def double(document):
        return document | {"n": document["n"] * 2}

    def add_one(document):
        return document | {"n": document["n"] + 1}

    for key, steps in (("first", ()), ("second", (double,))):
        store = open_store()
        store.documents("tallies", kind(*steps)).put(key, 10)
        store.flush()
    documents = open_store().documents("tallies", kind(double, add_one))
    assert {key: documents.get(key) for key in documents.all_keys()} == {"first": 21, "second": 11}
    with pytest.raises(ValueError, match="not a key"):
        documents.put("../out", 1)


def test_a_whole_home_of_the_first_release_opens_unchanged(open_store, tmp_path):
    home = shutil.copytree(FIXTURES / "home-1.0.0", tmp_path / "old")
    before = {path: path.read_bytes() for path in home.rglob("*.json")}
    store = open_store(home)
    assert (store.games.to_continue().title, store.games.to_continue().scores) == ("Sunday", (4, 0))
    listed = {game.id: (game.scores, game.winners, game.deals) for game in store.games.summaries()}
    assert listed == {
        "unfinished": ((4, 0), (), 2),
        "finished": ((11, 8), (0,), 5),
        "cup-1": ((6, 3), (0,), 2),
        "cup-2": ((0, 0), (), 0),
    }
    assert store.games.load("finished").players == ("person", "novice", "regular", "novice")
    history = history_of(store.games.summaries())
    figures = figures_of(history.games)
    assert (figures.won, figures.margin, figures.hands, history.unfinished) == ((2, 2), 3, 6, 2)
    assert [(game.title, game.scores) for game in KeptGames(store).listing().games] == [
        ("Kitchen table", (5, -3))
    ]
    cup = collection.load(store, "cup")
    assert (cup.title, len(played(cup)), len(cup.cup.moves)) == ("Lakeside Cup", 2, 1)
    [rule_set] = store.rule_sets.list()
    assert (rule_set.name, rule_set.rules, "Zoë") == (
        "Up north",
        store.preferences.rules,
        store.preferences.name,
    )
    seated = [(level_of(player), name) for player, name in lineup(store.preferences, Rules())]
    assert seated == [("person", "Zoë"), ("novice", "Bjørn"), ("strong", "Carl"), ("novice", "Dora")]
    assert [game.team_name(1) for game in store.games.summaries() if game.id == "cup-1"] == ["Blue Jays"]
    assert store.close() and not store.take_notices()
    assert {path: path.read_bytes() for path in home.rglob("*.json")} == before


def test_a_whole_home_of_the_second_release_opens_and_continues(open_store, tmp_path, monkeypatch):
    store = open_store(shutil.copytree(FIXTURES / "home-1.1.0", tmp_path / "old"))
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", None)  # among thousands of games, a search would take too long
        game = store.games.latest_unfinished()
    assert (game.title, game.people, game.helped) == ("Sunday", (0, 2), (2,))
    assert [(one.id, one.finished) for one in store.games.summaries()] == [
        ("finished", True),
        ("waiting", False),
    ]
    preferences = store.preferences
    assert lineup(preferences, preferences.rules) == (("person", "Zoë"), ("person", "Al"), ("fox", "Foxy"))
    assert level_of(lineup(preferences, Rules())[2].player) == "novice"
    store.set_preferences(felt="wine")
    assert store.flush() and not store.take_notices()
    again = open_store(store.data_folder)
    assert again.preferences == store.preferences and again.games.to_continue().id == "waiting"
    assert '"names"' not in (store.data_folder / "preferences.json").read_text(encoding="utf-8")


def test_a_saved_game_that_was_conceded(store):
    install(FIXTURES / "saved-game-1-details-2.json", store.data_folder / "games" / "old.json")
    [game] = store.games.summaries()
    assert (game.conceded, game.winners, game.team_name(1)) == ((0,), (1,), "Owls")
