"""Joins the kernel's files into one Cython module, and generates its C."""

from collections.abc import Sequence
from pathlib import Path

from setuptools import Extension

from kernel_build.translator import translate
from schmear.players.kernel import EXTENSION, SOURCES, constants, features

ROOT = Path(__file__).resolve().parents[2]
_KERNEL = ROOT / "schmear" / "players" / "kernel"
KERNEL_FILES = [_KERNEL / "primitives.pyx", *(_KERNEL / f"{name}.py" for name in SOURCES)]
# Fusing a multiplication with an addition would change the last bit, on only some processors.
FLAGS = ["-O3", "-g0", "-ffp-contract=off"]

_DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,  # the kernel never divides a negative number
    "infer_types": True,
    "auto_pickle": False,
}
_PRELUDE = f"""cimport cython
from schmear.players.kernel import features as f
from schmear.players.kernel.dialect import padded

cdef extern from *:
    "#define FIRST {constants.FIRST}\\n#define SECOND {constants.SECOND}"
"""


def joined_source(files: Sequence[Path]) -> str:
    parts = [_PRELUDE]
    for file in files:
        text = file.read_text(encoding="utf-8")
        parts.append(text if file.suffix == ".pyx" else translate(text, vars(constants), vars(features)))
    return "\n\n".join(parts) + "\n"


def c_source(module: str = EXTENSION, files: Sequence[Path] = KERNEL_FILES) -> Path:
    """Generates the C of a module, under .work/. It is portable, and needs only Python's headers."""
    from Cython.Build import cythonize

    joined, text = ROOT / ".work" / "kernel" / f"{module.rpartition('.')[2]}.pyx", joined_source(files)
    if not joined.exists() or joined.read_text(encoding="utf-8") != text:
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text(text, encoding="utf-8")
    cythonize([Extension(module, [str(joined)])], compiler_directives=_DIRECTIVES, quiet=True)  # type: ignore[no-untyped-call]
    return joined.with_suffix(".c")
