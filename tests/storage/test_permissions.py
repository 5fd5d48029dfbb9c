"""Files and folders that the system refuses. The refusals are staged, for an administrator meets none."""

import errno
import os
from pathlib import Path

from tests.storage.samples import at, saved, unfinished_game


def refuse(*_):
    raise PermissionError(errno.EACCES, "Permission denied")


def test_a_folder_that_cannot_be_read_is_not_passed_off_as_empty(open_store, monkeypatch):
    first = open_store()
    assert (first.games.summaries(), first.take_notices()) == ([], [])
    saved(first, unfinished_game())
    store = open_store()
    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refuse)
        assert store.games.summaries() == []
    [notice] = store.take_notices()
    assert "folder of saved games cannot be read, because permission was refused" in notice
    assert len(store.games.summaries()) == 1


def test_a_read_only_lock_file_does_not_stop_saving(store, monkeypatch):
    game, really_open = saved(store, at(unfinished_game(), 3)), os.open

    def guarded(path, flags, *rest, **more):
        return (
            refuse()
            if str(path).endswith(".lock") and flags & os.O_RDWR
            else really_open(path, flags, *rest, **more)
        )

    with monkeypatch.context() as patch:
        patch.setattr(os, "open", guarded)
        store.games.save(at(game, 2))
        assert store.flush()


def test_a_damaged_file_is_not_said_to_be_set_aside_until_it_is(open_store, monkeypatch):
    first, game = open_store(), unfinished_game()
    for actions in (3, 4):
        saved(first, at(game, actions))
    first.games.documents.path_of(game.id).write_bytes(b"{")
    monkeypatch.setattr(Path, "write_bytes", refuse)
    store = open_store()
    assert store.games.load(game.id).record == at(game, 3).record
    assert "left where it is." in store.take_notices()[0]
    store.games.save(game)
    assert not store.flush()
    assert store.trouble.startswith("Your game cannot be saved")
