"""The list of saved games, and its dialogs."""

from collections.abc import Callable
from dataclasses import replace

from schmear.core.presets import PRESETS
from screens.driver import Driver
from screens.staging import game_until

_LONG_NAMES = ("Margaret-Anne", "Bartholomew", "Grandpa Olafsson", "Zoë")


def _some_games(driver: Driver) -> str:
    """Opens the list. Returns the id of the game at its top."""
    games = driver.app.store.games
    done = game_until(PRESETS["seven-point"].rules.changed(hands=1), lambda state: state.standing.over)
    going = game_until(PRESETS["five-point"].rules, lambda state: state.standing.hands_scored == 2)
    for number in range(12):
        game = replace(done if number % 3 < 2 else going, id=f"game-{number}", practice=number == 9)
        if number == 10:
            game = replace(game, title="Sunday at the lake", record=replace(game.record, names=_LONG_NAMES))
        games.save(game)
    driver.click("Games")
    return game.id


def _choosing(*labels: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        for key in (_some_games(driver), *labels):
            driver.click(key)

    return reach


SCREENS: dict[str, Callable[[Driver], object]] = {
    "games-empty": lambda driver: driver.click("Games"),
    "games": _choosing("Delete"),
    "game-actions": _choosing(),
    "exported": _choosing("Export"),
}
