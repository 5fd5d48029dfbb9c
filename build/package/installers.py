"""Each system's installer, made from the program as a folder."""

import platform
import re
import shutil
import subprocess
import time
from pathlib import Path

import pygame

from package import DIST, ROOT, WORK
from package.proof import run
from schmear import __version__
from schmear.storage.files.menu_entry import entry_text

TOOLS = {"win32": "makensis", "linux": "dpkg-deb", "darwin": "hdiutil"}

_ICONS = ROOT / "assets" / "icon"
_CONTROL = """\
Package: schmear
Version: {version}
Architecture: {architecture}
Maintainer: The Schmear project
Installed-Size: {kilobytes}
Depends: libc6 (>= {glibc}), libstdc++6, libx11-6, libxext6
Recommends: libpulse0, libxcursor1, libxfixes3, libxi6, libxrandr2, libxss1, xdg-utils
Section: games
Priority: optional
Description: card table for Schmear (Smear) and other Pitch games
 Play with and against the computer, by the rules that your family plays by.
"""
_COPYRIGHT = """\
The licences of the libraries and fonts that come with Schmear are in
/usr/lib/schmear/_internal/assets/licences, and under About in the game.
"""


def windows_setup(folder: Path) -> Path:
    setup = DIST / "Schmear-Setup.exe"
    defined = {
        "VERSION": __version__,
        "FOLDER": folder,
        "ICON": _ICONS / "schmear.ico",
        "OUT": setup,
        "PICTURE": _side_picture(),
    }
    script = Path(__file__).with_name("schmear.nsi")
    run(["makensis", "-V2", *(f"-D{name}={value}" for name, value in defined.items()), script])
    return setup


def _side_picture() -> Path:
    """For the installer's first and last pages: the icon on felt, at twice the size for sharp screens."""
    picture, path = pygame.Surface((328, 628), depth=24), WORK / "setup.bmp"
    picture.fill((18, 74, 48))
    picture.blit(pygame.image.load(_ICONS / "schmear.png"), (36, 60))
    pygame.image.save(picture, path)
    return path


def debian_package(folder: Path) -> Path:
    root, architecture = _emptied(WORK / "deb"), run(["dpkg", "--print-architecture"]).strip()
    shutil.copytree(folder, root / "usr/lib/schmear", symlinks=True)
    (root / "usr/bin").mkdir()
    (root / "usr/bin/schmear").symlink_to("../lib/schmear/schmear")
    kilobytes = sum(path.lstat().st_size for path in root.rglob("*")) // 1024
    details = {"architecture": architecture, "kilobytes": kilobytes, "glibc": oldest_glibc(folder)}
    for name, content in {
        "usr/share/applications/schmear.desktop": entry_text(["/usr/bin/schmear"], "schmear"),
        "usr/share/icons/hicolor/256x256/apps/schmear.png": (_ICONS / "schmear.png").read_bytes(),
        "usr/share/doc/schmear/copyright": _COPYRIGHT.encode(),
        "DEBIAN/control": _CONTROL.format(version=__version__, **details).encode(),
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(content)
    run(["chmod", "-R", "u=rwX,go=rX", root])  # whatever the builder's umask
    package = DIST / f"Schmear-Linux-{architecture}.deb"
    run(["dpkg-deb", "--build", "--root-owner-group", "-Zxz", "-z3", root, package])
    return package


def disk_image(app: Path) -> Path:
    """The app, beside a link to Applications to drag it on to."""
    root, image = _emptied(WORK / "dmg"), DIST / f"Schmear-macOS-{platform.machine()}.dmg"
    run(["ditto", app, root / app.name])
    (root / "Applications").symlink_to("/Applications")
    _run_until_not_busy(
        ["hdiutil", "create", "-volname", "Schmear", "-srcfolder", root, "-format", "UDZO", "-ov", image]
    )
    return image


def _run_until_not_busy(command: list[str | Path]) -> None:
    """macOS's virus scanner now and then holds the new image, and hdiutil gives up."""
    for seconds in (5, 15, 45):
        if subprocess.run(command, check=False).returncode == 0:
            return
        time.sleep(seconds)
    run(command)


def oldest_glibc(folder: Path) -> str:
    """The newest version that any library in the folder asks for."""
    files = (path.read_bytes() for path in folder.rglob("*") if path.is_file())
    minors = [int(minor) for data in files for minor in re.findall(rb"GLIBC_2\.(\d+)", data)]
    return f"2.{max(minors)}"


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder
