"""Resident memory over many ten-point hands at 1920x1080, with the expert for a partner. Linux only:

xvfb-run -s "-screen 0 1920x1080x24" python build/run.py bench memory
"""

import argparse
import os
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from schmear.cli.window import import_pygame


def resident_megabytes() -> float:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=48)
    hands = parser.parse_args().hands
    import_pygame()  # first, as in the game
    from schmear.core.presets import PRESETS
    from schmear.storage.store import Store
    from schmear.ui import autoplay
    from schmear.ui.clicker import Clicker
    from schmear.ui.routes import open_app

    with TemporaryDirectory() as home, closing(Store(Path(home))) as store:
        store.set_preferences(window_size=(1920, 1080), rules=PRESETS["ten-point"].rules.changed(hands=50))
        with closing(open_app(store)) as app:
            clicker = Clicker(app)
            for hand in range(hands):
                if hand % 50 == 0:
                    app.routes.chosen_game()
                autoplay.play_hand(clicker)
                clicker.click("Carry on")
                if (hand + 1) % 6 == 0:
                    print(f"{app.metrics.size}, after {hand + 1:3} hands: {resident_megabytes():.0f} MB")


if __name__ == "__main__":
    main()
