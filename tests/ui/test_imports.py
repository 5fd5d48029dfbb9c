"""What import-linter cannot see of the window's imports."""

import ast
from pathlib import Path

import schmear.ui

UI = Path(schmear.ui.__file__).parent


def test_only_the_routes_import_late():
    late = set()
    for file in UI.rglob("*.py"):
        module = ast.parse(file.read_text(encoding="utf-8"))
        functions = (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef))
        if any(isinstance(node, ast.Import | ast.ImportFrom) for one in functions for node in ast.walk(one)):
            late.add(file.relative_to(UI).as_posix())
    assert late == {"routes.py"}
