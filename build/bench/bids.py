"""How often a level makes its bids, playing whole games against itself in every preset."""

import argparse
import time

from schmear.core.presets import PRESETS
from schmear.play.unattended import play_out
from schmear.players.levels import LEVELS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="regular")
    parser.add_argument("--deals", type=int, default=1000, help="in each preset, at least")
    parser.add_argument("--effort", type=float, default=1.0)
    args = parser.parse_args()
    print("| preset | bids | made | mean bid | thrown in | CPU ms a decision |")
    print("| --- | --- | --- | --- | --- | --- |")
    for key, preset in PRESETS.items():
        deals = decisions = games = 0
        bids: list[tuple[int, bool]] = []
        started = time.process_time()
        while deals < args.deals:
            game = play_out(
                preset.rules, games, [args.level for _ in preset.rules.seating.seats], args.effort
            )
            # A smudge or the moon counts as a bid of every point.
            bids += [
                (min(hand.bid, preset.rules.points), hand.score.made)
                for hand in game.state.finished
                if hand.score
            ]
            decisions += sum(len(hand.actions) for hand in game.record.hands)
            deals += len(game.record.hands)
            games += 1
        each = 1000 * (time.process_time() - started) / decisions
        made = sum(made for _, made in bids) / len(bids)
        mean = sum(bid for bid, _ in bids) / len(bids)
        print(f"| {key} | {len(bids)} | {made:.0%} | {mean:.1f} | {1 - len(bids) / deals:.0%} | {each:.2f} |")


if __name__ == "__main__":
    main()
