import os
from contextlib import ExitStack

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

from screens.staging import fresh_app

from schmear.ui.shell import desktop


@pytest.fixture
def launch(tmp_path):
    """Opens the game. Called again, it quits and opens the game afresh on the same files."""
    with ExitStack() as running:

        def start(size=(800, 600), **preferences):
            running.close()
            return running.enter_context(fresh_app(tmp_path / "home", size, **preferences))

        yield start


@pytest.fixture
def driver(launch):
    return launch(speed="instant", partner="regular", opponents="regular")


@pytest.fixture(autouse=True)
def no_other_programs(monkeypatch, tmp_path):
    """No test, the monkey least of all, may open a real browser or file manager, or change the real menu."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "desktop"))
    monkeypatch.setattr(desktop, "_launch", lambda command: True)
    monkeypatch.setattr(os, "startfile", lambda path: None, raising=False)
