"""The builds themselves are proved by `package` and `wheel`. These catch a mistake sooner."""

import ast
import ctypes
import re
import sys
from pathlib import Path

import pygame
import pytest
from package import ROOT, Failed, contents, licences, proof

from schmear.play.self_check import Inventory, take_inventory


def imported_names():
    for path in (ROOT / "schmear").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield node.module or ""


def test_the_game_imports_nothing_that_a_package_leaves_out():
    left_out = tuple(f"{name}." for name in contents.LEFT_OUT)
    assert [name for name in imported_names() if f"{name}.".startswith(left_out)] == []


def test_the_smoke_test_finds_in_a_checkout_what_a_build_expects():
    assert take_inventory()[:2] == (len(contents.modules()), len(contents.assets()))


def test_the_smoke_test_passes_where_accesskit_cannot_load(monkeypatch):
    monkeypatch.setitem(sys.modules, "accesskit", None)
    monkeypatch.delitem(sys.modules, "schmear.ui.shell.reader.bridge", raising=False)
    found = take_inventory()
    assert found.modules == len(contents.modules()) and "not supported" in str(found)


@pytest.mark.parametrize("lacking", ["modules", "assets", "compiled", "screen_reader"])
def test_a_package_that_lacks_anything_fails(lacking):
    whole = Inventory(len(contents.modules()), len(contents.assets()), True, True)
    proof.check_stock(f"{whole}\nThe smoke test passed.")
    short = whole._replace(**{lacking: getattr(whole, lacking) - 1})
    with pytest.raises(Failed, match="not whole"):
        proof.check_stock(f"{short}\nThe smoke test passed.")


def test_a_program_is_run_without_the_checkout_and_its_failure_is_shown(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    program = "import os, sys; sys.exit('path: ' + os.environ.get('PYTHONPATH', 'none'))"
    with pytest.raises(Failed, match="path: none"):
        proof.run([sys.executable, "-c", program], tmp_path)


def test_only_the_faces_in_use_are_bundled():
    assert sum(file.endswith((".ttf", ".otf")) for file, _ in contents.data_files()) == 4


def test_a_library_with_no_licence_is_noticed():
    assert set(licences.COVERS) <= {path.stem for path in (ROOT / "assets" / "licences").iterdir()}
    libraries = ["pygame_ce.libs/libFLAC-e70.so.14", "SDL2_ttf.dll", "libz.so.1", "libzstd.so.1"]
    assert licences.uncovered(libraries) == ["libzstd.so.1"]


@pytest.mark.parametrize(
    ("name", "function"),
    [
        ("pygame-ce", None),
        ("FluidSynth", "fluid_version_str"),
        ("libsndfile", "sf_version_string"),
        ("mpg123", "mpg123_distversion"),
    ],
)
def test_the_source_of_each_lgpl_library_is_of_the_version_that_is_bundled(name, function):
    sources = (ROOT / "build" / "package" / "lgpl-sources.txt").read_text(encoding="utf-8").split()
    [file] = [file for url in sources if (file := url.rpartition("/")[2]).startswith(name.lower())]
    version = re.search(r"-([\d.]+)\.tar", file)[1]
    text = (ROOT / "assets" / "licences" / f"{name}.txt").read_text(encoding="utf-8")
    assert file in text and f"{name} {version}" in text
    if function is None:
        assert f"{name}=={version}" in (ROOT / "requirements.txt").read_text(encoding="utf-8")
    elif sys.platform == "linux":
        libraries = Path(pygame.__file__).parents[1] / "pygame_ce.libs"
        ask = getattr(ctypes.CDLL(next(libraries.glob(f"*{name.lower()}*"))), function)
        ask.restype = ctypes.c_char_p
        assert ask(None, None, None).decode().endswith(version)
