"""Compiles the search kernel. The rest of the package is described in pyproject.toml.

    python setup.py build_ext --inplace

If there is no compiler this only warns, and the game runs the kernel's source instead.
"""

import ast
import runpy
from collections.abc import Sequence
from pathlib import Path

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent
KERNEL = ROOT / "schmear" / "players" / "kernel"
PACKAGE = "schmear.players.kernel"
# Relative, because setuptools refuses absolute sources.
WORK = Path(".work", "kernel")
DIRECTIVES = {
    "language_level": 3,
    "boundscheck": False,
    "wraparound": False,
    "initializedcheck": False,
    "cdivision": True,  # the kernel never divides a negative number
    "infer_types": True,
    "auto_pickle": False,
}


def _top_level_values(name: str) -> dict[str, ast.expr]:
    tree = ast.parse((KERNEL / name).read_text(encoding="utf-8"))
    return {ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)}


SOURCES: tuple[str, ...] = ast.literal_eval(_top_level_values("__init__.py")["SOURCES"])
COMPILED_MODULES: tuple[str] = (ast.literal_eval(_top_level_values("__init__.py")["EXTENSION"]),)


class _Joiner(ast.NodeTransformer):
    """Drops the imports between the kernel's files, and writes its constants in as literals."""

    def __init__(self) -> None:
        self.joined = {"__future__", *(f"{PACKAGE}.{name}" for name in (*SOURCES, "constants"))}
        self.joined.add("train.kernel.gradient")
        self.constants = runpy.run_path(str(KERNEL / "constants.py"))

    def visit_ImportFrom(self, node: ast.ImportFrom) -> ast.AST | None:
        return None if node.module in self.joined else node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        # Code that runs without the GIL raises nothing, and checking whether it had would take the GIL.
        if "cython.nogil" in map(ast.unparse, node.decorator_list):
            node.decorator_list.append(ast.parse("cython.exceptval(check=False)", mode="eval").body)
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        is_constant = node.id.isupper() and node.id in self.constants
        return ast.parse(f"({self.constants[node.id]})", mode="eval").body if is_constant else node


def joined_source(more: Sequence[Path] = ()) -> str:
    joiner = _Joiner()
    texts = [
        path.read_text(encoding="utf-8") for path in (*(KERNEL / f"{name}.py" for name in SOURCES), *more)
    ]
    return "\n\n".join(ast.unparse(joiner.visit(ast.parse(text))) for text in texts) + "\n"


def c_sources(work: Path = ROOT / WORK, more: Sequence[Path] = ()) -> dict[str, Path]:
    """Generates the C of each compiled module. It is portable, and needs only Python's headers."""
    from Cython.Build import cythonize

    (module,) = COMPILED_MODULES
    joined, text = work / f"{module.rpartition('.')[2]}.py", joined_source(more)
    if not joined.exists() or joined.read_text(encoding="utf-8") != text:
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text(text, encoding="utf-8")
    cythonize([Extension(module, [str(joined)])], compiler_directives=DIRECTIVES, quiet=True)
    return {module: joined.with_suffix(".c")}


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        extension.sources = [c_sources()[extension.name].relative_to(ROOT).as_posix()]
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = ["-O3", "-g0"]
        super().build_extension(extension)

    def copy_file(self, source: str, target: str, *args: object, **kwargs: object) -> tuple[str, bool]:
        # A game that is running must keep the old file whole.
        fresh = Path(f"{target}.new")
        super().copy_file(source, str(fresh))
        fresh.replace(target)
        return target, True


if __name__ == "__main__":
    sources = [(KERNEL / f"{name}.py").relative_to(ROOT).as_posix() for name in SOURCES]
    setup(
        packages=[*find_packages(include=["schmear*"]), "schmear.assets"],
        ext_modules=[Extension(module, sources, optional=True) for module in COMPILED_MODULES],
        cmdclass={"build_ext": BuildKernel},
        # The usual place, build/, holds source here.
        options={"build": {"build_base": str(WORK.parent / "setuptools")}},
    )
