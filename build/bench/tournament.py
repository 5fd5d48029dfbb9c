"""How long a draw takes, and the seven other tables of a 16-team round, and what those do to the frames.

It opens a real window. On Linux: xvfb-run -s "-screen 0 1920x1080x24" python build/run.py bench tournament
"""

import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from frames import FULL_HD, dragging, report, window
from screens.nights import night, played
from screens.staging import settle, sit_down
from screens.table import TEN, mid_trick
from screens.tournament import MIXER, OUR_SIDE, ROUND_ROBIN, SWISS

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.storage.store import Store
from schmear.tournament.cup.computer_teams import STRENGTHS, Plan, new_tournament
from schmear.tournament.cup.director import Director
from schmear.tournament.draw import with_next_round
from schmear.tournament.night.changes import added, left
from schmear.tournament.round_progress import has_more_to_draw


def sixteen(store: Store, rules: Rules, strength: str) -> Director:
    plan = Plan(rules, "regular", size=16, strength=strength)
    return Director(store, new_tournament(plan, OUR_SIDE, seed="bench"))


def rounds() -> None:
    print(f"{'seconds for seven tables':26}{'clock':>8}{'CPU':>8}")
    for preset in ("four-point", "ten-point"):
        for strength in STRENGTHS:
            with TemporaryDirectory() as home:
                store = Store(Path(home))
                began, used = time.perf_counter(), time.process_time()
                director = sixteen(store, PRESETS[preset].rules, strength)
                while director.progress().finished < director.progress().tables:
                    assert time.perf_counter() < began + 600, "the other tables never finished"
                    time.sleep(0.1)
                clock, cpu = time.perf_counter() - began, time.process_time() - used
                print(f"{f'{preset}, {strength}':26}{clock:8.1f}{cpu:8.1f}")
                director.close()
                store.close()


def draws() -> None:
    print(f"{'seconds to draw, at the worst':40}{'clock':>8}{'CPU':>8}")
    fields = {
        "mixer of 128": night(MIXER, 128, 20),
        "mixer of 127, after one has left": left(played(night(MIXER, 128, 20), 1), 0),
        "set rounds for 63": night(SWISS, 63, 20),
        "round robin of 63 and a late team": added(played(night(ROUND_ROBIN, 63, 20), 2), ["Late"]),
    }
    for name, tournament in fields.items():
        times = []
        while has_more_to_draw(tournament):
            began, used = time.perf_counter(), time.process_time()
            tournament = with_next_round(tournament)
            times.append((time.perf_counter() - began, time.process_time() - used))
            tournament = played(tournament, 1)
        print(f"{name:40}", *(f"{max(column):7.2f}" for column in zip(*times, strict=True)))
    began = time.perf_counter()
    subprocess.run([sys.executable, "-c", "import networkx"], check=True)
    print(f"{'starting Python and loading networkx':40} {time.perf_counter() - began:7.2f}")


def frames() -> None:
    print(
        f"{'milliseconds a frame':34}{'frames':>7}",
        *(f"{name:>9}" for name in ("median", "99%", "CPU med", "CPU 99%")),
    )
    with window(FULL_HD) as driver:
        sit_down(driver, mid_trick(TEN))
        settle(driver)
        dragging(driver.app, 1)  # fills the caches
        report("dragging", dragging(driver.app, 4))
        for strength in STRENGTHS:
            director = sixteen(driver.app.store, TEN.changed(hands=50), strength)
            report(f"dragging, {strength} tables busy", dragging(driver.app, 4))
            director.close()


if __name__ == "__main__":
    draws()
    rounds()
    frames()
