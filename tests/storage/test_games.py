import json
import os
import random
import shutil
from dataclasses import replace

import pytest

from schmear.core.errors import BadRecord, SchmearError
from schmear.core.presets import PRESETS
from schmear.storage import index, index_file
from schmear.storage.errors import StorageError
from schmear.storage.files.folders import find_folders
from schmear.storage.files.stored_file import StoredFile
from schmear.storage.saved_game import PERSON, SavedGame, game_in
from schmear.storage.sharing import game_text
from schmear.storage.typed.record_reader import read_record
from tests.helpers import random_game
from tests.storage.samples import (
    THROWN_IN,
    WHOLE_HAND,
    at,
    finished_game,
    saved,
    scored,
    text,
    unfinished_game,
)


def adopt(store, content):
    return store.games.save(game_in(content))


def ids(store):
    return [game.id for game in store.games.summaries()]


def test_a_game_comes_back_exactly_and_is_one_record_file(open_store):
    game = unfinished_game(title="../Sunday: <b>", helped=(0,), tournament="cup")
    game = saved(open_store(), game)
    store = open_store()
    assert store.games.load(game.id) == store.games.latest_unfinished() == game
    [file] = store.data_folder.rglob("*.json")
    assert "Sunday" not in str(file)
    assert read_record(file.read_bytes()).record == game.record


def test_each_new_game_has_its_own_id_and_seeds():
    one, other = unfinished_game(), unfinished_game()
    assert one.id != other.id and one.seed != other.seed and one.players_seed != other.players_seed


def test_continue_is_the_unfinished_game_played_last(open_store):
    store = open_store()
    assert store.games.latest_unfinished() is None
    first, second, ending = unfinished_game(1), unfinished_game(2), finished_game()
    for game in (first, second, at(first, 3), at(ending, 5), ending):
        saved(store, game)
    store = open_store()
    store.games.rename(second.id, "Renamed, not played")
    store.flush()
    assert store.games.latest_unfinished().id == first.id
    store.games.delete(first.id)
    assert store.games.latest_unfinished().id == second.id


def test_continue_reads_no_game_however_many_there_are(open_store, monkeypatch):
    store = open_store()
    for game in (unfinished_game(), unfinished_game(), finished_game(), finished_game()):
        saved(store, game)
    store, read, content = open_store(), [], StoredFile.content
    monkeypatch.setattr(StoredFile, "content", lambda file: read.append(file.path) or content(file))
    monkeypatch.setattr(os, "scandir", None)
    assert store.games.to_continue()
    assert not read


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"schmear-index 5 3\n{}\n{", b"schmear-index 5 -9\n"])
def test_lost_indexes_are_made_anew(open_store, damage):
    store = open_store()
    game = saved(store, unfinished_game())
    listed = store.games.summaries()
    store.close()
    for file in store.data_folder.rglob("*.index"):
        file.write_bytes(damage)
    store = open_store()
    assert store.games.latest_unfinished() == game
    assert store.games.summaries() == listed


def test_summaries_tell_of_each_game_newest_first(open_store):
    store = open_store()
    done, going = saved(store, finished_game()), saved(store, unfinished_game(title="Sunday"))
    newer, older = open_store().games.summaries()
    assert (newer.id, newer.title, newer.finished, newer.deals) == (going.id, "Sunday", False, 2)
    assert (older.id, older.finished, older.rules) == (done.id, True, "Four-point, house rules")
    assert (older.scores, older.names) == (done.record.hands[-1].first_scored.change, done.record.names)


def test_the_index_spares_reading_all_but_changed_files(open_store, monkeypatch):
    store = open_store()
    games = [saved(store, unfinished_game(seed)) for seed in range(3)]
    store.games.summaries()
    store.flush()
    path = store.games.documents.path_of(games[2].id)
    path.write_bytes(path.read_bytes().replace(b'"title": ""', b'"title": "Changed"'))
    store, read, content = open_store(), [], StoredFile.content
    monkeypatch.setattr(StoredFile, "content", lambda file: read.append(file.path.stem) or content(file))
    assert [game.title for game in store.games.summaries()] == ["Changed", "", ""]
    assert read == [games[2].id]


def test_files_that_were_copied_in_are_listed_a_few_at_a_time(store):
    path = store.games.documents.path_of(saved(store, unfinished_game()).id)
    shutil.copy(path, path.with_name("a copy.json"))
    path.with_name("mailed.json").write_text(text())
    counts = [store.games.listing(seconds=-1) for _ in range(2)]
    assert [(len(games), waiting) for games, waiting in counts] == [(2, 1), (3, 0)]
    assert store.games.load("a copy").id == "a copy"
    assert store.games.load("mailed").practice


def test_an_adopted_record_is_a_game_of_its_own(store):
    original = saved(store, unfinished_game(title="Sunday"))
    game = adopt(store, store.games.documents.path_of(original.id).read_bytes())
    assert (game.record, game.title, game.practice) == (original.record, "Sunday", True)
    assert game.seed != original.seed
    assert ids(store) == [game.id, original.id]
    assert adopt(store, text({"actions": WHOLE_HAND})).record.hands[0].first_scored
    with pytest.raises(BadRecord):
        adopt(store, "{}")
    assert len(ids(store)) == 3


def test_a_game_played_on_past_the_limit_for_a_record_still_opens(open_store):
    store = open_store()
    game = adopt(store, text(hands=[THROWN_IN] * 2000))
    game = saved(store, replace(game, record=game.record.with_deal(game.record.hands[0].deal)))
    assert open_store().games.latest_unfinished() == game


def test_an_export_gives_away_no_seed(store):
    game = saved(store, unfinished_game(title="Sunday"))
    exported = game_text(game)
    assert game.seed not in exported and str(game.players_seed) not in exported
    assert (read_record(exported).record, json.loads(exported)["title"]) == (game.record, "Sunday")


@pytest.mark.parametrize("name", ["../../up", "C:\\CON", "NUL", "", "a\x00b/." * 99, "家" * 200])
def test_an_exported_file_stays_in_its_folder_and_replaces_nothing(store, name):
    one, other = store.export(name, ".txt", "one"), store.export(name, ".txt", "other")
    assert one.parent == other.parent == store.data_folder / "exports"
    assert one.name.startswith("Schmear")
    assert (one.read_text(), other.read_text()) == ("one", "other")


def test_renaming_keeps_the_date(open_store):
    game = saved(open_store(), unfinished_game())
    store = open_store()
    store.games.rename(game.id, " Sunday\n")
    store.flush()
    assert open_store().games.load(game.id) == replace(game, title="Sunday")


def test_a_deleted_game_can_be_put_back(store):
    game = saved(store, unfinished_game())
    store.games.delete(game.id)
    assert ids(store) == [] and store.games.latest_unfinished() is None
    with pytest.raises(StorageError):
        store.games.load(game.id)
    store.games.undo_delete(game.id)
    assert ids(store) == [game.id] and store.games.latest_unfinished() == game


def test_the_bin_is_emptied_after_a_month(store):
    old, recent, last = (saved(store, unfinished_game()) for _ in range(3))
    store.games.delete(old.id)
    os.utime(next(store.data_folder.rglob("*.deleted")), (0, 0))
    os.utime(store.games.documents.path_of(recent.id), (0, 0))
    store.games.delete(recent.id)
    store.games.delete(last.id)
    assert {path.stem for path in store.data_folder.rglob("*.deleted")} == {recent.id, last.id}


def test_schmear_home_overrides_the_platform_folders(monkeypatch, tmp_path):
    monkeypatch.setenv("SCHMEAR_HOME", str(tmp_path))
    folders = find_folders()
    assert all(path.is_relative_to(tmp_path) for path in (folders.data, folders.config, folders.logs))
    monkeypatch.setenv("SCHMEAR_HOME", "")
    assert "Schmear" in find_folders().data.parts


@pytest.mark.parametrize("preset", PRESETS)
def test_any_table_is_saved_with_whoever_sits_at_it(open_store, preset):
    rules = PRESETS[preset].rules
    record = scored(random_game(random.Random(0), rules.changed(target=200), deals=2)).cut(1, 1)
    players = ("moose", PERSON, "novice", PERSON, "bear", "strong")[: rules.players]
    game = saved(open_store(), SavedGame.new(record, players=players, helped=(1,)))
    games = open_store().games
    assert games.load(game.id) == game and games.load(game.id).state == game.state
    assert games.to_continue() == games.summaries()[0]
    assert game_in(game_text(game)).people == (0,)


def test_continue_sees_past_a_change_that_the_index_missed(open_store):
    store = open_store()
    waiting, ending = saved(store, unfinished_game()), finished_game()
    saved(store, at(ending, 5))
    file = store.data_folder / "games" / "summaries.index"
    before = file.read_bytes()
    saved(store, ending)
    file.write_bytes(before)
    assert open_store().games.to_continue().id == waiting.id


def test_a_conceded_game_is_a_loss_even_in_the_lead(open_store):
    game = unfinished_game()
    leader = max((0, 1), key=game.standing.scores.__getitem__)
    game = saved(open_store(), replace(game, conceded=(leader,)))
    games = open_store().games
    [listed] = games.summaries()
    assert (listed.winners, listed.conceded, len(listed.tallies)) == ((1 - leader,), (leader,), 1)
    assert games.to_continue() is None and games.load(game.id) == game and not game.hand_in_play


def test_a_hand_in_play_leaves_a_game_only_as_help(store):
    game = saved(store, unfinished_game())
    shared = store.games.shareable(game)
    assert shared.finished.record.hands == game.record.hands[:1] and not store.games.load(game.id).helped
    assert shared.reveal().record == game.record and store.games.load(game.id).helped == (0,)
    assert game.seed not in (shared.finished.seed, shared.reveal().seed)


@pytest.mark.parametrize("kind", [{"players": (PERSON, "fox", PERSON, "owl")}, {"tournament": "cup"}])
def test_a_hand_in_play_never_leaves_a_shared_table_or_a_cup(store, kind):
    with pytest.raises(SchmearError, match="until it is over"):
        store.games.shareable(unfinished_game(**kind)).reveal()
    assert store.games.shareable(finished_game(**kind)).reveal().record.hands


def test_a_pair_is_called_by_its_own_names(store):
    game = unfinished_game()
    saved(store, replace(game, record=replace(game.record, names=("Al", "West Owl", "Bo", "East Owl"))))
    assert store.games.summaries()[0].team_name(1) == "West Owl and East Owl"


def test_a_large_index_is_read_a_line_at_a_time_and_no_game_again(open_store, monkeypatch):
    for module in (index, index_file):
        monkeypatch.setattr(module, "ENTRIES_A_LINE", 2)
    store = open_store()
    for seed in range(5):
        saved(store, finished_game(seed))
    listed = store.games.summaries()
    store.flush()
    monkeypatch.setattr(StoredFile, "content", None)
    games = open_store().games
    steps = [games.listing(seconds=-1) for _ in range(3)]
    assert [len(step.games) for step in steps] == [2, 4, 5] and steps[-1] == (listed, 0)
