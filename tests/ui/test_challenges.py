from dataclasses import replace
from datetime import date, timedelta

import pygame
import pytest
from screens.challenge import message_from, play
from screens.staging import game_until

from schmear.challenge.code import players_mark
from schmear.challenge.ledger import Ledger
from schmear.challenge.message import read_messages
from schmear.challenge.model import Challenge, daily
from schmear.challenge.scorecard import OWNER, Played
from schmear.core.actions import Pass
from schmear.core.rules import Rules
from schmear.players import levels
from schmear.ui.autoplay import await_turn, perform, play_hand, table_of, take_turn
from schmear.ui.widgets import clipboard

RULES = Rules(all_pass="stick", target=21)
TWO = Challenge(RULES, 7, hands=2)


@pytest.fixture(autouse=True)
def board(monkeypatch):
    """The clipboard; and players who answer at once."""
    held, choose = [""], levels.choose
    monkeypatch.setattr(clipboard, "copy", lambda words: held.append(words) or True)
    monkeypatch.setattr(clipboard, "pasted", lambda: held[-1])
    quick = {"expert": "novice", "novice": "novice"}
    monkeypatch.setattr(
        levels, "choose", lambda view, who, seed, **_: choose(view, quick.get(who, "regular"), seed)
    )
    return held


def paste(driver, board, text):
    board.append(text)
    driver.press(pygame.K_v, pygame.KMOD_CTRL)


def test_a_challenge_under_the_familys_rules_has_their_name(driver, board):
    driver.app.store.rule_sets.save("The cabin", RULES)
    paste(driver, board, message_from("Ann", TWO))
    assert "2 hands of The cabin" in driver.text


def test_a_challenge_is_pasted_played_compared_and_answered(driver, board):
    driver.click("Preferences")
    paste(driver, board, message_from("Ann", TWO))
    assert "Ann scored" in driver.text and not driver.has("Review 1")
    driver.press(pygame.K_RETURN)
    for _ in range(2):
        play_hand(driver)
        assert driver.has("Ask why")
        driver.press(pygame.K_RETURN)
    driver.wait_until(lambda: "the Expert." in driver.text)
    assert driver.app.preferences.rules == Rules() and not driver.app.store.games.summaries()
    driver.press(pygame.K_RETURN)
    driver.type("Bob")
    driver.press(pygame.K_RETURN)
    [(sender, coded)] = read_messages(board[-1])
    card = Ledger(driver.app.store).card(TWO)
    assert (sender, coded.result) == ("Bob", card.result(OWNER)) and "answer" in board[-1]
    driver.click("Close")
    assert "Challenge somebody" in driver.text  # the answer has gone, so nothing is owed
    for key in ("Back", "Running scores"):
        driver.click(key)
    assert "Ann" in driver.text and "1 challenge" in driver.text


def test_one_click_shows_where_the_expert_parted(driver):
    ledger = Ledger(driver.app.store)
    play(ledger, TWO)
    hands = ledger.card(TWO).tries[OWNER].hands
    deal = next(deal for deal, hand in enumerate(hands) if hand.expert.parted)
    for key in ("Today’s deal", TWO.key, f"Review {deal + 1}"):
        driver.click(key)
    assert driver.app.scene.moment.actions == hands[deal].expert.parted


def test_todays_deal_allows_no_aid_and_no_second_look(launch, board):
    driver = launch(speed="instant", rules=RULES, card_tracker=True, tutor=True)
    driver.click("Today’s deal")
    driver.press(pygame.K_RETURN)
    for _ in range(2):
        await_turn(driver)
        take_turn(driver)
    await_turn(driver)
    view = table_of(driver).match.view
    driver.press(pygame.K_h)
    for key in (pygame.K_z, pygame.K_c):
        driver.press(key, pygame.KMOD_CTRL)
    assert table_of(driver).match.view == view and board == [""] and "until it is over" in driver.text
    driver = launch(speed="instant", rules=Rules())
    for key in ("Today’s deal", "Today"):
        driver.click(key)
    assert table_of(driver).match.view == view


def test_a_hand_thrown_in_counts_as_nothing(driver, board, monkeypatch):
    monkeypatch.setattr(levels, "choose", lambda *_, **__: Pass())
    challenge = Challenge(Rules(), 7, hands=1)
    driver.click("Today’s deal")
    driver.app.scene.open(challenge, play=True)
    await_turn(driver)
    perform(driver, Pass())
    assert not await_turn(driver) and "counts as 0" in driver.text
    driver.press(pygame.K_RETURN)
    driver.wait_until(lambda: "level with the Expert" in driver.text)


def test_the_table_gives_way_to_moves_made_in_another_window(driver):
    driver.click("Today’s deal")
    driver.app.scene.open(TWO, play=True)
    await_turn(driver)
    ledger = Ledger(driver.app.store)
    done = ledger.card(TWO).tries[OWNER].hands[0].actions
    first, *_, other = table_of(driver).match.view.prompt.actions
    ledger.keep(TWO, 0, Played((*done, str(other))))
    perform(driver, first)
    driver.wait_until(lambda: "another window" in driver.text)
    assert ledger.card(TWO).tries[OWNER].hands[0].actions == (*done, str(other))


def test_the_calendar_is_each_persons_own_and_a_missed_day_can_be_played(driver):
    yesterday = date.today() - timedelta(1)
    play(Ledger(driver.app.store), daily(Rules(), yesterday))
    for shows_cards in (True, False):
        driver.click("Today’s deal")
        if not shows_cards:
            driver.click("Who is playing")
            driver.click("Somebody else")
            driver.type("Zoë")
            driver.press(pygame.K_RETURN)
        if not driver.has(str(yesterday)):
            driver.click("Earlier month")
        driver.tab_to(str(yesterday))
        driver.press(pygame.K_RETURN)
        assert driver.has("Review 1") == shows_cards != ("Play hand 1" in driver.text)
        driver.app.to_menu()
        driver.frame()


def test_a_typed_code_is_checked_and_its_sender_asked_for(driver):
    code = message_from("Ann", TWO, players_mark() ^ 1).splitlines()[-1].removeprefix("SCHM-").lower()
    for key in ("Today’s deal", "Enter a code"):
        driver.click(key)
    driver.press(pygame.K_END)
    for letters, words in ((code[:-1], "mistyped"), (code[-1], "Who sent this?"), ("Ann", "players differ")):
        driver.type(letters)
        driver.press(pygame.K_RETURN)
        assert words in driver.text
    driver.click("Decline")
    assert not driver.has(TWO.key)


def test_a_finished_hand_is_sent_without_its_games_seed(launch, board):
    driver = launch(name="Al")
    game = game_until(RULES, lambda state: state.standing.hands_scored == 2 and state.turn is not None)
    driver.app.routes.send_hand(driver.app.store.games.shareable(game).finished)
    challenge, _, result = read_messages(board[-1])[0].coded
    scored = game.record.hands[-2]
    assert challenge.opening(0).hands[0].deal.cards == scored.deal.cards
    assert result.total == scored.first_scored.change[0] - scored.first_scored.change[1]
    assert challenge.opening(0).scores == game.results[0].standing.scores


def test_on_a_shared_computer_nobody_is_shown_anothers_cards_unasked(driver, board):
    ledger = Ledger(driver.app.store)
    play(ledger, TWO)
    ledger.person = "Zoë"
    play(ledger, Challenge(RULES, 8, hands=1))
    paste(driver, board, message_from("Ann", TWO))
    driver.click("Zoë")
    assert "Play hand 1" in driver.text and not driver.has("Review 1")


def test_a_hand_of_a_shared_game_is_sent_for_the_person_who_is_chosen(driver, board):
    game = game_until(RULES, lambda state: state.standing.hands_scored == 1)
    record = replace(game.record, names=("Al", "Zoë", "Bo", "Cy"))
    driver.app.routes.send_hand(replace(game, record=record, players=("person", "person", "fox", "owl")))
    driver.frame()
    driver.click("Zoë")
    [(sender, coded)] = read_messages(board[-1])
    assert sender == "Zoë" and coded.challenge.players == ("person", "fox", "owl", "expert")
    assert coded.challenge.opening(0).hands[0].deal.cards[0] == record.hands[0].deal.cards[1]
