"""The table, worked by real mouse and key events."""

import importlib
import pkgutil
from dataclasses import replace

import pygame
import pytest
from screens.staging import NAMES, REGULARS, game_until, settle, sit_down
from screens.table import FOUR, HANDS, TEN, WEST_LED_HEARTS, at_turn, mid_trick

from schmear.core.actions import Bid, Discard, Pass, Play
from schmear.core.hand import Phase
from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.play.live import new_game
from schmear.storage.saved_game import SavedGame
from schmear.ui import scenes
from schmear.ui.autoplay import await_turn, grip_of, perform, play_hand, saved_game, table_of, take_turn
from schmear.ui.scenes.game.opening import open_game
from schmear.ui.shell.scene import Scene
from schmear.ui.table.scene import TableScene
from tests.helpers import record_of


def sit(driver, actions, rules=FOUR, hands=HANDS):
    game = SavedGame.new(record_of(rules, hands, actions), players=REGULARS)
    table = sit_down(driver, game)
    settle(driver)
    return table


def actions_of(table):
    return saved_game(table).record.hands[-1].actions


def card(table, code):
    return next(one for one in table.board.order if repr(one) == code)


@pytest.mark.parametrize("preset", list(PRESETS)[:5])
def test_a_whole_game_by_mouse(driver, preset):
    game = new_game(PRESETS[preset].rules, NAMES, seed="4", players=("person", "novice", "regular", "novice"))
    open_game(driver.app, game)
    table = table_of(driver)
    while not table.board.view.standing.over:
        play_hand(driver)
        assert "The count for Game" in driver.text
        driver.click("Carry on")
        if driver.has("Accept the win"):
            driver.click("Play on")
    standing = replay(driver.app.store.games.load(game.id).record).state.standing
    assert standing.over
    assert ("You win!" in driver.text) == (standing.winner == 0)


@pytest.mark.parametrize("deal", ["six", "ten", "draw"])
def test_enter_alone_plays_a_hand(driver, deal):
    rules = Rules(deal=deal, blind=2, all_pass="stick")
    open_game(driver.app, new_game(rules, NAMES, players=REGULARS))
    while await_turn(driver):
        driver.press(pygame.K_RETURN)
    assert driver.has("Carry on")


def test_the_name_of_the_rules_shows_in_the_pause_and_goes_on_to_the_next_game(driver):
    game = game_until(FOUR, lambda state: state.standing.over)
    sit_down(driver, replace(game, record=replace(game.record, rules_name="Grandma's")))
    driver.click("Carry on")
    driver.click("Play again")
    driver.press(pygame.K_ESCAPE)
    assert "Grandma's" in driver.text


def test_quitting_and_continuing_resumes_exactly(launch):
    driver = launch(speed="instant")
    table = sit_down(driver, mid_trick())
    take_turn(driver)
    await_turn(driver)
    before = saved_game(table).record
    driver = launch()
    driver.click("Continue")
    assert saved_game(table_of(driver)).record == before


def test_there_is_one_table_and_no_scene_is_more_than_four_classes_deep():
    for module in pkgutil.walk_packages(scenes.__path__, f"{scenes.__name__}."):
        importlib.import_module(module.name)
    level = [Scene]
    for _ in range(4):
        level = [child for parent in level for child in parent.__subclasses__()]
    assert level == [] and TableScene.__subclasses__() == []


def test_an_illegal_card_is_dimmed_slides_back_and_says_why(driver):
    table = sit(driver, WEST_LED_HEARTS)
    ace, before = card(table, "AS"), list(table.board.order)
    assert ace in table.board.marks.dimmed
    driver.drag(grip_of(table, ace), table.board.layout.middle.center)
    assert "You must play a trump, because trump was led." in driver.text
    assert (len(actions_of(table)), table.board.order, table.board.marks.dragged) == (7, before, None)


def test_a_dragged_card_keeps_the_point_where_it_was_grabbed(driver):
    table = sit(driver, WEST_LED_HEARTS)
    king = card(table, "KH")
    x, y = grip_of(table, king)
    driver.move((x, y))
    before = table.board.spots(table.board.layout)[king]
    assert before.y < table.board.layout.hand[table.board.order.index(king)].y
    driver.drag((x, y), (x + 40, y - 200), let_go=False)
    after = table.board.spots(table.board.layout)[king]
    assert (after.x - before.x, after.y - before.y, table.board.marks.drop_lit) == (40, -200, True)


@pytest.mark.parametrize("ending", [pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE, None])
def test_a_drag_that_leaves_the_window_plays_nothing(driver, ending):
    table = sit(driver, WEST_LED_HEARTS)
    before = list(table.board.order)
    driver.drag(grip_of(table, card(table, "KH")), (400, 250) if ending else (-30, 250), let_go=False)
    if ending:
        driver.post(ending)
    driver.mouse(pygame.MOUSEBUTTONUP)
    assert (len(actions_of(table)), table.board.order, table.board.marks.dragged) == (7, before, None)


def test_a_double_click_plays_one_card_and_leaves_the_trick_to_be_read(driver):
    table = sit(driver, WEST_LED_HEARTS)
    driver.click_at(grip_of(table, card(table, "KH")), times=3)
    assert (len(table.board.view.cards), len(table.board.view.hand.trick)) == (5, 4)


def test_a_double_click_on_a_bid_does_not_call_trump_as_well(driver):
    record = record_of(Rules(deal="nine"), [], "pass; pass; pass", dealer=0)
    table = sit_down(driver, SavedGame.new(record))
    driver.click_at(driver.control("Bid 3").rect.center, times=2)
    assert driver.app.scene.form.control_at(driver.pointer).key in ("Clubs", "Diamonds")
    assert table.board.view.hand.trump is None


def test_the_hand_can_be_rearranged_and_stays_so(driver):
    table = sit(driver, WEST_LED_HEARTS)
    last = table.board.order[-1]
    driver.drag(grip_of(table, last), grip_of(table, table.board.order[0]))
    perform(driver, Play(card(table, "KH")), by_drag=False)
    await_turn(driver)
    assert table.board.order[0] == last


def test_the_jick_and_jokers_sort_among_the_trumps(driver):
    hands = ["TH JD RJ JH AD 2H", "3H"]
    table = sit(driver, "pass; bid 2; pass; pass; play 3H", Rules(jick="trump", jokers=1), hands)
    assert " ".join(map(repr, table.board.order)) == "JH JD RJ TH 2H AD"


@pytest.mark.parametrize(("keys", "action"), [("3", Bid(3)), ("p", Pass()), ("19p", Pass())])
def test_digits_bid_and_p_passes(driver, keys, action):
    table = sit(driver, "")
    driver.type(keys)
    assert actions_of(table)[0] == action


def test_left_and_right_reach_only_legal_cards(driver):
    table = sit(driver, WEST_LED_HEARTS)
    for _ in range(3):
        driver.press(pygame.K_RIGHT)
    assert table.board.marks.cursor == card(table, "9H")
    driver.press(pygame.K_RETURN)
    assert str(actions_of(table)[7]) == "play 9H"


def test_discarding_is_chosen_counted_and_confirmed_with_trumps_locked(driver):
    table = sit_down(driver, at_turn(TEN, Phase.DISCARD, lambda hand: hand.bidder == 0))
    driver.click_at(grip_of(table, table.board.order[0]))
    assert "You must keep every trump" in driver.text
    driver.click_at(grip_of(table, table.board.order[-1]))
    driver.press(pygame.K_LEFT)
    driver.press(pygame.K_SPACE)
    assert "that is 1 too many" in driver.text
    assert not driver.control("Discard").enabled
    driver.click("Keep the best six")
    chosen = Discard(tuple(table.board.marks.chosen))
    driver.click("Discard")
    assert chosen in actions_of(table)


def test_colours_alternate_again_after_a_discard(driver):
    hands = ["AC KC 2H 3H 4H AS KS AD KD"]
    table = sit(driver, "bid 2; pass; pass; pass; trump C", Rules(deal="nine"), hands)
    perform(driver, Discard(tuple(card(table, code) for code in ("2H", "3H", "4H"))))
    assert " ".join(map(repr, table.board.order)) == "AC KC AD KD AS KS"


def test_a_forced_card_can_play_itself(launch):
    driver = launch(speed="instant", play_forced=True)
    record = record_of(FOUR, ["AS 2S KH 9C 4D 5C", *HANDS[1:3], "JS TS QH 7D 8D 9D"], WEST_LED_HEARTS)
    open_game(driver.app, driver.app.store.games.save(SavedGame.new(record, players=REGULARS)))
    table = table_of(driver)
    driver.wait_until(lambda: len(actions_of(table)) > 7)
    assert str(actions_of(table)[7]) == "play KH"


def test_a_trick_can_wait_for_a_click_and_be_looked_at_again(launch):
    driver = launch(speed="instant", gather_on_click=True)
    table = sit(driver, WEST_LED_HEARTS)
    perform(driver, Play(card(table, "KH")))
    driver.frame(60)
    assert len(table.board.view.hand.trick) == 4
    assert "You take the trick. Click to gather it." in driver.text
    driver.click_at((400, 250))
    assert not table.board.view.hand.trick
    driver.click("Last trick")
    assert "took it" in driver.text


def test_undo_and_redo_cross_the_end_of_a_hand_and_everything_comes_again(driver):
    table = sit_down(driver, game_until(FOUR, lambda state: state.standing.hands_scored == 1))
    driver.click("Carry on")
    await_turn(driver)
    later = saved_game(table).record
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert table.board.view.standing.hands_scored == 0
    assert saved_game(table).helped
    driver.press(pygame.K_y, pygame.KMOD_CTRL)
    assert saved_game(table).record == later
    driver.click("Undo")
    play_hand(driver)
    driver.click("Carry on")
    await_turn(driver)
    assert saved_game(table).record == later


def test_skipping_and_animating_end_in_the_same_picture(launch):
    pictures = set()
    for speed, skipping in (("normal", False), ("normal", True), ("instant", False)):
        driver = launch(speed=speed)
        details = {"seed": "7", "players_seed": 1, "players": REGULARS}
        open_game(driver.app, new_game(TEN, NAMES, **details))
        table = table_of(driver)
        while len(table.board.view.hand.tricks) < 1 or not table.turn:
            if table.turn:
                take_turn(driver)
            elif skipping:
                driver.click_at((2, 590))
            driver.frame(0.11)
        driver.move((2, 590))
        settle(driver)
        pictures.add(pygame.image.tobytes(driver.app.window.surface, "RGB"))
        driver.app.window.forget()
        driver.move((2, 590))
        pictures.add(pygame.image.tobytes(driver.app.window.surface, "RGB"))
    assert len(pictures) == 1
