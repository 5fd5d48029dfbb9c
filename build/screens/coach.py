"""Lessons and reviews."""

from collections.abc import Callable

from schmear.core.actions import Action, Play
from schmear.core.cards import parse_card
from schmear.play.lessons.match import actions_done
from schmear.play.lessons.script import COURSE, load_lesson
from schmear.ui import autoplay
from schmear.ui.driver import Driver
from schmear.ui.scenes.lessons.ending import LessonEndDialog
from schmear.ui.scenes.lessons.lesson import LessonScene
from schmear.ui.scenes.lessons.offer import LessonOffer


def open_lesson(driver: Driver, key: str) -> LessonScene:
    driver.click("Lessons")
    driver.click(load_lesson(key).title)
    assert isinstance(driver.app.scene, LessonScene)
    return driver.app.scene


def take_lesson(driver: Driver, until: Callable[[LessonScene], object] = lambda scene: False) -> None:
    """Reads on and makes the right moves, to the summing up or until told to stop."""
    scene = driver.app.scene
    assert isinstance(scene, LessonScene)
    while True:
        driver.wait_until(lambda: scene.note or scene.turn or driver.app.scene is not scene, step=1)
        if until(scene) or isinstance(driver.app.scene, LessonEndDialog):
            return
        if driver.has("Next"):
            driver.click("Next")
        elif driver.has("Keep the best six"):
            driver.click("Keep the best six")
            driver.click("Discard")
        else:
            assert scene.match.task is not None
            held = scene.board.view.cards
            right = [one for one in scene.match.task.right if not isinstance(one, Play) or one.card in held]
            autoplay.perform(driver, right[-1], by_drag=False)


def _lesson(key: str, actions: int, wrong: Action | None = None) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        scene = open_lesson(driver, key)
        scene.go_to(0, actions)
        take_lesson(driver, lambda scene: actions_done(scene.board.view) >= actions)
        if wrong:
            autoplay.perform(driver, wrong, by_drag=False)

    return reach


def _lesson_ending(key: str, actions: int, *presses: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        open_lesson(driver, key).go_to(0, actions)
        take_lesson(driver, lambda scene: driver.app.scene is not scene)
        for press in presses:
            driver.click(press)

    return reach


def _course(driver: Driver) -> None:
    driver.app.set_preferences(lessons_done=COURSE[:2])
    driver.click("Lessons")


SCREENS: dict[str, Callable[[Driver], object]] = {
    "lesson-offer": lambda driver: driver.app.push(LessonOffer(driver.app)),
    "lessons": _course,
    "lesson-note": _lesson("points", 16),
    "lesson-turn": _lesson("tricks", 7),
    "lesson-wrong": _lesson("schmearing", 10, Play(parse_card("TS"))),
    "lesson-bid": _lesson("ten-point", 3),
    "lesson-discard": _lesson("ten-point", 5),
    "lesson-score": _lesson_ending("points", 28),
    "lesson-end": _lesson_ending("points", 28, "Next"),
}
