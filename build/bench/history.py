"""How Statistics opens with thousands of stored games: the first time, and once they are indexed."""

import argparse
import json
import os
import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from storage import Times, played, report, timed

from schmear.core.presets import PRESETS
from schmear.storage.files.text import json_text
from schmear.storage.store import Store
from schmear.ui.routes import open_app
from schmear.ui.scenes.statistics.report import Report
from schmear.ui.scenes.statistics.screen import StatisticsScene
from schmear.ui.shell.app import App
from schmear.ui.shell.loop import Loop

_ROUNDS = 9
_HANDS_GRADED = 30
_HOUR = 3600


def fill(home: Path, count: int) -> None:
    """Whole games in every preset, each stored many times as a game of its own."""
    store, rng = Store(home), random.Random(0)
    games = [store.games.save(played(preset.rules, seed)) for preset in PRESETS.values() for seed in range(3)]
    store.close()
    paths = [store.games.documents.path_of(game.id) for game in games]
    documents = [json.loads(path.read_bytes()) for path in paths]
    for path in paths:
        path.unlink()
    for number in range(count):
        document, when = rng.choice(documents), time.time() - number * _HOUR
        document["saved"] |= {"created": when, "updated": when}
        paths[0].with_stem(f"game-{number}").write_text(json_text(document), encoding="utf-8")


@contextmanager
def at_menu(home: Path) -> Iterator[App]:
    app = open_app(Store(home))
    Loop(app).frame(0)
    yield app
    app.close()
    app.store.close()


def _complete(report: Report) -> bool:
    return bool(report.luck and report.skill and report.skill.hands >= _HANDS_GRADED)


def open_statistics(home: Path, count: int, to_the_end: bool = False) -> list[Times]:
    """Each frame, from the press of the button until the figures show, or the luck and skill too."""
    with at_menu(home) as app:

        def press() -> None:
            app.push(StatisticsScene(app))
            Loop(app).frame(0)

        frames, scene = [timed(press)], app.scene
        assert isinstance(scene, StatisticsScene)
        while scene.report.history is None or (to_the_end and not _complete(scene.report)):
            frames.append(timed(lambda: Loop(app).frame(0)))
            time.sleep(0 if scene.report.listing.waiting else 1 / 60)
            if to_the_end:
                scene.refresh()  # as if it were being scrolled all the while
        assert len(scene.report.history.games) == count
        return frames


def total(frames: list[Times]) -> Times:
    return sum(frame[0] for frame in frames), sum(frame[1] for frame in frames)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    many = parser.parse_args().games
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    print("| median, in ms | clock | CPU |\n| --- | --- | --- |")
    with TemporaryDirectory() as folder:
        homes = {count: Path(folder, str(count)) for count in (10, many)}
        for count, home in homes.items():
            fill(home, count)
            frames = open_statistics(home, count)
        report(f"Indexing {many:,} games: in all", [total(frames)])
        report("Indexing: a frame", frames)
        report("Indexing: the longest frame", [max(frames)])
        frames = open_statistics(homes[many], many, to_the_end=True)
        report("While luck and skill are worked out: a frame", frames)
        report("While luck and skill are worked out: the longest frame", [max(frames)])
        rounds = [{n: total(open_statistics(home, n)) for n, home in homes.items()} for _ in range(_ROUNDS)]
        for count in homes:
            report(f"Opening, {count:,} games indexed", [one[count] for one in rounds])


if __name__ == "__main__":
    main()
