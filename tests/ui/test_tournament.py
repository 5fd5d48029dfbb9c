"""Tournaments, by mouse and keys."""

from dataclasses import replace

import pygame
import pytest
from screens.table import mid_trick
from screens.tournament import (
    KNOCKOUT,
    ROUND_ROBIN,
    after,
    before_last_card,
    drawn,
    enter,
    finish_game,
    open_list,
    quick,
)

from schmear.core.presets import PRESETS
from schmear.core.rules import Rules
from schmear.play.lineup import SeatedPlayer, character
from schmear.rulebook.chosen import as_preferences
from schmear.tournament.collection import collection
from schmear.tournament.cup import director
from schmear.tournament.file_format import documents_in
from schmear.tournament.model import Entrant
from schmear.tournament.round_progress import is_over
from schmear.ui import autoplay
from schmear.ui.scenes.tournament.cup.table import CupMode
from schmear.ui.widgets import clipboard


@pytest.fixture(autouse=True)
def without_rests(monkeypatch):
    monkeypatch.setattr(director, "REST", 0)


def mid_hand(driver):
    enter(driver, quick(drawn(KNOCKOUT, 4)))
    driver.click("Play")
    for _ in range(3):
        autoplay.await_turn(driver)
        autoplay.take_turn(driver)
    autoplay.await_turn(driver)
    return autoplay.saved_game(autoplay.table_of(driver))


def test_a_round_robin_from_setting_up_to_its_ending(driver):
    open_list(driver)
    for key in ("New tournament", "Round robin", "Duplicate"):
        driver.click(key)
    for key, value in (("Field", "gentle"), ("Length", "hands")):
        driver.choose(key, value)
    driver.tab_to("Teams")
    driver.type("4")
    driver.tab_to("hands")
    driver.press(pygame.K_HOME)
    driver.click("Make the draw")
    assert "Round robin of 4 teams · Duplicate · Four-point · 1 hand a game" in driver.text
    assert driver.app.preferences.rules == Rules()
    for number in (1, 2, 3):
        driver.wait_until(lambda: driver.has("Play"))
        assert f"Round {number} of 3: you play " in driver.text and driver.control("Play").focused
        assert driver.has("Compare hands") == (number > 1)
        finish_game(driver)
        driver.click("Back to the tournament")
    driver.wait_until(lambda: driver.has("Done"))
    assert "Cup" in driver.text and "3rd" in driver.text
    driver.click("Done")
    assert "Under way" not in driver.text and len(driver.app.store.games.summaries()) == 3


def test_a_number_of_hands_outlasts_choosing_another_game(driver):
    open_list(driver)
    driver.click("New tournament")
    driver.choose("Length", "hands")
    driver.choose("Field", "gentle")
    for key in ("Choose a game", "seven-point", "Make the draw"):
        driver.click(key)
    assert "Knockout of 8 teams · Seven-point · 6 hands a game" in driver.text


def test_winning_the_final_is_celebrated_once_and_earns_a_trophy(launch):
    driver = launch(speed="instant")
    tournament = before_last_card(after(drawn(KNOCKOUT, 4), 1, we_win=True), 0)
    enter(driver, tournament)
    finish_game(driver)
    assert f"You win the {tournament.title}!" in driver.text
    driver.click("Review the final")
    assert "Review of the game" in driver.text
    driver = launch()
    assert not driver.has("Continue")
    open_list(driver)
    assert f"Your trophies {tournament.title}" in driver.text
    driver.click(tournament.id)
    driver.frame(5)
    assert driver.has("See the winners")


def test_between_rounds_continue_leads_to_whatever_was_played_last(launch):
    driver = launch(speed="instant")
    driver.app.store.games.save(mid_trick())
    tournament = before_last_card(after(drawn(KNOCKOUT, 4), 0), 0)
    enter(driver, tournament)
    finish_game(driver)
    driver = launch(speed="instant")
    driver.click("Continue")
    assert tournament.title in driver.text and "Play the final" in driver.text
    driver.app.store.games.save(mid_trick())
    driver.click("Back")
    driver.click("Back")
    assert "Continue Seven-point" in driver.text


@pytest.mark.parametrize("name", ["Blue Jays", "Fern and Hazel"])
def test_the_other_team_goes_by_its_name_wherever_the_game_is_shown(driver, name):
    made_up = (
        SeatedPlayer("novice", "West Blue Jay"),
        SeatedPlayer("novice", "East Blue Jay"),
    )  # as the first release had
    team = Entrant(name, made_up if name == "Blue Jays" else (character("deer"), character("hare")))
    tournament = drawn(KNOCKOUT, 8)
    ours, _, *others = tournament.entrants
    enter(driver, before_last_card(replace(tournament, entrants=(ours, team, *others)), 0))
    finish_game(driver)
    assert name in driver.text and driver.has("Review the game")
    driver.click("Scoresheet")
    assert f"Them: {name}" in driver.text
    driver.app.to_menu()
    driver.frame()
    driver.click("Games")
    assert f"You and Arne against {name}" in driver.text


def test_after_a_knockout_the_others_play_on_to_a_winner(driver):
    enter(driver, before_last_card(drawn(KNOCKOUT, 8), 1))
    finish_game(driver)
    assert "Knocked out" in driver.text
    driver.press(pygame.K_ESCAPE)
    driver.wait_until(lambda: driver.has("Done"))
    assert "You went out in the quarter-final." in driver.text


def test_a_lost_semi_final_is_never_offered_as_the_final(driver):
    enter(driver, before_last_card(after(drawn(KNOCKOUT, 4), 0), 1))
    hall = driver.app.scene
    driver.click("Play")
    autoplay.play_hand(driver)
    driver.wait_until(lambda: is_over(hall.director.tournament))
    driver.click("Carry on")
    assert "Knocked out" in driver.text and driver.has("Review the game")
    driver.click("Back to the tournament")
    driver.wait_until(lambda: driver.has("Done"))
    assert not driver.has("Review the final")


def test_a_saved_rule_set_keeps_its_name_in_the_tournament_and_its_games(launch):
    driver = launch(speed="instant")
    saved = driver.app.store.rule_sets.save("Cabin rules", Rules(jokers=1), "four-point")
    driver.app.set_preferences(**as_preferences(saved))
    open_list(driver)
    driver.click("New tournament")
    driver.choose("Field", "gentle")
    driver.click("Make the draw")
    driver = launch(speed="instant")
    driver.click("Continue")
    assert "Knockout of 8 teams · Cabin rules" in driver.text
    driver.click("Play")
    assert autoplay.saved_game(autoplay.table_of(driver)).record.rules_name == "Cabin rules"


@pytest.mark.parametrize("answer", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_a_tie_deals_another_hand(driver, answer):
    enter(driver, before_last_card(drawn(KNOCKOUT, 4, Rules(hands=1)), None))
    finish_game(driver)
    assert "play on until a hand breaks the tie" in driver.text
    driver.press(answer)
    assert autoplay.await_turn(driver) and "2 of 2" in driver.text


def test_the_table_gives_no_aid_and_shows_no_hands(driver, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", copied.append)
    game = mid_hand(driver)
    assert not driver.has("Undo") and not driver.has("Hint")
    driver.press(pygame.K_h)
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    driver.press(pygame.K_c, pygame.KMOD_CTRL)
    assert autoplay.saved_game(autoplay.table_of(driver)) == game and not copied
    driver.app.pop_to(autoplay.table_of(driver))  # from any refusal
    driver.press(pygame.K_ESCAPE)
    assert "Copy" not in driver.text
    driver.click("The bracket")
    assert "Resume your game" in driver.text


@pytest.mark.parametrize("way", ["Continue", "Games", "deleted"])
def test_a_game_is_resumed_at_its_tournaments_table(launch, way):
    game = mid_hand(launch(speed="instant"))
    driver = launch(speed="instant")
    if way == "deleted":
        for key in ("Games", game.id, "Delete", "Back"):
            driver.click(key)
        open_list(driver)
        steps = [game.tournament, "Play"]
    else:
        steps = [way, f"Resume {game.id}"] if way == "Games" else [way]
    for key in steps:
        driver.click(key)
    assert isinstance(driver.app.scene.mode, CupMode)
    assert autoplay.saved_game(driver.app.scene).record == game.record


@pytest.mark.parametrize("action", ["Review", "Scoresheet", "Export"])
def test_a_game_with_no_finished_deal_is_safe_under_games(launch, action):
    game = mid_hand(launch(speed="instant"))
    driver = launch()
    for key in ("Games", game.id, action):
        driver.click(key)
    assert driver.text and not driver.app.store.games.load(game.id).record.hands


def test_a_game_whose_tournament_is_lost_goes_on_as_practice(launch):
    game = mid_hand(launch(speed="instant"))
    driver = launch(speed="instant")
    documents_in(driver.app.store).delete(game.tournament)
    driver.click("Continue")
    assert "goes on as practice" in driver.text and driver.has("Undo")


def test_abandoning_asks_first_and_leaves_the_other_tournaments(driver):
    other = drawn(ROUND_ROBIN, 4)
    documents_in(driver.app.store).put(other.id, other)
    mid_hand(driver)
    driver.press(pygame.K_ESCAPE)
    driver.click("The bracket")
    driver.click("Abandon")
    driver.press(pygame.K_RETURN)
    assert len(collection(driver.app.store).under_way) == 2
    for key in ("Abandon", "Abandon it", "Back"):
        driver.click(key)
    assert collection(driver.app.store).under_way == [other]
    assert f"Continue Tournament: the {other.title}" in driver.text


def test_no_score_of_the_round_shows_before_we_have_played_it(driver):
    tournament = after(drawn(KNOCKOUT, 8, duplicate=True), 0)
    done = (
        replace(one, result=replace(one.result, scores=(77, 76))) for one in tournament.tables if one.result
    )
    enter(driver, tournament.with_tables(done))
    assert "77" not in driver.text and not driver.has("Compare hands")
    assert driver.text.count("To be decided") == 6


def test_the_comparison_turns_from_deal_to_deal_and_round_to_round(driver):
    enter(driver, after(drawn(ROUND_ROBIN, 4, duplicate=True), 2))
    driver.click("Compare hands")
    assert "Round 2" in driver.text and not driver.control("Next round").enabled
    for key in ("Previous round", "Deal 1", "Next deal"):
        driver.click(key)
    assert "Deal 2 of" in driver.text and driver.text.count(" against ") == 2


@pytest.mark.parametrize("preset", ["three-handed", "five-handed", "three-pairs"])
def test_rules_without_two_teams_are_turned_away_with_a_way_out(driver, preset):
    driver.app.set_preferences(rules=PRESETS[preset].rules)
    open_list(driver)
    driver.click("New tournament")
    assert "between two teams, but in these rules" in driver.text and not driver.has("Make the draw")
    driver.choose("Field", "gentle")
    for key in ("Play it with four", "Make the draw"):
        driver.click(key)
    rules = driver.app.scene.tournament.rules
    assert (rules.players, rules.points) == (4, PRESETS[preset].rules.points)
    assert driver.app.preferences.rules == PRESETS[preset].rules


@pytest.mark.parametrize("players", [2, 6, 8])
def test_a_duplicate_round_is_played_and_compared_at_any_table_of_two_teams(launch, players):
    driver = launch(speed="instant")
    driver.app.set_preferences(rules=Rules(players=players, teams="none" if players == 2 else "two", hands=1))
    open_list(driver)
    for key in ("New tournament", "Round robin", "Duplicate"):
        driver.click(key)
    driver.choose("Field", "gentle")
    if players > 2:
        driver.choose("Partner", "novice")
    driver.click("Make the draw")
    finish_game(driver)
    driver.click("Back to the tournament")
    driver.wait_until(lambda: driver.has("Play"))
    driver = launch(speed="instant")
    for key in ("Continue", "Compare hands", "Deal 1"):
        driver.click(key)
    assert driver.text.count("Your partner's") == players // 2 - 1


def test_a_cup_and_its_teams_take_names_of_ones_own_and_keep_them(launch):
    driver = launch()
    enter(driver, quick(after(drawn(KNOCKOUT, 5), 0)))
    driver.click("Names")
    for key, name in (("The cup's name", "Cabin Classic"), ("Team 1", "Trumps"), ("Team 2", "trumps")):
        driver.tab_to(key)
        driver.type(name)
    driver.click("Save")
    assert "Two teams are called" in driver.text
    driver.tab_to("Team 2")
    driver.type("Jicks")
    driver.click("Save")
    driver = launch()
    driver.click("Continue")
    assert all(name in driver.text for name in ("Cabin Classic", "Trumps", "Jicks"))


def test_a_round_robin_shows_its_rounds_to_come(driver):
    enter(driver, quick(after(drawn(ROUND_ROBIN, 4), 0)))
    for _ in range(2):
        driver.click("Next round")
    assert "Round 3 of 3" in driver.text and not driver.control("Next round").enabled
