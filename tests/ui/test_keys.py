"""Modifiers and keyboard layouts. The events are those that SDL sends under X11."""

import pygame
import pytest
from pygame import KMOD_ALT, KMOD_CAPS, KMOD_CTRL, KMOD_GUI, KMOD_MODE, KMOD_NUM, KMOD_SHIFT
from screens.staging import sit_down
from screens.table import FOUR

from schmear.core.actions import Bid, Pass
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.ui.autoplay import await_turn
from schmear.ui.shell.bindings import Binding
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Column, Stepper
from tests.helpers import record_of

HANDS = ["AS 2S KH 9H 4D 5C", "3H 4H 5H 6H 7H 8H", "KS QS TH 2D 3D 6C", "JS TS QH 7D 8D 9C"]
TO_BID, TO_PLAY = "", "pass; bid 2; pass; pass; play 3H; play TH; play QH"
CHORDS = (KMOD_CTRL, KMOD_GUI, KMOD_ALT, KMOD_MODE, KMOD_CTRL | KMOD_ALT)


def sit(driver, actions):
    """Returns a function that gives the actions taken since."""
    game = SavedGame.new(record_of(FOUR, HANDS, actions), players=(PERSON, *["regular"] * 3))
    sit_down(driver, game)
    before = len(game.record.hands[0].actions)
    return lambda: list(driver.app.store.games.load(game.id).record.hands[0].actions[before:])


@pytest.mark.parametrize("actions", [TO_BID, TO_PLAY])
def test_no_key_with_an_unexpected_modifier_bids_or_plays(driver, actions):
    taken = sit(driver, actions)
    for mod in (*CHORDS, KMOD_SHIFT):
        for key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE):
            driver.press(key, mod)
    for mod in CHORDS:
        for letter in "p3":
            driver.press(ord(letter), mod, letter)
    driver.press(pygame.K_3, KMOD_SHIFT, "#")
    driver.press(pygame.K_KP3, 0, "3", pygame.KSCAN_KP_3)
    assert taken() == []
    driver.press(pygame.K_RETURN, KMOD_CAPS | KMOD_NUM)
    assert taken()


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_RETURN, KMOD_ALT), (pygame.K_F11, 0)])
def test_the_keys_for_full_screen_press_nothing(driver, key, mod):
    for wanted in (True, False):
        driver.press(key, mod)
        assert driver.app.preferences.full_screen is wanted
        assert len(driver.app.scenes) == 1


@pytest.mark.parametrize(
    ("key", "mod", "typed", "scancode", "action"),
    [
        (ord("з"), 0, "з", pygame.KSCAN_P, Pass()),
        (ord("π"), KMOD_CAPS, "Π", pygame.KSCAN_P, Pass()),
        (pygame.K_p, 0, "p", pygame.KSCAN_R, Pass()),  # Dvorak
        (pygame.K_3, KMOD_SHIFT, "3", pygame.KSCAN_3, Bid(3)),  # French
        (pygame.K_3, 0, "۳", pygame.KSCAN_3, Bid(3)),  # Persian
        (pygame.K_KP3, KMOD_NUM, "3", pygame.KSCAN_KP_3, Bid(3)),
    ],
)
def test_bids_on_other_keyboards(driver, key, mod, typed, scancode, action):
    taken = sit(driver, TO_BID)
    driver.press(key, mod, typed, scancode)
    assert taken()[0] == action


def test_undo_on_a_russian_keyboard(driver):
    taken = sit(driver, TO_PLAY)
    driver.press(pygame.K_RETURN)
    await_turn(driver)
    driver.press(ord("я"), KMOD_CTRL, "", pygame.KSCAN_Z)
    assert taken() == []


def test_the_french_minus_key_types_a_minus(driver):
    chosen = []
    scene = Scene(driver.app)
    scene.build = lambda: Column(Stepper("score", 0, range(-99, 100), chosen.append))
    driver.app.push(scene)
    driver.press(pygame.K_6, 0, "-", pygame.KSCAN_6)
    driver.press(pygame.K_2, 0, "é", pygame.KSCAN_2)
    driver.press(pygame.K_6, KMOD_SHIFT, "6", pygame.KSCAN_6)
    driver.press(pygame.K_RETURN)
    assert chosen == [-6]


def test_one_binding_both_handles_a_key_and_lists_it(driver):
    pressed = []

    class Counter(Scene):
        BINDINGS = (Binding(pygame.K_n, pressed.append, ("N", "Count one more")), *Scene.BINDINGS)

    driver.app.push(scene := Counter(driver.app))
    driver.press(pygame.K_n)
    driver.press(pygame.K_n, KMOD_CTRL)
    driver.press(pygame.K_F1)
    assert pressed == [scene] and "On this screen N Count one more" in driver.text
