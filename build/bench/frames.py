"""What the table costs: each frame while dealing, dragging and thinking; idling; and memory over many hands.

It opens a real window, on a screen of at least 3840x2160. On Linux:
xvfb-run -s "-screen 0 3840x2160x24" python build/run.py bench frames
"""

import argparse
import os
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from screens.driver import Driver
from screens.staging import fresh_app, settle, sit_down
from screens.table import TEN, mid_trick

from schmear.core.view import View
from schmear.play.jobs import Job
from schmear.play.live import new_game
from schmear.players import levels
from schmear.ui import autoplay
from schmear.ui.clicker import FRAME
from schmear.ui.draw.theme import Size
from schmear.ui.scenes.game.opening import open_game
from schmear.ui.shell.app import App

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)


class TimingDriver(Driver):
    """Runs at 60 frames a second, and notes what each costs on the clock and in this thread's CPU time."""

    def __init__(self, app: App) -> None:
        self.costs: list[tuple[float, float]] = []
        super().__init__(app)

    def frame(self, seconds: float = FRAME) -> None:
        began, used = time.perf_counter(), time.thread_time()
        super().frame(FRAME)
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


def dealing(app: App, deals: int) -> list[tuple[float, float]]:
    driver = TimingDriver(app)
    costs = []
    for seed in range(deals):
        open_game(app, new_game(TEN, app.preferences.names, seed=str(seed), partner="regular"))
        driver.frame()
        driver.costs.clear()
        while not autoplay.table_of(driver).board.settled:
            driver.frame()
        costs += driver.costs
    return costs


def dragging(app: App, sweeps: int) -> list[tuple[float, float]]:
    driver = TimingDriver(app)
    table = autoplay.table_of(driver)
    wide, high = app.look.size
    driver.drag(autoplay.grip_of(table, table.board.order[0]), (wide // 2, high // 3), 30, let_go=False)
    for step in range(120 * sweeps):
        reach = abs(step % 120 - 60) / 60
        driver.move((round(wide * (0.25 + 0.5 * reach)), round(high * (0.85 - 0.6 * abs(2 * reach - 1)))))
    table.handling.let_go()
    return driver.costs


def think_for_ever(view: View, cancel: threading.Event) -> None:
    while True:
        levels.choose(view, "expert", 0, cancel=cancel)


def frames(rounds: int) -> None:
    print(
        f"{'milliseconds a frame':34}{'frames':>7}",
        *(f"{name:>9}" for name in ("median", "99%", "CPU med", "CPU 99%")),
    )
    for size in (FULL_HD, ULTRA_HD):
        with window(size) as driver:
            name = "{}x{}".format(*driver.app.look.size)
            report(f"{name} dealing", dealing(driver.app, rounds))
            view = sit_down(driver, mid_trick(TEN)).board.view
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


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def memory(hands: int) -> None:
    with window(FULL_HD, speed="fast") as driver:
        for hand in range(hands):
            if hand % 50 == 0:
                rules = TEN.changed(hands=50)
                open_game(driver.app, new_game(rules, driver.app.preferences.names, partner="strong"))
            autoplay.play_hand(driver)
            driver.click("Carry on")
            if (hand + 1) % max(hands // 8, 1) == 0:
                print(f"resident after {hand + 1:3} hands: {resident_megabytes():.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help="memory (Linux only), idle or frames; by default all")
    parser.add_argument("--hands", type=int, default=200)
    arguments = parser.parse_args()
    # Memory comes first, before the larger window has made the process grow.
    parts = {"memory": lambda: memory(arguments.hands), "idle": lambda: idle(20), "frames": lambda: frames(5)}
    for name in arguments.parts or parts:
        parts[name]()


if __name__ == "__main__":
    main()
