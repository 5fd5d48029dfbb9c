"""Whether "Was it the cards?" is fair, and whether its points are those of the scoresheet."""

import argparse
from math import sqrt
from statistics import correlation, fmean, linear_regression, stdev

from schmear.core.deal import shuffled_deal
from schmear.core.presets import PRESETS
from schmear.core.record import HandRecord, Record, replay
from schmear.core.rules import Rules
from schmear.play.unattended import play_game
from schmear.scores.statistics.luck import deal_worth, luck_of

_PRESETS = ("four-point", "five-point", "seven-point", "ten-point", "three-handed", "five-handed")
_A_GAME = 10  # deals


def fairness(rules: Rules, deals: int) -> str:
    hands = [HandRecord(shuffled_deal(rules, "bench", number)) for number in range(deals)]
    games = (Record(rules, 0, hands=tuple(hands[at : at + _A_GAME])) for at in range(0, deals, _A_GAME))
    lucks = [luck_of(game, 0) for game in games]
    each = [luck.points / _A_GAME for luck in lucks]
    inside = fmean(abs(luck.points) <= luck.chance for luck in lucks)
    return f"{fmean(each):+.3f} ± {stdev(each) / sqrt(len(each)):.3f} | {inside:.1%}"


def against_the_score(rules: Rules, games: int) -> str:
    worth, scored = list[float](), list[float]()
    for seed in range(games):
        record = play_game(rules.changed(hands=50), f"bench {seed}", ["regular"] * rules.players)
        for hand, result in zip(record.hands, replay(record).results, strict=True):
            change = result.score.change if result.score else (0,) * len(rules.seating.teams)
            worth += deal_worth(rules, hand.deal)
            scored += [own - (sum(change) - own) / (len(change) - 1) for own in change]
    return f"{linear_regression(worth, scored).slope:.2f} | {correlation(worth, scored):.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument("--games", type=int, default=8, help="of 50 hands, played by regular")
    arguments = parser.parse_args()
    print("| game | luck a deal | games within the range | points scored a point of luck | correlation |")
    print("| --- " * 5 + "|")
    for key in _PRESETS:
        rules = PRESETS[key].rules
        print(f"| {key} | {fairness(rules, arguments.deals)} | {against_the_score(rules, arguments.games)} |")


if __name__ == "__main__":
    main()
