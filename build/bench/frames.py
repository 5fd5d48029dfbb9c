"""What the table costs: each frame while dealing, dragging and thinking; and idling.

It opens a real window, on a screen of at least 3840x2160. On Linux:
xvfb-run -s "-screen 0 3840x2160x24" python build/run.py bench frames
"""

import argparse
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from screens.driver import Driver
from screens.staging import fresh_app, settle, sit_down
from screens.table import TEN, at_turn, mid_trick

from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.play.jobs import Job
from schmear.play.live import new_game
from schmear.players import levels
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON
from schmear.ui import autoplay
from schmear.ui.clicker import FRAME
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.game.opening import open_game
from schmear.ui.shell.app import App

REGULARS = [key for key, character in CAST.items() if character.level == "regular"]
FULL_HD = (1920, 1080)
EIGHT = Rules(players=8, teams="pairs", jokers=2, jick="trump")


class TimingDriver(Driver):
    """Runs at 60 frames a second, and notes what each costs on the clock and in this thread's CPU time."""

    def __init__(self, app: App) -> None:
        self.costs: list[tuple[float, float]] = []
        super().__init__(app)

    def frame(self, seconds: float = FRAME) -> None:
        began, used = time.perf_counter(), time.thread_time()
        before = self.app.words
        super().frame(FRAME)
        if self.app.words is not before:  # it was drawn
            self.costs.append((time.perf_counter() - began, time.thread_time() - used))
        time.sleep(max(began + FRAME - time.perf_counter(), 0))


@contextmanager
def window(size: Size, **preferences: object) -> Iterator[Driver]:
    with TemporaryDirectory() as home, fresh_app(Path(home), size, muted=True, **preferences) as driver:
        yield driver


def report(name: str, costs: list[tuple[float, float]]) -> None:
    figures = []
    for column in map(sorted, zip(*costs, strict=True)):
        figures += [column[len(column) // 2], column[len(column) * 99 // 100]]
    print(f"{name:34}{len(costs):7}", *(f"{1000 * figure:9.1f}" for figure in figures))


def dealing(app: App, rules: Rules, deals: int) -> list[tuple[float, float]]:
    driver = TimingDriver(app)
    costs = []
    for seed in range(deals):
        cast = (PERSON, *islice(cycle(REGULARS), rules.players - 1))
        open_game(app, new_game(rules, rules.seating.names, seed=str(seed), players=cast))
        driver.frame()
        driver.costs.clear()
        while not autoplay.table_of(driver).board.settled:
            driver.frame()
        costs += driver.costs
    return costs


def playing(app: App) -> list[tuple[float, float]]:
    driver = TimingDriver(app)
    autoplay.play_hand(driver)
    return driver.costs


def dragging(app: App, sweeps: int) -> list[tuple[float, float]]:
    driver = TimingDriver(app)
    table = autoplay.table_of(driver)
    wide, high = app.metrics.size
    driver.drag(autoplay.grip_of(table, table.board.order[0]), (wide // 2, high // 3), 30, let_go=False)
    for step in range(120 * sweeps):
        reach = abs(step % 120 - 60) / 60
        driver.move((round(wide * (0.25 + 0.5 * reach)), round(high * (0.85 - 0.6 * abs(2 * reach - 1)))))
    table.input.drag.let_go()
    return driver.costs


def think_for_ever(view: View, cancel: threading.Event) -> None:
    while True:
        levels.choose(view, "expert", 0, cancel=cancel)


def frames(size: Size, rounds: int) -> None:
    title = "milliseconds at {}x{}".format(*size)
    print(f"{title:34}{'frames':>7}", *(f"{name:>9}" for name in ("median", "99%", "CPU med", "CPU 99%")))
    with window(size) as driver:
        for rules in (TEN, EIGHT):
            name = f"{rules.players} seats,"
            report(f"{name} dealing", dealing(driver.app, rules, rounds))
            report(f"{name} a whole hand", playing(driver.app))
            view = sit_down(driver, at_turn(rules, Phase.PLAY, lambda hand: len(hand.trick) > 2)).board.view
            settle(driver)
            report(f"{name} dragging", dragging(driver.app, rounds))
            job = Job(partial(think_for_ever, view))
            report(f"{name} dragging, expert busy", dragging(driver.app, rounds))
            job.cancel()


def idle(seconds: float) -> None:
    with window(FULL_HD) as driver:
        sit_down(driver, mid_trick())
        settle(driver)
        threading.Timer(seconds, driver.app.quit).start()
        began = time.process_time()
        driver.loop.run(print)
        print(f"idle: {(time.process_time() - began) / seconds:.2%} of a core")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="idle, 1080 or 2160; by default all")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    for part in arguments.parts or ("idle", "1080", "2160"):
        if part == "idle":
            idle(20)
        else:
            frames((int(part) * 16 // 9, int(part)), arguments.rounds)


if __name__ == "__main__":
    main()
