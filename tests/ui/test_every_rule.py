"""Every value of every rule, from the screen to the table."""

import pygame
import pytest

from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS
from schmear.ui.autoplay import table_of
from schmear.ui.widgets import Segmented, Stepper

# Any one rule has an effect here, and can take any value without a clash.
BASE = PRESETS["seven-point"].rules.changed(deal="nine")
BASES = {"min_bid": BASE.changed(three=True), "lowest_rank": BASE.changed(deal="six")}


def open_at(driver, option):
    driver.click("House rules")
    if not driver.has(option.key):
        driver.click(f"more {option.group}")


def by_mouse(driver, key, value):
    control = driver.in_sight(key)
    if isinstance(control, Segmented):
        driver.choose(key, value)
    elif isinstance(control, Stepper):
        for _ in range(abs(value - control.value)):
            driver.click_at(driver.in_sight(key).ends()[value > control.value].center)
    elif control.value != value:
        driver.click(key)


def by_keyboard(driver, key, value):
    driver.tab_to(key)
    control = driver.control(key)
    if isinstance(control, Stepper):
        driver.type(str(value))
        driver.press(pygame.K_RETURN)
    else:
        for _ in OPTIONS[key].values:
            if driver.control(key).value != value:
                driver.press(pygame.K_SPACE)


@pytest.mark.parametrize("set_it", [by_mouse, by_keyboard])
@pytest.mark.parametrize("key", OPTIONS)
def test_every_value_can_be_set_and_survives_a_restart_and_is_dealt(launch, key, set_it):
    option, base = OPTIONS[key], BASES.get(key, BASE)
    start = option.values[0] if option.numbers else option.values[-1]
    driver = launch(rules=base.changed(**{key: start}), rules_base="seven-point", partner="novice")
    open_at(driver, option)
    for value in (*option.values[1:],) if option.numbers else option.values:
        set_it(driver, key, value)
        assert driver.app.preferences.rules == base.changed(**{key: value})

    driver = launch()
    driver.click("New game")
    driver.press(pygame.K_RETURN)
    assert table_of(driver).match.game.record.rules == base.changed(**{key: value})
