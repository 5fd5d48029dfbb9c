"""From the moment that a person's turn ends, the screen, the reader and the clipboard hold no secret."""

from random import Random

import pygame
import pytest
from screens.listen import Listener
from screens.other_tables import FIVE, SECRET, last_to_play, our_turn, shared
from screens.staging import sit_down
from screens.table import FOUR, HANDS, WEST_LED_HEARTS

from schmear.core.actions import Bid, Pass, Play
from schmear.core.cards import parse_card
from schmear.core.hand import Phase, sides_of
from schmear.play.live import new_game
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.storage.sharing import hand_text
from schmear.talk.table_names import as_all_see
from schmear.ui.autoplay import await_turn, perform, saved_game, table_of
from schmear.ui.draw.card_art import CARDS
from schmear.ui.widgets import clipboard
from tests.helpers import random_action, random_rules, record_of

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")


def faces_on_screen(app):
    """From the pictures that the last frame was made of. A card in flight is a copy, so it is asked for."""
    drawn = {stroke.paint for stroke in app.window._shown}
    sprites = app.scenes[1].board._sprites
    with CARDS._lock:
        poses = [pose for pose, picture in CARDS._in_use.items() if picture in drawn]
    poses += [sprite.spot.pose for sprite in (*sprites._sprites.values(), *sprites._leaving)]
    return {pose.card for pose in poses} - {None}


class Onlooker:
    """Looks at every frame, except from a click on "Show my cards" until a card or the turn has gone."""

    def __init__(self, driver):
        self.driver, self.table, self.reader = driver, table_of(driver), Listener(driver)
        self.looking_away_for, self.frames, self._frame = None, 0, driver.frame
        self._asked = set()  # what was said while looking away
        driver.frame = self.frame

    def frame(self, *seconds):
        self._frame(*seconds)
        state, told = self.table.match._game.state, self.reader.window.children[1].children
        if (state.turn, state.hand.plays) != self.looking_away_for:
            self.looking_away_for = None
        if self.looking_away_for is not None:
            self._asked |= {part.key for part in told}
            return
        self.frames += 1
        app, hand, view = self.driver.app, state.hand, self.table.board.view
        public = {card for _, card in (*hand.plays, *hand.burnt)} | set(hand.turned_up)
        public |= set(state.holdings[hand.misdeal].cards if hand.misdeal is not None else ())
        if hand == view.hand:  # and not a deal ahead of the table
            assert faces_on_screen(app) <= public
        # The tracker names every trump that is not yet played, which it works out from the view below.
        parts = [part for part in self.reader.window.walk() if not part.key.endswith("tracker")]
        words = " ".join([self.driver.text, *(f"{part.label} {part.description}" for part in parts)])
        secret = [card for card in state.rules.deck if card not in public and card != hand.called]
        # Once a hand is scored, the partner may tell what it held.
        assert hand != view.hand or hand.score or not [card for card in secret if card.name in words]
        assert "You hold" not in words and not self._asked & {part.key for part in told}
        assert view == as_all_see(view) and view.sides == sides_of(view.rules, view.hand)

    def show_cards(self):
        self.frame(0.6)
        self.looking_away_for = (self.table.curtain.awaited, self.table.board.view.hand.plays)
        self.driver.click("Show my cards")


def try_to_copy(driver):
    """Whichever answer is given."""
    table = table_of(driver)
    driver.press(pygame.K_c, pygame.KMOD_CTRL)
    for key in list(driver.app.scene.form.controls):
        if driver.app.scene is table:
            driver.press(pygame.K_c, pygame.KMOD_CTRL)
        driver.click(key)
        assert clipboard.pasted() != hand_text(saved_game(table))


@pytest.mark.parametrize("seed", range(5))
def test_no_frame_between_turns_holds_a_secret(launch, seed):
    rng = Random(seed)
    rules = random_rules(rng, players=rng.choice([2, 3, 4]), all_pass="stick", misdeal=False)
    people = rng.sample(rules.seating.seats, rng.randint(2, rules.players))
    players = tuple(PERSON if seat in people else "random" for seat in rules.seating.seats)
    driver = launch(speed=rng.choice(["fast", "instant"]), gather_on_click=seed % 2 == 0, card_tracker=True)
    game = new_game(rules, NAMES[: rules.players], players=players, seed=str(seed), players_seed=seed)
    driver.app.routes.game(game)
    onlooker = Onlooker(driver)
    table = onlooker.table
    while driver.app.scene is table:
        assert driver.app.now < 2000
        if table.turn:
            driver.press(pygame.K_c)
            driver.app.tell("You hold a secret.")
            if table.turn.prompt.discard:
                driver.press(pygame.K_RETURN)
            else:
                perform(driver, random_action(rng, table.turn.prompt), by_drag=rng.random() < 0.3)
        elif table.curtain.awaited is not None:
            assert table.board.view.seat == table.curtain.awaited
            if rng.random() < 0.15:
                try_to_copy(driver)
            onlooker.show_cards()
        elif "to gather it" in table.board.message:
            driver.frame(9)
            driver.press(pygame.K_RETURN)
        else:
            driver.frame(0.4)
    assert table.board.view.hand.score and onlooker.frames > 30


@pytest.mark.parametrize(
    ("actions", "dealer", "last"),
    [
        (WEST_LED_HEARTS, 3, Play(parse_card("9H"))),
        (WEST_LED_HEARTS, 3, Play(parse_card("KH"))),
        ("bid 2; pass; pass", 0, Pass()),
    ],
)
def test_the_hand_goes_face_down_at_a_trick_s_last_card_or_the_dealer_s_pass(launch, actions, dealer, last):
    driver = launch(gather_on_click=True)
    record = record_of(FOUR, HANDS, actions, dealer=dealer)
    table = sit_down(driver, shared(SavedGame.new(record), "Ann", "Bo"))
    perform(driver, last)
    assert not faces_on_screen(driver.app) & set(table.match.view.cards)


def test_a_dealer_who_wins_the_bid_leads_without_a_curtain(driver):
    record = record_of(FOUR, HANDS, "pass; pass; pass", dealer=0)
    table = sit_down(driver, shared(SavedGame.new(record), "Ann", "Bo"))
    perform(driver, Bid(2))
    driver.wait_until(lambda: table.turn or table.curtain.closed)
    assert table.turn and len(table.board.order) == 6


def test_the_call_for_a_person_is_on_their_own_plate(driver):
    table = sit_down(driver, shared(our_turn(FIVE, Phase.PLAY, lambda hand: not hand.trick), "Ann", "Bo"))
    perform(driver, table.turn.prompt.actions[0])
    driver.wait_until(lambda: table.curtain.awaited is not None)
    assert "Pass the computer to Bo" in driver.text
    assert table.board.layout.status.contains(table.board.layout.plates[1])


@pytest.mark.parametrize("key", ["Finish this hand for me", "Concede the game"])
def test_leaving_one_s_turn_by_the_menu_closes_the_curtain(launch, key):
    driver = launch()
    table = sit_down(driver, shared(last_to_play(SECRET), "Ann", "Bo"))
    assert table.board.order
    driver.press(pygame.K_ESCAPE)
    driver.click(key)
    if driver.has("Ann concedes"):
        driver.click("Ann concedes")
    assert table.curtain.closed and not table.board.order


def test_a_redo_that_passes_the_turn_on_closes_the_curtain(driver):
    table = sit_down(driver, shared(our_turn(FIVE, Phase.PLAY, lambda hand: not hand.trick), "Ann", "Bo"))
    perform(driver, table.turn.prompt.actions[0])
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    await_turn(driver)
    driver.press(pygame.K_c)
    driver.press(pygame.K_y, pygame.KMOD_CTRL)
    assert not table.board.order and "You hold" not in driver.text
