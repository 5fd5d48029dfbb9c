"""What import-linter cannot see of the window's structure."""

import ast
from pathlib import Path

import schmear.ui
from schmear.play.self_check import take_inventory
from schmear.ui.shell.scene import Scene

UI = Path(schmear.ui.__file__).parent


def test_only_the_routes_import_late():
    late = set()
    for file in UI.rglob("*.py"):
        module = ast.parse(file.read_text(encoding="utf-8"))
        functions = (node for node in ast.walk(module) if isinstance(node, ast.FunctionDef))
        if any(isinstance(node, ast.Import | ast.ImportFrom) for one in functions for node in ast.walk(one)):
            late.add(file.relative_to(UI).as_posix())
    assert late == {"routes.py"}


def scenes_below(base):
    for scene in base.__subclasses__():
        if scene.__module__.startswith("schmear."):
            yield scene
            yield from scenes_below(scene)


def test_no_scene_is_more_than_four_classes_deep_or_reads_keys_but_by_its_bindings():
    take_inventory()  # which imports every module
    depths = {scene: sum(issubclass(base, Scene) for base in scene.__mro__) for scene in scenes_below(Scene)}
    assert len(depths) > 50
    assert [scene for scene, depth in depths.items() if depth > 4 or "key_down" in vars(scene)] == []
