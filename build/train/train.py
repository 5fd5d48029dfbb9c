"""Learns the computer players' weights, and writes them to assets/weights/.

    python build/run.py train

It needs a C compiler. One policy is first learned on every kind of rules; each set goes on from that, in a
process of its own. The result depends on the arguments, and not on the number of cores.
"""

import argparse
import sys
from array import array
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.players.learned import weights
from train import club, extension
from train.practice import Plan, practise

_FOUR_SEATS = ["four", "prizes", "exchange"]
_SHARES = {"four": 2, "prizes": 3, "exchange": 3, "pitch": 2, "called": 2, "solo": 2, "crowd": 1}
_EVERY_TABLE = [family for family, share in _SHARES.items() for _ in range(share)]
_COMMON = Plan(_EVERY_TABLE, 8000, rates=(0.004, 0.0), heats=(200, 90))
_PLANS = {
    weights.ANY: Plan(_EVERY_TABLE, 16000, rates=(0.0025, 0.0), heats=(120, 55)),
    weights.FOUR: Plan(_FOUR_SEATS, 19000, rates=(0.0022, 0.0), heats=(120, 50)),
}
_CLUB_GAMES = 500


@dataclass(frozen=True)
class Training:
    seed: int
    scale: float
    threads: int
    folder: Path

    def run(self) -> None:
        extension.build()
        self.folder.mkdir(parents=True, exist_ok=True)
        common = self._practise(_COMMON, self.seed, None)
        with ProcessPoolExecutor(len(weights.SETS)) as jobs:
            list(jobs.map(partial(self.finish, common), weights.SETS))

    def finish(self, common: "array[int]", name: str) -> None:
        if name == weights.CLUB:
            games = range(max(5, round(_CLUB_GAMES * self.scale)))
            hands = [hand for number in games for hand in club.watch(self.seed, number)]
            learned, foretold = club.imitate(hands, self.seed, common)
            print(f"The club style foretells {foretold:.0%} of the cards in new hands.")
        else:
            learned = self._practise(_PLANS[name], self.seed + 1 + list(_PLANS).index(name), common)
        fresh = self.folder / f"{name}.new"
        fresh.write_bytes(weights.encode(learned))
        print(f"Wrote {fresh.replace(self.folder / weights.path_of(name).name)}.", flush=True)

    def _practise(self, plan: Plan, seed: int, start: "array[int] | None") -> "array[int]":
        return practise(
            plan._replace(steps=max(1, round(plan.steps * self.scale)), shards=self.threads), seed, start
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights.")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of steps")
    parser.add_argument("--threads", type=int, default=1, help="multiplies the deals in each step")
    parser.add_argument("--out", type=Path, default=weights.path_of(weights.CLUB).parent)
    args = parser.parse_args()
    Training(args.seed, args.scale, args.threads, args.out).run()


if __name__ == "__main__":
    main()
