"""Launch to first frame, timed from outside the process: from source, as a folder and as one file.

Each is started on a private Xvfb, whose screen is a file. The clock stops when the bottom of the window is
no longer black. Build the packages first, with `python build/run.py package` and `package --folder`.
"""

import argparse
import mmap
import os
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from package import ROOT
from package.make import program_path

WIDE, HIGH = 1920, 1080
PATIENCE = 30
# Each way's command, and its aim in seconds.
WAYS: dict[str, tuple[list[Path], float]] = {
    "from source": ([Path(sys.executable), ROOT / "main.py"], 0.5),
    "as a folder": ([program_path("linux", folder=True)], 0.4),
    "as one file": ([program_path("linux", folder=False)], 0.8),
}


@contextmanager
def private_screen(folder: Path) -> Iterator[tuple[str, mmap.mmap]]:
    """The display's name, and its pixels."""
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-fbdir",
        str(folder),
        "-screen",
        "0",
        f"{WIDE}x{HIGH}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            display = f":{server.stdout.readline().strip()}"
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield display, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
        finally:
            server.terminate()


def is_lit(screen: mmap.mmap) -> bool:
    # The file ends with the pixels, four bytes each. The window is centred, and 84% of the screen's height.
    at = len(screen) - 4 * (WIDE * (HIGH // 10) + WIDE // 2)
    return any(screen[at : at + 3])


def launch(command: list[Path], screen: mmap.mmap, environment: dict[str, str]) -> float:
    while is_lit(screen):
        time.sleep(0.01)
    began = time.perf_counter()
    with subprocess.Popen(command, env=environment) as game:
        try:
            while not is_lit(screen):
                if game.poll() is not None or time.perf_counter() > began + PATIENCE:
                    sys.exit(f"{command[-1]} showed nothing.")
                time.sleep(0.002)
            return time.perf_counter() - began
        finally:
            game.terminate()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs
    if sys.platform != "linux" or not shutil.which("Xvfb"):
        sys.exit("This benchmark needs Linux and Xvfb.")
    times: dict[str, list[float]] = {name: [] for name, (command, _) in WAYS.items() if command[-1].exists()}
    with TemporaryDirectory() as folder, private_screen(Path(folder)) as (display, screen):
        # As a person's would be: the platform's folders, and nothing of the task runner's.
        environment = {"DISPLAY": display, "HOME": folder, "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}
        for _ in range(runs + 1):  # in turn, so that a busy moment falls on all alike
            for name in times:
                times[name].append(launch(WAYS[name][0], screen, environment))
    print(f"Seconds by the clock, {runs} runs after one to warm up. Load average {os.getloadavg()[0]:.1f}.")
    print(f"{'':12}{'median':>8}{'least':>8}{'most':>8}{'aim':>8}")
    for name, (_, aim) in WAYS.items():
        if name in times:
            warm = times[name][1:]
            print(f"{name:12}{statistics.median(warm):8.2f}{min(warm):8.2f}{max(warm):8.2f}{aim:8.1f}")
        else:
            print(f"{name:12}   not built")


if __name__ == "__main__":
    main()
