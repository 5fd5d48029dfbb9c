"""Today's deal, challenges and their results."""

from collections.abc import Callable
from datetime import date, timedelta

from schmear.challenge.code import players_mark
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import read_messages, write_message
from schmear.challenge.model import Challenge, Result, daily, outcome_of
from schmear.challenge.scorecard import ExpertsHand, Played
from schmear.core.game import Game, seeded_deals
from schmear.core.presets import PRESETS
from schmear.players import levels
from schmear.ui import autoplay
from screens.driver import Driver

SENT = Challenge(PRESETS["ten-point"].rules, 481_517)


def hand_by(level: str, challenge: Challenge, deal: int) -> Played:
    game = Game.resumed(challenge.opening(deal), seeded_deals(challenge.rules, 0))
    game = game.played_out(lambda view: levels.choose(view, "regular" if view.seat else level, 0), 1)
    return Played(tuple(map(str, game.record.hands[0].actions)), outcome_of(game.results[0]))


def play(ledger: Ledger, challenge: Challenge, hands: int | None = None) -> None:
    """A novice stands for the person and a regular for the Expert, so that nothing is left to work out."""
    for deal in range(challenge.hands if hands is None else hands):
        ours, its = (hand_by(level, challenge, deal) for level in ("novice", "regular"))
        parted = next((n for n, one in enumerate(ours.actions) if one != its.actions[n]), None)
        assert its.outcome
        ledger.keep(challenge, deal, ours)
        ledger.keep_experts(
            challenge, ledger.person, deal, ExpertsHand(its.outcome, parted, its.actions[parted or 0])
        )


def message_from(name: str, challenge: Challenge, players: int | None = None) -> str:
    outcomes = (hand_by("random", challenge, deal).outcome for deal in range(challenge.hands))
    result = Result(tuple(filter(None, outcomes)), players_mark() if players is None else players)
    return write_message(challenge, name, result)


def _hub(*keys: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        driver.app.set_preferences(name="Margaret-Anne")
        ledger, rules = Ledger(driver.app.store), driver.app.preferences.rules
        for ago, hands in ((1, 4), (2, 1), (5, 4)):
            play(ledger, daily(rules, date.today() - timedelta(ago)), hands)
        play(ledger, SENT)
        for name, challenge in (("Grandpa Olafsson", SENT), ("Zoë", SENT), ("Al", Challenge(rules, 7, 1))):
            ledger.receive(read_messages(message_from(name, challenge))[0])
        driver.app.routes.challenges()
        driver.frame()
        for key in keys:
            driver.click(key)

    return reach


def _received(driver: Driver) -> None:
    driver.app.routes.challenge_received(message_from("Grandpa Olafsson", SENT, players_mark() ^ 1))


def _table(driver: Driver) -> None:
    driver.app.routes.challenges()
    driver.frame()
    driver.click("Today")
    autoplay.await_turn(driver)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "challenges-empty": lambda driver: driver.app.routes.challenges(),
    "challenges": _hub(),
    "challenge-new": _hub("New challenge"),
    "challenge-who": _hub("Who is playing"),
    "challenge-received": _received,
    "challenge-table": _table,
    "challenge-results": _hub(SENT.key),
    "challenge-sent": _hub(SENT.key, "Onward"),
    "challenge-running-scores": _hub("Running scores"),
}
