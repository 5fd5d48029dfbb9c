"""How strong the learned players are, on duplicate deals, with 95% intervals.

    python build/run.py bench strength [points|presets|mixes|ladder|partners ...] [--effort E] [--scale S]

Each row is what `python main.py match A B --rules PRESET --games N --effort E` gives.
"""

import argparse
import os
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from train.situations import random_rules

from schmear.core.presets import PRESETS, differences
from schmear.core.rules import Rules
from schmear.play.level_match import LevelMatch

POINT_GAMES = {"four-point": 800, "five-point": 400, "six-point": 800, "seven-point": 300, "ten-point": 100}


class Row(NamedTuple):
    first: str  # a level, or two partners' as in expert+novice
    second: str
    title: str
    rules: Rules
    games: int


def preset_row(first: str, second: str, preset: str, games: int) -> Row:
    return Row(first, second, preset, PRESETS[preset].rules, games)


def points() -> Iterator[Row]:
    for preset, games in POINT_GAMES.items():
        yield preset_row("expert", "regular", preset, games)


def presets() -> Iterator[Row]:
    for preset in PRESETS:
        if preset not in POINT_GAMES:
            yield preset_row("expert", "regular", preset, 120)


def mixes() -> Iterator[Row]:
    """The first ten seeded mixes that change many rules, with no target above 21."""
    rng = Random("strength")
    for _ in range(10):
        while len(changed := differences(rules := random_rules(rng, None), Rules())) < 10:
            pass
        rules = rules.changed(target=min(rules.target, 21))
        title = " ".join(f"{key}={str(getattr(rules, key)).lower()}" for key in changed)
        yield Row("expert", "regular", title, rules, 80)


def ladder() -> Iterator[Row]:
    for preset, games in (("four-point", 250), ("ten-point", 50)):
        yield preset_row("expert", "strong", preset, 500)  # the narrowest step needs the most games
        yield preset_row("strong", "regular", preset, games)
        yield preset_row("regular", "novice", preset, games)


def partners() -> Iterator[Row]:
    for preset, games in (("four-point", 400), ("ten-point", 240)):
        for level in ("strong", "expert"):
            yield preset_row(f"{level}+novice", "regular+novice", preset, games)


SECTIONS = {section.__name__: section for section in (points, presets, mixes, ladder, partners)}


def team(text: str) -> tuple[str, str]:
    first, _, second = text.partition("+")
    return first, second or first


def measure(row: Row, effort: float, scale: float, jobs: int) -> str:
    games = 2 * max(1, round(row.games * scale / 2))
    result = LevelMatch(row.rules, team(row.first), team(row.second), effort=effort).play(games, jobs)
    wins = "{:.0%} ({:.0%} to {:.0%})".format(result.win_share, *result.win_interval)
    net = "{:+.2f} ({:.2f} to {:.2f})".format(result.net_per_hand, *result.interval)
    stopped = f", {result.unfinished} unfinished" if result.unfinished else ""
    return f"| `{row.first}` | `{row.second}` | `{row.title}` | {games}{stopped} | {wins} | {net} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the strength of the learned players.")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--effort", type=float, default=0.075)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1)
    args = parser.parse_args()
    if unknown := set(args.sections) - set(SECTIONS):
        parser.error(f"There is no section {min(unknown)}. Choose from {', '.join(SECTIONS)}.")
    print("| A | B | rules | games | A's wins | A's net points a hand |")
    print("| --- | --- | --- | --- | --- | --- |")
    for name in args.sections or SECTIONS:
        for row in SECTIONS[name]():
            print(measure(row, args.effort, args.scale, args.jobs), flush=True)


if __name__ == "__main__":
    main()
