"""What goes into a package, and what stays out."""

import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path, PurePath

from package import ROOT
from schmear.players.kernel import EXTENSION
from schmear.ui.draw.bundled import package_file

Entry = tuple[str, str, str]  # as PyInstaller lists a file: its name in the package, its source, its kind

FOUND_BY_NAME = ("font_source_sans_pro", "font_source_serif_pro", "lucide")
LEFT_OUT = (
    # Only tried for, or imported by code that the game never runs.
    "numpy", "OpenGL", "setuptools", "pkg_resources", "distutils", "tkinter", "unittest", "pydoc", "doctest",
    "pdb", "asyncio", "ssl", "_ssl", "http", "ftplib", "xmlrpc", "pyexpat", "_elementtree", "sqlite3",
    "readline", "curses", "lzma", "_lzma", "_zstd", "pytest", "pygments", "packaging", "typing_extensions",
    # Python falls back on its own code for these, and each would bring a large library.
    "_hashlib", "_uuid",
    # Only MIDI needs these, and with them a copy of ALSA.
    "pygame.midi", "pygame.pypm",
    # It crashes Wine 8, and `platform` does without it.
    "_wmi",
)  # fmt: skip
_PART_OF_WINDOWS = ("api-ms-win-", "ucrtbase.")
# Every Linux has these, and older copies of ours would keep its graphics drivers from loading.
_PART_OF_LINUX = ("libstdc++.", "libgcc_s.")
_STRIPPED = r"^libpython|lib-dynload|^chardet|__mypyc"
_UNUSED = (*_PART_OF_WINDOWS, *_PART_OF_LINUX, "portmidi.", "libportmidi", "libasound", "freesansbold.")


def modules() -> list[str]:
    """Every module of ours. Some are imported by name, which PyInstaller cannot follow."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "schmear").rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def assets() -> list[Path]:
    return sorted(path for path in (ROOT / "assets").rglob("[!.]*") if path.is_file())


def data_files() -> list[tuple[str, str]]:
    """Each file, and its folder in the package."""
    from schmear.ui.draw.fonts import font_place
    from schmear.ui.draw.theme import Face

    places = [*map(font_place, Face), ("lucide", "lucide.zip")]
    return [
        *((str(path), str(path.parent.relative_to(ROOT))) for path in assets()),
        *((str(package_file(*place)), str(PurePath(*place).parent)) for place in places),
    ]


def compile_kernel() -> None:
    """Does nothing if it is up to date, and only warns if there is no compiler."""
    subprocess.run([sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"], cwd=ROOT, check=False)


def kernel_is_compiled() -> bool:
    stem = ROOT.joinpath(*EXTENSION.split("."))
    return any(Path(f"{stem}{suffix}").exists() for suffix in EXTENSION_SUFFIXES)


def needed(files: Iterable[Entry]) -> list[Entry]:
    return [entry for entry in files if not PurePath(entry[0]).name.lower().startswith(_UNUSED)]


def stripped(binaries: Iterable[Entry], folder: Path) -> list[Entry]:
    """Python's and chardet's libraries without their debugging symbols, which can be most of a Linux package.

    PyInstaller would strip pygame's too, and `strip` can break a library whose names a wheel has rewritten.
    """
    strip = shutil.which("strip") if sys.platform == "linux" else None
    result = []
    for name, source, kind in binaries:
        if strip and kind != "SYMLINK" and re.search(_STRIPPED, name):
            copy = folder / PurePath(name).name
            folder.mkdir(parents=True, exist_ok=True)
            subprocess.run([strip, "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((name, source, kind))
    return result
