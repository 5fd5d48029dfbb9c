"""What import-linter cannot see of the window's imports."""

import ast
from pathlib import Path

import schmear.ui

UI = Path(schmear.ui.__file__).parent


def test_only_the_routes_import_late():
    late = set()
    for file in UI.rglob("*.py"):
        module = ast.parse(file.read_text(encoding="utf-8"))
        imports = (node for node in ast.walk(module) if isinstance(node, ast.Import | ast.ImportFrom))
        if any(node not in module.body for node in imports):
            late.add(file.relative_to(UI).as_posix())
    assert late == {"routes.py"}
