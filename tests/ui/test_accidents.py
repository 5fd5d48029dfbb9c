"""Neither the focus nor a second click passes to a control that destroys."""

import pygame

from schmear.ui.shell.dialog import Answer, Question
from schmear.ui.shell.scene import Scene
from schmear.ui.widgets import Button, Column, Emphasis


class Buttons(Scene):
    """Each goes when it is pressed, and the next moves up. All but Save and Close destroy."""

    def __init__(self, app, *labels):
        super().__init__(app)
        self.labels = list(labels)

    def build(self):
        return Column(
            *(
                Button(label, lambda place=place: self.remove(place), destroys=label not in ("Save", "Close"))
                for place, label in enumerate(self.labels)
            )
        )

    def remove(self, place):
        del self.labels[place]
        self.refresh()


def opened(driver, scene):
    driver.app.push(scene)
    driver.frame()
    return scene


def test_the_focus_passes_over_what_destroys(driver):
    scene = opened(driver, Buttons(driver.app, "Undo", "Save", "Reset", "Close"))
    for _ in range(4):
        driver.press(pygame.K_RETURN)
    assert scene.labels == ["Undo", "Reset"]


def test_the_focus_does_not_pass_to_the_next_row_of_the_same_name(driver):
    scene = opened(driver, Buttons(driver.app, "Delete", "Delete", "Delete"))
    driver.tab_to("Delete")
    for _ in range(3):
        driver.press(pygame.K_RETURN)
    assert len(scene.labels) == 2


def test_a_second_click_does_not_press_what_has_just_moved_under_it(driver):
    for labels in (("Save", "Reset"), ("Delete", "Delete")):
        scene = opened(driver, Buttons(driver.app, *labels))
        driver.frame(2)
        place = driver.control(labels[0]).rect.center
        driver.click_at(place)
        driver.click_at(place)  # too slow to be a double click
        assert len(scene.labels) == 1
        driver.frame(1)
        driver.click_at(place)
        assert not scene.labels


def test_a_question_never_opens_on_the_answer_that_destroys(driver):
    done = []
    answers = [Answer("Keep"), Answer("Delete", lambda: done.append("deleted"), Emphasis.DANGER)]
    question = opened(driver, Question(driver.app, "Delete it?", "", answers))
    driver.press(pygame.K_RETURN)
    assert driver.app.scene is not question and not done


def test_the_focus_does_not_come_back_from_a_dialog_to_what_destroys(driver):
    scene = opened(driver, Buttons(driver.app, "Undo", "Close"))
    driver.tab_to("Undo")
    opened(driver, Question(driver.app, "Leave?", "", [Answer("Stay")]))
    driver.press(pygame.K_RETURN)
    assert driver.app.scene is scene and scene.form.focus.key == "Close"
