"""Lessons."""

from collections.abc import Callable

from schmear.coach.lessons.match import actions_done
from schmear.coach.lessons.script import COURSE, load_lesson
from schmear.core.actions import Action, Play
from schmear.core.cards import parse_card
from schmear.ui import autoplay
from schmear.ui.scenes.lessons.ending import LessonEndDialog
from schmear.ui.scenes.lessons.lesson import LessonMode
from schmear.ui.table.scene import TableScene
from screens.driver import Driver


def lesson_at(table: TableScene) -> LessonMode:
    assert isinstance(table.mode, LessonMode)
    return table.mode


def open_lesson(driver: Driver, key: str) -> TableScene:
    driver.app.routes.lessons()
    driver.frame()
    driver.click(load_lesson(key).title)
    return autoplay.table_of(driver)


def take_lesson(driver: Driver, until: Callable[[TableScene], object] = lambda table: False) -> None:
    """Reads on and makes the right moves, to the summing up or until told to stop."""
    table = autoplay.table_of(driver)
    lesson = lesson_at(table)
    while True:
        driver.wait_until(lambda: lesson.note or table.turn or driver.app.scene is not table, step=1)
        if until(table) or isinstance(driver.app.scene, LessonEndDialog):
            return
        if driver.has("Next"):
            driver.click("Next")
        elif driver.has("Keep the best six"):
            driver.click("Keep the best six")
            driver.click("Discard")
        else:
            assert lesson.match.task is not None
            held = table.board.view.cards
            right = [one for one in lesson.match.task.right if not isinstance(one, Play) or one.card in held]
            autoplay.perform(driver, right[-1], by_drag=False)


def _lesson(key: str, actions: int, wrong: Action | None = None) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        lesson_at(open_lesson(driver, key)).go_to(0, actions)
        take_lesson(driver, lambda table: actions_done(table.board.view) >= actions)
        if wrong:
            autoplay.perform(driver, wrong, by_drag=False)

    return reach


def _lesson_ending(key: str, actions: int, *presses: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        lesson_at(open_lesson(driver, key)).go_to(0, actions)
        take_lesson(driver, lambda table: driver.app.scene is not table)
        for press in presses:
            driver.click(press)

    return reach


def _course(driver: Driver) -> None:
    driver.app.set_preferences(lessons_done=COURSE[:2])
    driver.app.routes.lessons()


SCREENS: dict[str, Callable[[Driver], object]] = {
    "lessons": _course,
    "lesson-note": _lesson("points", 16),
    "lesson-turn": _lesson("tricks", 7),
    "lesson-wrong": _lesson("schmearing", 10, Play(parse_card("TS"))),
    "lesson-bid": _lesson("ten-point", 3),
    "lesson-discard": _lesson("ten-point", 5),
    "lesson-score": _lesson_ending("points", 28),
    "lesson-end": _lesson_ending("points", 28, "Next"),
}
