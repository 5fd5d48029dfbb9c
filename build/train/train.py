"""Learns the computer players' weights, and writes them to assets/weights/.

    python build/run.py train [SET ...]

It needs a C compiler. The set for any table is learned from nothing, and the others go on from its file.
The result depends on the arguments, and not on the number of cores.
"""

import argparse
import sys
from array import array
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.players.learned import weights
from train import club, extension
from train.practice import Plan, practise

_SHARES = {"four": 2, "prizes": 3, "exchange": 3, "pitch": 2, "called": 2, "solo": 2, "crowd": 1}
_EVERY_TABLE = [family for family, share in _SHARES.items() for _ in range(share)]
_PLANS = {
    weights.ANY: Plan(_EVERY_TABLE, 28000, rates=(0.0035, 0.0), heats=(180, 55)),
    weights.FOUR: Plan(["four", "prizes", "exchange"], 18000, rates=(0.0022, 0.0), heats=(110, 50)),
}
_CLUB_GAMES = 1500
_ORDER = (*_PLANS, weights.CLUB)


@dataclass(frozen=True)
class Training:
    seed: int
    scale: float
    threads: int
    folder: Path

    def learn(self, name: str) -> None:
        start = None if name == weights.ANY else weights.read(self._file(weights.ANY))
        learned = self._imitate(start) if start and name == weights.CLUB else self._practise(name, start)
        self.folder.mkdir(parents=True, exist_ok=True)
        fresh = self.folder / f"{name}.new"
        fresh.write_bytes(weights.encode(learned))
        print(f"Wrote {fresh.replace(self._file(name))}.", flush=True)

    def _file(self, name: str) -> Path:
        return self.folder / weights.path_of(name).name

    def _practise(self, name: str, start: "array[int] | None") -> "array[int]":
        steps = max(1, round(_PLANS[name].steps * self.scale))
        return practise(_PLANS[name]._replace(steps=steps, shards=self.threads), self.seed, start)

    def _imitate(self, start: "array[int]") -> "array[int]":
        games = range(max(5, round(_CLUB_GAMES * self.scale)))
        hands = [hand for number in games for hand in club.watch(self.seed, number)]
        learned, foretold = club.imitate(hands, self.seed, start)
        print(f"The club style foretells {foretold:.0%} of the cards in new hands.")
        return learned


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights.")
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"{', '.join(_ORDER)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of steps")
    parser.add_argument("--threads", type=int, default=4, help="multiplies the deals in each step")
    parser.add_argument("--out", type=Path, default=weights.path_of(weights.CLUB).parent)
    args = parser.parse_args()
    if unknown := set(args.sets) - set(_ORDER):
        parser.error(f"there is no set called {min(unknown)}")
    extension.build()
    for name in _ORDER:
        if name in (args.sets or _ORDER):
            Training(args.seed, args.scale, args.threads, args.out).learn(name)


if __name__ == "__main__":
    main()
