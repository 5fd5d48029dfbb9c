"""The real game, AccessKit and AT-SPI, under Xvfb."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from bench.launch import private_screen
from screens.table import FOUR

from schmear.core.record import replay
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from tests.helpers import record_of

HERE = Path(__file__).parent
SYSTEM_PYTHON = "/usr/bin/python3"
HANDS = ["AS 2S KH 9H 4D 5C", "3H 4H 5H 6H 7H 8H", "KS QS TH 2D 3D 6C", "JS TS QH 7D 8D 9C"]


def has_the_tools():
    found = all(map(shutil.which, ("Xvfb", "dbus-run-session", SYSTEM_PYTHON)))
    return found and Path("/usr/lib/python3/dist-packages/pyatspi").is_dir()


@pytest.mark.skipif(not has_the_tools(), reason="needs Xvfb, D-Bus and python3-pyatspi")
def test_a_hand_is_played_through_the_accessibility_tree_alone(tmp_path):
    with closing(Store(tmp_path / "home")) as store:
        store.set_preferences(lessons_offered=True, speed="instant", reactions=False, window_size=(800, 600))
        game = store.games.save(
            SavedGame.new(record_of(FOUR, HANDS), players=("person", "novice", "novice", "novice"))
        )
    with private_screen(tmp_path) as (display, _):
        environment = {"PATH": os.environ["PATH"], "DISPLAY": display, "GSETTINGS_BACKEND": "memory"}
        environment |= {"HOME": tmp_path, "XDG_RUNTIME_DIR": tmp_path, "SCHMEAR_HOME": tmp_path / "home"}
        player = ["dbus-run-session", SYSTEM_PYTHON, HERE / "blind_player.py"]
        command = [*player, sys.executable, HERE.parents[1] / "main.py"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=240)
    assert done.returncode == 0, done.stderr
    told = json.loads(next(line for line in done.stdout.splitlines() if line.startswith("{")))

    with closing(Store(tmp_path / "home")) as store:
        hand = replay(store.games.load(game.id).record).state.hand
    heard = " ".join(told["heard"])
    assert hand.score and len(hand.plays) == 24
    places = [heard.index(f"s the {play.card.name}") for play in hand.plays if play.seat != 0]
    assert places == sorted(places)
    assert "You bid 2." in heard and heard.count(" the trick") == 6 and "The score: Us " in heard
    assert [role for role, _ in told["pressed"]] == ["push button"] * 2 + ["list item"] * 6
    assert {"Continue", "Pass", "Next hand"} <= set(told["focused"])
