"""Fresh apps, and games to put in them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame

from schmear.core.game import Game
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.players import levels
from schmear.storage.saved_game import SavedGame, one_person
from schmear.storage.store import Store
from schmear.ui import autoplay
from schmear.ui.draw.theme import Size
from schmear.ui.routes import open_app
from schmear.ui.scenes.game.opening import open_game
from schmear.ui.table.scene import TableScene
from screens.driver import Driver

NAMES = ("You", "West", "North", "East")
REGULARS = ("person", "regular", "regular", "regular")
_MOST_DEALS = 40


@contextmanager
def fresh_app(home: Path, size: Size = (800, 600), **preferences: object) -> Iterator[Driver]:
    """The game as it opens on this folder. Unless told otherwise, it is not the first launch."""
    store = Store(home)
    store.set_preferences(**{"lessons_offered": True, "window_size": size, **preferences})
    app = open_app(store)
    try:
        pygame.event.clear()
        driver = Driver(app)
        driver.resize(size)
        yield driver
    finally:
        app.close()
        store.close()


def game_until(rules: Rules, wanted: Callable[[State], object], first_seed: int = 0) -> SavedGame:
    """The first game, played by `regular` at every seat, that comes to such a state; stopped there."""
    for seed in range(first_seed, first_seed + 500):
        for game in Game.new(rules, seed, ("You", *rules.seating.names[1:])).play(
            lambda view: levels.choose(view, "regular", 0), _MOST_DEALS
        ):
            if wanted(game.state):
                return SavedGame.new(
                    game.record,
                    seed=str(seed),
                    players_seed=seed,
                    players=one_person(rules, "regular", "regular"),
                )
    raise LookupError("No game came to that.")


def sit_down(driver: Driver, game: SavedGame) -> TableScene:
    """Opens the game, and waits for the person's turn or the hand's result."""
    open_game(driver.app, driver.app.store.games.save(game))
    autoplay.await_turn(driver)
    return autoplay.table_of(driver)


def settle(driver: Driver) -> None:
    """Waits until no card is moving or still being drawn."""
    boards = [scene.board for scene in driver.app.scenes[-1:] if hasattr(scene, "board")]
    driver.frame(0)

    def settled() -> bool:
        driver.app.redraw()  # which a board under a dialog does not ask for
        return all(board.settled for board in boards)

    driver.wait_until(settled)
