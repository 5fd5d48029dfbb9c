"""Files that come inside other packages: the fonts and the icons."""

import struct
import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

_ENTRY = struct.Struct("<4s14xI4xHH")  # in a zip file: mark, packed size, lengths of name and extras


def package_file(package: str, *parts: str) -> Path:
    # Found without importing the package, which for the icons would take a tenth of the launch.
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise ModuleNotFoundError(f"The package {package} is not installed.", name=package)
    return Path(next(iter(spec.submodule_search_locations)), *parts)


@cache
def icon_source(name: str) -> str:
    """Found by its name, because `zipfile` would first list all 1,700 icons: a twentieth of the launch."""
    archive, file, at = package_file("lucide", "lucide.zip").read_bytes(), f"{name}.svg".encode(), _ENTRY.size
    while (at := archive.find(file, at)) >= 0:
        mark, packed, name_length, extras = _ENTRY.unpack_from(archive, at - _ENTRY.size)
        at += len(file)
        if mark == b"PK\3\4" and name_length == len(file):
            return zlib.decompress(archive[at + extras : at + extras + packed], -zlib.MAX_WBITS).decode()
    raise KeyError(f"There is no icon {name}.")
