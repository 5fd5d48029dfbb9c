"""Compiles the kernel together with the code that trains it, for this machine, under .work/."""

import sys
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from kernel_build.sources import FLAGS, KERNEL_FILES, ROOT, c_source
from setuptools import Distribution, Extension

_HERE = Path(__file__).resolve().parent
_SOURCES = ("gradient.pyx", "endings.py", "lesson.py", "self_play.py", "imitation.py")
_NAME = "_training"
_FOLDER = ROOT / ".work" / "training"


def build() -> None:
    files = [*KERNEL_FILES, *(_HERE / name for name in _SOURCES)]
    flags = [*FLAGS, "-march=native", "-fno-math-errno", "-fno-trapping-math"]
    source = str(c_source(_NAME, files))
    distribution = Distribution({"ext_modules": [Extension(_NAME, [source], extra_compile_args=flags)]})
    command: Any = distribution.get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(_FOLDER)
    distribution.run_command("build_ext")


@cache
def kernel() -> Any:
    """Its classes are its own: those of the game's kernel cannot be mixed with them."""
    sys.path.append(str(_FOLDER))
    return import_module(_NAME)
