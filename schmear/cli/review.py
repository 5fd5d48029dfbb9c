"""`review`: grades each decision of one seat."""

import argparse
import sys
from collections import Counter
from typing import NamedTuple

from schmear.cli import console
from schmear.cli.answers import add_record_arguments, answer_each
from schmear.cli.player_arguments import add_thinking_arguments, whole_number
from schmear.coach.review.decisions import Decision, GameReview, review_game
from schmear.coach.verdicts import Grade
from schmear.core.errors import SchmearError
from schmear.core.rules import OPTIONS
from schmear.core.words import counted
from schmear.storage.files.text import Json, printable
from schmear.storage.typed.record_reader import Checked

_MOST_PLAYERS = max(map(int, OPTIONS["players"].values))


class _Reviewed(NamedTuple):
    name: str
    review: GameReview


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_record_arguments(parser)
    parser.add_argument(
        "--seat",
        type=whole_number(),
        choices=range(_MOST_PLAYERS),
        default=0,
        metavar="N",
        help="clockwise from South, who is 0 (the default)",
    )
    add_thinking_arguments(parser)


def run(args: argparse.Namespace) -> int:
    def review(checked: Checked) -> _Reviewed:
        if args.seat >= (seats := checked.record.rules.players):
            raise SchmearError(f"There is no seat {args.seat}: this game's seats are 0 to {seats - 1}.")
        progress = _show_progress if sys.stderr.isatty() else None
        found = review_game(checked.record, args.seat, args.seed, progress, effort=args.effort)
        return _Reviewed(checked.record.names[args.seat], found)

    return answer_each(args, review, _to_json, _to_text)


def _show_progress(done: int, total: int) -> None:
    line = f"{done} of {total} decisions graded"
    console.warn(line if done < total else " " * len(line), end="\r")


def _to_json(reviewed: _Reviewed) -> Json:
    return {
        "decisions": [
            {
                "hand": decision.hand + 1,
                "action": decision.actions + 1,
                "chosen": str(decision.verdict.chosen),
                "best": str(decision.verdict.best),
                "cost": round(decision.verdict.cost, 2),
                "grade": decision.verdict.grade,
                "why": decision.verdict.why,
            }
            for decision in reviewed.review.decisions
        ],
        "win_chances": [round(point.chance, 3) for point in reviewed.review.chances],
        "loss_per_hand": round(reviewed.review.loss_per_hand, 3),
    }


def _to_text(reviewed: _Reviewed) -> str:
    name, review = printable(reviewed.name), reviewed.review
    if not review.decisions:
        return f"{name} has made no decision in this record."
    lines = []
    for decision in review.decisions:
        lines += [_headline(decision), f"    {decision.verdict.why}"]
    grades = Counter(decision.verdict.grade for decision in review.decisions)
    tally = [counted(grades[one], one) if one.is_fault else f"{grades[one]} {one}" for one in Grade]
    lines += ["", f"{name} made {counted(len(review.decisions), 'decision')}: {', '.join(tally)}."]
    lines.append(f"Points given up: {review.loss_per_hand:.2f} a hand")
    lines.append(
        f"Chance of winning, hand by hand: {' '.join(f'{one.chance:.0%}' for one in review.chances)}"
    )
    if review.costliest:
        lines += ["Costliest:", *(f"    {_headline(decision)}" for decision in review.costliest)]
    return "\n".join(lines)


def _headline(decision: Decision) -> str:
    verdict = decision.verdict
    better = "" if verdict.grade is Grade.BEST else f" (cost {verdict.cost:.2f}; best: {verdict.best})"
    return (
        f"Hand {decision.hand + 1}, action {decision.actions + 1}, {verdict.chosen}: {verdict.grade}{better}"
    )
