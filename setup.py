"""Compiles the search kernel. The rest of the package is described in pyproject.toml.

    python setup.py build_ext --inplace

If there is no compiler this only warns, and the game runs the kernel's source instead.
"""

import os
import sys
from collections.abc import Iterable
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
sys.path[:0] = [str(ROOT), str(ROOT / "build")]
# The translator imports the kernel's constants, and must not load the extension that it is to replace.
os.environ["SCHMEAR_UNCOMPILED"] = "1"

from kernel_build.sources import FLAGS, KERNEL_FILES, c_source  # noqa: E402

from schmear.players.kernel import EXTENSION  # noqa: E402


def relative(files: Iterable[Path]) -> list[str]:
    """Setuptools refuses absolute paths."""
    return [file.relative_to(ROOT).as_posix() for file in files]


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        extension.sources = relative([c_source()])
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = FLAGS
        super().build_extension(extension)

    def copy_file(self, source: str, target: str, *args: object, **kwargs: object) -> tuple[str, bool]:
        # A game that is running must keep the old file whole.
        fresh = Path(f"{target}.new")
        super().copy_file(source, str(fresh))
        fresh.replace(target)
        return target, True


# What an extension depends on goes into a source archive.
translator = relative(sorted((ROOT / "build" / "kernel_build").glob("*.py")))
setup(
    packages=[*find_packages(include=["schmear*"]), "schmear.assets"],
    ext_modules=[Extension(EXTENSION, relative(KERNEL_FILES), depends=translator, optional=True)],
    cmdclass={"build_ext": BuildKernel},
    # The usual place, build/, holds source here.
    options={"build": {"build_base": ".work/setuptools"}},
)
