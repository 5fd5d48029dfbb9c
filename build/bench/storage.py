"""What saving costs a frame, and how the menu and the Games screen open with thousands of games."""

import argparse
import os
import random
import shutil
import statistics
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.play.unattended import play_game
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.ui.routes import open_app
from schmear.ui.scenes.saved.games import GamesScene
from schmear.ui.shell.app import App
from schmear.ui.shell.loop import Loop

_ROUNDS = 9

Times = tuple[float, float]  # by the clock, and of the processor


def timed(work: Callable[[], object]) -> Times:
    clock, processor = time.perf_counter(), time.process_time()
    work()
    return time.perf_counter() - clock, time.process_time() - processor


def report(label: str, times: list[Times]) -> None:
    clock, processor = (1000 * statistics.median(column) for column in zip(*times, strict=True))
    print(f"| {label} | {clock:.2f} | {processor:.2f} |")


def played(rules: Rules, seed: int, level: str = "regular") -> SavedGame:
    return SavedGame.new(play_game(rules, seed, [level] * rules.players))


def fill(home: Path, count: int) -> None:
    """Copies of whole games in every preset, and of one half played, which is a fifth of them."""
    store, rng = Store(home), random.Random(0)
    games = [played(preset.rules, 0) for preset in PRESETS.values()]
    half = replace(games[0], id="half", record=games[0].record.cut(len(games[0].record.hands) // 2, 2))
    files = [store.games.documents.path_of(store.games.save(game).id) for game in (*games, half)]
    store.close()
    for file in files[: max(len(files) - count, 0)]:
        file.unlink()
    for number in range(count - len(files)):
        source = files[-1] if number % 5 == 0 else rng.choice(files[:-1])
        shutil.copy(source, source.with_stem(f"2020-01-01-000000-{number:08}"))


def open_screens(home: Path) -> tuple[Times, Times]:
    """From nothing to the menu's first frame, and from there to the first frame of Games."""
    apps: list[App] = []

    def menu() -> None:
        apps.append(open_app(Store(home)))
        Loop(apps[0]).frame(0)

    def games() -> None:
        apps[0].push(GamesScene(apps[0]))
        Loop(apps[0]).frame(0)

    times = timed(menu), timed(games)
    apps[0].close()
    apps[0].store.close()
    return times


def screens(folder: Path, count: int) -> None:
    homes = {"no games": folder / "none", "10 games": folder / "few", f"{count:,} games": folder / "many"}
    fill(folder / "few", 10)
    fill(folder / "many", count)
    open_screens(folder / "few")  # so that fonts and pictures are loaded for all alike
    report(f"Games, {count:,} games just copied in", [open_screens(folder / "many")[1]])
    for label, home in homes.items():
        store = Store(home)
        report(f"Indexing, {label}", [timed(store.games.summaries)])
        store.close()
    rounds = [{label: open_screens(home) for label, home in homes.items()} for _ in range(_ROUNDS)]
    for place, screen in enumerate(("Menu", "Games")):
        for label in homes:
            report(f"{screen}, {label}", [one[label][place] for one in rounds])


def saving(home: Path) -> None:
    store, game = Store(home), played(Rules(target=200, all_pass="stick"), 0, "random")
    last = len(game.record.hands) - 1
    store.games.save(game)
    store.flush()
    calls, writes = [], []
    for actions in range(len(game.record.hands[last].actions)):
        record = game.record.cut(last, actions)
        position = game.at(record, replay(record).state)
        calls.append(timed(lambda: store.games.save(position)))  # noqa: B023
        writes.append(timed(store.flush))
    report(f"Saving a game of {last + 1} deals: in the frame", calls)
    report(f"Saving a game of {last + 1} deals: in the background", writes)
    store.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    args = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print("| median, in ms | clock | CPU |\n| --- | --- | --- |")
    with TemporaryDirectory() as folder:
        saving(Path(folder) / "saving")
        screens(Path(folder), args.games)


if __name__ == "__main__":
    main()
