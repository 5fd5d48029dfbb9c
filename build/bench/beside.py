"""Launch and memory beside Aisleriot (Debian's `aisleriot`), in turn on one private Xvfb.

The clock stops when cards can be seen: for the menu, anything at all. Aisleriot runs without OpenGL, which
under Xvfb would add 50 MB. Give other checkouts of Schmear to measure them too.
"""

import argparse
import json
import mmap
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from launch import HIGH, PATIENCE, WIDE, is_lit, private_screen
from package import ROOT

AISLERIOT = "/usr/games/sol"
_HANDS = ["AS 2S KH 9H 4D 5C", "3H 4H 5H 6H 7H 8H", "KS QS TH 2D 3D 6C", "JS TS QH 7D 8D 9C"]
_RECORD = {"format": "schmear-game", "version": 1, "dealer": 3, "hands": [{"cards": _HANDS}]}
_PAPER = re.compile(rb"(?:[\xe8-\xff]{3}.){12}", re.DOTALL)


class Way(NamedTuple):
    command: list[str]
    ready: Callable[[mmap.mmap], bool]
    home: Path
    presses_enter: bool = False  # on the menu's Continue


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float  # a second later


def cards_in_row(row: int) -> Callable[[mmap.mmap], bool]:
    def ready(screen: mmap.mmap) -> bool:
        start = len(screen) - 4 * WIDE * (HIGH - row)
        return len(_PAPER.findall(screen[start : start + 4 * WIDE])) >= 10

    return ready


def measure(way: Way, screen: mmap.mmap, display: str) -> Cost:
    environment = {"DISPLAY": display, "HOME": str(way.home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
    environment |= {"GDK_GL": "disable", "GSETTINGS_BACKEND": "memory", "NO_AT_BRIDGE": "1"}
    while is_lit(screen) or way.ready(screen):
        time.sleep(0.01)
    began, waiting = time.perf_counter(), way.presses_enter
    with subprocess.Popen(way.command, env=environment, stderr=subprocess.DEVNULL) as game:
        try:
            while not way.ready(screen):
                if game.poll() is not None or time.perf_counter() > began + PATIENCE:
                    sys.exit(f"{way.command} showed no cards.")
                if waiting and is_lit(screen):
                    waiting = False
                    subprocess.run(["xdotool", "key", "--delay", "0", "Return"], env=environment, check=True)
                time.sleep(0.002)
            seconds, process = time.perf_counter() - began, Path(f"/proc/{game.pid}")
            used = sum(int(task.read_text().split()[0]) for task in process.glob("task/*/schedstat")) / 1e9
            time.sleep(1)
            pages = int((process / "statm").read_text().split()[1])
            return Cost(seconds, used, pages * os.sysconf("SC_PAGE_SIZE") / 1e6)
        finally:
            game.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="*", type=Path)
    parser.add_argument("--runs", type=int, default=15)
    arguments = parser.parse_args()
    if not all(map(shutil.which, ("Xvfb", "xdotool", AISLERIOT))):
        sys.exit("This benchmark needs Xvfb, xdotool and Aisleriot.")
    with TemporaryDirectory() as name, private_screen(folder := Path(name)) as (display, screen):
        (record := folder / "game.json").write_text(json.dumps(_RECORD))
        ways = {"Aisleriot, dealt": Way([AISLERIOT], cards_in_row(345), folder)}
        for number, checkout in enumerate([ROOT, *arguments.checkouts]):
            command = [sys.executable, "-X", f"pycache_prefix={folder}/bytecode", str(checkout / "main.py")]
            home, dealt = folder / str(number), cards_in_row(900)
            ways[f"{checkout.name}, a record"] = Way([*command, str(record)], dealt, home)
            ways[f"{checkout.name}, the menu"] = Way(command, is_lit, home)
            ways[f"{checkout.name}, Continue"] = Way(command, dealt, home, presses_enter=True)
        # In turn, so that a busy moment falls on all alike.
        rounds = [[measure(way, screen, display) for way in ways.values()] for _ in range(arguments.runs + 1)]
    print(f"Medians of {arguments.runs} runs after one to warm up. Load average {os.getloadavg()[0]:.1f}.")
    print(f"{'':24}{'seconds':>16}{'CPU seconds':>16}{'megabytes':>16}")
    costs = [[*map(statistics.median, zip(*runs[1:], strict=True))] for runs in zip(*rounds, strict=True)]
    for title, cost in zip(ways, costs, strict=True):
        print(
            f"{title:23}",
            *(f"{one:7.3g} ({one / its:.2f}×)" for one, its in zip(cost, costs[0], strict=True)),
        )


if __name__ == "__main__":
    main()
