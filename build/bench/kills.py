"""Kills the running game at random moments, and checks each time that nothing was lost.

The game is the real window on SDL's dummy display, at its fastest speed, with the person's seat played by
mouse events. Each run continues what the one before left, in every preset in turn.
"""

import argparse
import os
import random
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from screens.driver import Driver

from schmear.core.deal import shuffled_deal
from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.storage.saved_game import SavedGame
from schmear.storage.store import Store
from schmear.ui import autoplay
from schmear.ui.clicker import FRAME
from schmear.ui.routes import open_app
from schmear.ui.scenes.game.opening import open_game


class RealTimeDriver(Driver):
    """The table waits for the disk by its own clock, which here must be the true one."""

    def frame(self, seconds: float = FRAME) -> None:
        time.sleep(FRAME)
        super().frame(FRAME)


def position(game: SavedGame) -> str:
    """The game's id, how many actions it has had, and a checksum of them and of their deals."""
    played = [(hand.deal, hand.actions) for hand in game.record.hands if hand.actions]
    return f"{game.id} {sum(len(actions) for _, actions in played)} {crc32(repr(played).encode())}"


def play_until_killed(home: Path, number: int) -> None:
    store = Store(home)
    store.set_preferences(speed="instant", lessons_offered=True)
    put = store.games.documents.put

    def told_and_put(key: str, game: SavedGame) -> None:
        os.write(sys.stdout.fileno(), f"{position(game)}\n".encode())
        put(key, game)

    store.games.documents.put = told_and_put  # type: ignore[method-assign, assignment]
    driver = RealTimeDriver(open_app(store))
    if game := store.games.latest_unfinished():
        open_game(driver.app, game)
    else:
        rules = list(PRESETS.values())[number % len(PRESETS)].rules
        driver.app.set_preferences(rules=rules.changed(hands=2), partner="regular")
        driver.app.routes.chosen_game()
    while True:
        if autoplay.await_turn(driver):
            autoplay.take_turn(driver, by_drag=False)
        elif autoplay.table_of(driver).match.needs_deal:
            driver.click("Carry on")
        else:
            time.sleep(60)


def killed_run(home: Path, games: int, seconds: float) -> list[str]:
    """Every position that the game reached before it was killed, so long after its first action."""
    quiet = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, __file__, "--play", str(home), str(games)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | quiet) as game:
        assert game.stdout
        first = game.stdout.readline()
        time.sleep(seconds)
        if game.poll() is not None:
            sys.exit("The game ended by itself.")
        game.kill()
        return (first + game.stdout.read()).splitlines()


def examine(store: Store, reached: list[str]) -> tuple[str, str]:
    """What became of the game, and in which phase it resumes."""
    game = store.games.documents.get(reached[-1].split()[0])
    if game is None:
        return "before its first action" if reached[-1].split()[1] == "0" else "LOST", "none"
    rules, hands = game.record.rules, game.record.hands
    same_cards = all(
        hand.deal == shuffled_deal(rules, game.seed, number) for number, hand in enumerate(hands)
    )
    offered = game.state.standing.over or store.games.latest_unfinished() == game
    behind = int(reached[-1].split()[1]) - int(position(game).split()[1])
    if not (same_cards and offered and position(game) in reached and behind <= 1) or store.take_notices():
        return f"LOST ({behind} behind)", "none"
    hand = replay(game.record).state.hand
    return ("at the last action", "at the one before")[behind], hand.phase.value if hand else "none"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--play", nargs=2, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.play:
        play_until_killed(Path(args.play[0]), int(args.play[1]))
    rng, reached = random.Random(0), []
    outcomes: Counter[str] = Counter()
    phases: Counter[str] = Counter()
    with TemporaryDirectory() as folder:
        home, games = Path(folder), 0
        for _ in range(args.kills):
            reached += killed_run(home, games, rng.uniform(0, 0.5))
            store = Store(home)
            outcome, phase = examine(store, reached)
            outcomes[outcome] += 1
            phases[phase] += 1
            games = len(store.games.documents.all_keys())
            store.close()
    print(f"{args.kills} kills in {games} games. Resumed: {dict(outcomes)}. Phases: {dict(phases)}.")
    return int(any(outcome.startswith("LOST") for outcome in outcomes))


if __name__ == "__main__":
    sys.exit(main())
