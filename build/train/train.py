"""Learns the computer players' weights by self-play, and writes them to assets/weights/.

    python build/train/train.py

It needs the compiled kernel. One set is first trained on every kind of rules; each family of rules then
starts from that set. The result depends on the seed and the number of steps, not on the number of jobs.
"""

import argparse
import sys
import time
from array import array
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.players.kernel import COMPILED
from schmear.players.kernel.api import Practice, Ruleset, Simulation, Stakes
from schmear.players.kernel.constants import INPUT_WEIGHTS, OUTPUT_WEIGHTS, WEIGHTS
from schmear.players.learned import weights
from schmear.players.learned.odds import Odds, count_outcomes, ruleset_of
from schmear.players.learned.stakes import stakes_from
from train.situations import random_rules, random_standing

Floats = NDArray[np.float32]

# Each family's share of the steps; None is the set that they all start from.
SHARES = {
    None: 0.5,
    "four": 2,
    "prizes": 2,
    "ten": 1.5,
    "nine": 1,
    "short": 1,
    "taker": 1,
    "strict": 0.7,
    "draw": 0.7,
}
SITUATIONS_A_STEP = 40
DEALS_A_SITUATION = 50
STEPS_A_POOL = 250  # how long one pool of situations is used
RATE, LAST_RATE = 3.0, 0.05
NETWORK_RATE = 2.5  # as a multiple of the tables' rate
STEP = 4  # the saved weights are multiples of this
HEAT, LAST_HEAT = 28, 11  # for each point in the game; see Policy.soften


class Learner:
    """RMSProp, on only the weights that a step has touched."""

    def __init__(self, start: Floats) -> None:
        self.exact = start.copy()
        self.rounded = np.rint(start).astype(np.int16)
        self.gradient = np.zeros(WEIGHTS, np.float32)
        self._squares = np.zeros(WEIGHTS, np.float32)
        self._visits = np.zeros(WEIGHTS, np.float32)

    def step(self, rate: float) -> None:
        touched = np.flatnonzero(self.gradient != 0)
        pull = self.gradient[touched]
        self.gradient[touched] = 0
        visits = self._visits[touched] = np.minimum(self._visits[touched] + 1, 200)
        self._squares[touched] += (pull * pull - self._squares[touched]) / visits
        # The floor keeps a weight that is seldom seen from leaping at every scrap of evidence.
        move = rate * pull / (np.sqrt(self._squares[touched]) + 500)
        move[touched >= OUTPUT_WEIGHTS] *= NETWORK_RATE
        exact = self.exact[touched] = np.clip(self.exact[touched] + move, -8000, 8000)
        self.rounded[touched] = np.rint(exact)


def first_weights(seed: int) -> Floats:
    start = np.zeros(WEIGHTS, np.float32)
    rng = np.random.default_rng(seed)
    start[OUTPUT_WEIGHTS:INPUT_WEIGHTS] = rng.normal(0, 100, INPUT_WEIGHTS - OUTPUT_WEIGHTS)
    # Only the first input starts at random, so that values never met in training add nothing.
    start[INPUT_WEIGHTS : INPUT_WEIGHTS + 2048] = rng.normal(60, 150, 2048)
    return start


def situations(rng: Random, family: str | None, learner: Learner) -> list[tuple[Ruleset, Stakes]]:
    pool = []
    for _ in range(40):
        rules = random_rules(rng, family)
        odds = Odds(rules, count_outcomes(rules, learner.rounded, 400))
        # In practice seat 3 always deals.
        pool += [(ruleset_of(rules), stakes_from(odds, random_standing(rng, rules), 1)[0]) for _ in range(5)]
    return pool


def train(family: str | None, start: Floats, steps: int, seed: int) -> Floats:
    rng, learner, began = Random(f"{seed}/{family}"), Learner(start), time.thread_time()
    for step in range(steps):
        if step % STEPS_A_POOL == 0:
            pool = situations(rng, family, learner)
        left = 1 - step / steps if family else 1
        heat = round(LAST_HEAT + (HEAT - LAST_HEAT) * left)
        for ruleset, stakes in rng.sample(pool, SITUATIONS_A_STEP):
            simulation = Simulation(ruleset, learner.rounded, stakes, rng.getrandbits(64))
            Practice(simulation, learner.gradient, heat).run(DEALS_A_SITUATION)
        learner.step(LAST_RATE + (RATE - LAST_RATE) * left)
    deals = steps * SITUATIONS_A_STEP * DEALS_A_SITUATION
    print(f"{family or 'all rules'}: {deals:,} deals in {time.thread_time() - began:.0f} s", flush=True)
    return learner.exact


def save(trained: Floats, path: Path) -> None:
    # A step is far below the policy's own error, and makes the file much smaller.
    coarse = np.rint(trained / STEP).astype(np.int16) * STEP
    fresh = path.with_suffix(".new")
    fresh.write_bytes(weights.encode(array("h", coarse.tobytes())))
    fresh.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights by self-play.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=1100, help="for a family with a share of 1")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--families", nargs="+", choices=weights.FAMILIES, default=weights.FAMILIES)
    parser.add_argument("--out", type=Path, default=weights.path_of("any").parent)
    args = parser.parse_args()
    if not COMPILED:
        sys.exit("Training needs the compiled kernel: run `python setup.py build_ext --inplace` first.")
    args.out.mkdir(parents=True, exist_ok=True)
    general = train(None, first_weights(args.seed), round(args.steps * SHARES[None]), args.seed)

    def specialise(family: str) -> None:
        trained = train(family, general, round(args.steps * SHARES[family]), args.seed)
        save(trained, args.out / weights.path_of(family).name)

    with ThreadPoolExecutor(args.jobs) as jobs:
        list(jobs.map(specialise, [family for family in SHARES if family in args.families]))


if __name__ == "__main__":
    main()
