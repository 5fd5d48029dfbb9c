"""Compiles the search kernel. The rest of the package is described in pyproject.toml.

    python setup.py build_ext --inplace

If there is no compiler this only warns, and the game runs the kernel's source instead.
"""

import ast
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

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
# Fusing a multiplication with an addition would change the last bit, on only some processors.
FLAGS = ["-O3", "-g0", "-ffp-contract=off"]
PRELUDE = f"""cimport cython
from {PACKAGE} import features as f
from {PACKAGE}.dialect import padded

cdef extern from *:
    "{{widths}}"
"""
TYPES = {
    "int": "cython.int",
    "bool": "cython.bint",
    "float": "cython.double",
    "None": "cython.void",
    "list[int]": "cython.p_int",
    "Any": "object",
    "Mask": "cython.ulonglong",
    "Short": "cython.short",
    "Weights": "cython.p_short",
}
# Code that runs without the GIL raises nothing, and checking whether it had would take the GIL.
MARKS = {
    "native": ("cfunc", "inline", "nogil", "exceptval(check=False)"),
    "exported": ("ccall", "inline", "nogil", "exceptval(check=False)"),
}


def _top_level_values(name: str) -> dict[str, ast.expr]:
    tree = ast.parse((KERNEL / name).read_text(encoding="utf-8"))
    return {ast.unparse(node.targets[0]): node.value for node in tree.body if isinstance(node, ast.Assign)}


SOURCES: tuple[str, ...] = ast.literal_eval(_top_level_values("__init__.py")["SOURCES"])
COMPILED_MODULES: tuple[str] = (ast.literal_eval(_top_level_values("__init__.py")["EXTENSION"]),)
KERNEL_FILES = [KERNEL / "primitives.pyx", *(KERNEL / f"{name}.py" for name in SOURCES)]


def _numbers(*names: str) -> dict[str, Any]:
    """What these files of the kernel define. Importing them would load the very extension being built."""
    found: dict[str, Any] = {}
    for name in names:
        tree = ast.parse((KERNEL / f"{name}.py").read_text(encoding="utf-8"))
        tree.body = [node for node in tree.body if not _is_own_import(node)]
        exec(compile(tree, name, "exec"), found)
    return found


def _is_own_import(node: ast.stmt) -> bool:
    return isinstance(node, ast.ImportFrom) and str(node.module).startswith((PACKAGE, "train", "typing"))


def _expression(text: str) -> ast.expr:
    return ast.parse(text, mode="eval").body


class _Translator(ast.NodeTransformer):
    """Turns the dialect of kernel/dialect.py into Cython, with constants and features as literals."""

    def __init__(self) -> None:
        self.constants, self.features = _numbers("constants"), _numbers("constants", "layout", "features")

    def visit_Module(self, node: ast.Module) -> ast.AST:
        node.body = [one for one in node.body[1:] if not _is_own_import(one)]
        self.generic_visit(node)
        for place, one in enumerate(node.body):
            if isinstance(one, ast.AnnAssign) and one.value:
                name, kind, value = map(ast.unparse, (one.target, one.annotation, one.value))
                node.body[place] = ast.parse(f"{name} = cython.declare({kind}, {value})").body[0]
        return node

    def visit_ClassDef(self, node: ast.ClassDef) -> ast.AST:
        node.decorator_list = [_expression("cython.final"), _expression("cython.cclass")]
        return self.generic_visit(node)

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        marks = [mark for one in node.decorator_list for mark in MARKS[ast.unparse(one)]]
        node.decorator_list = [_expression(f"cython.{mark}") for mark in marks]
        node.returns = self._type(node.returns) if marks and node.returns else None
        for argument in node.args.args:
            argument.annotation = argument.annotation and self._type(argument.annotation)
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        node.annotation = self._type(node.annotation)
        return self.generic_visit(node)

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        # For `a.b.c += 1`, Cython would hold a reference to `a.b`, which takes the GIL.
        self.generic_visit(node)
        value = ast.BinOp(_expression(ast.unparse(node.target)), node.op, node.value)
        return ast.copy_location(ast.Assign([node.target], value), node)

    def _type(self, annotation: ast.expr) -> ast.expr:
        text = ast.unparse(self.visit(annotation))
        if array := re.fullmatch(r"Annotated\[list\[(\w+)\], (.+)\]", text):
            return _expression(f"{TYPES[array[1]]}[{eval(array[2])}]")
        return _expression(TYPES.get(text, text))

    def visit_Attribute(self, node: ast.Attribute) -> ast.AST:
        if ast.unparse(node.value) == "f" and node.attr.isupper():
            return _expression(f"({self.features[node.attr]})")
        return self.generic_visit(node)

    def visit_Name(self, node: ast.Name) -> ast.AST:
        if node.id.isupper() and node.id in self.constants:
            return _expression(f"({self.constants[node.id]})")
        return _expression("cython.nogil") if node.id == "unlocked" else node


def joined_source(files: Sequence[Path]) -> str:
    translator = _Translator()
    widths = "\\n".join(f"#define {name} {translator.constants[name]}" for name in ("FIRST", "SECOND"))
    parts = [PRELUDE.format(widths=widths)]
    for file in files:
        text = file.read_text(encoding="utf-8")
        parts.append(text if file.suffix == ".pyx" else ast.unparse(translator.visit(ast.parse(text))))
    return "\n\n".join(parts) + "\n"


def c_source(module: str, files: Sequence[Path]) -> Path:
    """Generates the C of a module from these files. It is portable, and needs only Python's headers."""
    from Cython.Build import cythonize

    joined, text = ROOT / WORK / f"{module.rpartition('.')[2]}.pyx", joined_source(files)
    if not joined.exists() or joined.read_text(encoding="utf-8") != text:
        joined.parent.mkdir(parents=True, exist_ok=True)
        joined.write_text(text, encoding="utf-8")
    cythonize([Extension(module, [str(joined)])], compiler_directives=DIRECTIVES, quiet=True)
    return joined.with_suffix(".c")


def c_sources() -> dict[str, Path]:
    return {module: c_source(module, KERNEL_FILES) for module in COMPILED_MODULES}


class BuildKernel(build_ext):
    def build_extension(self, extension: Extension) -> None:
        extension.sources = [c_sources()[extension.name].relative_to(ROOT).as_posix()]
        if self.compiler.compiler_type != "msvc":
            extension.extra_compile_args = FLAGS
        super().build_extension(extension)

    def copy_file(self, source: str, target: str, *args: object, **kwargs: object) -> tuple[str, bool]:
        # A game that is running must keep the old file whole.
        fresh = Path(f"{target}.new")
        super().copy_file(source, str(fresh))
        fresh.replace(target)
        return target, True


if __name__ == "__main__":
    sources = [file.relative_to(ROOT).as_posix() for file in KERNEL_FILES]
    setup(
        packages=[*find_packages(include=["schmear*"]), "schmear.assets"],
        ext_modules=[Extension(module, sources, optional=True) for module in COMPILED_MODULES],
        cmdclass={"build_ext": BuildKernel},
        # The usual place, build/, holds source here.
        options={"build": {"build_base": str(WORK.parent / "setuptools")}},
    )
