"""Renders every screen to PNG, at the smallest size, at full HD, and with the largest text."""

import argparse
import os
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory

from screens.catalogue import SCREENS
from screens.staging import fresh_app, settle

ROOT = Path(__file__).resolve().parents[2]
VIEWS = {"800": ((800, 600), 100), "800-large-text": ((800, 600), 150), "1920": ((1920, 1080), 100)}
README_PICTURE = ("playing", (1280, 800), ROOT / "docs" / "table.png")


def render(name: str, size: tuple[int, int], text_size: int, path: Path) -> None:
    with TemporaryDirectory() as home, fresh_app(Path(home), size, text_size=text_size) as driver:
        SCREENS[name](driver)
        settle(driver)
        driver.screenshot(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "names", nargs="*", help="screens, or patterns for them; with none, the README's picture too"
    )
    parser.add_argument("--to", type=Path, default=ROOT / ".work" / "screens")
    parser.add_argument("--views", nargs="+", choices=VIEWS, default=VIEWS)
    arguments = parser.parse_args()
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    arguments.to.mkdir(parents=True, exist_ok=True)
    for name in SCREENS:
        if any(fnmatch(name, pattern) for pattern in arguments.names or ["*"]):
            for view in arguments.views:
                render(name, *VIEWS[view], arguments.to / f"{name}-{view}.png")
    if not arguments.names:
        name, size, path = README_PICTURE
        render(name, size, 100, path)
    print(f"The pictures are in {arguments.to}.")


if __name__ == "__main__":
    main()
