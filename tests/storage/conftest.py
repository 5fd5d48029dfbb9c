import os

import pytest

from schmear.storage.files import atomic
from schmear.storage.store import Store


@pytest.fixture
def open_store(tmp_path, monkeypatch):
    """Opens the same home each time it is called, as another run or another copy of the game would."""
    # Waiting for the disk proves nothing here, and takes most of the time.
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(atomic, "_PAUSES", (0, 0, 0))
    stores = []

    def opened(home=tmp_path / "Мой дом 家"):
        stores.append(Store(home))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()


@pytest.fixture
def store(open_store):
    return open_store()
