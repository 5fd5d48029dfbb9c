"""Learns the computer players' weights, and writes them to assets/weights/.

    python build/run.py train [SET ...] [--from CHECKOUT]

It needs a C compiler. The set for any table is learned from nothing, and the others go on from its file.
With --from, each policy goes on from that checkout's, for fewer steps, and its club players sit in.
At --scale 0 it is only carried over to the present features.
The result depends on the arguments, and not on the number of threads.
"""

import argparse
import sys
from array import array
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))
sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from schmear.play.workers import map_in_processes
from schmear.players.learned import weights
from train import club, extension
from train.carry import carried_from
from train.heard_auctions import listen
from train.practice import Plan, practise
from train.watched_hands import watch

_Lesson = TypeVar("_Lesson")

_SHARES = {"four": 1, "prizes": 1, "exchange": 1, "pitch": 3, "called": 4, "solo": 4, "crowd": 2}
_EVERY_TABLE = [family for family, share in _SHARES.items() for _ in range(share)]
_FOUR_SEATS = ["four", "prizes", "exchange"]
_PLANS = {
    weights.ANY: Plan(_EVERY_TABLE, 28000, rates=(0.0035, 0.0), heats=(180, 55)),
    weights.FOUR: Plan(_FOUR_SEATS, 18000, rates=(0.0022, 0.0), heats=(110, 50), customs=False),
    weights.CUSTOMS: Plan(_FOUR_SEATS, 9000, rates=(0.0022, 0.0), heats=(110, 50)),
}
_PLANS_GOING_ON = {
    weights.ANY: Plan(_EVERY_TABLE, 7000, rates=(0.0016, 0.0), heats=(90, 55)),
    weights.FOUR: Plan(_FOUR_SEATS, 4000, rates=(0.0009, 0.0), heats=(70, 50), customs=False),
    weights.CUSTOMS: Plan(_FOUR_SEATS, 4000, rates=(0.0009, 0.0), heats=(70, 50)),
}
_CLUB_AUCTIONS, _CLUB_GAMES = 1200, 6000  # each under rules of its own
_ORDER = (*_PLANS, weights.CLUB)


@dataclass(frozen=True)
class Training:
    seed: int
    scale: float
    threads: int
    folder: Path
    checkout: Path | None = None  # to go on from

    def learn(self, name: str) -> None:
        start = self._start(name)
        if start and self.checkout and not self.scale:
            learned = start
        else:
            learned = self._imitate(start) if start and name == weights.CLUB else self._practise(name, start)
        self.folder.mkdir(parents=True, exist_ok=True)
        fresh = self.folder / f"{name}.new"
        fresh.write_bytes(weights.encode(learned))
        print(f"Wrote {fresh.replace(self._file(name))}.", flush=True)

    def _start(self, name: str) -> "array[int] | None":
        if self.checkout and (name != weights.CLUB or not self.scale):
            return carried_from(self.checkout, name)
        return None if name == weights.ANY else weights.read(self._file(weights.ANY))

    def _file(self, name: str) -> Path:
        return self.folder / weights.path_of(name).name

    def _practise(self, name: str, start: "array[int] | None") -> "array[int]":
        plan = (_PLANS_GOING_ON if self.checkout else _PLANS)[name]
        plan = plan._replace(steps=max(1, round(plan.steps * self.scale)))
        club_player = carried_from(self.checkout, weights.CLUB) if self.checkout else None
        return practise(plan, self.seed, start, club_player, self.threads)

    def _imitate(self, start: "array[int]") -> "array[int]":
        auctions, hands = self._gather(listen, _CLUB_AUCTIONS), self._gather(watch, _CLUB_GAMES)
        learned, foretold = club.imitate(auctions, hands, self.seed, start)
        print(f"In new hands it foretells {foretold.bids:.0%} of bids and {foretold.cards:.0%} of cards.")
        return learned

    def _gather(self, source: Callable[[int, int], list[_Lesson]], count: int) -> list[_Lesson]:
        count = max(5, round(count * self.scale))
        return list(chain.from_iterable(map_in_processes(partial(source, self.seed), count, self.threads)))


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the computer players' weights.")
    parser.add_argument("sets", nargs="*", metavar="SET", help=f"{', '.join(_ORDER)}; all by default")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of steps")
    parser.add_argument("--threads", type=int, default=4)
    parser.add_argument("--from", dest="checkout", type=Path, help="go on from this checkout's weights")
    parser.add_argument("--out", type=Path, default=weights.path_of(weights.CLUB).parent)
    args = parser.parse_args()
    if unknown := set(args.sets) - set(_ORDER):
        parser.error(f"there is no set called {min(unknown)}")
    extension.build()
    for name in _ORDER:
        if name in (args.sets or _ORDER):
            Training(args.seed, args.scale, args.threads, args.out, args.checkout).learn(name)


if __name__ == "__main__":
    main()
