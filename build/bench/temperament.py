"""Whether a bold or a careful character really bids so, and what that costs against its own plain level."""

import argparse

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.level_match import Round, summarise
from schmear.play.unattended import play_out
from schmear.players.cast import CAST, Character


def measure(rules: Rules, character: Character, pairs: int, effort: float) -> str:
    """A pair of them meets a pair of its level, on duplicate deals."""
    rounds, spoken, bought = [], [], []
    for seed in range(pairs):
        hands, net = 0, 0
        for team in (0, 1):
            ours = rules.seating.seats_of(team)
            keys = [character.key if seat in ours else character.level for seat in rules.seating.seats]
            state = play_out(rules, seed, keys, effort).state
            hands += state.standing.hands_scored
            net += state.standing.scores[team] - state.standing.scores[1 - team]
            spoken += [bool(one.amount) for hand in state.finished for one in hand.bids if one.seat in ours]
            bought += [hand.score.made for hand in state.finished if hand.score and hand.bidder in ours]
        rounds.append(Round(0, 0, 0, hands, net))
    result = summarise(rounds, rules)
    bids, made, spread = (
        sum(spoken) / len(spoken),
        sum(bought) / len(bought),
        result.interval[1] - result.net_per_hand,
    )
    return f"{bids:.0%} | {made:.0%} | {result.net_per_hand:+.2f} ± {spread:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="*", default=CAST, help="of the cast; by default all")
    parser.add_argument("--rules", choices=PRESETS, default="four-point", help="a game of two teams")
    parser.add_argument("--pairs", type=int, default=100, help="of games")
    parser.add_argument("--effort", type=float, default=0.1)
    args = parser.parse_args()
    print("| who | level | temperament | turns at which it bids | bids made | net points a hand |")
    print("| --- | --- | --- | --- | --- | --- |")
    for one in map(CAST.__getitem__, args.keys):
        figures = measure(PRESETS[args.rules].rules, one, args.pairs, args.effort)
        print(f"| {one.name} | {one.level} | {one.temperament} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
