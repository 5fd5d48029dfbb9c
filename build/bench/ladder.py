"""Whether each level beats the one below it at each game of the book.

    python build/run.py bench ladder [LEVEL ...] [--games KEY ...]

A level is shown to be better if the 95% interval of its net points a hand lies above 0. If not, the
row is played once more, longer and on new deals, and that result stands.
"""

import argparse
from functools import partial
from itertools import count
from math import hypot
from statistics import mean

from schmear.play.level_match import LevelMatch, Result, summarise
from schmear.play.workers import map_in_processes
from schmear.storage.book import book

# The level below, and the hands of a row.
_RUNGS = {"regular": ("novice", 120), "strong": ("regular", 400), "expert": ("strong", 200)}
_LEAST_ROUNDS = 4


def played(match: LevelMatch, hands: float) -> Result:
    rounds = []
    for number in count():
        rounds.append(match.play_round(number))
        if len(rounds) >= _LEAST_ROUNDS and sum(one.hands for one in rounds) >= hands:
            break
    return summarise(rounds, match.rules)


def row(args: argparse.Namespace, level: str, number: int) -> Result:
    lower, hands = _RUNGS[level]
    match = partial(LevelMatch, book()[args.games[number]].rules, (level, level), (lower, lower))
    result = played(match(args.seed, args.effort), hands * args.scale)
    if result.interval[0] <= 0 and args.again:
        return played(match(args.seed + 1, args.effort), hands * args.scale * args.again)
    return result


def report(args: argparse.Namespace, level: str) -> None:
    print(f"\n{level + ' against ' + _RUNGS[level][0]:30} games  hands  net a hand     won  even")
    shares, margins = [], []
    results = map_in_processes(partial(row, args, level), len(args.games), args.jobs)
    for key, result in zip(args.games, results, strict=True):
        rules, margin = book()[key].rules, (result.interval[1] - result.interval[0]) / 2
        shares.append(result.net_per_hand / rules.points)
        margins.append(margin / rules.points)
        net, even = f"{result.net_per_hand:+.2f} ± {margin:.2f}", 1 / len(rules.seating.teams)
        doubt = "  not shown" * (result.interval[0] <= 0) + "  unfinished games" * bool(result.unfinished)
        print(
            f"{key:30}{result.games:6}{result.hands:7}{net:>14}{result.win_share:6.0%}{even:6.0%}{doubt}",
            flush=True,
        )
    print(f"On average {mean(shares):+.1%} ± {hypot(*margins) / len(margins):.1%} of a hand's points.")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the ladder of levels at the published games.")
    parser.add_argument("levels", nargs="*", metavar="LEVEL", help=f"{', '.join(_RUNGS)}; all by default")
    parser.add_argument("--games", nargs="+", choices=book(), default=list(book()), metavar="KEY")
    parser.add_argument("--effort", type=float, default=0.1, help="the expert's")
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of hands")
    parser.add_argument(
        "--again", type=float, default=3.0, help="how much longer a second run is; 0 for none"
    )
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.levels) - set(_RUNGS):
        parser.error(f"{min(unknown)} has no level below it to meet")
    for level in args.levels or _RUNGS:
        report(args, level)


if __name__ == "__main__":
    main()
