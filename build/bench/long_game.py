"""The longest frame of each thing that can be done with a record of 2,000 played deals."""

import os
import random
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from screens.driver import Driver

from schmear.core.game import Game
from schmear.core.rules import Rules
from schmear.players import levels
from schmear.storage.record_writer import write_record
from schmear.storage.store import Store
from schmear.storage.typed.record_reader import MAX_DEALS
from schmear.ui.routes import open_app


class TimedDriver(Driver):
    """Counts the processor time of the window's own thread, which other work on the machine cannot swell."""

    longest = 0.0

    def frame(self, seconds: float = 1 / 60) -> None:
        began = time.thread_time()
        super().frame(seconds)
        self.longest = max(self.longest, time.thread_time() - began)

    def report(self, label: str, step: Callable[[], object]) -> None:
        self.longest, began = 0.0, time.perf_counter()
        step()
        self.wait_until(lambda: not any(words in self.text for words in ("One moment", "Reading")))
        print(f"| {label} | {1000 * self.longest:.0f} | {time.perf_counter() - began:.1f} |")

    def clicks(self, *keys: str) -> None:
        self.app.to_menu()
        self.frame()
        for key in keys:
            self.wait_until(lambda: self.has(key))  # noqa: B023
            self.click(key)


def main() -> None:
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    rng = random.Random(0)
    # Players who bid at random sink for ever.
    game = Game.new(Rules(target=200, all_pass="stick"), 0)
    game = game.played_out(lambda view: levels.choose(view, "random", rng.getrandbits(32)), MAX_DEALS)
    with TemporaryDirectory() as folder:
        file, store = Path(folder, "long.json"), Store(Path(folder))
        file.write_text(write_record(game.record.cut(MAX_DEALS - 1, 5)), encoding="utf-8")
        del game
        driver = TimedDriver(open_app(store))
        print("| step | longest frame, ms | wait, s |\n| --- | --- | --- |")
        driver.report("Drop the file", lambda: driver.drop(file))
        store.flush()
        driver.report("Back to the menu", driver.clicks)
        driver.report("Continue", lambda: driver.clicks("Continue"))
        driver.report("Scores, at the table", lambda: driver.click("Scores"))
        driver.report("Games", lambda: driver.clicks("Games"))
        [listed] = store.games.summaries()
        for action in ("Scoresheet", "Export", "Review"):
            driver.report(action, lambda: driver.clicks("Games", listed.id, action))  # noqa: B023
        driver.app.close()
        store.close()


if __name__ == "__main__":
    main()
