"""Installing a finished installer where it can do no harm, and running what it installed."""

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from package import ROOT, Failed, wine
from package.proof import run, smoke_test, with_screen

_OLD_HOME = ROOT / "tests" / "storage" / "fixtures" / "home-1.0.0"


def try_debian_package(package: Path) -> None:
    with TemporaryDirectory(prefix="schmear-deb-") as root:
        run(["dpkg-deb", "--extract", package, root])
        smoke_test([Path(root, "usr/bin/schmear")], Path(root))


def try_windows_setup(setup: Path) -> None:
    """Under Wine: an install, an upgrade over it and an uninstall, none of which may touch a stored game."""
    [local] = wine.PREFIX.glob("drive_c/users/*/AppData/Local")
    program, home = local / "Programs" / "Schmear", local / "Schmear"
    shortcut = local.parent / "Roaming/Microsoft/Windows/Start Menu/Programs/Schmear.lnk"
    shutil.rmtree(home, ignore_errors=True)
    stored = _files_in(shutil.copytree(_OLD_HOME, home))

    _run_silently(setup)
    _expect(shortcut.exists() and _is_listed(), "The installer must add Schmear to Start and to Settings.")
    left_over = program / "_internal" / "of-an-older-release.pyd"
    left_over.touch()
    _run_silently(setup)
    _expect(not left_over.exists(), "An upgrade must remove the files of the release before.")
    smoke_test(["wine", program / "Schmear.exe"], local, wine.VARIABLES)
    _run_silently(program / "Uninstall.exe")
    _expect(not (program.exists() or shortcut.exists() or _is_listed()), "The uninstaller left something.")
    _expect(_files_in(home) == stored, "The stored games were changed.")
    print("It installs, upgrades and uninstalls, and keeps every stored game.")


def _run_silently(program: Path) -> None:
    # An uninstaller hands over to a copy of itself, so wait for all of Wine to be done.
    run(with_screen(["sh", "-c", 'wine "$0" /S && wineserver --wait', program]), variables=wine.VARIABLES)


def _is_listed() -> bool:
    return rb"Uninstall\\Schmear]" in (wine.PREFIX / "user.reg").read_bytes()


def _files_in(folder: Path) -> dict[Path, bytes]:
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def _expect(holds: bool, otherwise: str) -> None:
    if not holds:
        raise Failed(otherwise)
