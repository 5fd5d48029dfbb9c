"""Card nights from setting one up to the standings on the big screen."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from typing import Any

import pygame

from schmear.core.deal import derive_seed
from schmear.core.rules import Rules
from schmear.tournament import draw, round_progress
from schmear.tournament.model import Entrant, GameResult, SecondChance, System, Tournament
from schmear.tournament.night import changes
from screens.driver import Driver
from screens.tournament import KNOCKOUT, MIXER, ROUND_ROBIN, SWISS, at, open_list

_FIRST = [
    "Ann",
    "Bob",
    "Carol",
    "Dale",
    "Edna",
    "Frank",
    "Gloria",
    "Hank",
    "Irene",
    "Jim",
    "Karen",
    "Lars",
    "Marge",
    "Norm",
    "Olga",
    "Pete",
]
_LAST = ["Olson", "Maki", "Lindqvist", "Novak", "Berg", "Kowalski", "Haugen", "Schmidt"]
PEOPLE = [f"{_FIRST[n % 16]} {_LAST[(n + n // 16) % 8]}" for n in range(128)]
TEAMS = [f"{_FIRST[2 * n % 16]} & {PEOPLE[2 * n + 1]}" for n in range(64)]
DAY = date(2027, 1, 8)


def night(system: System, size: int, length: int = 0, **more: Any) -> Tournament:
    entrants = tuple(map(Entrant, (PEOPLE if system in (MIXER, System.PROGRESSIVE) else TEAMS)[:size]))
    start = Tournament(f"night-{system}", "Friday at the Legion", "0", system, Rules(), length=length)
    return replace(start, entrants=entrants, updated=1.79e9, day=DAY, **more)


def result(first: int, second: int) -> GameResult:
    return GameResult((first, second), None if first == second else int(second > first))


def round_played(tournament: Tournament) -> Tournament:
    """The current round's games, or else those of a new one, with scores by lot."""
    if round_progress.current_round(tournament) is None:
        tournament = draw.with_next_round(tournament)
    for table in (one for one in round_progress.due(tournament) if not one.postponed):
        lot = derive_seed(tournament.seed, table.place)
        scores = (15 + lot % 3, lot % 17 - 3)[:: 1 if lot % 2 else -1]
        tournament = round_progress.with_result(tournament, table, table.result or result(*scores))
    return tournament


def played(tournament: Tournament, rounds: int = 999) -> Tournament:
    for _ in range(rounds):
        if round_progress.is_over(tournament):
            break
        tournament = round_played(tournament)
    return tournament


def under_way(tournament: Tournament, rounds: int = 0, results: int = 0) -> Tournament:
    """So many whole rounds on, with the next drawn and so many of its results in."""
    tournament = played(tournament, rounds)
    tournament = tournament if round_progress.due(tournament) else draw.with_next_round(tournament)
    done = round_progress.due(tournament)[:results]
    return round_progress.seated(
        tournament, *(round_played(tournament).table_at(*table.place) for table in done)
    )


def _eleven() -> Tournament:
    return under_way(night(SWISS, 11, 5), 2, 2)


def _mixer(size: int = 14) -> Tournament:
    return under_way(night(MIXER, size, 6), 2, 1)


def _knockout() -> Tournament:
    return under_way(night(KNOCKOUT, 11, second_chance=SecondChance.CONSOLATION), 2, 1)


def _double() -> Tournament:
    return under_way(night(KNOCKOUT, 6, second_chance=SecondChance.DOUBLE, seeded=True), 2, 1)


def _long_names() -> Tournament:
    names = (f"{TEAMS[n]}, of the Lindqvist-Kowalski Hardware and Feed Company" for n in range(12))
    return under_way(replace(night(SWISS, 0, 4), entrants=tuple(map(Entrant, names))), 1, 2)


def _view(name: str) -> Callable[[Driver], None]:
    return lambda driver: driver.choose("Show", name)


def _typed(*lines: str) -> Callable[[Driver], None]:
    def enter(driver: Driver) -> None:
        for line in lines:
            driver.type(line)
            driver.press(pygame.K_RETURN)

    return enter


def _setup(driver: Driver) -> None:
    open_list(driver, cups=False)
    driver.click("New card night")


def _paused(driver: Driver) -> None:
    driver.frame(10)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "night-setup": _setup,
    "night-no-entrants": at(lambda: night(SWISS, 0, 5)),
    "night-entrants": at(lambda: night(SWISS, 11, 5)),
    "night-twin": at(lambda: night(MIXER, 14, 5), _typed("ann olson")),
    "night-tables": at(_eleven),
    "night-tables-done": at(lambda: played(night(SWISS, 11, 5), 2)),
    "night-mixer": at(_mixer),
    "night-result": at(_eleven, "Table 3"),
    "night-correction": at(_eleven, "Previous round", "Table 1", _typed("-2", "15")),
    "night-unlikely": at(_eleven, "Table 3", _typed("51", "8")),
    "night-not-played": at(_eleven, "Table 3", "Not played"),
    "night-fixed-seat": at(_mixer, _view("entrants"), f"entrant {PEOPLE[1]}", "Fixed seat"),
    "night-leaving": at(_mixer, _view("entrants"), f"entrant {PEOPLE[1]}", "Leaving early"),
    "night-playoff": at(lambda: played(night(SWISS, 11, 3)), "Playoff"),
    "night-double": at(_double),
    "night-double-bracket": at(_double, _view("bracket")),
    "night-big-clock": at(_eleven, "Big screen", _view("clock")),
    "night-big-long-names": at(_long_names, "Big screen", _view("clock"), "Start", _view("tables")),
    "night-hand-by-hand": at(_eleven, "Table 3", "Hand by hand"),
    "night-late": at(_eleven, _view("entrants"), "Name", _typed("The Latecomers")),
    "night-left": at(lambda: changes.left(_mixer(), 3), _view("entrants"), f"entrant {PEOPLE[1]}"),
    "night-seats": at(_mixer, "Change seats"),
    "night-standings": at(_eleven, _view("standings")),
    "night-over": at(lambda: played(night(ROUND_ROBIN, 7))),
    "night-knockout": at(_knockout),
    "night-bracket": at(_knockout, _view("bracket")),
    "night-print": at(_knockout, "Print"),
    "night-settings": at(_eleven, "Settings"),
    "night-big-tables": at(_eleven, "Big screen"),
    "night-big-standings": at(_eleven, _view("standings"), "Big screen"),
    "night-big-tables-128": at(lambda: _mixer(127), "Big screen"),
    "night-big-standings-128": at(lambda: _mixer(128), _view("standings"), "Big screen", _paused),
}
