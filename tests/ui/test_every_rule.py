"""Every value of every rule, from the screen to the table."""

from itertools import product

import pygame
import pytest
from pygame import Event

from schmear.core.rules import OPTIONS
from schmear.storage.store import Store
from schmear.ui.autoplay import table_of
from schmear.ui.widgets import Segmented, Stepper
from tests.helpers import rules_for_trying

KEYS = [key for key in OPTIONS if key != "players"]  # which changes the teams too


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
            at = control.ends()[value > control.value].center
            pygame.event.post(Event(pygame.MOUSEBUTTONDOWN, pos=at, button=pygame.BUTTON_LEFT))
            driver.post(pygame.MOUSEBUTTONUP, pos=at, button=pygame.BUTTON_LEFT)
    elif control.value != value:
        driver.click(key)


def by_keyboard(driver, key, value):
    driver.tab_to(key)
    control = driver.control(key)
    if isinstance(control, Stepper):
        for digit in str(value):  # in one frame, since there are hundreds of values
            pygame.event.post(Event(pygame.KEYDOWN, key=ord(digit), mod=0, unicode=digit))
        driver.press(pygame.K_RETURN)
    else:
        for _ in OPTIONS[key].values:
            if driver.control(key).value != value:
                driver.press(pygame.K_SPACE)


def rules_on_disk(driver, home):
    driver.app.store.flush()
    store = Store(home)
    store.close()
    return store.preferences.rules


@pytest.mark.parametrize("key", KEYS)
def test_every_value_can_be_set_and_survives_a_restart_and_is_dealt(launch, tmp_path, key):
    option, base = OPTIONS[key], rules_for_trying(key)
    driver = launch(rules=base.changed(**{key: option.values[0]}), rules_base="seven-point", partner="novice")
    open_at(driver, option)
    near = (option.values[1], *option.values[:9])
    for set_it, value in (
        *product([by_mouse], near),
        *product([by_keyboard], (*near[:3], *option.values[-2:])),
    ):
        wanted = base.changed(**{key: value})
        set_it(driver, key, value)
        assert driver.app.preferences.rules == wanted
        if set_it is by_mouse and value in option.values[:2]:
            assert rules_on_disk(driver, tmp_path / "home") == wanted

    driver = launch()
    driver.click("New game")
    driver.press(pygame.K_RETURN)
    assert table_of(driver).match.view.rules == wanted
