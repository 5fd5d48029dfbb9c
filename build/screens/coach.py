"""Reviews, and asking the computer players why."""

from collections.abc import Callable
from dataclasses import replace

from schmear.coach.review.analysis import Analysis
from schmear.coach.review.playback import Moment, Playback
from schmear.coach.why.asking import Asking, FinishedHand
from schmear.core.actions import Bid, CallPartner, Discard, Play
from schmear.core.game import Game, seeded_deals
from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.players import levels
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON, SavedGame, one_person
from schmear.ui.scenes.review.ask_why import AskWhyScene
from schmear.ui.scenes.review.game import GameReviewScene
from schmear.ui.scenes.review.hand import HandReviewScene
from schmear.ui.scenes.review.turn_grid import turn_key
from screens import lessons
from screens.driver import Driver
from screens.staging import NAMES
from screens.table import FOUR, SEVEN, TEN

_EFFORT = 0.02  # of the coach: enough for a picture


def careless_game(rules: Rules, hands: int, seed: int) -> SavedGame:
    """So many hands, in which the person plays as a novice would and the others soundly."""
    game = Game.resumed(
        Record(rules, rules.players - 1, names=NAMES if rules.players == 4 else ()), seeded_deals(rules, seed)
    )
    game = game.played_out(
        lambda view: levels.choose(view, "regular" if view.seat else "novice", seed), hands
    )
    return SavedGame.new(game.record, players=one_person(rules, "regular", "regular"))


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
        driver.frame()
        for press in presses:
            driver.click(press)
        if "Ask why" in presses and (turn := scene.moment.made):
            driver.wait_until(lambda: scene.asking.answer_to(turn))

    return reach


def _ask_why(driver: Driver, rules: Rules, kind: type | None) -> None:
    """About the turn of this kind at which a computer held the most cards."""
    game, cast = careless_game(rules, 1, 5), list(CAST)[3 : 2 + rules.players]
    names = ("You", *(CAST[key].name for key in cast))
    game = replace(game, record=replace(game.record, names=names), players=(PERSON, *cast))
    scene = AskWhyScene(driver.app, game, FinishedHand(game), Asking(game, _EFFORT))
    driver.app.push(scene)
    driver.frame()
    if kind:
        turns = (turn for turn in scene.hand.turns if turn.view.seat and isinstance(turn.chosen, kind))
        turn = max(turns, key=lambda turn: len(turn.view.cards))
        driver.click(turn_key(turn))
        driver.wait_until(lambda: scene.asking.answer_to(turn))


def _late_choice(moment: Moment) -> bool:
    return moment.choice is not None and len(moment.view.hand.trick) >= len(moment.view.hand.held) // 2


def _full_trick(moment: Moment) -> bool:
    return len(moment.view.hand.trick) == len(moment.view.hand.held)


SCREENS: dict[str, Callable[[Driver], object]] = {
    **lessons.SCREENS,
    "ask-why": lambda driver: _ask_why(driver, TEN, None),
    "ask-why-card": lambda driver: _ask_why(driver, TEN, Play),
    "ask-why-discard": lambda driver: _ask_why(driver, TEN, Discard),
    "ask-why-five": lambda driver: _ask_why(driver, PRESETS["five-handed"].rules, CallPartner),
    "ask-why-eight": lambda driver: _ask_why(driver, SEVEN.changed(players=8, bidding="rounds"), Bid),
    "review-burnt": _review(TEN.changed(burn="blanks"), lambda at: at.view.hand.burnt and at.view.hand.trick),
    "review-rounds": _review(
        SEVEN.changed(players=6, bidding="rounds"), lambda at: len(at.view.hand.bids) == at.actions == 8
    ),
    "review-why": _review(TEN, lambda at: at.made and at.made.view.seat and at.view.hand.trick, "Ask why"),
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
