"""The submenus, the About screen and the licences."""

from collections.abc import Callable
from functools import partial

from screens.driver import Driver


def _click(labels: tuple[str, ...], driver: Driver) -> None:
    for label in labels:
        driver.click(label)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "about": partial(_click, ("About",)),
    "about-details": partial(_click, ("About", "Details")),
    "learn": partial(_click, ("Learn",)),
    "real-cards": partial(_click, ("Real cards",)),
    "licences": partial(_click, ("About", "Licences")),
    "licence": partial(_click, ("About", "Licences", "Lucide")),
}
