"""What the felt shows of a game, the cast's reactions, choosing cards to keep, and names."""

from dataclasses import replace
from random import Random

import pygame
import pytest
from screens.other_tables import THREE, last_to_play, with_the_cast
from screens.staging import game_until, settle, sit_down
from screens.table import FOUR, SEVEN, TEN, at_turn, mid_trick

from schmear.core.actions import Discard
from schmear.core.hand import Phase
from schmear.core.outlook import outlook
from schmear.core.record import replay
from schmear.core.view import view_of
from schmear.play.points_taken import payments, takings
from schmear.players.cast import Mood
from schmear.talk.banter import Banter, Reaction
from schmear.ui.autoplay import await_turn, grip_of, play_hand, saved_game, take_turn
from tests.helpers import random_game, random_rules


def spots_of(table):
    return table.board.spots(table.board.layout)


def test_payments_add_up_and_every_trick_and_point_card_lies_with_its_side():
    rng = Random(5)
    for _ in range(60):
        state = replay(random_game(rng, random_rules(rng), deals=1)).state
        if score := state.hand.score:
            paid = payments(view_of(state, 0))
            assert score.change == tuple(
                sum(one.amount for one in paid if one.team == team) for team in state.rules.seating.teams
            )
            sides = takings(state.hand, outlook(state.rules, state.hand))
            assert sorted(number for side in sides for number in side.tricks) == [
                *range(len(state.hand.tricks))
            ]
            assert {card for side in sides for card in side.cards} == {one.card for one in score.awards} - {
                None
            }


def test_the_stock_lies_there_until_the_bidder_takes_it(driver):
    table = sit_down(driver, at_turn(TEN, Phase.CALL))
    assert "Stock 14" in driver.app.words
    take_turn(driver)
    await_turn(driver)
    assert ("stock", 0) not in spots_of(table) and "Stock" not in driver.text


def test_a_stock_that_nobody_uses_is_not_shown(driver):
    assert ("stock", 0) not in spots_of(sit_down(driver, at_turn(FOUR, Phase.BID)))


def test_our_tricks_lie_at_the_left_and_theirs_at_the_right_clear_of_the_hand(driver):
    table = sit_down(
        driver, at_turn(SEVEN, Phase.PLAY, lambda hand: [one.taker for one in hand.tricks] == [0, 1])
    )
    spots, hand = spots_of(table), table.board.layout.hand
    assert spots["trick", 0].x < hand[0].bounds.left and spots["trick", 1].x > hand[-1].bounds.right
    assert {"Us · 1 trick", "Them · 1 trick"} <= set(driver.app.words)


def test_among_many_sides_a_pile_lies_behind_its_plate(driver):
    table = sit_down(driver, last_to_play(THREE, lambda hand: hand.tricks[0].taker == 2))
    plate = table.board.layout.plates[2]
    assert plate.inflate(0, plate.height).collidepoint(spots_of(table)["trick", 0][:2])


@pytest.mark.parametrize("speed", ["normal", "instant"])
def test_points_travel_to_the_score_unless_nothing_is_to_move(launch, speed):
    driver = launch(speed=speed)
    table = sit_down(
        driver, at_turn(FOUR, Phase.PLAY, lambda hand: len(hand.tricks) == 5 and len(hand.trick) == 3)
    )
    before = table.board.view.standing.scores
    take_turn(driver)
    shown, coins = [], False
    while driver.app.scene is table:
        shown.append(table.board.table_names.view.standing.scores)
        coins |= "+1" in driver.app.words
        driver.frame(0.04)
    assert coins == (speed == "normal") and shown[0] == before
    assert table.board.table_names.view.standing.scores == table.board.view.standing.scores != before
    assert (len(set(shown)) > 2) == coins


def test_a_click_ends_the_travelling_at_once(launch):
    driver = launch(speed="relaxed")
    table = sit_down(driver, at_turn(FOUR, Phase.PLAY, lambda hand: len(hand.tricks) == 5))
    take_turn(driver)
    driver.wait_until(lambda: table.board.busy)
    driver.click_at((400, 250))
    assert driver.has("Carry on")


@pytest.mark.parametrize("wanted", [True, False])
def test_the_cast_speaks_unless_switched_off(launch, monkeypatch, wanted):
    monkeypatch.setattr(Banter, "after", lambda banter, event, view: Reaction(1, Mood.GLUM, "Uff da."))
    driver = launch(speed="instant", reactions=wanted)
    table = sit_down(driver, with_the_cast(mid_trick()))
    take_turn(driver)
    await_turn(driver)
    assert ("Uff da." in driver.app.words) == wanted == (table.board.mood(1) is Mood.GLUM)
    driver.frame(4)
    assert "Uff da." not in driver.app.words and table.board.mood(1) is Mood.CALM


def test_a_table_that_waits_for_the_person_draws_nothing(driver):
    sit_down(driver, with_the_cast(mid_trick()))
    settle(driver)
    driver.frame(5)
    drawn = driver.app.words
    driver.frame(5)
    assert driver.app.words is drawn


def test_the_six_to_keep_are_chosen_with_the_trumps_already_among_them(driver):
    table = sit_down(driver, at_turn(TEN, Phase.DISCARD, lambda hand: hand.bidder == 0))
    view, order = table.board.view, list(table.board.order)
    trumps = len(view.ranking.trumps_in(view.cards))
    assert f"{trumps} of 6 chosen to keep" in driver.text and driver.app.words.count("Keep") == trumps < 6
    for card in order[trumps:6]:
        driver.click_at(grip_of(table, card))
    assert "That is 6." in driver.text
    driver.click("Discard")
    assert Discard(tuple(order[6:])) in saved_game(table).record.hands[-1].actions


def test_in_a_draw_one_key_keeps_the_trumps_and_draws_the_rest(driver):
    table = sit_down(driver, at_turn(FOUR.changed(deal="draw"), Phase.DISCARD, lambda hand: hand.bidder == 0))
    view = table.board.view
    trumps = view.ranking.trumps_in(view.cards)
    assert f"Keep {len(trumps)}, and draw {6 - len(trumps)}" in driver.text
    driver.press(pygame.K_RETURN)
    assert set(table.board.view.discarded) == set(view.cards) - set(trumps)


def test_with_more_than_six_trumps_some_are_let_go(driver):
    def flush(state):
        prompt = view_of(state, 0).prompt
        return prompt and prompt.discard and prompt.discard.must_go

    table = sit_down(driver, game_until(TEN, flush))
    assert "too many" in driver.text and "more than 6 trumps" in driver.text
    for card in table.board.order[6 : len(table.board.order) - len(table.board.marks.chosen)]:
        driver.click_at(grip_of(table, card))
    assert driver.control("Discard").enabled


def test_a_seat_is_renamed_at_once_by_a_click_on_its_plate_or_from_the_menu(driver):
    table = sit_down(driver, mid_trick())
    driver.click_at(table.board.layout.plates[1].center)
    driver.press(pygame.K_a, pygame.KMOD_CTRL)
    driver.type("Grandpa")
    driver.press(pygame.K_RETURN)
    assert "Grandpa" in driver.app.words and saved_game(table).record.names[1] == "Grandpa"
    driver.press(pygame.K_ESCAPE)
    driver.click("More…")
    driver.click("Names")
    driver.press(pygame.K_a, pygame.KMOD_CTRL)
    driver.press(pygame.K_BACKSPACE)
    driver.click("Save")
    play_hand(driver)
    assert saved_game(table).record.names[:2] == ("You", "Grandpa")


@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 100), ((1280, 800), 100), ((1920, 1080), 150)])
def test_a_name_of_sixteen_letters_is_whole(launch, size, text_size):
    driver, game = launch(size, text_size=text_size), mid_trick()
    names = ("Margaret Swanson", "Grandma Josephin", "Uncle Bartholomy", "Wilhelmina Mauer")
    sit_down(driver, replace(game, record=replace(game.record, names=names)))
    assert set(names) <= set(driver.app.words) and "…" not in driver.text
