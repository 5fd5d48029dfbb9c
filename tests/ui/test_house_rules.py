import pygame
import pytest
from screens.staging import game_until, sit_down

from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS, Rules
from schmear.storage.typed.rule_file import read_rules
from schmear.ui.autoplay import table_of
from schmear.ui.scenes.home.menu import MenuScene
from schmear.ui.widgets import clipboard
from schmear.ui.widgets.cards import CardImage
from schmear.ui.widgets.form import visible_part

SEVEN = PRESETS["seven-point"].rules


@pytest.fixture
def screen(driver):
    driver.click("House rules")
    return driver


def names(driver):
    return [saved.name for saved in driver.app.store.rule_sets.list()]


def give_name(driver, name):
    driver.type(name)
    driver.press(pygame.K_RETURN)


def plus(driver, key, times):
    for _ in range(times):
        driver.click_at(driver.in_sight(key).ends()[1].center)


def test_jokers_and_a_kitty_to_21(screen):
    screen.choose("jokers", 2)
    screen.choose("blind", 3)
    assert "kitty" in screen.text
    screen.choose("usual targets", 21)
    for words in ("6 points", "Bid 2 to 6", "a Blind of 3", "First to 21", "3 changes from Four-point"):
        assert words in screen.text
    screen.click("Play")
    screen.click("Start")
    assert table_of(screen).match.view.rules == Rules(jokers=2, blind=3, target=21)


def test_the_summary_is_live_with_large_text_too(launch):
    driver = launch(text_size=150)
    driver.click("House rules")
    driver.choose("jokers", 1)
    assert "5 points · bid 2 to 5 · to 15" in driver.text
    assert "Jkr" in driver.text
    driver.click("Summary")
    assert "First to 15 wins" in driver.text


def test_changes_are_reset_one_by_one_or_together(screen):
    screen.click("seven-point")
    screen.choose("blind", 3)
    screen.click("strict_suit")
    screen.click("win_on_bid")
    screen.click("reset blind")
    assert screen.app.preferences.rules == SEVEN.changed(strict_suit=True, win_on_bid=True)
    assert not screen.has("reset blind")
    screen.click("Reset all")
    screen.click("Reset")
    assert screen.app.preferences.rules == SEVEN
    assert not screen.has("Reset all")


def test_after_saving_reset_all_takes_neither_the_place_nor_the_focus_and_still_asks(screen):
    screen.choose("blind", 3)
    save, reset = screen.control("Save these rules").rect, screen.control("Reset all").rect
    screen.click("Save these rules")
    give_name(screen, "Ours")
    assert screen.control("Reset all").rect.colliderect(reset) and not screen.control(
        "Reset all"
    ).rect.colliderect(save)
    assert not screen.app.scene.form.focus.destroys
    screen.click("Reset all")
    screen.press(pygame.K_RETURN)
    assert screen.app.preferences.rules == Rules(blind=3)


def test_saved_games_come_first_then_the_presets_and_then_what_differs(launch):
    driver = launch(rules=Rules(win_by=2))
    driver.app.store.rule_sets.save("Ours", SEVEN)
    driver.click("House rules")
    tops = [
        driver.control(key).rect.top
        for key in ("How does your family play?", "set Ours", "setback", "win_by", "teams")
    ]
    assert tops == sorted(tops)
    driver.in_sight("win_by")
    assert "What differs from Four-point" in driver.text


def test_four_point_lists_no_more_rules_than_the_first_releases_did(screen):
    def listed():
        return sum(map(screen.has, OPTIONS))

    assert listed() <= 16
    for key in [key for key in screen.app.scene.form.controls if key.startswith("more ")]:
        screen.click(key)
    assert listed() <= 34


def test_a_rule_is_listed_only_when_it_has_something_to_act_on(screen):
    assert not screen.has("joker_game_value")
    screen.choose("jokers", 1)
    assert screen.has("joker_game_value")


def test_a_rule_with_no_effect_is_found_but_greyed_with_the_reason(screen):
    screen.click("Find a rule")
    screen.type("joker count")
    screen.click_at(screen.in_sight("joker_game_value").ends()[1].center)
    assert "There are no Jokers in this game." in screen.text
    assert screen.app.preferences.rules == Rules()


def test_a_changed_rule_is_not_folded_away(launch):
    driver = launch(rules=Rules(smudge=True))
    driver.click("House rules")
    assert driver.has("smudge")
    assert not driver.has("low")


def test_a_control_stays_under_the_pointer_when_rows_above_it_change(launch):
    driver = launch(rules=Rules(min_bid=4))
    driver.click("House rules")
    driver.choose("deal", "ten")
    driver.click("more The deal")
    driver.choose("lowest_rank", 7)
    driver.choose("deal", "draw")  # the clash is now told here, above the deck
    before = driver.in_sight("lowest_rank").rect
    driver.choose("lowest_rank", 2)
    assert driver.control("lowest_rank").rect == before


def test_a_clash_is_explained_in_sight_with_a_way_out_and_never_stored(screen):
    plus(screen, "min_bid", 3)
    assert "The lowest bid is 5, but there are only 4 points" in screen.text
    assert visible_part(screen.control("Add the Jick")) == screen.control("Add the Jick").rect
    assert screen.app.preferences.rules == Rules(min_bid=4)
    screen.click("Add the Jick")
    assert screen.app.preferences.rules == Rules(min_bid=5, jick="trump")


@pytest.mark.parametrize("button", ["Back", "Play", "How to play", "Save", "Share", "Fix it"])
def test_nothing_goes_ahead_with_a_clash(screen, button):
    plus(screen, "min_bid", 3)
    screen.click(button)
    assert screen.app.scene.title == "These rules clash"
    screen.press(pygame.K_ESCAPE)
    assert screen.control("min_bid").value == 5


def test_leaving_with_a_clash_keeps_the_other_changes(screen):
    plus(screen, "min_bid", 3)
    screen.click("strict_suit")
    screen.press(pygame.K_ESCAPE)
    screen.click("Start bids at 4")
    assert isinstance(screen.app.scene, MenuScene)
    assert screen.app.preferences.rules == Rules(min_bid=4, strict_suit=True)


def test_quitting_with_a_clash_keeps_the_other_changes(screen, launch):
    plus(screen, "min_bid", 3)
    screen.click("strict_suit")
    assert launch().app.preferences.rules == Rules(min_bid=4, strict_suit=True)


def test_a_bigger_game_is_suggested_a_higher_bid_and_target_but_not_given_them(screen):
    screen.choose("jokers", 2)
    screen.click("No, thanks")
    assert screen.app.preferences.rules == Rules(jokers=2)
    assert not screen.has("Take the suggestion")
    screen.click("three")
    screen.click("Take the suggestion")
    assert screen.app.preferences.rules == Rules(jokers=2, three=True, min_bid=4, target=32)


def test_a_game_that_hardly_ends_is_cautioned_but_allowed(screen):
    plus(screen, "min_bid", 2)
    assert visible_part(screen.control("Start bids at 2")) == screen.control("Start bids at 2").rect
    screen.click("Play")
    assert "may hardly end" in screen.text
    screen.click("Start")
    assert table_of(screen).match.view.rules == Rules(min_bid=4)


def test_a_game_keeps_the_name_of_its_saved_rules(screen):
    screen.choose("blind", 3)
    screen.click("Save these rules")
    give_name(screen, "The lake")
    screen.click("Play")
    screen.click("Start")
    screen.press(pygame.K_r)
    assert "How to play" in screen.text and "The lake" in screen.text


@pytest.mark.parametrize("players", [2, 3, 5, 6, 7, 8])
def test_a_table_of_any_size_is_one_click_away_and_so_is_the_way_back(screen, players):
    screen.click("five-point")
    screen.choose("players", players)
    assert screen.app.preferences.rules.players == players
    assert f"Five-point for {players}" in screen.text
    screen.choose("players", 4)
    assert screen.app.preferences.rules == PRESETS["five-point"].rules


def test_only_the_games_that_fit_are_shown(screen):
    assert not screen.has("five-handed")
    screen.choose("players", 5)
    assert screen.has("five-handed") and screen.has("minnesota")
    screen.choose("players", 8)
    assert screen.has("setback") and not screen.has("five-handed") and not screen.has("minnesota")


def test_a_table_too_big_for_the_deal_is_offered_another(screen):
    screen.click("minnesota")
    screen.choose("players", 6)
    screen.click("Cancel")
    assert screen.control("players").value == 4
    screen.choose("players", 6)
    assert "clash" not in screen.text
    screen.press(pygame.K_RETURN)
    assert screen.app.preferences.rules == PRESETS["minnesota"].rules.changed(players=6, deal="eight")


def test_a_rule_is_found_and_set_from_the_search(screen):
    screen.press(pygame.K_f, pygame.KMOD_CTRL)
    screen.type("widow")
    assert not screen.has("jokers")
    screen.choose("blind", 3)
    screen.press(pygame.K_ESCAPE)
    assert screen.has("jokers") and screen.control("Find a rule").value == ""
    screen.click("Find a rule")
    screen.type("whist")
    assert "No rule or game is called “whist”" in screen.text
    screen.press(pygame.K_ESCAPE)
    assert screen.control("Find a rule").value == ""
    assert screen.app.preferences.rules == Rules(blind=3)


def test_sticking_the_dealer_and_the_moon_are_not_folded_away(screen):
    assert screen.has("all_pass") and screen.has("moon")


def test_unsaved_changes_are_not_replaced_without_asking(screen):
    screen.choose("blind", 3)
    screen.click("minnesota")
    screen.click("Cancel")
    assert screen.app.preferences.rules == Rules(blind=3)
    screen.click("minnesota")
    screen.click("Save them first")
    give_name(screen, "Kitty")
    assert screen.app.preferences.rules == PRESETS["minnesota"].rules
    screen.click("set Kitty")
    assert screen.app.preferences.rules == Rules(blind=3)


def test_a_set_is_saved_renamed_and_deleted(screen, launch):
    screen.choose("blind", 3)
    screen.click("Save these rules")
    give_name(screen, "Zoë's")
    screen.click("rename Zoë's")
    give_name(screen, "The lake")

    driver = launch()
    driver.click("New game")
    assert "The lake" in driver.text
    driver.click("House rules")
    driver.click("strict_suit")
    assert "The lake, changed" in driver.text
    driver.click("delete The lake")
    driver.click("Delete")
    assert names(driver) == []
    assert driver.app.preferences.rules == Rules(blind=3, strict_suit=True)


def test_a_name_that_is_taken_replaces_nothing_unasked(screen):
    sets = screen.app.store.rule_sets
    sets.save("Ours", SEVEN)
    screen.click("Save")
    give_name(screen, "OURS")
    screen.click("Use another name")
    give_name(screen, "Mine")
    screen.click("rename Mine")
    give_name(screen, "ours")
    assert "There is already a rule set called “Ours”." in screen.text
    assert (names(screen), sets.get("Ours").rules) == (["Mine", "Ours"], SEVEN)


def test_rules_are_shared_as_a_file_and_as_text(screen, tmp_path):
    screen.click("seven-point")
    screen.click("Share")
    screen.click("Copy the text")
    assert read_rules(clipboard.pasted()).rules == SEVEN
    screen.click("Share")
    screen.click("Export a file")
    assert screen.app.scene.path.is_relative_to(tmp_path)
    assert read_rules(screen.app.scene.path.read_bytes()).rules == SEVEN


def test_pasted_rules_are_imported_once_and_show_on_the_screen(screen):
    clipboard.copy("name = Lake\njick = Trump\n")
    screen.click("Import")
    screen.click("Paste")
    screen.click("Use these rules")
    assert screen.control("jick").value == "trump"
    screen.press(pygame.K_v, pygame.KMOD_CTRL)
    screen.click("Not now")
    assert names(screen) == ["Lake"]


def test_a_file_dropped_on_the_table_is_imported_and_the_game_keeps_its_rules(driver, tmp_path):
    table = sit_down(driver, game_until(Rules(), lambda state: state.turn == 0))
    file = tmp_path / "Uncle Ole.txt"
    file.write_bytes('jokers = 2\r\ntarget = "21"\r\n'.encode("utf-16"))
    driver.drop(file)
    assert "keeps the rules that it began with" in driver.text
    driver.click("Use these rules")
    assert driver.app.scene is table
    assert (driver.app.preferences.rules, names(driver)) == (Rules(jokers=2, target=21), ["Uncle Ole"])

    driver.press(pygame.K_r)
    assert "You play for 4 points" in driver.text

    driver.app.to_menu()
    driver.frame()
    for place, words in [
        ("How to play", "for 6 points"),
        ("House rules", "keeps the rules"),
        ("New game", "keeps the rules"),
    ]:
        driver.click(place)
        assert words in driver.text
        driver.click("Back")


def test_a_wrong_file_names_the_fault_and_changes_nothing(screen):
    screen.post(pygame.DROPTEXT, text="jokers = 2\njick = trmp")
    assert 'The nearest is "trump"' in screen.text
    assert (screen.app.preferences.rules, names(screen)) == (Rules(), [])


def test_how_to_play_is_read_by_its_contents_or_by_keys(driver):
    driver.click("How to play")
    driver.press(pygame.K_END)
    assert "A tie for Game" in driver.text
    driver.click("An example")
    assert "Trick 1" in driver.text
    driver.click("Lessons")
    assert type(driver.app.scene).__name__ == "LessonsScene"


@pytest.mark.parametrize(("size", "text_size"), [((1920, 1080), 100), ((1000, 700), 100), ((800, 600), 150)])
def test_a_trick_of_the_example_stays_on_one_line(launch, size, text_size):
    driver = launch(size, text_size=text_size)
    driver.click("How to play")
    cards = [one for one in driver.app.scene.form.root.walk() if isinstance(one, CardImage)]
    lines = {}
    for card in cards:
        lines.setdefault(card.parent.parent, []).append(card.rect.top)
    assert sum(len(tops) == 4 and len(set(tops)) == 1 for tops in lines.values()) == 6
