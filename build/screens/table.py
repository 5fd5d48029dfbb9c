"""The menu, the table and the screens around it."""

from collections.abc import Callable

import pygame

from schmear.core.actions import Action, Bid, Pass, Play
from schmear.core.cards import parse_cards
from schmear.core.deal import Deal
from schmear.core.hand import Hand, Phase
from schmear.core.presets import PRESETS
from schmear.core.record import HandRecord, Record
from schmear.core.rules import Rules
from schmear.core.state import State
from schmear.players.cast import Mood
from schmear.storage.saved_game import SavedGame
from schmear.talk.banter import Reaction
from schmear.ui.autoplay import grip_of
from schmear.ui.table.game_board import GameBoard
from screens import customs, other_tables
from screens.driver import Driver
from screens.staging import game_until, settle, sit_down

FOUR, SEVEN, TEN, MINNESOTA = (
    PRESETS[key].rules for key in ("four-point", "seven-point", "ten-point", "minnesota")
)
HANDS = ["AS 2S KH 9H 4D 5C", "3H 4H 5H 6H 7H 8H", "KS QS TH 2D 3D 6C", "JS TS QH 7D 8D 9C"]
WEST_LED_HEARTS = "pass; bid 2; pass; pass; play 3H; play TH; play QH"


def at_turn(rules: Rules, phase: Phase, also: Callable[[Hand], object] = lambda hand: True) -> SavedGame:
    def wanted(state: State) -> object:
        hand = state.hand
        return (
            hand and hand.turn == 0 and hand.phase is phase and state.standing.hands_scored > 1 and also(hand)
        )

    return game_until(rules, wanted)


def mid_trick(rules: Rules = SEVEN) -> SavedGame:
    def showy(hand: Hand) -> bool:
        return (
            len(hand.tricks) == 1
            and len(hand.trick) == 3
            and sum(play.card.rank > 10 for play in hand.trick) > 1
        )

    return at_turn(rules, Phase.PLAY, showy)


def _menu(driver: Driver) -> None:
    driver.app.store.games.save(mid_trick())
    driver.app.to_menu()


def _playing(driver: Driver) -> None:
    """The README's picture."""
    hands = ("JD 5D QD RJ KS TS", "4D KD QS 8C 7C 4H", "AD 6D 3S 9D AC 8H", "2D JH JS 5C 6C 9H")
    played = "AD 2D JD 4D 6D JH 5D KD QS 3S JS"
    cards = tuple(map(parse_cards, hands))
    stock = tuple(card for card in SEVEN.deck if not any(card in held for held in cards))
    actions: tuple[Action, ...] = (Bid(2), Bid(3), Pass(), Pass(), *map(Play, parse_cards(played)))
    record = Record(SEVEN, 0, (12, 9), hands=(HandRecord(Deal(cards, (), stock), actions),))
    table = sit_down(driver, other_tables.with_the_cast(SavedGame.new(record)))
    assert isinstance(table.board, GameBoard)
    settle(driver)
    table.board.react(Reaction(2, Mood.PLEASED, "Real good, partner."))


def _discarding(driver: Driver) -> None:
    table = sit_down(driver, at_turn(TEN, Phase.DISCARD, lambda hand: hand.bidder == 0))
    for card in table.board.order[12:13]:
        driver.click_at(grip_of(table, card))


def _dragging(driver: Driver) -> None:
    table = sit_down(driver, at_turn(FOUR, Phase.PLAY, lambda hand: len(hand.trick) == 2))
    assert table.turn and table.turn.cursor
    middle = table.board.layout.middle
    driver.drag(grip_of(table, table.turn.cursor), (middle.centerx, middle.bottom - 40), let_go=False)


def _refusal(driver: Driver) -> None:
    table = sit_down(driver, at_turn(FOUR, Phase.PLAY, lambda hand: len(hand.trick) == 1 and not hand.tricks))
    for card in list(table.board.marks.dimmed)[:1]:
        driver.click_at(grip_of(table, card))


def _at_table(key: int) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        sit_down(driver, mid_trick())
        driver.press(key)

    return reach


def _hint(game: Callable[[], SavedGame], asked: int = 1) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        driver.app.set_preferences(card_tracker=True)
        table = sit_down(driver, game())
        for _ in range(asked):
            driver.click("Hint")
            driver.wait_until(lambda: table.turn and table.turn.hint)

    return reach


def _ending(winner: int) -> Callable[[Driver], None]:
    def reach(driver: Driver) -> None:
        sit_down(
            driver,
            other_tables.with_the_cast(game_until(FOUR, lambda state: state.standing.winner == winner)),
        )
        driver.click("Carry on")
        driver.frame(2.5)

    return reach


SCREENS: dict[str, Callable[[Driver], object]] = {
    "menu": _menu,
    "preferences": lambda driver: driver.click("Preferences"),
    "keys": lambda driver: driver.press(pygame.K_F1),
    "bidding": lambda driver: sit_down(driver, at_turn(FOUR, Phase.BID, lambda hand: hand.bid == 2)),
    "bidding-widest": lambda driver: sit_down(
        driver, at_turn(TEN.changed(min_bid=1, smudge=True, blind=3), Phase.BID)
    ),
    "calling": lambda driver: sit_down(driver, at_turn(MINNESOTA, Phase.CALL)),
    "discarding": _discarding,
    "playing": _playing,
    "dragging": _dragging,
    "refusal": _refusal,
    "hint-bid": _hint(lambda: at_turn(TEN, Phase.BID, lambda hand: hand.bid == 0)),
    "hint-call": _hint(lambda: at_turn(MINNESOTA, Phase.CALL)),
    "hint-card": _hint(mid_trick),
    "hint-values": _hint(lambda: at_turn(MINNESOTA, Phase.DISCARD), asked=2),
    "last-trick": _at_table(pygame.K_l),
    "pause": _at_table(pygame.K_ESCAPE),
    "bidding-with-the-cast": lambda driver: sit_down(
        driver,
        other_tables.with_the_cast(at_turn(MINNESOTA, Phase.BID, lambda hand: hand.dealer == 1 or hand.bid)),
    ),
    "result": lambda driver: sit_down(
        driver, game_until(FOUR, lambda state: state.standing.hands_scored == 2)
    ),
    "result-ten": lambda driver: sit_down(
        driver, game_until(TEN, lambda state: state.standing.hands_scored == 3)
    ),
    "won": _ending(0),
    "lost": _ending(1),
    "names": lambda driver: driver.click_at(
        sit_down(driver, other_tables.with_the_cast(mid_trick())).board.layout.plates[2].center
    ),
    **other_tables.SCREENS,
    **customs.SCREENS,
}
