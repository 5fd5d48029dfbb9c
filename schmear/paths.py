"""Where the art, sounds and weights that ship with the game are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel holds the assets inside the package; a checkout and a frozen game hold them beside it.
_ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"


def asset_path(*parts: str) -> Path:
    return _ASSETS.joinpath(*parts)
