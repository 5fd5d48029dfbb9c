"""Whatever happens to the program, the disk or the file, nothing is destroyed."""

import errno
import json
import logging
import os
import random
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

import pytest

from schmear.core.errors import SchmearError
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage import log
from schmear.storage.errors import StorageError
from schmear.storage.files import writer
from schmear.storage.files.formats import Format
from schmear.storage.files.stored_file import DocumentKind
from schmear.tournament.file_format import documents_in
from tests.storage.samples import at, finished_game, saved, unfinished_game


class Disk:
    """Calls `before_step` ahead of each thing that a write does to the disk."""

    def __init__(self, monkeypatch):
        self.before_step = lambda name: None
        for owner, name in ((os, "fsync"), (os, "open"), (Path, "replace"), (Path, "mkdir")):
            monkeypatch.setattr(owner, name, self._watched(name, getattr(owner, name)))
        path_open = Path.open

        def opened(path, mode="r", *args, **kwargs):
            if mode != "wb":
                return path_open(path, mode, *args, **kwargs)
            self.before_step("create")
            file = path_open(path, mode)
            return _HalfWriter(file, self)

        monkeypatch.setattr(Path, "open", opened)

    def _watched(self, name, function):
        def watched(*args, **kwargs):
            if threading.current_thread() is not threading.main_thread():
                self.before_step(name)
            return function(*args, **kwargs)

        return watched

    def fail(self, code, when=lambda name: True):
        def step(name):
            if when(name):
                raise OSError(code, os.strerror(code))

        self.before_step = step

    def mend(self):
        self.before_step = lambda name: None


class _HalfWriter:
    def __init__(self, file, disk):
        self._file, self._disk = file, disk
        self.flush, self.fileno = file.flush, file.fileno

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self._file.close()

    def write(self, content):
        self._file.write(content[: len(content) // 2])
        self._file.flush()
        self._disk.before_step("write")
        self._file.write(content[len(content) // 2 :])


@pytest.fixture
def disk(open_store, monkeypatch):
    return Disk(monkeypatch)


def set_aside(store):
    return sorted(path.read_bytes() for path in store.data_folder.rglob("*.damaged"))


def two_versions(store):
    game = unfinished_game()
    return saved(store, at(game, 8)), saved(store, game), store.games.documents.path_of(game.id)


def test_stopping_dead_at_any_step_of_a_write_leaves_the_old_game_or_the_new(open_store, disk, tmp_path):
    store = open_store()
    old = saved(store, at(game := unfinished_game(), 8))
    stops = []
    disk.before_step = lambda name: stops.append(
        (name, snapshot(store.data_folder, tmp_path / f"{len(stops)}"))
    )
    new = saved(store, game)
    disk.mend()
    found = [open_store(home) for _, home in stops]
    assert {store.games.latest_unfinished() for store in found} == {old, new}
    assert all(len(store.games.summaries()) == 1 and not store.take_notices() for store in found)
    steps = [name for name, _ in stops if name in ("write", "fsync", "replace")]
    assert "write fsync replace" in " ".join(steps[-4:])  # then the folder's fsync, except on Windows


def snapshot(folder, target):
    return shutil.copytree(folder, target, ignore=shutil.ignore_patterns(".lock"))


@pytest.mark.parametrize("lasting", [False, True])
def test_a_failure_at_any_step_loses_nothing_and_saving_resumes(open_store, disk, tmp_path, lasting):
    game, warned = unfinished_game(), 0
    for failing in count():
        store = open_store(tmp_path / f"{failing}")
        old = saved(store, at(game, 8))
        saved(store, finished_game())
        steps = count()
        disk.fail(
            errno.ENOSPC,
            lambda name, steps=steps, n=failing: (at := next(steps)) == n or (lasting and at > n),
        )
        new = store.games.save(game)
        written = store.flush()
        disk.mend()
        assert open_store(store.data_folder).games.load(game.id) in ([new] if written else [old, new])
        assert store.games.load(game.id) == new
        if not written:
            warned += 1
            assert "the disk is full" in store.trouble and not store.saving
        assert store.flush() and store.trouble is None
        assert open_store(store.data_folder).games.latest_unfinished() == new
        assert not store.take_notices() and not list(store.data_folder.rglob("*.tmp"))
        if next(steps) <= failing:
            break
    assert failing > 10 and (warned > 10 or not lasting)


def test_saving_resumes_by_itself(open_store, disk, monkeypatch):
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.01)
    store = open_store()
    disk.fail(errno.EROFS)
    game = store.games.save(unfinished_game())
    assert not store.flush() and "read-only" in store.trouble
    disk.mend()
    deadline = time.monotonic() + 20
    while store.trouble and time.monotonic() < deadline:
        time.sleep(0.005)
    assert open_store().games.load(game.id) == game


def test_an_unusual_failure_is_told_in_the_systems_words(open_store, disk):
    store = open_store()
    disk.fail(errno.EIO)
    store.games.save(unfinished_game())
    assert not store.flush() and f'because the system reports "{os.strerror(errno.EIO)}".' in store.trouble


def test_a_replace_that_a_virus_scanner_blocks_is_tried_again(open_store, disk):
    store, refusals = open_store(), count()
    disk.fail(errno.EACCES, lambda name: name == "replace" and next(refusals) % 3 < 2)
    store.games.save(unfinished_game())
    deadline = time.monotonic() + 20
    while store.saving and time.monotonic() < deadline:
        time.sleep(0.001)
    assert store.trouble is None and open_store().games.latest_unfinished()


def test_saving_never_waits_for_the_disk_and_writes_only_the_latest(open_store, disk):
    store, game, gate, steps = open_store(), unfinished_game(), threading.Event(), []
    disk.before_step = lambda name: (gate.wait(20), steps.append(name))
    versions = [store.games.save(at(game, actions)) for actions in range(10)]
    assert store.saving and store.games.latest_unfinished() == versions[-1]
    gate.set()
    assert store.flush() and not store.saving
    assert steps.count("write") <= 4
    assert open_store().games.load(game.id) == versions[-1]


def test_writes_that_are_held_are_not_lost(open_store):
    store = open_store()
    store.hold_writes()
    game = store.games.save(unfinished_game())
    assert store.saving and not store.data_folder.exists()
    assert store.close() and open_store().games.load(game.id) == game


def test_with_no_folder_at_all_everything_works_in_memory(open_store, tmp_path):
    (tmp_path / "file").write_text("in the way")
    store = open_store(tmp_path / "file" / "home")
    game = store.games.save(unfinished_game())
    store.set_preferences(felt="wine")
    store.rule_sets.save("Ours", game.record.rules)
    assert not store.flush() and "cannot be saved" in store.trouble
    store.games.delete(game.id)
    assert store.games.summaries() == []
    store.games.undo_delete(game.id)
    assert store.games.latest_unfinished() == game and len(store.games.summaries()) == 1
    assert store.preferences.felt == "wine" and store.rule_sets.get("ours")
    with pytest.raises(StorageError, match="cannot be written"):
        store.export("game", ".json", "{}")
    (tmp_path / "file").unlink()
    assert store.flush() and open_store(store.data_folder).games.load(game.id) == game


DAMAGE = {
    "emptied": lambda sound: b"",
    "cut short": lambda sound: sound[:-40],
    "zeroed": lambda sound: bytes(len(sound)),
    "an illegal action": lambda sound: sound.replace(b'"play ', b'"trump ', 1),
    "no seed": lambda sound: sound.replace(b'"seed"', b'"seeb"'),
    "no such level": lambda sound: sound.replace(b'"expert"', b"[]"),
    "no such time": lambda sound: sound.replace(b'"updated": ', b'"updated": -'),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_game_falls_back_and_is_set_aside(open_store, damage):
    older, _, path = two_versions(open_store())
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    store = open_store()
    assert store.games.latest_unfinished() == older
    assert "previous version" in store.take_notices()[0]
    assert set_aside(store) == [damaged]
    again = open_store()
    assert again.games.load(older.id) == older and not again.take_notices()


@pytest.mark.parametrize("bug", [TypeError, AttributeError, KeyError])
def test_a_fault_of_ours_sets_no_healthy_file_aside(open_store, monkeypatch, bug):
    def faulty(record):
        raise bug

    game, store = saved(open_store(), unfinished_game()), open_store()
    with monkeypatch.context() as patch:
        patch.setattr("schmear.storage.typed.record_reader.replay", faulty)
        assert store.games.documents.get(game.id) is None
    assert "fault in Schmear" in store.take_notices()[0] and set_aside(store) == []
    assert open_store().games.load(game.id) == game


def test_any_value_of_the_wrong_kind_in_any_stored_file_is_only_damage(open_store, tmp_path):
    home = shutil.copytree(Path(__file__).parent / "fixtures" / "home-1.0.0", tmp_path / "old")
    store, rng = open_store(home), random.Random(0)
    for documents in (
        store.games.documents,
        KeptGames(store).documents,
        documents_in(store),
        store.rule_sets._documents,
    ):
        path = documents.path_of(documents.all_keys()[0])
        for _ in range(150):
            holder = document = json.loads(path.read_bytes())
            while True:
                key = rng.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
                if not (holder[key] and isinstance(holder[key], dict | list) and rng.random() < 0.85):
                    break
                holder = holder[key]
            holder[key] = rng.choice([None, True, -1, 99, 1.5, "", "x", [], [1], {}, {"a": []}])
            with suppress(SchmearError):
                documents.kind.from_json(documents.kind.format.current(document), "key")


def test_when_both_versions_are_damaged_both_are_set_aside(open_store):
    other = saved(open_store(), unfinished_game())
    _, _, path = two_versions(open_store())
    path.write_bytes(b"one")
    (path.parent / "previous" / path.name).write_bytes(b"two")
    store = open_store()
    assert store.games.latest_unfinished() == other
    assert "cannot be used" in store.take_notices()[0]
    assert set_aside(store) == [b"one", b"two"]


def test_damage_during_play_does_not_become_the_previous_version(store):
    older, newer, path = two_versions(store)
    path.write_bytes(b"junk")
    saved(store, newer)
    assert set_aside(store) == [b"junk"]
    path.write_bytes(b"more junk")
    assert store.games.load(newer.id) == older


def test_a_game_from_a_newer_version_is_left_untouched(open_store):
    playing = open_store()
    _, game, path = two_versions(playing)
    path.write_text(future := json.dumps(json.loads(path.read_text()) | {"version": 2, "hands": "new"}))
    store = open_store()
    assert store.games.latest_unfinished() is None and store.games.summaries() == []
    [notice] = store.take_notices()
    assert "newer version" in notice
    saved(playing, game)
    assert path.read_text() == future and not set_aside(store)
    assert open_store().games.latest_unfinished().record == game.record


def test_two_copies_playing_one_game_each_keep_their_own(open_store):
    one, other = open_store(), open_store()
    game = unfinished_game()
    saved(one, at(game, 1))
    other.games.load(game.id)
    for ours, theirs in ((2, 5), (3, 6), (4, 7)):
        saved(one, at(game, ours))
        saved(other, at(game, theirs))

    def positions(store):
        return [len(store.games.load(row.id).record.hands[-1].actions) for row in store.games.summaries()]

    assert positions(open_store()) == positions(other) == [7, 4]
    assert other.games.load(game.id).record == other.games.latest_unfinished().record == at(game, 7).record
    assert not one.take_notices() and "Both versions" in other.take_notices()[0]


def test_two_windows_follow_each_other_and_merge_what_they_change_at_once(open_store):
    def merge(base, ours, theirs):
        return (ours | theirs) - ((base or ours) - ours) - ((base or theirs) - theirs)

    def as_set(document, key):
        return frozenset(document["all"])

    kind = DocumentKind(Format("set", "set"), "set", as_set, lambda value: {"all": sorted(value)}, merge)
    stores = open_store(), open_store()
    one, other = (store.documents("sets", kind) for store in stores)
    for documents, value in ((one, {1}), (other, {2}), (other, {3}), (one, {1, 4})):
        documents.put("ours", frozenset(value))
        assert all(store.flush() for store in stores)
    assert one.newer("ours") == other.newer("ours") == {1, 3, 4}
    assert one.newer("ours") is other.newer("ours") is None
    assert one.all_keys() == ["ours"] and not any(store.take_notices() for store in stores)


_RIVAL = """
import sys
from dataclasses import replace
from pathlib import Path
from schmear.storage.store import Store
home, game_id, name, preference = sys.argv[1:]
store = Store(Path(home))
game = store.games.load(game_id)
print(flush=True), input()
for number in range(101, 116):
    store.games.save(replace(game, title=f"{name} {number}"))
    store.set_preferences(**{preference: number - 100 * (preference == "volume")})
    assert store.flush()
"""


def test_two_processes_writing_at_once_lose_nothing(open_store):
    store = open_store()
    game = saved(store, unfinished_game())
    command = [sys.executable, "-c", _RIVAL, str(store.data_folder), game.id]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": Path(__file__).parents[2]}
    rivals = [subprocess.Popen([*command, *more], **pipes) for more in (["A", "volume"], ["B", "text_size"])]
    for rival in rivals:
        rival.stdout.readline()
    for rival in rivals:
        os.write(rival.stdin.fileno(), b"\n")
    for rival in rivals:
        rival.communicate()
        assert rival.returncode == 0
    store = open_store()
    assert sorted(game.title for game in store.games.summaries()) in (
        ["A 115", "B 115 (second window)"],
        ["A 115 (second window)", "B 115"],
    )
    assert (store.preferences.volume, store.preferences.text_size) == (15, 115)
    assert not store.take_notices()


def test_the_log_stays_small(store, monkeypatch):
    logger = logging.getLogger("schmear")
    monkeypatch.setattr(logger, "handlers", [])
    monkeypatch.setattr(logger, "level", logger.level)
    monkeypatch.setattr(logger, "propagate", False)  # pytest-xdist dies of a captured lone surrogate
    path = log.start(store)
    for number in range(40):
        logging.getLogger("schmear.ui").error("%s \ud800 entry %s", "x" * 100_000, number)
    assert path.read_text().endswith("entry 39\n")
    assert sum(file.stat().st_size for file in path.parent.iterdir()) <= 2 * log.MAX_BYTES
