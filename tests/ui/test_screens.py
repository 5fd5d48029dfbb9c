"""What must hold on every screen, at every size."""

from itertools import combinations

import pygame
import pytest
from pygame import Rect
from screens.catalogue import SCREENS
from screens.listen import Listener
from screens.staging import settle

from schmear.ui.table.controls import HAND_KEY
from schmear.ui.widgets import Scroll
from schmear.ui.widgets.form import scroll_around, visible_part

VIEWS = [((800, 600), 150), ((1366, 768), 130), ((800, 1100), 115), ((2200, 700), 150), ((800, 600), 100)]


def check_layout(app):
    window = Rect((0, 0), app.metrics.size)
    controls = [one for one in app.scene.form.controls.values() if not isinstance(one, Scroll) and one.rect]
    for control in controls:
        scroll = scroll_around(control)
        if scroll:
            assert scroll.rect.left <= control.rect.left <= control.rect.right <= scroll.rect.right, (
                control.key
            )
        assert window.contains(scroll.rect if scroll else control.rect), control.key
    for one, other in combinations(controls, 2):
        nested = one in other.ancestors()
        assert nested or not visible_part(one).colliderect(visible_part(other)), (one.key, other.key)


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_every_window_and_works_without_a_mouse(launch, name):
    driver = launch(speed="instant")
    SCREENS[name](driver)
    for size, text_size in VIEWS:
        driver.app.set_preferences(text_size=text_size)
        driver.resize(size)
        check_layout(driver.app)
    settle(driver)
    assert driver.text

    told = Listener(driver).parts
    assert all(part.label.strip() and "_" not in part.label for part in told if not part.is_text)
    assert sum(part.focused for part in told) <= 1
    named = {part.key.split("/", 2)[2] for part in told if part.take_focus} | {HAND_KEY}
    assert named >= {control.key for control in driver.app.scene.form.focusable()}

    form, reached = driver.app.scene.form, set()
    for _ in form.controls:
        driver.press(pygame.K_TAB)
        reached.add(form.focus.key)
        assert not form.focus.rect or visible_part(form.focus), form.focus.key
    assert reached >= {control.key for control in form.focusable()}
