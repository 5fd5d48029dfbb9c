"""The hint, the tutor and the card tracker at the table."""

import pygame
import pytest
from screens.staging import sit_down
from screens.table import FOUR, MINNESOTA, at_turn

from schmear.core.actions import Play
from schmear.core.cards import parse_card
from schmear.core.hand import Phase
from schmear.storage.saved_game import SavedGame
from schmear.ui.autoplay import perform, saved_game
from tests.helpers import record_of

HANDS = ["JS 4S KH 9H 4D 5C", "AS KS QS 6H 7H 8H", "5S 6S TH 2D 3D 6C", "7S 8S QH 7D 8D 9C"]
UNDER_THE_ACE = record_of(FOUR, HANDS, "pass; bid 2; pass; pass; play AS; play 5S; play 7S")
JACK = Play(parse_card("JS"))


def actions_of(table):
    return saved_game(table).record.hands[-1].actions


@pytest.mark.parametrize("phase", [Phase.BID, Phase.CALL, Phase.DISCARD, Phase.PLAY])
def test_a_hint_says_why_marks_the_game_and_is_played_by_enter(driver, phase):
    table = sit_down(driver, at_turn(MINNESOTA, phase))
    done = len(actions_of(table))
    driver.press(pygame.K_h)
    driver.wait_until(lambda: table.turn.hint)
    hint = table.turn.hint
    assert hint.why in driver.text
    assert all(f"{chance:.0%}" in driver.text for chance in hint.make_chances.values())
    assert saved_game(table).helped
    driver.press(pygame.K_h)
    assert "Every choice" in driver.text
    driver.press(pygame.K_ESCAPE)
    driver.press(pygame.K_RETURN)
    assert actions_of(table)[done] == hint.action


@pytest.mark.parametrize(("answer", "played"), [("Do it anyway", True), ("Let me think again", False)])
def test_the_tutor_asks_before_a_blunder(launch, answer, played):
    driver = launch(speed="instant", tutor=True)
    table = sit_down(driver, SavedGame.new(UNDER_THE_ACE))
    perform(driver, JACK)
    driver.wait_until(lambda: "Are you sure?" in driver.text)
    driver.click(answer)
    assert (JACK in actions_of(table)) == played


def test_the_tutor_lets_a_sound_card_go(launch):
    driver = launch(speed="instant", tutor=True)
    table = sit_down(driver, SavedGame.new(UNDER_THE_ACE))
    perform(driver, Play(parse_card("4S")))
    driver.wait_until(lambda: len(actions_of(table)) > 7)
    assert not saved_game(table).helped


def test_undo_drops_the_tutors_late_answer(launch):
    driver = launch(speed="instant", tutor=True)
    table = sit_down(driver, SavedGame.new(UNDER_THE_ACE))
    table.input.attempt(Play(parse_card("4S")))
    table.mode.aids.undo()
    driver.wait_until(lambda: table.turn)
    assert actions_of(table) == ()


def test_the_tracker_lists_the_trumps_not_yet_seen(launch):
    driver = launch(card_tracker=True)
    sit_down(driver, SavedGame.new(UNDER_THE_ACE))
    assert "K Q 10 9 8 6 3 2" in " ".join(driver.text.split())
