"""Running a finished package as a person would, away from the checkout."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import xlsxwriter

from package import ROOT, Failed, contents
from schmear.play.self_check import Inventory

Command = Sequence[str | Path]

_PATIENCE = 900  # seconds
_WARNING = re.compile(r"WARNING: (?!Library .* via ctypes).*")  # those are other systems' libraries
_OURS = ("PYTHONPATH", "SCHMEAR_UNCOMPILED")
_NAME = "Бабушка"
# Two jobs, so that the program must start copies of itself.
_MATCH = ("match", "expert", "strong", "--games", "4", "--effort", "0.05", "--jobs", "2", "--json")


def run(
    command: Command, folder: Path = ROOT, variables: Mapping[str, str] | None = None, warnings: bool = False
) -> str:
    """Its standard output. Both streams are pipes: Python under Wine dies if given a file."""
    environment = {name: value for name, value in os.environ.items() if name not in _OURS}
    shown = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            env={**environment, **(variables or {})},
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Failed(f"This did not run to its end: {shown}\n{error}") from None
    if done.returncode:
        raise Failed(f"{done.stdout}{done.stderr}\nThis failed, with status {done.returncode}: {shown}")
    for warning in _WARNING.findall(done.stderr) if warnings else ():
        print(warning)
    return done.stdout


def with_screen(command: Command) -> Command:
    if sys.platform != "linux" or os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY"):
        return command
    if shutil.which("xvfb-run"):
        first = 100 + os.getpid() % 9000  # two builds at once must not both choose the first free number
        return ["xvfb-run", "-n", str(first), "-a", "-s", "-screen 0 1280x800x24", *command]
    print("There is no screen and no xvfb-run, so the window is drawn in memory only.")
    return ["env", "SDL_VIDEODRIVER=dummy", *command]


def check_stock(said: str, under_wine: bool = False) -> None:
    """The smoke test says what it found in the package, which must be all that the checkout has."""
    wanted = Inventory(len(contents.modules()), len(contents.assets()), compiled=True, screen_reader=True)
    # Wine 8 lacks a part of Windows that accesskit needs.
    allowed = {wanted, wanted._replace(screen_reader=not under_wine)}
    if not set(map(str, allowed)) & set(said.splitlines()):
        raise Failed(f"The package is not whole. It should say\n  {wanted}\nbut it says\n  {said}")


def smoke_test(program: Command, folder: Path, variables: Mapping[str, str] | None = None) -> None:
    print("Running its smoke test.")
    said = run(with_screen([*program, "--smoke-test"]), folder, variables)
    check_stock(said, under_wine=program[0] == "wine")
    print(said.strip())


def _read_a_code_page(program: Command, folder: Path, variables: Mapping[str, str] | None) -> None:
    """That takes a library's models, which nothing else loads."""
    (folder / "rules.txt").write_text(f"name = {_NAME}\npreset = five-point\n", encoding="cp1251")
    run([*program, "sheet", "--rules", "rules.txt", "-o", "sheet.html"], folder, variables)
    if _NAME not in (folder / "sheet.html").read_text(encoding="utf-8"):
        raise Failed("It misreads a rule file from an old Windows editor.")


def _write_and_read_spreadsheets(program: Command, folder: Path, variables: Mapping[str, str] | None) -> None:
    """Their libraries are loaded only when used."""
    with xlsxwriter.Workbook(folder / "teams.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["Team", "Owls", "Loons", "Pike"])
    if "Loons" not in run([*program, "schedule", "teams.xlsx", "--form", "round-robin"], folder, variables):
        raise Failed("It misreads a spreadsheet.")
    run([*program, "sheet", "-o", "sheet.xlsx"], folder, variables)


def prove(program: Command, variables: Mapping[str, str] | None = None) -> None:
    with TemporaryDirectory(prefix="Schmear проверка ", ignore_cleanup_errors=True) as elsewhere:
        smoke_test(program, Path(elsewhere), variables)
        _read_a_code_page(program, Path(elsewhere), variables)
        _write_and_read_spreadsheets(program, Path(elsewhere), variables)
        theirs = run([*program, *_MATCH], Path(elsewhere), variables).strip()
    ours = run([sys.executable, "main.py", *_MATCH]).strip()
    if theirs != ours:
        raise Failed(f"It plays differently from the source:\n  {theirs}\nagainst\n  {ours}")
    print("It plays a short match exactly as the source does.")
