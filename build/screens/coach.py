"""Lessons and reviews."""

from collections.abc import Callable

from schmear.coach.lessons.match import actions_done
from schmear.coach.lessons.script import COURSE, load_lesson
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.playback import Moment, Playback
from schmear.core.actions import Action, Play
from schmear.core.cards import parse_card
from schmear.core.game import Game, seeded_deals
from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.players import levels
from schmear.storage.saved_game import SavedGame
from schmear.ui import autoplay
from schmear.ui.scenes.lessons.ending import LessonEndDialog
from schmear.ui.scenes.lessons.lesson import LessonScene
from schmear.ui.scenes.lessons.offer import LessonOffer
from schmear.ui.scenes.review.game import GameReviewScene
from schmear.ui.scenes.review.hand import HandReviewScene
from screens.driver import Driver
from screens.staging import NAMES
from screens.table import FOUR, SEVEN, TEN

_EFFORT = 0.02  # of the coach: enough for a picture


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


def careless_game(rules: Rules, hands: int, seed: int) -> SavedGame:
    """So many hands, in which the person plays as a novice would and the others soundly."""
    game = Game.resumed(
        Record(rules, rules.players - 1, names=NAMES if rules.players == 4 else ()), seeded_deals(rules, seed)
    )
    game = game.played_out(
        lambda view: levels.choose(view, "regular" if view.seat else "novice", seed), hands
    )
    return SavedGame.new(game.record, partner="regular", opponents="regular")


def _quick(game: SavedGame) -> Analysis:
    return Analysis(Playback(game), _EFFORT)


def _game_review(driver: Driver) -> GameReviewScene:
    scene = GameReviewScene(driver.app, _quick(careless_game(FOUR, 6, 2)))
    driver.app.push(scene)
    driver.wait_until(lambda: not scene.analysis.running)
    return scene


def _costliest(driver: Driver, *presses: str) -> None:
    _game_review(driver)
    driver.click(next(key for key in driver.app.scene.form.controls if key.startswith("Decision")))
    for press in presses:
        driver.click(press)


def _game_figures(driver: Driver) -> None:
    _game_review(driver)
    driver.click("Figures")


def _hand_summary(driver: Driver) -> None:
    scene = HandReviewScene(driver.app, _quick(careless_game(FOUR, 6, 2)), 2)
    driver.app.push(scene)
    scene.sum_up()
    driver.wait_until(lambda: not scene.analysis.running)


def _stopped_game_review(driver: Driver) -> None:
    driver.app.push(GameReviewScene(driver.app, Analysis(Playback(careless_game(SEVEN, 9, 1)))))
    driver.frame()
    driver.click("Grading")


def _review(
    rules: Rules, wanted: Callable[[Moment], object], *presses: str, graded: bool = True
) -> Callable[[Driver], None]:
    """At the first such moment, in the first game that has one."""

    def reach(driver: Driver) -> None:
        analysis, hand, at = next(
            (analysis, hand, at)
            for analysis in (_quick(careless_game(rules, 5, seed)) for seed in range(3, 30))
            for hand in analysis.playback.hands
            for at, moment in enumerate(analysis.playback.moments(hand))
            if wanted(moment)
        )
        analysis.effort *= graded  # so that no grade is remembered from another screen
        analysis.paused = not graded
        scene = HandReviewScene(driver.app, analysis, hand)
        driver.app.push(scene)
        scene.go(at)
        driver.wait_until(lambda: not analysis.running)
        for press in presses:
            driver.click(press)

    return reach


def _late_choice(moment: Moment) -> bool:
    return moment.choice is not None and len(moment.view.hand.trick) >= len(moment.view.hand.held) // 2


def _full_trick(moment: Moment) -> bool:
    return len(moment.view.hand.trick) == len(moment.view.hand.held)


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
    "review-game": _game_review,
    "review-game-stopped": _stopped_game_review,
    "review-mistake": _costliest,
    "review-figures": lambda driver: _costliest(driver, "Figures"),
    "review-game-figures": _game_figures,
    "review-summary": _hand_summary,
    "review-trick": _review(SEVEN, _full_trick),
    "review-as-seen": _review(SEVEN, lambda at: at.choice and at.view.hand.trick, "Other hands"),
    "review-blind": _review(TEN.changed(blind=4), lambda at: at.actions == 2, graded=False),
    "review-bidder": _review(TEN, lambda at: max(at.view.hand.held[1:]) == 24),
    "review-discard": _review(TEN, lambda at: len(at.view.cards) == 24),
    "review-three": _review(PRESETS["three-handed"].rules, _late_choice),
    "review-five": _review(PRESETS["five-handed"].rules, _late_choice),
    "review-five-bidding": _review(PRESETS["five-handed"].rules, lambda at: at.actions == 4),
    "review-eight": _review(SEVEN.changed(players=8, teams="pairs"), _full_trick),
    "review-end": _review(FOUR, lambda at: at.view.hand.score),
    "review-play-on": _review(FOUR, _full_trick, "Play on from here"),
}
