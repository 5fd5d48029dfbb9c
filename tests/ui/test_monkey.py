"""Random clicks, drags, keys and resizes, starting from every screen. MONKEY_STEPS makes a longer run."""

import os
from random import Random

import pygame
import pytest
from screens.catalogue import SCREENS
from screens.listen import Listener

from schmear.core.record import replay
from schmear.play.live import new_game
from schmear.storage.saved_game import PERSON
from schmear.storage.store import Store
from schmear.ui.autoplay import await_turn, take_turn
from tests.helpers import random_rules

STEPS = int(os.environ.get("MONKEY_STEPS", "30"))
KEYS = [
    *[pygame.K_RETURN] * 6, pygame.K_SPACE, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT,
    pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN, pygame.K_BACKSPACE,
    pygame.K_DELETE, pygame.K_F1, *map(ord, "0234hlprsvyzcmf"),
]  # fmt: skip


def act_at_random(driver, rng):
    wide, high = driver.app.metrics.size
    here, there = ((rng.randrange(-9, wide + 9), rng.randrange(-9, high + 9)) for _ in range(2))
    controls = [one for one in driver.app.scene.form.controls.values() if one.rect]
    roll = rng.random()
    if roll < 0.3 and controls:
        at = rng.choice(controls).rect.center
        pressed = driver.app.scene.form.control_at(at)
        driver.click_at(at, times=rng.choice([1, 1, 1, 2]))
        focus = driver.app.scene.form.focus
        if pressed and pressed.focusable and focus and focus.destroys:
            assert focus.key == pressed.key, "the focus has passed to something that destroys"
    elif roll < 0.4:
        driver.click_at(here)
    elif roll < 0.5:
        driver.drag((here[0], high - high // 8), there, steps=1, let_go=rng.random() < 0.8)
    elif roll < 0.85:
        driver.press(rng.choice(KEYS), rng.choice([0, 0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT]))
    elif roll < 0.88:
        driver.type(rng.choice(["é", "<b>", "=1", "-", "99", "漢\x00"]))
    elif roll < 0.91:
        driver.wheel(rng.randint(-9, 9))
    elif roll < 0.92:
        driver.resize((rng.randint(800, 1100), rng.randint(600, 800)))
    elif roll < 0.93:
        driver.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE]))
    else:
        driver.frame(2)


@pytest.mark.parametrize("name", SCREENS)
def test_a_monkey_breaks_nothing(launch, tmp_path, name):
    rng = Random(f"{name} {STEPS}")
    driver = launch(speed=rng.choice(["normal", "instant"]), partner="regular", tutor=rng.random() < 0.3)
    SCREENS[name](driver)
    if rng.random() < 0.3:
        Listener(driver)
    for _ in range(STEPS):
        act_at_random(driver, rng)
    assert_all_is_stored(driver, tmp_path)


@pytest.mark.parametrize("players", [2, 5, 8])
def test_a_monkey_breaks_nothing_at_any_table_with_any_company(launch, tmp_path, players):
    rng = Random(f"{players} {STEPS}")
    driver = launch(speed="instant", card_tracker=True, text_size=rng.choice([100, 150]))
    if players % 2:
        Listener(driver)
    rules = random_rules(rng, players=players)
    seats = (PERSON, *rng.choices([PERSON, "novice", "novice", "regular"], k=players - 1))
    game = new_game(rules, rules.seating.names, players=seats, seed=str(players), players_seed=players)
    for step in range(STEPS):
        if step % 5 == 0:
            driver.post(pygame.MOUSEBUTTONUP, pos=(0, 0), button=pygame.BUTTON_LEFT)
            driver.app.routes.game(driver.app.store.games.load(game.id) if step else game)
            for _ in range(2):
                if await_turn(driver):
                    take_turn(driver)
        act_at_random(driver, rng)
    assert_all_is_stored(driver, tmp_path)


def assert_all_is_stored(driver, tmp_path):
    assert driver.app.store.flush()

    store = Store(tmp_path / "home")
    for summary in store.games.summaries():
        replay(store.games.load(summary.id).record)
    assert store.take_notices() == []
    store.close()
