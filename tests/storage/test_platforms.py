"""What Windows and macOS do differently, staged."""

import os
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest

from schmear.storage.files import atomic, folders, lock


@pytest.mark.parametrize("disk_can", [True, False])
def test_a_mac_is_asked_to_write_through_to_the_disk(tmp_path, monkeypatch, disk_can):
    asked = []

    def fcntl(descriptor, command):
        asked.append(command)
        if not disk_can:
            raise OSError("not supported")

    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
    monkeypatch.setattr(os, "fsync", lambda descriptor: asked.append("plain"))
    atomic.write_atomically(tmp_path / "file", b"whole")
    assert set(asked) == ({"full"} if disk_can else {"full", "plain"})
    assert (tmp_path / "file").read_bytes() == b"whole"


def test_on_windows_a_read_waits_out_a_virus_scanner(tmp_path, monkeypatch):
    (tmp_path / "file").write_bytes(b"whole")
    refusals, really_open = [PermissionError] * 2, Path.open

    def held(path, mode):
        if refusals:
            raise refusals.pop()
        return really_open(path, mode)

    monkeypatch.setattr(atomic, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(Path, "open", held)
    assert atomic.read_if_there(tmp_path / "file") == b"whole"


def test_a_folder_has_one_holder_at_a_time(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE", 0.02)
    with lock.locked(tmp_path), pytest.raises(TimeoutError, match="another copy"), lock.locked(tmp_path):
        pass
    with lock.locked(tmp_path):
        pass


def test_a_folder_whose_lock_file_is_refused_is_still_guarded(tmp_path, monkeypatch):
    monkeypatch.setattr(lock, "_PATIENCE", 0.02)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    (tmp_path / "synced" / ".lock").mkdir(parents=True)
    with lock.locked(tmp_path / "synced"), pytest.raises(TimeoutError), lock.locked(tmp_path / "synced"):
        pass


def test_a_folder_is_shown_where_its_files_really_are(tmp_path, monkeypatch):
    moved = tmp_path / "LocalCache"
    monkeypatch.setattr(Path, "resolve", lambda path: moved / path.name if path.is_file() else path)
    assert folders.as_others_see(tmp_path / "data") == moved and not [*(tmp_path / "data").iterdir()]
