"""Calibrates the figure of skill on the four levels' own games, and measures how well it tells them apart.

Each game seats the four levels in a different order. Run it after any change to the players or the coach.
"""

import argparse
import json
import random
import threading
from collections.abc import Sequence
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import fmean

import msgspec

from schmear.coach.skill.figure import Graded, estimate
from schmear.coach.skill.grader import grade_record
from schmear.coach.skill.grades import GameGrades
from schmear.coach.skill.ladder import LEVELS, counted_cost
from schmear.core.presets import PRESETS
from schmear.play.unattended import play_game
from schmear.play.workers import core_count, map_in_processes
from schmear.storage.book import book

ROOT = Path(__file__).resolve().parents[1]
GAMES = {"four-point": 48, "five-point": 24, "seven-point": 16, "ten-point": 16, "finnish-pidro": 16}
_SEATINGS = random.Random(0).sample(list(permutations(LEVELS)), 24)
_LEAST_STEP = 0.75  # a level's loss is at most this share of the one below, whatever a small sample says
_HANDS, _TRIALS = 40, 500
_HEADINGS = (
    *("game", "hands", "counted cost a hand, novice to expert", "novice placed below regular"),
    *("regular below expert", "novice and regular each placed nearer their own level"),
    *("regular and expert likewise", "the range holds the level"),
)

_Hands = list[list[Graded]]  # by level


def graded_game(key: str, folder: Path, number: int) -> GameGrades:
    """Kept in the folder, so that a run can be taken up again."""
    path = folder / f"{key}-{number}.json"
    if not path.exists():
        rules = (PRESETS[key] if key in PRESETS else book()[key]).rules
        record = play_game(rules, f"ladder {key} {number}", _SEATINGS[number % len(_SEATINGS)])
        path.write_bytes(msgspec.json.encode(grade_record(record, rules.seating.seats, threading.Event())))
    return msgspec.json.decode(path.read_bytes(), type=GameGrades)


def hands_of(game: GameGrades, number: int) -> _Hands:
    """Each as a game of its own. What was lost in a deal that was thrown in goes with some other."""

    def alone(seat: int, hand: int) -> Graded:
        losses = tuple(one for one in game.losses if one.seat == seat and one.hand % game.hands == hand)
        return GameGrades(0, game.points, 1, losses), seat

    seats = map(_SEATINGS[number % len(_SEATINGS)].index, LEVELS)
    return [[alone(seat, hand) for hand in range(game.hands)] for seat in seats]


def joined(games: Sequence[_Hands]) -> _Hands:
    return [[hand for game in games for hand in game[level]] for level in range(len(LEVELS))]


def rungs_of(hands: _Hands) -> list[float]:
    rungs: list[float] = []
    for own in hands:
        loss = fmean(sum(counted_cost(one.cost, hand.points) for one in hand.losses) for hand, _ in own)
        rungs.append(round(min(loss, _LEAST_STEP * rungs[-1]) if rungs else loss, 4))
    return rungs


def shares(games: list[_Hands], points: int) -> list[float]:
    """Each trial takes 40 hands from a few whole games, and places them by a ladder made from the others."""
    rng, told, covered = random.Random(0), list[list[bool]](), list[bool]()
    for _ in range(_TRIALS):
        order = rng.sample(games, len(games))
        taken = next(count for count in range(len(order)) if len(joined(order[:count])[0]) >= _HANDS)
        ladder = {points: rungs_of(joined(order[taken:]))}
        novice, regular, _, expert = found = [estimate(own[:_HANDS], ladder) for own in joined(order[:taken])]
        named = [novice.place < 0.5, regular.place >= 0.5, regular.place < 2, expert.place >= 2]
        told.append([novice.place < regular.place, regular.place < expert.place, *named])
        covered += [one.low <= level <= one.high for level, one in enumerate(found)]
    return [*map(fmean, zip(*told, strict=True)), fmean(covered)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1.0, help="multiplies the number of games")
    parser.add_argument("--jobs", type=int, default=core_count())
    parser.add_argument(
        "--keep", type=Path, default=ROOT / ".work" / "skill", help="delete it to start afresh"
    )
    arguments = parser.parse_args()
    arguments.keep.mkdir(parents=True, exist_ok=True)
    ladder: dict[int, list[float]] = {}
    print(f"| {' | '.join(_HEADINGS)} |\n{'| --- ' * len(_HEADINGS)}|")
    for key, count in GAMES.items():
        work = partial(graded_game, key, arguments.keep)
        graded = list(map_in_processes(work, round(count * arguments.scale), arguments.jobs))
        games, points = list(map(hands_of, graded, range(len(graded)))), graded[0].points
        ladder[points], hands = rungs_of(joined(games)), sum(game.hands for game in graded)
        found = [f"{share:.0%}" for share in shares(games, points)]
        losses = ", ".join(f"{loss:.2f}" for loss in ladder[points])
        cells = (key, hands, losses, *found[:2], ", ".join(found[2:4]), ", ".join(found[4:6]), found[6])
        print(f"| {' | '.join(map(str, cells))} |", flush=True)
    (ROOT / "assets" / "skill.json").write_text(
        json.dumps({"loss_per_hand": ladder}) + "\n", encoding="utf-8"
    )


if __name__ == "__main__":
    main()
