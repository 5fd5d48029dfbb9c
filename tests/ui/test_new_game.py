from itertools import combinations

import pygame
import pytest
from pygame import Rect

from schmear.core.presets import PRESETS
from schmear.players import kernel
from schmear.players.cast import CAST
from schmear.storage.saved_game import PERSON
from schmear.talk.table_names import TableNames
from schmear.ui.autoplay import saved_game, table_of
from schmear.ui.scenes.rules.round_table import Seat
from schmear.ui.widgets.form import visible_part


def dealt(driver):
    driver.click("Start")
    game = saved_game(table_of(driver))
    return dict(zip(game.record.names, game.players, strict=True))


def give_name(driver, name):
    driver.type(name)
    driver.press(pygame.K_RETURN)


def test_two_clicks_deal_a_game_with_the_cast(launch):
    driver = launch()
    driver.click("New game")
    assert dealt(driver) == {"You": PERSON, "Arne": "moose", "Gunnar": "wolf", "Toivo": "bear"}


def test_the_rules_and_each_tables_company_are_remembered(launch):
    driver = launch()
    for key in ("New game", "Choose a game", "seven-point", "Seat 3", "Pip"):
        driver.click(key)
    driver.choose("players", 2)
    driver.click("Seat 2")
    driver.click("Fern")

    driver = launch()
    driver.click("New game")
    assert "Fern" in driver.text and "Seven-point for 2" in driver.text
    driver.choose("players", 4)
    assert list(dealt(driver)) == ["You", "Arne", "Pip", "Toivo"]
    assert table_of(driver).match.view.rules == PRESETS["seven-point"].rules


def test_the_familys_game_of_four_comes_back_after_an_evening_of_five(launch):
    lake = PRESETS["minnesota"].rules.changed(target=32)
    driver = launch(rules=lake, rules_base="minnesota", rules_name="The lake")
    driver.app.store.rule_sets.save("The lake", lake, "minnesota")
    driver.click("New game")
    driver.choose("players", 5)
    assert "The lake for 5" in driver.text
    driver.click("Choose a game")
    driver.click("secret-partner")

    driver = launch()
    driver.click("New game")
    driver.choose("players", 4)
    assert (driver.app.preferences.rules, driver.app.preferences.rules_name) == (lake, "The lake")


def test_the_question_stays_put_while_the_games_below_it_change(launch):
    driver = launch(rules=PRESETS["minnesota"].rules, rules_base="minnesota")
    driver.click("New game")
    driver.click("Choose a game")
    place = driver.control("players").rect
    for players in range(2, 9):
        driver.choose("players", players)
        assert abs(driver.control("players").rect.top - place.top) < place.height // 4


def test_a_character_who_is_already_seated_changes_places(launch):
    driver = launch()
    for key in ("New game", "Seat 3", "Arne"):
        driver.click(key)
    assert list(dealt(driver)) == ["You", "Gunnar", "Arne", "Toivo"]


def test_a_person_takes_a_seat_by_keyboard_and_both_are_named(launch):
    driver = launch()
    driver.click("New game")
    for key in ("Seat 3", "A person"):
        driver.tab_to(key)
        driver.press(pygame.K_RETURN)
    give_name(driver, "arne")
    assert "Somebody at the table has that name." in driver.text
    give_name(driver, " Jr")
    give_name(driver, "Lena")
    assert dealt(driver) == {"Lena": PERSON, "Arne": "moose", "arne Jr": PERSON, "Toivo": "bear"}


def test_a_character_can_be_renamed(launch):
    driver = launch()
    for key in ("New game", "Seat 2", "Rename"):
        driver.click(key)
    give_name(driver, "Uncle Sven")
    assert dealt(driver)["Uncle Sven"] == "moose"


def test_a_player_from_a_later_release_gives_up_the_seat(launch):
    driver = launch(lineups=(((PERSON, "You"), ("lynx", "Liv"), ("fox", "Vera"), ("bear", "Toivo")),))
    driver.click("New game")
    assert list(dealt(driver)) == ["You", "Arne", "Vera", "Toivo"]


@pytest.mark.parametrize(
    ("size", "text_size"),
    [((800, 600), 100), ((800, 600), 115), ((800, 600), 130), ((800, 600), 150), ((1280, 720), 150)],
)
def test_every_table_fits_with_nothing_overlapping(launch, size, text_size):
    driver = launch(size, text_size=text_size)
    driver.click("New game")
    for players in range(2, 9):
        driver.choose("players", players)
        controls = driver.app.scene.form.focusable()
        assert sum(isinstance(one, Seat) for one in controls) == players
        assert all(
            Rect((0, 0), size).contains(one.rect) and visible_part(one) == one.rect for one in controls
        )
        assert not [(a.key, b.key) for a, b in combinations(controls, 2) if a.rect.colliderect(b.rect)]


@pytest.mark.parametrize("compiled", [True, False])
def test_an_uncompiled_expert_is_said_to_be_weaker_with_what_to_do(launch, monkeypatch, compiled):
    monkeypatch.setattr(kernel, "COMPILED", compiled)
    driver = launch()
    driver.click("New game")
    assert ("expert is weaker" in driver.text) != compiled
    driver.click("Seat 3")
    driver.in_sight(CAST["wolf"].name)
    assert ("ready-made download" in driver.text) != compiled


@pytest.mark.parametrize("preset", ["three-handed", "five-handed", "three-pairs"])
def test_each_seat_wears_the_colour_that_it_will_at_the_table(launch, preset):
    driver = launch(rules=PRESETS[preset].rules, rules_base=preset)
    driver.click("New game")
    worn = [seat.side_style for seat in driver.app.scene.form.root.walk() if isinstance(seat, Seat)]
    driver.click("Start")
    names = TableNames(table_of(driver).match.view, [""] * len(worn))
    assert worn == [names.side_style(seat) for seat in range(len(worn))]


def test_three_at_ten_point_are_told_how_much_the_bidder_picks_up(launch):
    driver = launch(rules=PRESETS["ten-point"].rules, rules_base="ten-point")
    driver.click("New game")
    driver.choose("players", 3)
    assert "the bidder picks up 24 cards" in driver.text
