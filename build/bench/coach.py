"""How the coach grades a level's decisions, and how long it takes to review a hand."""

import argparse
import time
from collections import Counter
from statistics import median

from schmear.coach.review.decisions import review_hand
from schmear.coach.verdicts import Grade
from schmear.core.presets import PRESETS
from schmear.play.unattended import play_game
from schmear.players.levels import LEVELS

_SEED = 1000  # not the players' own, or the expert would only be repeating itself


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="expert")
    parser.add_argument("--hands", type=int, default=4, help="in each preset; every seat is reviewed")
    args = parser.parse_args()
    grades: Counter[Grade] = Counter()
    seconds = []
    for key, preset in PRESETS.items():
        seats = preset.rules.seating.seats
        record = play_game(preset.rules.changed(hands=args.hands), key, [args.level] * len(seats))
        for hand in range(len(record.hands)):
            for seat in seats:
                started = time.process_time()
                grades.update(decision.verdict.grade for decision in review_hand(record, hand, seat, _SEED))
                seconds.append(time.process_time() - started)
    shares = ", ".join(f"{grade} {grades[grade] / grades.total():.1%}" for grade in Grade)
    print(f"{grades.total()} decisions by {args.level}: {shares}")
    print(f"CPU time to review one seat's hand: median {median(seconds):.2f} s, longest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
