"""Builds the package for this system, proves it, and leaves the download and the installer in dist/."""

import argparse
import platform
import shutil
import sys
import tarfile
from pathlib import Path

from package import DIST, WORK, Failed, installers, trials, wine
from package.proof import Command, prove, run, with_screen

MOST_BYTES = 30_000_000


def freeze(python: Command, kind: str, *options: str, variables: dict[str, str] | None = None) -> None:
    print("Running PyInstaller.")
    work = (WORK / f"pyinstaller-{kind}").relative_to(WORK.parent)
    arguments = ["--noconfirm", "--clean", "--workpath", str(work), "schmear.spec", "--", *options]
    run([*python, "-m", "PyInstaller", *arguments], variables=variables, warnings=True)


def build(system: str, folder: bool, under_wine: bool) -> Path:
    """The program, once it has been proved."""
    options = ["--folder"] if folder else ["--folder", "--one-file"]
    program = program_path(system, folder)
    if under_wine:
        # Windows cannot remove the links in a folder that was built for Linux.
        shutil.rmtree(program_path(system, folder=True).parent, ignore_errors=True)
        wine.set_up()
        wine.compile_kernel()
        freeze(with_screen(wine.PYTHON), system, "--keep-kernel", *options, variables=wine.BUILDING)
    else:
        freeze([sys.executable], system, *options)
    try:
        prove(["wine", program] if under_wine else [program], wine.VARIABLES if under_wine else None)
    except Failed as failure:
        raise Failed(f"{failure}\nDo not give {program} to anyone.") from None
    return program


def program_path(system: str, folder: bool) -> Path:
    if system == "darwin":
        return DIST / "Schmear.app" / "Contents" / "MacOS" / "Schmear"
    return (DIST / "schmear-folder" if folder else DIST) / ("Schmear.exe" if system == "win32" else "schmear")


def download_of(system: str, program: Path) -> Path:
    """An archive where one is needed: a bare download loses the right to run, and an app is a folder."""
    if system == "win32":
        return program
    if system == "darwin":
        archive = DIST / f"Schmear-macOS-{platform.machine()}.zip"
        run(["ditto", "-c", "-k", "--keepParent", DIST / "Schmear.app", archive])
        return archive
    archive = DIST / f"Schmear-Linux-{platform.machine()}.tar.gz"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(program, program.name, filter=_ownerless)
    return archive


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member


def installer_of(system: str, under_wine: bool) -> Path | None:
    """It is tried too, where that installs nothing for the person who builds."""
    if not shutil.which(installers.TOOLS[system]):
        print(f"There is no {installers.TOOLS[system]} here, so no installer is made.")
        return None
    print("Making the installer.")
    if system == "darwin":
        return installers.disk_image(DIST / "Schmear.app")
    folder = program_path(system, folder=True).parent
    if system == "linux":
        trials.try_debian_package(package := installers.debian_package(folder))
        return package
    setup = installers.windows_setup(folder)
    if under_wine:
        trials.try_windows_setup(setup)
    return setup


def main() -> None:
    parser = argparse.ArgumentParser(prog="python build/run.py package", description=__doc__)
    parser.add_argument("--windows", action="store_true", help="on Linux, build for Windows under Wine")
    parser.add_argument("--folder", action="store_true", help="only a folder, and no download")
    args = parser.parse_args()
    system = "win32" if args.windows else sys.platform
    program = build(system, args.folder, args.windows)
    if args.folder:
        print(f"Made {program}.")
        if system == "linux":
            print(f"It needs glibc {installers.oldest_glibc(program.parent)} or later.")
        return
    for download in filter(None, (download_of(system, program), installer_of(system, args.windows))):
        size = download.stat().st_size
        print(f"Made {download}: {size / 1e6:.1f} MB.")
        if size > MOST_BYTES:
            raise Failed(f"A download must be under {MOST_BYTES / 1e6:.0f} MB.")


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(str(failure))
