import os

import pytest

from schmear.storage.store import Store
from schmear.tournament.cup import director


@pytest.fixture
def open_store(tmp_path, monkeypatch):
    """Each call writes out the last store and opens the same home, as the next run would."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    monkeypatch.setattr(director, "REST", 0)
    stores = []

    def opened():
        if stores:
            stores[-1].close()
        stores.append(Store(tmp_path))
        return stores[-1]

    yield opened
    for store in stores:
        store.close()
