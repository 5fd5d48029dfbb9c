"""Prints screens as a screen reader meets them: each part's role, name and description."""

import argparse
import os
from collections import deque
from fnmatch import fnmatch
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pygame import Rect

from schmear.ui.shell.reader.speaker import Request, Speaker
from schmear.ui.widgets.accessible import Accessible
from screens.catalogue import SCREENS
from screens.driver import Driver
from screens.staging import fresh_app


class Listener:
    """Stands in for a screen reader."""

    active = True

    def __init__(self, driver: Driver) -> None:
        self.driver = driver
        self.requests: deque[Request] = deque()
        self.parts = [Accessible("PANE", "", Rect())]  # of the top scene, itself first
        self._heard: dict[str, str] = {}
        self.window = self.parts[0]  # all that the reader was last given
        driver.app.reader = Speaker(driver.app, self)
        driver.frame(1)

    def show(self, window: Accessible) -> None:
        self.window = window
        scene, log = window.children
        self.parts = list(scene.walk())
        self._heard |= {said.key: said.label for said in log.children}

    @property
    def heard(self) -> list[str]:
        return list(self._heard.values())

    def find(self, label: str) -> Accessible:
        return next(part for part in self.parts if part.label == label and not part.is_text)

    def ask(
        self, label: str, action: Literal["press", "focus", "step", "set"], value: float | str = 0
    ) -> None:
        self.requests.append(Request(self.find(label).key, action, value))
        self.driver.frame()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", help="screens, or patterns for them")
    patterns = parser.parse_args().names
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    for name in (name for name in SCREENS if any(fnmatch(name, pattern) for pattern in patterns)):
        with TemporaryDirectory() as home, fresh_app(Path(home), speed="instant") as driver:
            SCREENS[name](driver)
            print(f"\n{name}")
            for part in Listener(driver).parts:
                print(f"  {part.role.lower():16}{part.label}", *filter(None, [part.description]), sep=" | ")


if __name__ == "__main__":
    main()
