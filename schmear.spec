"""The PyInstaller recipe. `python build/run.py package` uses it, and then checks the result.

    pyinstaller schmear.spec              dist/schmear, dist/Schmear.exe or dist/Schmear.app
    pyinstaller schmear.spec -- --folder  dist/schmear-folder/, which opens sooner than one file
"""

import argparse
import logging
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH, "build"))]

from package import ROOT, contents, details, licences
from schmear import __version__
from schmear.players.kernel import EXTENSION

parser = argparse.ArgumentParser(prog="pyinstaller schmear.spec --")
parser.add_argument("--folder", action="store_true", help="a folder instead of one file")
parser.add_argument("--one-file", action="store_true", help="with --folder: one file as well")
parser.add_argument("--keep-kernel", action="store_true", help="the kernel is already compiled")
options = parser.parse_args()
log = logging.getLogger("PyInstaller")
windows, macos = sys.platform == "win32", sys.platform == "darwin"
icons = ROOT / "assets" / "icon"

if not options.keep_kernel:
    contents.compile_kernel()
kernel = [EXTENSION] if contents.kernel_is_compiled() else []
if not kernel:
    log.warning("The kernel is not compiled (is there a C compiler?). The expert will be weaker.")

found = Analysis(
    [str(ROOT / "main.py")],
    hiddenimports=[*contents.modules(), *kernel, *contents.FOUND_BY_NAME],
    datas=contents.data_files(),
    excludes=list(contents.LEFT_OUT),
    module_collection_mode={"pygame": "pyc"},  # as files of its own, which the LGPL lets a person replace
)
binaries = contents.stripped(contents.needed(found.binaries), Path(workpath, "stripped"))
if unknown := licences.uncovered(name for name, _, kind in binaries if kind == "BINARY"):
    log.warning("assets/licences/ has no text for %s.", ", ".join(unknown))

program = [PYZ(found.pure), found.scripts]
files = [binaries, contents.needed(found.datas)]
settings = {
    "name": "Schmear" if windows or macos else "schmear",
    "console": not (windows or macos),
    "upx": False,  # virus scanners distrust it
}
if windows:
    settings["icon"] = str(icons / "schmear.ico")
    settings["version"] = details.windows_version()
    settings["manifest"] = str(ROOT / "build" / "package" / "schmear.manifest")

if options.folder or macos:
    folder = COLLECT(EXE(*program, exclude_binaries=True, **settings), *files, name="schmear-folder")
if not macos and (options.one_file or not options.folder):
    EXE(*program, *files, **settings)

if macos:
    BUNDLE(
        folder,
        name="Schmear.app",
        icon=str(icons / "schmear.icns"),
        bundle_identifier="local.schmear",
        version=__version__,
        info_plist=details.MACOS,
    )
