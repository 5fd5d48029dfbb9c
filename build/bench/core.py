"""How many hands a second the rules core replays, for each preset. CPU time, best of five."""

import time

from schmear.core.presets import PRESETS
from schmear.core.record import Record, replay
from schmear.play.unattended import play_game

GAMES = 5
ROUNDS = 5


def hands_a_second(records: list[Record]) -> float:
    began = time.process_time()
    hands = sum(hand.score is not None for record in records for hand in replay(record).finished)
    return hands / (time.process_time() - began)


def main() -> None:
    games = {
        key: [play_game(preset.rules, seed, ("regular",) * preset.rules.players) for seed in range(GAMES)]
        for key, preset in PRESETS.items()
    }
    rounds = [{key: hands_a_second(records) for key, records in games.items()} for _ in range(ROUNDS)]
    for key in games:
        print(f"{key:16}{max(rates[key] for rates in rounds):8,.0f} hands a second")


if __name__ == "__main__":
    main()
