"""Tables of two to eight and their rules, worked by real mouse and key events."""

from itertools import cycle

import pygame
import pytest
from screens.other_tables import (
    EIGHT,
    FIVE,
    PITCH,
    SEVEN,
    THREE,
    all_low,
    dead,
    last_to_play,
    our_turn,
    shared,
)
from screens.staging import game_until, sit_down

from schmear.core.actions import MOON, Bid, CallPartner, Misdeal
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.live import new_game
from schmear.storage.saved_game import one_person
from schmear.talk.results import ending, verdict
from schmear.talk.table_names import TableNames
from schmear.ui.autoplay import await_turn, saved_game, table_of, take_turn
from schmear.ui.draw.emblems import emblem

NEW = (
    "two-handed",
    "three-handed",
    "five-handed",
    "secret-partner",
    "six-handed",
    "three-pairs",
    "ten-point-pitch",
    "thirteen-point-pitch",
)


def start(driver, rules):
    game = new_game(rules, rules.seating.names, seed="3", players=one_person(rules, "regular", "regular"))
    driver.app.routes.game(game)
    return table_of(driver)


def last_actions(table):
    return saved_game(table).record.hands[-1].actions


@pytest.mark.parametrize(("preset", "by_mouse"), [*zip(NEW, cycle((True, False)))])
def test_a_whole_hand_by_mouse_or_by_enter_alone(driver, preset, by_mouse):
    table = start(driver, PRESETS[preset].rules)
    while await_turn(driver):
        take_turn(driver, by_drag=False) if by_mouse else driver.press(pygame.K_RETURN)
    assert driver.has("Carry on") and table.board.view.standing.hands_scored == 1


def test_a_partner_is_called_by_keys_and_the_card_stays_in_sight(driver):
    table = sit_down(driver, our_turn(FIVE, Phase.PARTNER))
    second = table.turn.prompt.actions[1]
    driver.press(pygame.K_RIGHT)
    driver.press(pygame.K_RETURN)
    assert second in last_actions(table) and "Who?" in driver.app.words
    await_turn(driver)
    driver.click("Undo")
    await_turn(driver)
    driver.click("Alone")
    assert CallPartner(None) in last_actions(table) and "Alone" in driver.app.words


def test_the_partner_is_named_once_the_card_is_played(driver):
    table = sit_down(driver, last_to_play(FIVE, lambda hand: hand.partner and hand.bidder == 0))
    partner = table.board.names[table.board.view.hand.partner]
    assert driver.app.words.count(partner) >= 2 and "Called" in driver.app.words and "Who?" not in driver.text


def test_the_moon_tells_its_stakes_and_asks_once(driver):
    table = sit_down(driver, game_until(PITCH, lambda state: state.turn == 0))
    assert "+52 or −52" in driver.app.words
    driver.press(pygame.K_m)
    assert "from 0 to 52, which is enough to win" in driver.text and "you lose 52" in driver.text
    driver.press(pygame.K_RETURN)
    assert table.turn and Bid(MOON) not in last_actions(table)
    driver.click("Bid moon")
    driver.click("Shoot the moon")
    assert Bid(MOON) in last_actions(table)


def test_a_smudge_by_its_digit_asks_too(driver):
    sit_down(driver, game_until(Rules(smudge=True), lambda state: state.turn == 0))
    driver.type("5")
    assert "all 4 points and every trick" in driver.text and driver.has("Bid smudge")


def test_a_misdeal_is_offered_only_with_low_cards_and_shows_the_hand(driver):
    table = sit_down(driver, all_low())
    held = set(table.board.view.cards)
    driver.click("Misdeal")
    spots = table.board.spots(table.board.layout)
    assert Misdeal() in last_actions(table) and "It is a misdeal" in driver.text
    assert all(table.board.layout.middle.collidepoint(spots[card][:2]) for card in held)
    await_turn(driver)
    assert not driver.has("Misdeal")


def test_a_seat_that_is_out_says_so(driver):
    table = sit_down(driver, our_turn(PITCH, Phase.PLAY, lambda hand: hand.out))
    assert sum(words.startswith("Out") for words in driver.app.words) == len(table.board.view.hand.out)


@pytest.mark.parametrize("by_key", [False, True])
def test_a_dead_hand_is_ended_without_counting_as_help(launch, by_key):
    driver = launch(speed="instant", gather_on_click=True)
    table = sit_down(driver, dead(Rules()))
    assert table.mode.aids.offer in ("The rest are mine", "Throw it in")
    driver.press(pygame.K_f) if by_key else driver.click(table.mode.aids.offer)
    assert not await_turn(driver) and driver.has("Carry on")
    assert len(table.board.view.hand.tricks) == 6 and not saved_game(table).helped


def test_any_hand_can_be_finished_from_the_menu_and_that_is_help(driver):
    table = sit_down(driver, our_turn(THREE, Phase.PLAY, lambda hand: not hand.plays))
    assert not table.mode.aids.offer
    driver.press(pygame.K_ESCAPE)
    driver.click("Finish this hand for me")
    assert not await_turn(driver) and saved_game(table).helped
    driver.click("Carry on")
    assert await_turn(driver)


def test_undo_among_several_people_draws_the_curtain_for_the_right_one(driver):
    table = sit_down(driver, shared(our_turn(THREE, Phase.PLAY, lambda hand: not hand.trick), "Ann", "Bo"))
    held = list(table.board.order)
    take_turn(driver)
    driver.wait_until(lambda: table.curtain.awaited == 1)
    driver.click("Undo")
    assert table.curtain.awaited == 0 and not table.board.order
    await_turn(driver)
    assert table.board.order == held and list(saved_game(table).helped) == [0]


@pytest.mark.parametrize("rules", [SEVEN, EIGHT])
def test_every_team_s_score_and_every_card_s_owner_is_in_sight(driver, rules):
    table = sit_down(driver, last_to_play(rules))
    view = table.board.view
    assert {str(score).replace("-", "−") for score in view.standing.scores} <= set(driver.app.words)
    spots = table.board.spots(table.board.layout)
    assert len({spots[play.card].owner for play in view.hand.trick}) == rules.players - 1


def test_the_bar_has_the_score_of_whoever_s_turn_it_is_and_of_their_best_rival(driver):
    def apart(state):
        return (
            state.turn == 1
            and len(set(state.standing.scores)) == 3
            and min(state.standing.scores) == state.standing.scores[1]
        )

    game = shared(game_until(THREE, apart), "Ann", "Bo")
    scores = sit_down(driver, game).board.view.standing.scores
    assert (
        driver.app.words[0] == "Bo"
        and f"1st: {game.record.names[scores.index(max(scores))]}" in driver.app.words
    )


def test_four_pairs_differ_in_shape(driver):
    table_names = sit_down(driver, last_to_play(EIGHT)).board.table_names
    outlines = [
        pygame.mask.from_surface(emblem(table_names.side_style(seat), 40, "A")).count() for seat in range(8)
    ]
    assert outlines[:4] == outlines[4:] and len(set(outlines)) == 4


def test_results_name_a_lone_bidder_and_a_winner_among_many(driver):
    def lone_set(state):
        return state.hand.score and not state.hand.score.made and state.hand.bidder == 1

    board = sit_down(driver, game_until(THREE, lone_set)).board
    headline, words = verdict(board.table_names)
    assert headline == "West is set" and "West scores nothing and loses" in words and headline in driver.text
    board = sit_down(driver, game_until(THREE, lambda state: state.standing.winner == 2)).board
    driver.click("Carry on")
    assert "East wins this one" in driver.text
    assert ending(TableNames(board.view, board.names, people=(0, 2))) == "East wins!"
    assert TableNames(board.view, ("Ann", "Bo", "Cy"), (0, 2)).does(0, "deal") == "Ann deals"
