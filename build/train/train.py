"""Learns the computer players' weights, and writes them to assets/weights/.

    python build/train/train.py

It needs the compiled kernel. One set is first trained on every kind of rules; each family of rules then
starts from that set. The result depends on the seed and the number of steps, not on the number of jobs.
"""

import argparse
import sys
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from train.compiled import SelfPlay

# isort: split
from schmear.players.kernel.api import Ruleset, Simulation, Stakes
from schmear.players.kernel.constants import CLUB_WEIGHTS, SUIT_WEIGHTS
from schmear.players.learned import weights
from schmear.players.learned.odds import Odds, count_outcomes, ruleset_of
from schmear.players.learned.stakes import stakes_from
from train.imitation import study
from train.learner import Floats, Learner, first_weights
from train.situations import random_rules, random_standing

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
# The saved weights are multiples of these: ours for cards and for the rest, then the club player's.
GRAINS = (16, 8, 64, 16)
HEAT, LAST_HEAT = 28, 11  # for each point in the game; see Policy.soften


def situations(rng: Random, family: str | None, learner: Learner) -> list[tuple[Ruleset, Stakes]]:
    pool = []
    for _ in range(40):
        rules = random_rules(rng, family)
        odds = Odds(rules, count_outcomes(rules, learner.rounded, 400))
        # In practice seat 3 always deals.
        pool += [(ruleset_of(rules), stakes_from(odds, random_standing(rng, rules), 1)[0]) for _ in range(5)]
    return pool


def practise(rng: Random, family: str | None, start: Floats, steps: int) -> Floats:
    """Improves our own weights by self-play."""
    learner = Learner(start, NETWORK_RATE)
    for step in range(steps):
        if step % STEPS_A_POOL == 0:
            pool = situations(rng, family, learner)
        left = 1 - step / steps if family else 1
        heat = round(LAST_HEAT + (HEAT - LAST_HEAT) * left)
        for ruleset, stakes in rng.sample(pool, SITUATIONS_A_STEP):
            simulation = Simulation(ruleset, learner.rounded, stakes, rng.getrandbits(64))
            SelfPlay(simulation, learner.gradient, heat).run(DEALS_A_SITUATION)
        learner.step(LAST_RATE + (RATE - LAST_RATE) * left)
    return learner.exact


def train(family: str | None, start: Floats, steps: int, seed: int) -> Floats:
    rng, began = Random(f"{seed}/{family}"), time.process_time()
    steps = max(1, round(steps * SHARES[family]))
    # The club player comes first, so that there is one to practise against.
    studied, foretold = study(rng, family, start, steps)
    trained = practise(rng, family, studied, steps)
    deals, seconds = steps * SITUATIONS_A_STEP * DEALS_A_SITUATION, time.process_time() - began
    shares = ", ".join(f"{share:.0%} of {kind}" for kind, share in foretold.items())
    print(f"{family or 'all rules'}: {deals:,} deals in {seconds:.0f} s; foretells {shares}", flush=True)
    return trained


def save(trained: Floats, path: Path) -> None:
    # Rounding is far below the policy's own error, and makes the file much smaller.
    grain = np.repeat(GRAINS, [SUIT_WEIGHTS, CLUB_WEIGHTS - SUIT_WEIGHTS] * 2)
    coarse = (np.rint(trained / grain) * grain).astype(np.int16)
    fresh = path.with_suffix(".new")
    fresh.write_bytes(weights.encode(array("h", coarse.tobytes())))
    fresh.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, default=1100, help="for a family with a share of 1")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--families", nargs="+", choices=weights.FAMILIES, default=weights.FAMILIES)
    parser.add_argument("--out", type=Path, default=weights.path_of("any").parent)
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)
    general = train(None, first_weights(args.seed), args.steps, args.seed)
    families = [family for family in SHARES if family and family in args.families]
    specialise = partial(train, start=general, steps=args.steps, seed=args.seed)
    with ProcessPoolExecutor(args.jobs) as jobs:
        for family, trained in zip(families, jobs.map(specialise, families), strict=True):
            save(trained, args.out / weights.path_of(family).name)


if __name__ == "__main__":
    main()
