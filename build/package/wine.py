"""A Windows Python under Wine, kept in .work/wine/, with which Linux builds the Windows executable."""

import shutil
import sys
from pathlib import Path

from kernel_build.sources import c_source

from package import ROOT, WORK, Failed
from package.proof import Command, run, with_screen
from schmear.players.kernel import EXTENSION

_VERSION = "3.13"
_TAG = _VERSION.replace(".", "")
_HOME = WORK / "wine"
_PYTHON = _HOME / "python"
PREFIX = _HOME / "prefix"
_COMPILER = "x86_64-w64-mingw32-gcc"
_TOOLS = {
    "wine": "Debian's wine and wine64",
    _COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "the conda-forge installer",
}
_FOR_PYINSTALLER = ("pefile", "pywin32-ctypes")  # pip judges "only on Windows" by the system that it runs on


def _on_z(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


VARIABLES = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # No offers to install .NET or a browser, no entries in the host's menus, no debugger to wait in.
    "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=;winedbg.exe=",
    "LC_ALL": "C.UTF-8",  # Wine reads file names by it
}
# Only for building: the finished program must not find these libraries.
BUILDING = {**VARIABLES, "WINEPATH": f"{_on_z(_PYTHON)};{_on_z(_PYTHON / 'Library' / 'bin')}"}
PYTHON: Command = ["wine", _PYTHON / "python.exe"]


def set_up() -> None:
    if sys.platform != "linux":
        raise Failed("--windows is for building on Linux. On Windows itself, leave it out.")
    requirements, made_for = ROOT / "requirements.txt", _HOME / "requirements.txt"
    ready = made_for.exists() and made_for.read_bytes() == requirements.read_bytes()
    wanted = [tool for tool in _TOOLS if not (ready and tool == "micromamba")]
    if missing := [f"{tool} ({_TOOLS[tool]})" for tool in wanted if not shutil.which(tool)]:
        raise Failed(f"Building for Windows needs {', '.join(missing)}.")
    if not ready:
        print("Setting up a Windows Python under Wine.")
        shutil.rmtree(_HOME, ignore_errors=True)
        _HOME.mkdir(parents=True)
        _install_python(requirements)
        run(with_screen(["wine", "winecfg", "-v", "win10"]), variables=VARIABLES)
        shutil.copy(requirements, made_for)


def _install_python(requirements: Path) -> None:
    run([
        "micromamba", "create", "--yes", "--prefix", _PYTHON, "--platform", "win-64",
        "--override-channels", "--channel", "conda-forge", f"python={_VERSION}",
    ])  # fmt: skip
    (_PYTHON / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)  # it crashes Wine 8
    run([
        sys.executable, "-m", "pip", "install", "--only-binary", ":all:", "--platform", "win_amd64",
        "--python-version", _VERSION, "--target", _PYTHON / "Lib" / "site-packages", "--no-compile",
        "-r", requirements, *_FOR_PYINSTALLER,
    ])  # fmt: skip


def compile_kernel() -> None:
    """MinGW links another C library than Python's, which is safe only because the kernel just computes."""
    source = c_source()
    target = ROOT / f"{EXTENSION.replace('.', '/')}.cp{_TAG}-win_amd64.pyd"
    if not target.exists() or target.stat().st_mtime < source.stat().st_mtime:
        print("Compiling the kernel for Windows.")
        run([
            _COMPILER, "-shared", "-O3", "-s", "-fwrapv", "-ffp-contract=off", "-DMS_WIN64", "-DNDEBUG",
            "-static-libgcc", f"-I{_PYTHON / 'include'}", source, _PYTHON / f"python{_TAG}.dll",
            "-o", target,
        ])  # fmt: skip
