"""Files that come inside other packages: the fonts and the icons."""

from importlib.util import find_spec
from pathlib import Path


def package_file(package: str, *parts: str) -> Path:
    # Found without importing the package, which for the icons would take a tenth of the launch.
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"The package {package} is not installed.", name=package)
    return Path(next(iter(spec.submodule_search_locations)), *parts)
