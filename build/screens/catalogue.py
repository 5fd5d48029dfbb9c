"""Each area's module has SCREENS: by name, a function that takes a fresh app at its menu to that screen."""

from collections.abc import Callable

from screens import about, challenge, coach, games, nights, puzzles, rules, seasons, sheets, table, tournament
from screens.driver import Driver

SCREENS: dict[str, Callable[[Driver], object]] = {
    **table.SCREENS,
    **games.SCREENS,
    **sheets.SCREENS,
    **about.SCREENS,
    **rules.SCREENS,
    **coach.SCREENS,
    **tournament.SCREENS,
    **nights.SCREENS,
    **challenge.SCREENS,
    **seasons.SCREENS,
    **puzzles.SCREENS,
}
