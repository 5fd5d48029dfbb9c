"""Tables of two to eight, and the rules that only they have."""

from collections.abc import Callable
from dataclasses import replace

import pygame

from schmear.core.actions import Misdeal
from schmear.core.dead_hand import dead_hand
from schmear.core.hand import Hand, Phase
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.core.view import view_of
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.ui.autoplay import table_of
from screens.driver import Driver
from screens.staging import game_until, sit_down

TWO, THREE, FIVE, SECRET, SIX, PAIRS, PITCH = (
    PRESETS[key].rules
    for key in (
        "two-handed",
        "three-handed",
        "five-handed",
        "secret-partner",
        "six-handed",
        "three-pairs",
        "thirteen-point-pitch",
    )
)
_OTHERS = ("bear", "moose", "beaver", "deer", "hare", "chipmunk", "otter")
SEVEN = Rules(players=7, teams="none")
EIGHT = Rules(players=8, teams="pairs", jick="trump", jokers=2, target=21)


def our_turn(rules: Rules, phase: Phase, also: Callable[[Hand], object] = lambda hand: True) -> SavedGame:
    def wanted(state: State) -> object:
        hand = state.hand
        return hand and hand.turn == 0 and hand.phase is phase and state.standing.hands_scored and also(hand)

    return game_until(rules, wanted)


def last_to_play(rules: Rules, also: Callable[[Hand], object] = lambda hand: True) -> SavedGame:
    return our_turn(
        rules,
        Phase.PLAY,
        lambda hand: len(hand.tricks) == 2 and len(hand.trick) == rules.players - 1 and also(hand),
    )


def shared(game: SavedGame, *names: str) -> SavedGame:
    """With people of these names in the first seats."""
    players = (*[PERSON] * len(names), *game.players[len(names) :])
    record = replace(game.record, names=(*names, *game.record.names[len(names) :]))
    return replace(game, players=players, record=record)


def with_the_cast(game: SavedGame) -> SavedGame:
    keys = _OTHERS[: len(game.players) - 1]
    record = replace(game.record, names=("You", *(CAST[key].name for key in keys)))
    return replace(game, players=(PERSON, *keys), record=record)


def dead(rules: Rules) -> SavedGame:
    return game_until(rules, lambda state: state.turn == 0 and dead_hand(view_of(state, 0)))


def all_low() -> SavedGame:
    def wanted(state: State) -> object:
        prompt = view_of(state, 0).prompt
        return prompt and Misdeal() in prompt.actions

    return game_until(Rules(misdeal=True), wanted)


def at(game: Callable[[], SavedGame], *clicks: str, key: int = 0) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        driver.app.set_preferences(card_tracker=True)
        sit_down(driver, with_the_cast(game()))
        for click in clicks:
            driver.click(click)
        if key:
            driver.press(key)

    return reach


def _curtain(driver: Driver) -> None:
    driver.app.routes.game(driver.app.store.games.save(shared(last_to_play(FIVE), "Ann", "Bo")))
    driver.wait_until(lambda: table_of(driver).curtain.awaited is not None)


def _scored(rules: Rules) -> Callable[[], SavedGame]:
    return lambda: game_until(rules, lambda state: state.standing.hands_scored == 2)


SCREENS: dict[str, Callable[[Driver], object]] = {
    "seats-2": at(lambda: last_to_play(TWO)),
    "seats-3": at(lambda: last_to_play(THREE)),
    "seats-5": at(lambda: last_to_play(FIVE)),
    "seats-5-secret": at(lambda: last_to_play(SECRET, lambda hand: hand.called and hand.partner is None)),
    "seats-6": at(lambda: last_to_play(PAIRS)),
    "seats-7": at(lambda: last_to_play(SEVEN)),
    "seats-8": at(lambda: last_to_play(EIGHT)),
    "seats-8-bidding": at(lambda: our_turn(EIGHT, Phase.BID, lambda hand: hand.dealer == 0)),
    "seats-8-last-trick": at(lambda: last_to_play(EIGHT), key=pygame.K_l),
    "seats-8-result": at(_scored(EIGHT)),
    "seats-5-result": at(_scored(FIVE)),
    "seats-7-end": at(
        lambda: game_until(SEVEN.changed(hands=3), lambda state: state.standing.over), "Carry on"
    ),
    "partner": at(lambda: our_turn(FIVE, Phase.PARTNER)),
    "pitch-bidding": at(lambda: our_turn(PITCH.changed(smudge=True), Phase.BID)),
    "pitch-moon": at(lambda: our_turn(PITCH, Phase.BID), "Bid moon"),
    "pitch-out": at(lambda: our_turn(PITCH, Phase.PLAY, lambda hand: hand.out and hand.trick)),
    "pitch-result": at(_scored(PITCH)),
    "misdeal": at(all_low, "Misdeal"),
    "dead-hand": at(lambda: dead(Rules())),
    "curtain": _curtain,
}
