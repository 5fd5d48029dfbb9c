"""Learns the computer players' weights, and writes them to assets/weights/.

    python build/run.py train

It needs a C compiler. One set is first learned on every kind of rules; each family of rules then starts from
that, in a process of its own. The result depends on the seed and the scale, and not on the number of cores.
"""

import argparse
import sys
import time
from array import array
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.players.learned import weights
from train import club, extension
from train.practice import Plan, practise

_SHARDS = {"four": 2, "prizes": 3, "exchange": 3, "pitch": 2, "called": 2, "solo": 2, "crowd": 1}
_COMMON = Plan(
    [name for name, shards in _SHARDS.items() for _ in range(shards)], 7000, 16, (0.006, 0.001), (200, 90)
)
_FAMILY = Plan((), 12000, 0, (0.0015, 0.0), (100, 50))
_CLUB_GAMES = 4000


def train(name: str, start: "array[int]", seed: int, scale: float, folder: Path) -> None:
    began, note = time.process_time(), ""
    if name == weights.CLUB:
        hands = [
            hand for number in range(round(_CLUB_GAMES * scale) + 5) for hand in club.watch(seed, number)
        ]
        learned, foretold = club.imitate(hands, seed, start)
        note = f"; it foretells {foretold:.0%} of the cards in new hands"
    else:
        learned = practise(
            _scaled(_FAMILY, scale)._replace(families=[name], shards=_SHARDS[name]), seed, start
        )
    fresh = folder / f"{name}.new"
    fresh.write_bytes(weights.encode(learned))
    fresh.replace(folder / weights.path_of(name).name)
    print(f"{name}: {time.process_time() - began:.0f} s of CPU{note}", flush=True)


def _scaled(plan: Plan, scale: float) -> Plan:
    return plan._replace(steps=max(1, round(plan.steps * scale)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the length of training")
    parser.add_argument("--out", type=Path, default=weights.path_of(weights.CLUB).parent)
    args = parser.parse_args()
    extension.build()
    args.out.mkdir(parents=True, exist_ok=True)
    common = practise(_scaled(_COMMON, args.scale), args.seed)
    with ProcessPoolExecutor(len(weights.SETS)) as jobs:
        list(
            jobs.map(
                partial(train, start=common, seed=args.seed, scale=args.scale, folder=args.out), weights.SETS
            )
        )


if __name__ == "__main__":
    main()
