"""How fast the search kernel is, compiled and not, and how long the expert takes over a decision.

    python build/run.py bench kernel [--hands N]

Times are CPU time on one core.
"""

import argparse
import os
import subprocess
import sys
from array import array
from collections.abc import Iterator
from itertools import count
from statistics import median, quantiles
from time import process_time

from schmear.core.game import Game
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.core.view import View, view_to_act
from schmear.players.kernel import COMPILED
from schmear.players.kernel.constants import SUMS
from schmear.players.learned import expert, strong
from schmear.players.learned.deliberation import Deliberation


def choices(rules: Rules, hands: int) -> Iterator[View]:
    """The turns at which there is a choice, in games between strong players."""
    for seed in count():
        for game in Game.new(rules, f"bench/{seed}").play(lambda view: strong.choose(view, 0), hands):
            if (view := view_to_act(game.state)) and view.has_choice:
                yield view
        hands -= len(game.record.hands)
        if hands <= 0:
            return


def playouts_a_second(views: list[View]) -> float:
    """Every legal card is played out to the end of the hand, on each of many sampled deals.

    The time that sampling alone takes is measured too, and left out.
    """
    deals, playouts, seconds = 1000 if COMPILED else 10, 0, 0.0
    for view in views:
        for sign in (1, -1):
            thought = Deliberation(view, 0, 0, None)
            thought.decide(least_rounds=1)
            moves = [candidate.move for candidate in thought.candidates if sign > 0]
            began = process_time()
            thought.search.run(moves, 1, deals, 4, array("q", [0] * (len(moves) + 1) * SUMS))
            seconds += sign * (process_time() - began)
            playouts += deals * len(moves)
    return playouts / seconds


def decision_times(rules: Rules, hands: int) -> list[float]:
    times = []
    for view in choices(rules, hands):
        began = process_time()
        expert.choose(view, 0)
        times.append(process_time() - began)
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the search kernel and the expert.")
    parser.add_argument("--hands", type=int, default=12, help="for each preset")
    hands = parser.parse_args().hands
    print("Compiled" if COMPILED else "Uncompiled")
    plays = [view for view in choices(Rules(), 20) if view.hand.phase is Phase.PLAY]
    first_leads = [view for view in plays if not view.hand.plays]
    print(f"  playouts a second, over all choices of a card: {playouts_a_second(plays):12,.0f}")
    print(f"  playouts a second, from the first lead:        {playouts_a_second(first_leads):12,.0f}")
    print(f"  {'seconds a decision':20}{'choices':>8}{'median':>8}{'99%':>8}{'most':>8}")
    for key, preset in PRESETS.items():
        times = decision_times(preset.rules, hands)
        slow = quantiles(times, n=100, method="inclusive")[-1]
        print(f"  {key:20}{len(times):8}{median(times):8.3f}{slow:8.3f}{max(times):8.3f}", flush=True)
    if COMPILED:
        subprocess.run([sys.executable, *sys.argv], env={**os.environ, "SCHMEAR_UNCOMPILED": "1"}, check=True)


if __name__ == "__main__":
    main()
