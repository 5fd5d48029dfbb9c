"""The table under the customs of other families, and games that end early."""

from collections.abc import Callable

import pygame

from schmear.core.game import Game, seeded_deals
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.core.standing import Ending
from schmear.core.state import State
from schmear.core.view import view_of
from schmear.players import levels
from schmear.players.cast import Mood
from schmear.storage.saved_game import SavedGame
from schmear.talk.banter import Reaction
from schmear.ui.scenes.game.hand_result import HandResultDialog
from schmear.ui.scenes.game.table import GameMode
from screens.driver import Driver
from screens.other_tables import EIGHT, FIVE, at, our_turn, with_the_cast
from screens.staging import game_until, sit_down

ROBBING = Rules(jick="trump", jokers=2, deal="draw", stock="dealer", must_draw=True, burn="blanks", target=21)
ROUNDS = PRESETS["ten-point"].rules.changed(bidding="rounds", win_by=2)
OFF_CARDS = ROBBING.changed(off_ace=True, three=True, off_three=True, five=True, off_five=True, target=52)


def _burning(state: State) -> object:
    prompt = view_of(state, 0).prompt
    return prompt and prompt.discard and prompt.discard.burns and prompt.discard.forced is None


def _off_cards_in_sight(state: State) -> object:
    view = view_of(state, 0)
    off = {card for card, prize in view.ranking.prizes.items() if prize.off} if view.ranking else set()
    return state.turn == 0 and len(off & set(view.cards)) > 1 and off & {card for _, card in view.hand.trick}


def _burnt_a_point(state: State) -> object:
    hand = view_of(state, 0).hand
    return hand.score and any(hand.burner(award.card) is not None for award in hand.score.awards)


def ended_by(rules: Rules, ending: Ending) -> SavedGame:
    return game_until(rules, lambda state: state.standing.ending is ending)


def far_ahead() -> SavedGame:
    """A hand has just been scored, and the others have next to no chance."""
    rules = Rules(target=52)
    game = Game.resumed(Record(rules, 3, (44, -20)), seeded_deals(rules, 1))
    hands = game.play(lambda view: levels.choose(view, "regular", 0), 9)
    return SavedGame.new(next(one for one in hands if one.state.standing.hands_scored).record)


def _partner_explains(driver: Driver) -> None:
    table = sit_down(driver, with_the_cast(far_ahead()))
    assert isinstance(table.mode, GameMode)
    line = "Since you ask. I led low so that your Jack could come home while I still had the Ace behind it."
    driver.app.replace(HandResultDialog(table.mode.aids, table.mode.carry_on, Reaction(2, Mood.CALM, line)))


def _paused(*clicks: str) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        at(lambda: our_turn(Rules(), Phase.PLAY), key=pygame.K_ESCAPE)(driver)
        for click in clicks:
            driver.click(click)
        driver.frame()

    return reach


SCREENS: dict[str, Callable[[Driver], object]] = {
    "custom-rounds": at(lambda: our_turn(ROUNDS, Phase.BID, lambda hand: len(hand.bids) > 3)),
    "custom-forced": at(
        lambda: our_turn(ROBBING, Phase.DISCARD, lambda hand: hand.dealer and any(hand.drawn))
    ),
    "custom-burning": at(lambda: game_until(OFF_CARDS, _burning)),
    "custom-burnt": at(
        lambda: our_turn(OFF_CARDS, Phase.PLAY, lambda hand: len(hand.burnt) > 2 and hand.tricks)
    ),
    "custom-off-cards": at(lambda: game_until(OFF_CARDS, _off_cards_in_sight)),
    "custom-draw-six": at(
        lambda: our_turn(
            ROBBING.changed(players=6, teams="pairs", must_draw=False),
            Phase.PLAY,
            lambda hand: hand.tricks and len(hand.trick) > 3,
        )
    ),
    "custom-rounds-eight": at(
        lambda: our_turn(EIGHT.changed(bidding="rounds"), Phase.BID, lambda hand: len(hand.bids) > 5)
    ),
    "custom-call-any": at(lambda: our_turn(FIVE.changed(callable="any"), Phase.PARTNER)),
    "custom-burnt-result": at(lambda: game_until(OFF_CARDS, _burnt_a_point)),
    "custom-sweep": at(lambda: ended_by(Rules(sweep="any"), Ending.SWEEP), "Carry on"),
    "concession-offered": at(far_ahead, "Carry on"),
    "result-explained": _partner_explains,
    "pause-more": _paused("More…"),
    "concede": _paused("Concede the game"),
    "conceded": _paused("Concede the game", "Concede"),
}
