"""The scoresheet, the scorekeeper and the statistics."""

import random
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import pygame

from schmear.core.cards import SUITS
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.scores.scorekeeper import keeping
from schmear.scores.scorekeeper.kept_games import KeptGames
from schmear.storage.kept_game import HandEntry, KeptGame
from schmear.storage.saved_game import SavedGame
from schmear.ui.scenes.sheets.scoresheet import show_scoresheet
from screens.driver import Driver
from screens.staging import game_until, sit_down

FOUR, TEN, SETBACK = (PRESETS[key].rules for key in ("four-point", "ten-point", "setback"))
NAMES = ("Ann", "Bob", "Carl", "Dora")
_LONG_NAMES = ("Margaret-Anne", "Bartholomew", "Grandpa Olafsson", "Zoë")
_DAY = 24 * 3600

Reach = Callable[[Driver], object]


@cache
def _played(rules: Rules, hands: int = 0, seed: int = 0) -> SavedGame:
    """So many hands, or with none the whole game."""
    return game_until(
        rules, lambda state: state.standing.hands_scored == hands if hands else state.standing.over, seed
    )


def _at_table(driver: Driver) -> None:
    sit_down(driver, _played(FOUR, 5))
    driver.press(pygame.K_s)


def _ten_point(driver: Driver) -> None:
    game = _played(TEN)
    show_scoresheet(driver.app, replace(game, record=replace(game.record, names=_LONG_NAMES)))


def kept_game(rules: Rules, hands: int, names: tuple[str, ...] = NAMES) -> KeptGame:
    """Up to so many made-up hands."""
    game, rng = keeping.new_game(rules, names, 0), random.Random(1)
    while len(game.entries) < hands and not keeping.kept_sheet(game).standing.over:
        bidder = rng.choice(rules.seating.seats)
        takers = {one.key: rules.seating.team_of(bidder) ^ (rng.random() < 0.25) for one in rules.prizes}
        entry = HandEntry(bidder, rules.min_bid + rng.randrange(2), takers, rng.choice(SUITS))
        game = keeping.with_entry(game, len(game.entries), entry)
    return game


def _keeping(rules: Rules, hands: int, *keys: str, names: tuple[str, ...] = NAMES) -> Reach:
    def reach(driver: Driver) -> None:
        game = KeptGames(driver.app.store).save(kept_game(rules, hands, names))
        for key in ("Scorekeeper", game.id, "Open", *keys):
            driver.click(key)

    return reach


def _ending_sooner(*keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        every = {prize.key: 0 for prize in FOUR.prizes}
        entries = (
            HandEntry(0, 3, every),
            HandEntry(0, 2, dict.fromkeys(every, 1)),
            HandEntry(None),
            HandEntry(1, 4, every),
        )
        game = replace(keeping.new_game(FOUR.changed(target=7), NAMES, 0), entries=entries)
        KeptGames(driver.app.store).save(game)
        for key in ("Scorekeeper", game.id, "Open", "Row 2", "high 0", "low 0", "jack 0", "Save", *keys):
            driver.click(key)

    return reach


def _kept_list(*keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        games = KeptGames(driver.app.store)
        games.save(replace(kept_game(TEN, 99, _LONG_NAMES), title="Sunday at the lake"))
        games.save(kept_game(FOUR, 4))
        last = games.save(kept_game(FOUR, 99))
        for key in ("Scorekeeper", last.id, *keys):
            driver.click(key)

    return reach


def _clicking(*keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        for key in keys:
            driver.click(key)

    return reach


def _statistics(count: int, *keys: str) -> Reach:
    def reach(driver: Driver) -> None:
        rng, shelf = random.Random(2), driver.app.store.games.shelf
        games = [_played(FOUR, 0, seed) for seed in range(4)] + [_played(TEN), _played(FOUR)]
        for number in range(count):
            game, key = rng.choice(games), f"game-{number}"
            when = game.updated - (count - number) * _DAY
            level = rng.choice(("regular", "strong"))
            shelf.put(
                key,
                replace(
                    game,
                    id=key,
                    created=when,
                    updated=when,
                    players=("person", level, "expert", level),
                    helped=(0,) * (number == 7),
                ),
            )
        driver.app.store.flush()
        driver.click("Statistics")
        driver.wait_until(lambda: driver.has("rules"))
        for key in keys:
            driver.click(key)

    return reach


def _statistics_below(driver: Driver) -> None:
    _statistics(12)(driver)
    driver.wheel(-99)


_MARKED = ("Onward", "bidder 1", "bid 5", "hearts", "jack 0", "jick None", "rest 1")

SCREENS: dict[str, Reach] = {
    "sheet": _at_table,
    "sheet-ten": _ten_point,
    "sheet-set-hands": lambda driver: show_scoresheet(
        driver.app, _played(PRESETS["seven-point"].rules.changed(hands=8), 3)
    ),
    "sheet-blank": _clicking("Scorekeeper", "Print a blank sheet"),
    "keeper-welcome": _clicking("Scorekeeper"),
    "keeper-list": _kept_list("Delete"),
    "keeper-actions": _kept_list(),
    "keeper-setup": _clicking("Scorekeeper", "New game", "Start"),
    "keeper-players": _keeping(FOUR, 2, "Players"),
    "keeper": _keeping(FOUR, 3),
    "keeper-ten": _keeping(TEN, 99, names=_LONG_NAMES),
    "keeper-big": _keeping(TEN, 7, "View"),
    "keeper-entry": _keeping(FOUR, 3, "Onward"),
    "keeper-entry-ten": _keeping(TEN, 3, *_MARKED, names=_LONG_NAMES),
    "keeper-smudge": _keeping(SETBACK, 1, "Onward", "bidder 0", "bid 5", "rest 0"),
    "keeper-refusal": _keeping(FOUR, 3, "Row 2", "game None"),
    "keeper-sooner": _ending_sooner(),
    "keeper-set-aside": _ending_sooner("Change it anyway"),
    "statistics-empty": _clicking("Statistics"),
    "statistics-first": _statistics(1),
    "statistics": _statistics(30),
    "statistics-below": _statistics_below,
    "statistics-filter": _statistics(12, "rules"),
}
