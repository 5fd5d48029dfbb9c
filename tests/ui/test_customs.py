"""The customs of other families at the table, and games that end early."""

import pygame
from screens.customs import far_ahead
from screens.listen import Listener
from screens.other_tables import shared, with_the_cast
from screens.staging import settle, sit_down
from screens.table import FOUR, HANDS, WEST_LED_HEARTS

from schmear.coach.why import asking
from schmear.coach.why.answers import Answer
from schmear.core.actions import CallPartner, Discard
from schmear.core.cards import parse_card, parse_cards
from schmear.core.rules import Rules
from schmear.players.cast import Mood
from schmear.storage.saved_game import SavedGame
from schmear.talk.banter import Reaction
from schmear.ui.autoplay import await_turn, grip_of, perform, play_hand, saved_game, table_of
from tests.helpers import record_of

DRAW = Rules(deal="draw", must_draw=True, jick="trump")
HEARTS_BY_EAST = "pass; pass; pass; bid 2; trump H"


def sit(driver, rules, hands, actions, **more):
    table = sit_down(driver, SavedGame.new(record_of(rules, hands, actions, **more)))
    settle(driver)
    return table


def heard_at(driver, key):
    reader = Listener(driver)
    driver.press(key)
    return reader.heard[-1]


def test_a_forced_discard_takes_one_click_and_each_draw_stays_in_view(driver):
    table = sit(driver, DRAW, HANDS, f"{HEARTS_BY_EAST}; discard JS TS 7D 8D 9C")
    assert "Opponent · drew 5" in driver.app.words and not driver.has("Keep the best six")
    driver.click_at(grip_of(table, parse_card("AS")))
    assert "All but your trumps must go." in driver.text and "Draw 4 cards" in driver.text
    driver.click("Discard")
    assert Discard(parse_cards("AS 2S 4D 5C")) in saved_game(table).record.hands[-1].actions
    await_turn(driver)
    assert all(f"drew {count}" in driver.text for count in (4, 0, 5))
    assert "East, opponent, 5 cards, drew 5" in heard_at(driver, pygame.K_w)


def test_a_limit_on_the_draw_is_named(driver):
    sit(driver, Rules(deal="draw", draw_limit=3), HANDS, f"{HEARTS_BY_EAST}; discard 7D")
    assert "Keep at least 3: you may draw only 3" in driver.text


def test_burnt_trumps_are_shown_to_all_and_stay(launch):
    driver = launch(speed="instant")
    hands = ["AH KH QH JH TH 9H 8H 7H 2C"]
    table = sit(driver, Rules(deal="nine", burn="blanks"), hands, "bid 2; pass; pass; pass; trump H")
    assert "You must burn 2 trumps, face up." in driver.text
    perform(driver, Discard(parse_cards("8H 7H 2C")))
    assert set(parse_cards("8H 7H")) <= set(table.board.spots(table.board.layout))
    await_turn(driver)
    assert "You burnt 8 7" in driver.text and parse_card("8H") not in table.board.spots(table.board.layout)
    assert "You burnt 7 of hearts and 8 of hearts." in heard_at(driver, pygame.K_b)


def test_bidding_that_goes_round_shows_who_is_still_in_and_their_last_bids(driver):
    rules = Rules(bidding="rounds", jick="trump", jokers=2)
    sit(driver, rules, HANDS, "bid 2; bid 3; pass; pass; bid 4; bid 5")
    words = driver.app.words
    assert words.count("Still in") == 2 and {"Bid 4", "Bid 5"} <= set(words) and "Bid 2" not in words
    assert "Still in: You and West." in heard_at(driver, pygame.K_b)


def test_the_off_cards_say_what_they_are(driver):
    rules = Rules(jick="trump", off_ace=True, five=True, off_five=True)
    table = sit(
        driver, rules, ["JD 5D KH", "3H", "AD", "QH"], "pass; bid 2; pass; pass; play 3H; play AD; play QH"
    )
    tags = {repr(card): spot.tag for card, spot in table.board.spots(table.board.layout).items() if spot.tag}
    assert tags == {"JD": "Jick", "5D": "Off 5", "AD": "Off Ace"}
    assert "Jack of diamonds (the Jick)" in heard_at(driver, pygame.K_c)


def test_any_card_can_be_called_and_its_holder_shows_it_at_once(launch):
    driver = launch()
    rules = Rules(players=5, teams="called", deal="named", callable="any", partner_shows="at_once")
    table = sit(driver, rules, ["AH KH", "AS"], "bid 2; pass; pass; pass; pass; trump H", dealer=4)
    window, buttons = (
        pygame.Rect(0, 0, 800, 600),
        [one.rect for one in table.form.controls.values() if one.rect],
    )
    assert all(window.contains(rect) and rect.height >= 36 for rect in buttons) and len(buttons) > 47
    perform(driver, CallPartner(parse_card("AS")))
    assert f"{table.board.names[1]} shows it, and is the partner." in driver.text


def test_the_partner_s_reason_is_on_the_result_from_its_first_frame(driver, monkeypatch):
    words = "I led low so that your Jack could come home while I still had the Ace behind it. " * 3
    monkeypatch.setattr(asking, "volunteered", lambda game, cancel: Answer(2, Mood.CALM, words.strip(), ""))
    sit_down(driver, with_the_cast(far_ahead()))
    assert words.strip() in driver.text
    driver.click("Ask why")
    assert not driver.has("Carry on")


def test_table_talk_leaves_the_bids_in_sight(driver):
    table = sit_down(
        driver, with_the_cast(SavedGame.new(record_of(FOUR, HANDS, "bid 2; pass; pass", dealer=0)))
    )
    settle(driver)
    plate = table.board.layout.plates[1]
    tag = pygame.Rect(plate.right - 60, plate.top - 16, 60, 16)
    before = pygame.image.tobytes(driver.app.window.surface.subsurface(tag), "RGB")
    table.board.react(Reaction(1, Mood.CALM, "Evening, all. Cold out there."))
    driver.frame()
    assert "Evening" in driver.text
    assert pygame.image.tobytes(driver.app.window.surface.subsurface(tag), "RGB") == before


def concede(driver, answer="Concede"):
    driver.press(pygame.K_ESCAPE)
    driver.click("Concede the game")
    driver.click(answer)
    driver.frame()


def test_a_conceded_game_is_lost_even_from_ahead_and_stays_so(launch):
    driver = launch(speed="instant")
    table = sit(driver, FOUR, HANDS, WEST_LED_HEARTS, scores=(9, 2))
    concede(driver, "Play on")
    assert not saved_game(table).conceded
    concede(driver)
    assert "They win this one" in driver.text and "We conceded" in driver.text
    game, driver = saved_game(table), launch(speed="instant")
    assert game.standing.winners == (1,) and not driver.has("Continue")
    driver.app.routes.game(driver.app.store.games.load(game.id))
    driver.wait_until(lambda: "We conceded" in driver.text)
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert await_turn(driver) and saved_game(table_of(driver)).helped
    assert not saved_game(table_of(driver)).conceded


def test_hopelessly_beaten_computers_offer_the_game(driver):
    table = sit_down(driver, far_ahead())
    driver.click("Carry on")
    driver.click("Accept the win")
    driver.frame()
    assert "You win!" in driver.text and "They conceded" in driver.text
    assert saved_game(table).standing.winners == (0,) and not saved_game(table).helped


def test_an_offer_is_declined_by_enter_and_is_not_made_again(driver):
    table = sit_down(driver, far_ahead())
    driver.press(pygame.K_RETURN)
    assert driver.has("Accept the win")
    driver.press(pygame.K_RETURN)
    play_hand(driver)
    driver.click("Carry on")
    assert not driver.has("Accept the win") and not saved_game(table).conceded


def test_people_on_both_sides_are_asked_who_concedes(driver):
    game = shared(SavedGame.new(record_of(FOUR, HANDS, WEST_LED_HEARTS)), "Ann", "Bo")
    table = sit_down(driver, game)
    concede(driver, "Bo & East concede")
    assert saved_game(table).conceded == (1,) and "Ann & North win!" in driver.text
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert saved_game(table).conceded
