"""The list of saved games, and its dialogs."""

from collections.abc import Callable
from dataclasses import replace

from schmear.core.presets import PRESETS
from schmear.play.unattended import play_game
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON, SavedGame
from screens.driver import Driver
from screens.staging import game_until

_LONG_NAMES = ("Margaret-Anne", "Bartholomew", "Grandpa Olafsson", "Zoë")
_MANY_NAMES = (*_LONG_NAMES, "Al", "Bea", "Cy")


def _open(driver: Driver, *keys: str) -> None:
    """With every game written and indexed, so that no list is caught half read."""
    driver.app.store.flush()
    driver.app.store.games.summaries()
    for key in keys:
        driver.click(key)


def _some_games(driver: Driver) -> str:
    """Opens the list. Returns the id of the game at its top."""
    games = driver.app.store.games
    done = game_until(PRESETS["seven-point"].rules.changed(hands=1), lambda state: state.standing.over)
    going = game_until(
        PRESETS["five-point"].rules, lambda state: state.standing.hands_scored == 2 and state.turn
    )
    for number in range(12):
        game = replace(done if number % 3 < 2 else going, id=f"game-{number}", practice=number == 9)
        if number == 10:
            game = replace(game, title="Sunday at the lake", record=replace(game.record, names=_LONG_NAMES))
        games.save(game)
    _open(driver, "Games")
    return game.id


def _every_table(*labels: str) -> Callable[[Driver], None]:
    """Finished games at other tables, some of them shared by two people."""

    def reach(driver: Driver) -> None:
        eight = PRESETS["four-point"].rules.changed(players=8, teams="none")
        tables = [PRESETS[key].rules for key in ("two-handed", "five-handed", "three-pairs", "six-handed")]
        for number, rules in enumerate([*tables, eight] * 2):
            played = play_game(rules.changed(hands=2), number, ["random"] * rules.players)
            animals = [*CAST][number % 5 :][: rules.players - 2]
            players = (PERSON, PERSON if number % 2 else "fox", *animals)
            record = replace(played, names=("You", *_MANY_NAMES)[: rules.players])
            driver.app.store.games.save(SavedGame.new(record, id=f"table-{number}", players=players))
        _open(driver, *labels)

    return reach


def _table_names(driver: Driver) -> None:
    _every_table("Statistics")(driver)
    driver.move((driver.app.metrics.size[0] // 2, driver.app.metrics.size[1] // 2))
    driver.wheel(-7)


def _choosing(*labels: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        for key in (_some_games(driver), *labels):
            driver.click(key)

    return reach


SCREENS: dict[str, Callable[[Driver], object]] = {
    "games-empty": lambda driver: driver.click("Games"),
    "games": _choosing("Delete"),
    "game-actions": _choosing(),
    "games-tables": _every_table("Games"),
    "game-actions-eight": _every_table("Games", "table-9"),
    "statistics-people": _every_table("Statistics"),
    "statistics-company": _table_names,
    "statistics-whose": _every_table("Statistics", "person"),
    "export-question": _choosing("Export"),
    "exported": _choosing("Export", "Only finished hands"),
}
