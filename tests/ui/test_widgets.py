"""The widgets, worked by real events."""

import pygame
import pytest
from pygame import KMOD_ALT, KMOD_CTRL, KMOD_GUI, KMOD_SHIFT

from schmear.ui.shell.dialog import NameDialog
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import (
    Button,
    Column,
    Row,
    Scroll,
    Segmented,
    Slider,
    Stepper,
    TextField,
    Toggle,
    clipboard,
)
from schmear.ui.widgets.form import visible_part


class Bench(Scene):
    def __init__(self, app):
        super().__init__(app)
        self.values = {"text": "", "number": 15, "choice": 0, "switch": False, "slider": 0, "pressed": None}

    def setter(self, key):
        def change(value):
            self.values[key] = value
            self.refresh()

        return change

    def build(self):
        values, setter = self.values, self.setter
        controls = Row(
            TextField("text", values["text"], setter("text"), longest=20),
            Stepper("number", values["number"], range(5, 201), setter("number")),
            Button("greyed", lambda: setter("pressed")("greyed"), enabled=False),
            Segmented("choice", {0: "None", 1: "One", 2: "Two"}, values["choice"], setter("choice")),
            Toggle("switch", values["switch"], setter("switch")),
            Slider("slider", values["slider"], range(0, 101, 5), setter("slider")),
            Button("ask", lambda: self.app.push(NameDialog(self.app, "Name", "As it was", setter("text")))),
        )
        rows = (Button(f"row {n}", lambda n=n: setter("pressed")(n)) for n in range(40))
        return Column(controls, Scroll(Column(*rows)))


@pytest.fixture
def values(driver):
    driver.app.push(Bench(driver.app))
    driver.frame()
    return driver.app.scene.values


def offset(driver):
    return driver.control("scroll").offset


def focus(driver):
    return driver.app.scene.form.focus.key


def test_the_wheel_scrolls_and_stops_at_the_ends(driver, values):
    driver.move(driver.control("row 2").rect.center)
    driver.wheel(-2)
    assert offset(driver) == 120
    driver.wheel(0.5)  # a touchpad
    assert offset(driver) == 90
    driver.wheel(-99)
    assert visible_part(driver.control("row 39")) == driver.control("row 39").rect
    driver.wheel(999)
    assert offset(driver) == 0


def test_dragging_a_list_scrolls_it_and_presses_nothing(driver, values):
    x, y = driver.control("row 6").rect.center
    driver.drag((x, y), (x, y - 150))
    assert (offset(driver), values["pressed"]) == (150, None)


def test_a_shaky_click_is_a_click_and_one_that_slides_off_is_not(driver, values):
    x, y = driver.control("row 3").rect.center
    driver.drag((x, y), (x + 5, y + 6))
    assert (offset(driver), values["pressed"]) == (0, 3)
    x, y = driver.control("switch").rect.center
    driver.drag((x, y), (x - 200, y))
    assert values["switch"] is False


def test_the_bar_drags_and_the_place_survives_a_rebuild(driver, values):
    rect = driver.control("scroll").rect
    driver.drag((rect.right - 4, rect.top + 5), (rect.right - 4, rect.bottom))
    driver.click("row 39")
    assert (offset(driver), values["pressed"]) == (driver.control("scroll").travel, 39)


def test_tab_goes_in_reading_order_past_greyed_controls_and_keeps_the_focus_in_sight(driver, values):
    order = []
    for _ in range(6):
        driver.press(pygame.K_TAB)
        order.append(focus(driver))
    assert order == ["number", "choice", "switch", "slider", "ask", "row 0"]
    for _ in range(7):
        driver.press(pygame.K_TAB, KMOD_SHIFT)
    assert focus(driver) == "row 39"
    assert visible_part(driver.control("row 39")) == driver.control("row 39").rect


def test_a_greyed_button_does_nothing(driver, values):
    driver.click("greyed")
    assert values["pressed"] is None


@pytest.mark.parametrize(
    ("typed", "then", "number"),
    [
        ("21", pygame.K_RETURN, 21),
        ("100", pygame.K_TAB, 100),
        ("21", pygame.K_ESCAPE, 15),
        ("21", pygame.K_RIGHT, 22),
        ("999", pygame.K_RETURN, 200),
        ("x", pygame.K_TAB, 15),
        ("++-", pygame.K_TAB, 16),
    ],
)
def test_a_stepper_takes_a_typed_number(driver, values, typed, then, number):
    driver.click("number")
    driver.type(typed)
    driver.press(then)
    assert values["number"] == number
    assert ("from 5 to 200" in driver.text) == (typed == "999")


def test_a_half_typed_number_counts_on_a_click_elsewhere_and_one_can_be_pasted(driver, values):
    driver.click("number")
    driver.type("52")
    driver.click("row 1")
    assert (values["number"], values["pressed"]) == (52, 1)
    clipboard.copy(" 31\n")
    driver.click("number")
    driver.press(pygame.K_v, KMOD_CTRL)
    assert values["number"] == 31


@pytest.mark.parametrize(("tenths", "least", "most"), [(5, 16, 16), (20, 22, 30)])
def test_a_stepper_runs_on_while_held_but_not_for_a_slow_click(driver, values, tenths, least, most):
    driver.move(driver.control("number").ends()[1].center)
    driver.mouse(pygame.MOUSEBUTTONDOWN)
    for _ in range(tenths):
        driver.frame(0.1)
    driver.mouse(pygame.MOUSEBUTTONUP)
    driver.frame(5)
    assert least <= values["number"] <= most


def test_a_choice_follows_arrows_space_and_digits(driver, values):
    driver.tab_to("choice")
    seen = []
    for key in (pygame.K_LEFT, pygame.K_RIGHT, pygame.K_SPACE, pygame.K_SPACE, pygame.K_2, pygame.K_7):
        driver.press(key)
        seen.append(values["choice"])
    assert seen == [0, 1, 2, 0, 2, 2]


def test_a_slider_follows_a_drag_beyond_its_end(driver, values):
    rect = driver.control("slider").rect
    driver.drag(rect.center, (rect.right + 90, rect.bottom + 90))
    driver.press(pygame.K_LEFT)
    assert values["slider"] == 95


@pytest.mark.parametrize(
    ("presses", "result"),
    [
        ([(pygame.K_LEFT, 0)], "Zoë and Ol*e"),
        ([(pygame.K_HOME, 0), (pygame.K_DELETE, 0)], "*oë and Ole"),
        ([(pygame.K_BACKSPACE, 0)], "Zoë and Ol*"),
        ([(pygame.K_BACKSPACE, KMOD_CTRL)], "Zoë and *"),
        ([(pygame.K_LEFT, KMOD_ALT)], "Zoë and *Ole"),
        ([(pygame.K_LEFT, KMOD_GUI)], "*Zoë and Ole"),
        ([(pygame.K_LEFT, KMOD_SHIFT)] * 2, "Zoë and O*"),
        ([(pygame.K_HOME, KMOD_SHIFT), (pygame.K_RIGHT, 0)], "Zoë and Ole*"),
        ([(pygame.K_a, KMOD_CTRL)], "*"),
        (
            [
                (pygame.K_LEFT, KMOD_CTRL | KMOD_SHIFT),
                (pygame.K_x, KMOD_CTRL),
                (pygame.K_HOME, 0),
                (pygame.K_v, KMOD_CTRL),
            ],
            "Ole*Zoë and ",
        ),
    ],
)
def test_the_caret_and_the_selection(driver, values, presses, result):
    driver.type("Zoë and Ole")
    for key, held in presses:
        driver.press(key, held)
    driver.type("*")
    assert values["text"] == result


@pytest.mark.parametrize(("clicks", "result"), [(2, "* and Ole"), (3, "*")])
def test_clicks_select_a_word_or_everything_even_if_the_hand_shakes(driver, values, clicks, result):
    driver.type("Zoë and Ole")
    rect = driver.control("text").rect
    driver.click_at((rect.left + 20, rect.centery), times=clicks - 1)
    driver.mouse(pygame.MOUSEBUTTONDOWN)
    driver.move((rect.left + 21, rect.centery))
    driver.mouse(pygame.MOUSEBUTTONUP)
    driver.type("*")
    assert values["text"] == result


def test_a_drag_selects(driver, values):
    driver.type("Zoë and Ole")
    rect = driver.control("text").rect
    driver.drag((rect.right - 5, rect.centery), (rect.left, rect.centery))
    driver.press(pygame.K_DELETE)
    assert values["text"] == ""


def test_an_accent_joins_its_letter_and_a_paste_is_one_line_of_limited_length(driver, values):
    driver.type("e\u0301")
    clipboard.copy("one\r\ntwo\t" + "x" * 99)
    driver.press(pygame.K_v, KMOD_CTRL)
    assert values["text"] == "éone two " + "x" * 11


def test_the_space_that_opens_a_dialog_is_not_typed_into_it(driver, values):
    driver.tab_to("ask")
    driver.type(" ")
    assert driver.control("Name").value == "As it was"


@pytest.mark.parametrize(("size", "across"), [((800, 600), 1), ((1920, 1080), 2)])
def test_a_page_spreads_over_a_large_window_in_reading_order(launch, size, across):
    driver = launch(size)
    driver.click("Preferences")
    rows = [driver.control(key).parent.rect for key in ("text_size", "felt", "speed", "tutor", "muted")]
    assert len({row.left for row in rows}) == across
    assert rows == sorted(rows, key=lambda row: row.topleft)
    assert rows[0].unionall(rows).width > 0.85 * size[0]


def test_a_tip_does_not_stay_under_the_dialog_that_its_button_opened(driver):
    class Tool(Scene):
        def build(self):
            ask = NameDialog(self.app, "Name", "", print)
            return Row(Button("Rename it", lambda: self.app.push(ask), icon="pencil", compact=True))

    driver.app.push(tool := Tool(driver.app))
    driver.frame()
    driver.click("Rename it")
    tool.refresh()
    driver.frame()
    assert driver.app.scene is not tool and tool.form.hover is None
