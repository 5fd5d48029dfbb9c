"""Sets Schmear up in a virtual environment and runs one task there. It needs nothing but Python.

python build/run.py [ARGS]       play, or run one of the game's commands
python build/run.py test         the tests, with the kernel compiled and uncompiled
python build/run.py check        ruff, mypy and import-linter
python build/run.py package      the download for this system, checked; on Linux, --windows makes Schmear.exe
python build/run.py wheel        the Python wheel, checked
python build/run.py bench NAME   a benchmark from build/bench/
python build/run.py screens      a picture of every screen
python build/run.py manual       write docs/manual/house-rules.md again
python build/run.py puzzles      find the puzzles again
python build/run.py skill        calibrate the figure of skill again
python build/run.py art          make the cards, icon and sounds again
python build/run.py train        learn the computer players' weights again
"""

from __future__ import annotations

import hashlib
import os
import platform
import re
import subprocess
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
LINT_IMPORTS = PYTHON.with_name("lint-imports")
TO_PLAY = ROOT / "requirements.txt"
TO_DEVELOP = ROOT / "build" / "requirements-dev.txt"

Task = Callable[[list[str]], int]  # from its arguments to its exit status


def say(message: str) -> None:
    # Standard output is left to the game's commands, whose JSON other programs read.
    print(message, file=sys.stderr, flush=True)


def call(*command: str | Path, folder: Path | None = ROOT, **variables: str) -> int:
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (ROOT, ROOT / "build"))), **variables}
    return subprocess.call(command, cwd=folder, env=environment)


def quietly(*command: str | Path) -> str | None:
    """Runs a set-up step, and returns what it printed if it failed."""
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    return (done.stdout + done.stderr).decode(errors="replace") if done.returncode else None


def when_changed(name: str, sources: Iterable[Path], step: Callable[[], bool]) -> None:
    """Runs the step unless it has already succeeded for these very files."""
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
    stamp = VENV / f"{name}.done"
    if not (stamp.exists() and stamp.read_text() == digest) and step():
        stamp.write_text(digest)


def make_environment() -> None:
    if PYTHON.exists() and (VENV / "made.done").exists():
        return
    say("Setting Schmear up. This takes a few minutes, the first time only.")
    if trouble := quietly(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit(f"{trouble}\nCould not make {VENV}. On Debian or Ubuntu, install python3-venv.")
    (VENV / "made.done").touch()


def install(requirements: Path) -> bool:
    say(f"Installing the libraries in {requirements.name}.")
    if trouble := quietly(PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "-r", requirements):
        sys.exit(f"{trouble}\nCould not install the libraries. {install_fault(trouble)}")
    return True


def install_fault(pip_output: str) -> str:
    if re.search("NewConnectionError|ConnectTimeout|ProxyError|Read timed out", pip_output):
        return "This step needs an internet connection."
    errors = re.findall(r"^error: (.+)", pip_output, re.IGNORECASE | re.MULTILINE)
    python = f"{platform.python_version()}, {platform.architecture()[0]}"
    return f"pip says: {errors[-1] if errors else 'see above'}\nThis Python is {python}. Another may do."


def compile_kernel() -> bool:
    say("Compiling the computer players' search.")
    quietly(PYTHON, "setup.py", "build_ext", "--inplace")
    if quietly(PYTHON, "-c", "from schmear.players.kernel import COMPILED; assert COMPILED"):
        say("It could not be compiled (is there a C compiler?). The game works, but the expert is weaker.")
        return False
    return True


def set_up(requirements: Path) -> None:
    make_environment()
    when_changed(requirements.stem, {TO_PLAY, requirements}, lambda: install(requirements))
    kernel = (ROOT / "schmear" / "players" / "kernel").iterdir()
    sources = [path for path in kernel if path.suffix in (".py", ".pyx")]
    when_changed(
        "kernel",
        [*sources, *(ROOT / "build" / "kernel_build").glob("*.py"), ROOT / "setup.py"],
        compile_kernel,
    )


def test(arguments: list[str]) -> int:
    if arguments:
        return call(PYTHON, "-m", "pytest", *arguments)
    uncompiled = call(PYTHON, "-m", "pytest", "-n", "auto", "tests/players", SCHMEAR_UNCOMPILED="1")
    return call(PYTHON, "-m", "pytest", "-n", "auto") or uncompiled


def check(_: list[str]) -> int:
    statuses = [
        call(PYTHON, "-m", "ruff", "check"),
        call(PYTHON, "-m", "ruff", "format", "--check"),
        call(PYTHON, "-m", "mypy"),
        call(LINT_IMPORTS),
    ]
    return int(any(statuses))


def bench(arguments: list[str]) -> int:
    programs = {path.stem: path for path in (ROOT / "build" / "bench").glob("[!_]*.py")}
    if not arguments or arguments[0] not in programs:
        say(f"Name a benchmark: {', '.join(sorted(programs))}.")
        return 2
    return call(PYTHON, programs[arguments[0]], *arguments[1:])


def program(*command: str) -> Task:
    return lambda arguments: call(PYTHON, *command, *arguments)


TASKS: dict[str, Task] = {
    "test": test,
    "check": check,
    "package": program("-u", "-m", "package.make"),
    "wheel": program("-u", "-m", "package.wheel"),
    "bench": bench,
    "screens": program("build/screens/render.py"),
    "manual": program("build/manual.py"),
    "puzzles": program("build/puzzles.py"),
    "skill": program("build/skill.py"),
    "art": program("build/art/make.py"),
    "train": program("build/train/train.py"),
}


def main(arguments: list[str]) -> int:
    task = arguments[0] if arguments else ""
    if task in ("-h", "--help"):
        print(__doc__)
        return 0
    set_up(TO_DEVELOP if task in TASKS else TO_PLAY)
    if task in TASKS:
        return TASKS[task](arguments[1:])
    return call(PYTHON, ROOT / "main.py", *arguments, folder=None)


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Schmear needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
