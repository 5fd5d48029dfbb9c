"""House rules, rule sets, New game and How to play."""

from collections.abc import Callable

import pygame

from schmear.coach.lessons.match import actions_done
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.rulebook.interview import MOST_QUESTIONS
from schmear.storage.book import game_named
from schmear.storage.typed.rule_file import RuleSet, write_rules
from schmear.ui.scenes.rules.how_to_play import HowToPlayScene
from schmear.ui.scenes.rules.interview import InterviewScene
from screens.driver import Driver
from screens.lessons import open_lesson, take_lesson
from screens.staging import game_until

Reach = Callable[[Driver], object]
Step = str | tuple[str, object] | Reach  # a click, a choice, or anything else

_FAMILY = PRESETS["seven-point"].rules.changed(blind=3, win_on_bid=True, all_pass="stick")


def _steps(*steps: Step) -> Reach:
    def reach(driver: Driver) -> None:
        for step in steps:
            if isinstance(step, str):
                driver.click(step)
            elif isinstance(step, tuple):
                driver.choose(*step)
            else:
                step(driver)

    return reach


def _saved_sets(driver: Driver) -> None:
    sets = driver.app.store.rule_sets
    sets.save("Grandpa Olafsson’s Thanksgiving rules", PRESETS["ten-point"].rules.changed(smudge=True))
    sets.save("The lake", _FAMILY, "seven-point")
    driver.app.set_preferences(rules=_FAMILY, rules_base="seven-point", rules_name="The lake")


def _game_in_progress(driver: Driver) -> None:
    driver.app.store.games.save(game_until(_FAMILY, lambda state: state.hand))


def _preset(key: str) -> Reach:
    return lambda driver: driver.app.set_preferences(rules=game_named(key).rules, rules_base=key)


def _chosen(rules: Rules) -> Reach:
    return lambda driver: driver.app.set_preferences(rules=rules)


def _dropping(text: str) -> Reach:
    return lambda driver: driver.post(pygame.DROPTEXT, text=text)


def _summary_in_large_text(driver: Driver) -> None:
    driver.app.set_preferences(text_size=150)
    driver.frame()
    if driver.has("Summary"):  # a wide window shows all of it at the side
        driver.click("Summary")


def _reading(section: str, preset: str = "minnesota") -> Reach:
    def reach(driver: Driver) -> None:
        _steps(_preset(preset), "How to play")(driver)
        page = driver.app.scene
        assert isinstance(page, HowToPlayScene)
        page.turn_to([one.title for one in page.sections].index(section))

    return reach


def _lesson_at(key: str, actions: int, turn: bool = False) -> Reach:
    def reach(driver: Driver) -> None:
        open_lesson(driver, key)
        take_lesson(
            driver, lambda scene: actions_done(scene.board.view) >= actions and (scene.turn or not turn)
        )

    return reach


def answering(rules: Rules, questions: int = MOST_QUESTIONS) -> Reach:
    """Answers so many questions of the interview, as a family that plays by these rules."""

    def reach(driver: Driver) -> None:
        for _ in range(questions):
            if not isinstance(scene := driver.app.scene, InterviewScene):
                return
            answer = scene.question.answer_of(rules)
            if isinstance(answer, frozenset):
                _steps(*(f"answer {key}" for key in sorted(answer)), "Next")(driver)
            else:
                driver.click(f"answer {str(getattr(rules, scene.question.key)).lower()}")

    return reach


def _interview(key: str, questions: int = MOST_QUESTIONS) -> Reach:
    return _steps("House rules", InterviewScene.title, answering(game_named(key).rules, questions))


_CLASH = (_preset("ten-point"), "House rules", "more The deal", ("lowest_rank", 7))

SCREENS: dict[str, Reach] = {
    "rules": _steps("House rules"),
    "rules-saved": _steps(_saved_sets, _game_in_progress, "House rules"),
    "rules-suggestion": _steps("House rules", ("jokers", 2)),
    "rules-caution": _steps(
        _chosen(Rules(min_bid=4)), "House rules", lambda one: one.in_sight("Start bids at 2")
    ),
    "rules-five": _steps("House rules", ("players", 5)),
    "rules-six-offer": _steps(_preset("minnesota"), "House rules", ("players", 6)),
    "rules-search": _steps("House rules", "Find a rule", lambda driver: driver.type("pitch")),
    "rules-groups": _steps("House rules", lambda driver: driver.in_sight("jokers")),
    "rules-no-effect": _steps("House rules", "Find a rule", lambda driver: driver.type("joker")),
    "rules-unfolded": _steps(
        _preset("finnish-pidro"), "House rules", "more The deal", lambda one: one.in_sight("burn")
    ),
    "rules-clash": _steps(*_CLASH),
    "rules-clash-leaving": _steps(*_CLASH, "Back"),
    "rules-summary": _steps(_saved_sets, "House rules", _summary_in_large_text),
    "rules-replace": _steps("House rules", ("blind", 3), "minnesota"),
    "rules-name": _steps("House rules", "Save"),
    "rules-share": _steps(_saved_sets, "House rules", "Share"),
    "rules-import": _steps("House rules", "Import"),
    "rules-imported": _dropping(write_rules(RuleSet("The lake", _FAMILY, "seven-point"))),
    "rules-refused": _dropping("jokers = 2\nkitty = 3"),
    "rules-reset": _steps(_saved_sets, "House rules", _summary_in_large_text, "Reset all"),
    "rules-differences": _steps(_saved_sets, "House rules", lambda driver: driver.in_sight("all_pass")),
    "interview": _steps(_interview("ten-point", 0), "answer jick", "answer three"),
    "interview-players": _interview("ten-point", 1),
    "interview-deal": _interview("ten-point", 2),
    "interview-target": _interview("four-point", 2),
    "interview-custom": _interview("secret-partner", 2),
    "interview-end": _interview("ten-point"),
    "interview-end-long": _interview("campbell-eleven-point"),
    "interview-change": _steps(_interview("ten-point"), "deal"),
    "book": _steps("House rules", "Book of games"),
    "book-game": _steps("House rules", "Book of games", "st-paul-five"),
    "new-game-three": _steps(_preset("ten-point"), "New game", ("players", 3)),
    "new-game": _steps("New game"),
    "new-game-two": _steps("New game", ("players", 2)),
    "new-game-five": _steps(_preset("ten-point"), "New game", ("players", 5)),
    "new-game-eight": _steps("New game", ("players", 8)),
    "new-game-seat": _steps("New game", "Seat 3"),
    "new-game-saved": _steps(_saved_sets, _game_in_progress, "New game"),
    "new-game-choose": _steps(_saved_sets, "New game", "Choose a game"),
    "lesson-call": _lesson_at("calling-a-partner", 11, turn=True),
    "lesson-partner": _lesson_at("calling-a-partner", 17),
    "lesson-out": _lesson_at("trumps-only", 20),
    "how-to-play": _steps("How to play"),
    "how-to-play-trumps": _reading("Trumps"),
    "how-to-play-trick": _reading("Playing a trick"),
    "how-to-play-end": _reading("Fine points"),
    "how-to-play-partner": _reading("Calling a partner", "secret-partner"),
    "how-to-play-six": _reading("An example", "three-pairs"),
    "how-to-play-burning": _reading("Naming trump", "finnish-pidro"),
    "how-to-play-example": _reading("An example"),
}
