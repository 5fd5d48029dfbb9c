"""Builds the kernel with training's inner loops, and has the players use that one. Import it before them."""

import runpy
import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any

from setuptools import Distribution, Extension

_HERE = Path(__file__).resolve().parent
_NAME = "schmear.players.kernel._compiled"
_SOURCES = [_HERE / "kernel" / f"{name}.py" for name in ("gradient", "self_play", "imitation")]


def _build() -> str:
    setup = runpy.run_path(str(_HERE.parents[1] / "setup.py"))
    work = setup["ROOT"] / ".work" / "training"
    source = setup["c_sources"](work, _SOURCES)[_NAME]
    extension = Extension(_NAME, [str(source)], extra_compile_args=["-O3"])
    command: Any = Distribution({"ext_modules": [extension], "packages": []}).get_command_obj("build_ext")
    command.build_lib = command.build_temp = str(work)
    command.ensure_finalized()
    command.run()
    return str(command.get_ext_fullpath(_NAME))


_spec = spec_from_file_location(_NAME, _build())
assert _spec and _spec.loader
_kernel = sys.modules[_NAME] = module_from_spec(_spec)
_spec.loader.exec_module(_kernel)
Imitation, SelfPlay = _kernel.Imitation, _kernel.SelfPlay
