"""Builds the source archive and the wheel, installs the wheel outside the checkout, and proves it there."""

import argparse
import os
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from package import DIST, ROOT, Failed
from package.proof import prove, run


def build() -> Path:
    print("Building the wheel.")
    for old in DIST.glob("schmear-*.whl"):
        old.unlink()
    # The wheel is made from the source archive, which proves that whole too.
    run([sys.executable, "-m", "build", "--no-isolation", "--outdir", DIST])
    (wheel,) = DIST.glob("schmear-*.whl")
    return wheel


def install(wheel: Path, folder: Path) -> Path:
    """The `schmear` command, in an environment that has only what the wheel asks for."""
    print("Installing it in a new environment.")
    venv.create(folder, symlinks=os.name != "nt")
    scripts = folder / ("Scripts" if os.name == "nt" else "bin")
    pip = [sys.executable, "-m", "pip", "--python", str(folder)]
    run([*pip, "install", "--no-compile", "--constraint", ROOT / "requirements.txt", wheel], folder)
    return scripts / "schmear"


def main() -> None:
    argparse.ArgumentParser(prog="python build/run.py wheel", description=__doc__).parse_args()
    wheel = build()
    with TemporaryDirectory(prefix="schmear-wheel-", ignore_cleanup_errors=True) as folder:
        prove([install(wheel, Path(folder))])
    print(f"Made {wheel}: {wheel.stat().st_size / 1e6:.1f} MB.")


if __name__ == "__main__":
    try:
        main()
    except Failed as failure:
        sys.exit(str(failure))
