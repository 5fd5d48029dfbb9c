"""Taking stock of an installed or packaged game, for the smoke test."""

import pkgutil
from importlib import import_module
from types import ModuleType
from typing import NamedTuple

import schmear
from schmear.paths import asset_path
from schmear.players import kernel
from schmear.players.learned import weights

_NEEDS_ACCESSKIT = "schmear.ui.shell.reader.bridge"


class Inventory(NamedTuple):
    modules: int
    assets: int
    compiled: bool
    screen_reader: bool

    def __str__(self) -> str:
        state = "compiled" if self.compiled else "not compiled"
        reader = "" if self.screen_reader else " Screen readers are not supported here."
        return f"Found {self.modules} modules and {self.assets} assets. The kernel is {state}.{reader}"


def take_inventory() -> Inventory:
    """Imports every module and reads every asset. Raises if any is faulty."""
    files = [path for path in asset_path().rglob("[!.]*") if path.is_file()]
    for path in files:
        if not path.read_bytes():
            raise OSError(f"{path} is empty.")
    for name in weights.SETS:
        weights.read(weights.path_of(name))
    import_module("networkx")  # otherwise first needed in the middle of a card night
    return Inventory(_import_all(schmear), len(files), kernel.COMPILED, _has_accesskit())


def _has_accesskit() -> bool:
    """The game runs without it."""
    try:
        import_module("accesskit")
    except ImportError:
        return False
    return True


def _import_all(module: ModuleType) -> int:
    inside = pkgutil.iter_modules(getattr(module, "__path__", []), f"{module.__name__}.")
    names = {found.name for found in inside} - {kernel.EXTENSION}
    unusable = set() if _has_accesskit() else names & {_NEEDS_ACCESSKIT}
    return 1 + len(unusable) + sum(_import_all(import_module(name)) for name in sorted(names - unusable))
