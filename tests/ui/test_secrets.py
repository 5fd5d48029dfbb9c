"""Two deals that differ only in what the person cannot see must look, sound and take time alike."""

import zlib
from random import Random

import pygame
import pytest
from screens.other_tables import FIVE, PITCH, SECRET, last_to_play, our_turn, shared, with_the_cast
from screens.staging import game_until, settle

from schmear.core import events
from schmear.core.hand import Phase
from schmear.core.ranking import ranking
from schmear.core.record import replay
from schmear.core.view import view_of
from schmear.play.live import LiveMatch, SeenEvent
from schmear.storage.preferences import Preferences
from schmear.storage.saved_game import SavedGame
from schmear.ui.autoplay import await_turn, perform, table_of
from schmear.ui.scenes.game.table import GameMode
from schmear.ui.table.pace import Pacer
from schmear.ui.table.scene import TableScene
from tests.helpers import with_unseen_redealt


class Scripted(LiveMatch):
    """Its computers do what the record's last hand says, without a thread's uncertain timing."""

    def __init__(self, record):
        self.script = record.hands[-1].actions
        start = SavedGame.new(record.cut(len(record.hands) - 1, 0), players_seed=1, id="same")
        super().__init__(with_the_cast(start), lambda game: None)

    @property
    def due(self):
        return next(iter(self.script[len(self._game.record.hands[-1].actions) :]), None)

    def _think(self):
        pass

    def poll(self):
        waiting = self.due is None or self._game.state.turn in (*self.people, None)
        return [] if waiting else self._move_to(self._game.act(self.due))


def experience(launch, record):
    """Frame by frame: the pixels, the words and the sounds; and last, a hint."""
    driver, seen = launch(speed="fast", card_tracker=True), []
    driver.app.sound = seen.append
    table = TableScene(driver.app, match := Scripted(record), GameMode)
    driver.app.push(table)
    while match.due or not table.turn:
        if table.turn:
            perform(driver, match.due, by_drag=False)
        shown = table.pacer.last
        driver.frame(0.2)
        seen.append(driver.text)
        if table.pacer.last is not shown:
            table.board.advance(99)
            driver.wait_until(lambda: table.board.settled, step=0)
            seen.append(zlib.crc32(driver.app.window.surface.get_buffer().raw))
    driver.press(pygame.K_h)
    driver.wait_until(lambda: "thinking" not in table.board.remark)
    return [*seen, table.board.remark]


def two_worlds(game, secret):
    """The game's record, and another that the person cannot tell from it, in which the secret differs."""
    record, rng = game.record, Random(0)
    for _ in range(200):
        other = with_unseen_redealt(rng, record, 0)
        if secret(replay(other).state) != secret(replay(record).state):
            return record, other
    raise LookupError("No other world was found.")


def holder(state):
    return [seat for seat, holding in enumerate(state.holdings) if state.hand.called in holding.cards]


def without_trumps(state):
    order = ranking(state.rules, state.hand.trump)
    return [seat for seat, holding in enumerate(state.holdings) if not order.trumps_in(holding.cards)]


def still_secret():
    def wanted(hand):
        return hand.called and hand.partner is None and hand.bidder == 0 and len(hand.tricks) == 1

    return our_turn(SECRET, Phase.PLAY, wanted)


def test_nothing_gives_away_a_secret_partner(launch):
    one, other = two_worlds(still_secret(), holder)
    assert experience(launch, one) == experience(launch, other)


def test_nothing_gives_away_a_seat_that_has_played_its_last_trump(launch):
    game = our_turn(PITCH, Phase.PLAY, lambda hand: len(hand.tricks) == 1 and not hand.out and not hand.trick)
    one, other = two_worlds(game, without_trumps)
    assert experience(launch, one) == experience(launch, other)


@pytest.mark.parametrize(
    ("rules", "disguised"), [(SECRET, True), (PITCH, True), (FIVE.changed(players=4, teams="two"), False)]
)
def test_a_card_that_needs_no_thought_comes_no_sooner_even_in_a_hurry(rules, disguised):
    view = view_of(replay(our_turn(rules, Phase.PLAY).record).state, 0)
    card, pacer, instant = (
        [SeenEvent(events.CardPlayed(1, view.unseen[0]), view)],
        Pacer(),
        Preferences(speed="instant"),
    )
    pacer.tick(1.2)
    pacer.add_thought(card)
    assert pacer.due(instant)
    pacer.add_thought(card)
    pacer.skip()
    pacer.tick(1.1)
    assert (pacer.due(instant) is None) == disguised


def test_the_person_s_own_long_thought_slows_nobody():
    view = view_of(replay(our_turn(PITCH, Phase.PLAY).record).state, 0)
    pacer, instant = Pacer(), Preferences(speed="instant")
    pacer.tick(30)
    for seat in (0, 1):
        pacer.add_thought([SeenEvent(events.CardPlayed(seat, view.unseen[0]), view)])
        assert pacer.due(instant)


def test_a_key_meant_to_hurry_the_table_does_not_lift_the_curtain(driver):
    driver.app.routes.game(driver.app.store.games.save(shared(last_to_play(FIVE), "Ann", "Bo")))
    table = table_of(driver)
    driver.wait_until(lambda: table.curtain.awaited is not None, step=0)
    driver.press(pygame.K_RETURN)
    assert table.curtain.closed and "Ann's turn" in driver.text
    assert await_turn(driver) and table.board.order


def test_behind_the_curtain_the_last_person_s_secret_is_not_on_the_table(launch):
    def we_hold_it(state):
        return state.turn == 0 and state.hand.phase is Phase.PLAY and holder(state) == [0]

    driver = launch(speed="instant", card_tracker=True)
    driver.app.routes.game(driver.app.store.games.save(shared(game_until(SECRET, we_hold_it), "Ann", "Bo")))
    table = table_of(driver)
    driver.wait_until(lambda: table.curtain.awaited is not None)
    settle(driver)
    assert (
        "Who?" in driver.app.words
        and len({table.board.table_names.side_style(seat) for seat in range(5)}) == 1
    )
    await_turn(driver)
    assert "Who?" not in driver.app.words and "Called" in driver.app.words
