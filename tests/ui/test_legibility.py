"""Nothing that a person needs is hidden, cut off or too faint to find."""

from dataclasses import replace

import pygame
import pytest
from screens.catalogue import SCREENS
from screens.staging import game_until, settle, sit_down
from screens.table import FOUR, TEN, at_turn, mid_trick

from schmear.core.hand import Phase
from schmear.ui.autoplay import await_turn, grip_of, take_turn
from schmear.ui.draw import text, theme
from schmear.ui.draw.painter import Painter


def lightness(driver, at):
    return driver.app.window.surface.get_at(at).grayscale().r


def test_the_keyboards_card_is_yellow_among_twenty_four(driver):
    table = sit_down(driver, at_turn(TEN, Phase.DISCARD, lambda hand: hand.bidder == 0))
    driver.press(pygame.K_RIGHT)
    settle(driver)
    surface = driver.app.window.surface

    def has_white(card):
        x, y = grip_of(table, card)
        return any(surface.get_at((x + across, y)).b > 200 for across in range(-4, 12))

    assert [card for card in table.board.order if not has_white(card)] == [table.turn.cursor]


def test_the_focus_shows_on_paper(driver):
    SCREENS["lesson-note"](driver)
    driver.tab_to("Next")
    driver.press(pygame.K_LSHIFT)
    button = driver.control("Next").rect
    assert min(lightness(driver, (button.left - gap, button.centery)) for gap in range(1, 8)) < 60


def test_the_instruction_is_for_the_mouse_or_the_keys_whichever_is_in_use(driver):
    table = sit_down(driver, at_turn(TEN, Phase.DISCARD, lambda hand: hand.bidder == 0))
    driver.press(pygame.K_RIGHT)
    assert "Mark others to keep with Space" in driver.text
    driver.click_at(grip_of(table, table.board.order[-1]))
    assert "Click" in table.board.message and "Space" not in driver.text


def test_the_blind_does_not_stick_out_from_under_the_bids(driver):
    table = sit_down(driver, at_turn(FOUR.changed(blind=3), Phase.BID, lambda hand: hand.dealer != 0))
    layout = table.board.layout
    assert "Blind 3" in driver.app.words and layout.tray.collidepoint(
        table.board.spots(layout)["blind", 0][:2]
    )
    driver.app.set_preferences(speed="relaxed")
    driver.click("Pass")
    assert "Blind · 3 cards" in driver.app.words


def test_a_remark_leaves_the_persons_tags_on_top(driver):
    table = sit_down(driver, at_turn(FOUR, Phase.BID, lambda hand: hand.dealer == 0))
    driver.type("9")
    words = driver.app.words
    assert words.count("Dealer") == 1 and words.index("Dealer") > words.index(table.board.remark)


@pytest.mark.parametrize("text_size", [100, 150])
def test_a_long_name_never_pushes_the_bid_out_of_sight(launch, text_size):
    driver, game = launch(text_size=text_size), mid_trick()
    table = sit_down(driver, replace(game, record=replace(game.record, names=("W" * 20,) * 4)))
    assert f"… bid {table.board.view.hand.bid}" in driver.text


@pytest.mark.parametrize("screen", ["hint-bid", "hint-call", "hint-card"])
def test_the_mark_of_a_hint_covers_no_words(launch, monkeypatch, screen):
    driver, words, marks = launch(text_size=150), {}, []
    SCREENS[screen](driver)
    settle(driver)
    write, box = Painter.text, Painter.box

    def noting_words(painter, shown, *rest):
        place = write(painter, shown, *rest)
        words[shown] = place.inflate(0, -place.height // 3)
        return place

    def noting_marks(painter, rect, fill, *rest, **named):
        marks.extend([rect] * (fill == theme.GOOD))
        box(painter, rect, fill, *rest, **named)

    monkeypatch.setattr(Painter, "text", noting_words)
    monkeypatch.setattr(Painter, "box", noting_marks)
    driver.app.scene.board._sprites.clear()  # a card at rest is not painted again
    driver.post(pygame.WINDOWEXPOSED)
    (mark,) = marks
    assert {shown for shown, place in words.items() if mark.colliderect(place)} <= {"Hint"}
    assert not mark.colliderect(driver.app.scene.board.layout.status)


def test_points_that_do_not_score_have_no_plus(driver):
    def set_with_points(state):
        score = state.hand.score
        return score and not score.made and state.hand.bidder in (1, 3) and all(score.points)

    sit_down(driver, game_until(TEN, set_with_points))
    assert "Us +" in driver.text and "Them +" not in driver.text
    assert "They score nothing and lose" in driver.text


def test_points_beyond_a_stop_at_the_target_have_no_plus(driver):
    def stopped(state):
        score = state.hand.score
        return score and 0 <= score.change[0] < score.points[0]

    sit_down(driver, game_until(FOUR.changed(win_on_bid=True, target=5), stopped))
    assert "Our score stops at 5" in driver.text and "Us +" not in driver.text


def test_the_pause_keeps_its_buttons_in_their_places(driver):
    places = []
    for game in (game_until(FOUR, lambda state: state.turn == 0), mid_trick()):
        sit_down(driver, game)
        driver.press(pygame.K_ESCAPE)
        places.append(driver.control("Main menu").rect)
    assert places[0] == places[1]


def test_undo_is_greyed_until_there_is_something_to_undo(driver):
    sit_down(driver, game_until(FOUR, lambda state: state.turn == 0))
    assert not driver.control("Undo").enabled
    take_turn(driver)
    await_turn(driver)
    driver.click("Undo")
    await_turn(driver)
    assert driver.has("Pass") and not driver.control("Undo").enabled


def test_lessons_lead_to_how_to_play_and_back(driver):
    driver.click("Lessons")
    driver.click("How to play")
    assert "In brief" in driver.text
    driver.click("Back")
    assert "Tricks and trump" in driver.text


def test_the_menu_writes_a_score_below_zero_as_the_table_does(driver):
    driver.app.store.games.save(game_until(FOUR, lambda state: state.standing.scores[0] < 0))
    driver.app.to_menu()
    driver.frame()
    assert "us −" in driver.text


def test_a_dialog_over_another_shades_the_whole_window_and_leaves_no_trace(driver):
    SCREENS["result"](driver)
    settle(driver)
    for _ in ("open the pause menu", "close it"):
        driver.press(pygame.K_ESCAPE)
        patched = driver.app.window.surface.get_buffer().raw
        driver.post(pygame.WINDOWEXPOSED)
        same = patched == driver.app.window.surface.get_buffer().raw
        assert same


def test_the_persons_own_tricks_are_not_called_the_sides(driver):
    sit_down(driver, at_turn(FOUR, Phase.PLAY, lambda hand: [one.taker for one in hand.tricks] == [2, 0]))
    assert "1 trick" in driver.app.words and "Our side" not in driver.text


def test_enter_closes_a_dialog_that_scrolls(launch):
    driver = launch(text_size=150)
    driver.press(pygame.K_F1)
    driver.press(pygame.K_RETURN)
    assert driver.has("New game")


def test_from_the_tools_down_returns_to_the_cards_and_p_still_passes(driver):
    sit_down(driver, mid_trick())
    driver.tab_to("Scores")
    driver.press(pygame.K_DOWN)
    assert driver.control("Your cards").focused
    table = sit_down(driver, at_turn(FOUR, Phase.BID, lambda hand: hand.bid == 2))
    driver.tab_to("Scores")
    turn = table.turn
    driver.press(pygame.K_p)
    assert table.turn is not turn


@pytest.mark.parametrize("face", list(theme.Face))
def test_letters_that_a_face_lacks_come_from_another_font(face):
    def drawn(letter):
        return pygame.image.tobytes(text.line_picture(letter, theme.SizedFace(face, 20), theme.CREAM), "RGBA")

    letters = "ЖЯΩΨ" + ("漢字" if pygame.font.match_font("droidsansfallback") else "")
    assert len({*map(drawn, letters)}) == len(letters)
