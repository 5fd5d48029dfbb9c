"""How many seconds the expert takes over a decision at each preset. SCHMEAR_UNCOMPILED=1 times the source.

    python build/run.py bench kernel [--hands N]

Times are CPU time on one core.
"""

import argparse
from collections.abc import Iterator
from functools import partial
from itertools import count
from statistics import mean, median, quantiles
from time import process_time

from schmear.core.game import Game
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.core.view import View, view_to_act
from schmear.play.workers import map_in_processes
from schmear.players.kernel import COMPILED
from schmear.players.learned import expert, strong


def choices(rules: Rules, hands: int) -> Iterator[View]:
    """The turns at which there is a choice, in games between strong players."""
    for seed in count():
        for game in Game.new(rules, f"bench/{seed}").play(lambda view: strong.choose(view, 0), hands):
            if (view := view_to_act(game.state)) and view.has_choice:
                yield view
        hands -= len(game.record.hands)
        if hands <= 0:
            return


def decision_times(hands: int, preset: int) -> list[float]:
    """Reading the earlier hands is in them."""
    rules = list(PRESETS.values())[preset].rules
    times = []
    for view in choices(rules, hands):
        began = process_time()
        expert.choose(view, 0)
        times.append(process_time() - began)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the expert.")
    parser.add_argument("--hands", type=int, default=20, help="for each preset")
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    print(f"{'compiled' if COMPILED else 'uncompiled':24} choices    mean  median     99%    most")
    found = map_in_processes(partial(decision_times, args.hands), len(PRESETS), args.jobs)
    for key, times in zip(PRESETS, found, strict=True):
        figures = (mean(times), median(times), quantiles(times, n=100, method="inclusive")[-1], max(times))
        print(f"{key:24}{len(times):8}" + "".join(f"{one:8.3f}" for one in figures), flush=True)


if __name__ == "__main__":
    main()
