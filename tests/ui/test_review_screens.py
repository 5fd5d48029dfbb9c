"""Reviews, through the real scenes."""

from dataclasses import replace
from itertools import combinations

import pygame
import pytest
from pygame import Rect
from screens.coach import careless_game
from screens.staging import game_until, sit_down
from screens.table import FOUR, MINNESOTA, TEN

from schmear.coach.review import analysis as analysis_module
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.highlights import highlights
from schmear.coach.review.playback import Playback
from schmear.coach.review.wording import GRADE_WORDS
from schmear.core.actions import Play
from schmear.core.cards import Card
from schmear.core.presets import PRESETS
from schmear.players.cancel import Cancelled
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.tournament.collection import abandon, begin
from schmear.tournament.cup.computer_teams import Plan
from schmear.ui.draw.card_art import ASPECT
from schmear.ui.scenes.game.table import TableScene
from schmear.ui.scenes.review.game import GameReviewScene
from schmear.ui.scenes.review.hand import HandReviewScene
from tests.helpers import record_of

OTHER_TABLES = ("two-handed", "three-handed", "five-handed", "six-handed", "thirteen-point-pitch")


@pytest.fixture(autouse=True)
def quick_coach(monkeypatch):
    judge = analysis_module.judge
    monkeypatch.setattr(analysis_module, "_remembered", {})
    monkeypatch.setattr(analysis_module, "judge", lambda *given: judge(*given[:-1], 0.02))


@pytest.fixture
def endless_coach(monkeypatch, quick_coach):
    def judge(view, action, seed, cancel, effort):
        cancel.wait(30)
        raise Cancelled

    monkeypatch.setattr(analysis_module, "judge", judge)


def review(driver, game):
    driver.app.routes.review_hand(game)
    driver.frame()
    if driver.has("Go through the hand"):
        driver.click("Go through the hand")
    return driver.app.scene


def face_up(scene):
    return {key for key in scene.board.spots(scene.board.layout) if isinstance(key, Card)}


def test_stepping_jumping_and_scrubbing(driver):
    sit_down(driver, game_until(FOUR, lambda state: state.standing.hands_scored == 2))
    driver.click("Review hand")
    driver.click("Go through the hand")
    scene = driver.app.scene
    choices = [at for at, moment in enumerate(scene.moments) if moment.choice and at > 1]
    last = len(scene.moments) - 1
    for move, at in (
        (pygame.K_LEFT, 0),
        ("Step on", 1),
        (pygame.K_DOWN, choices[0]),
        ("Next choice", choices[1]),
        (pygame.K_RIGHT, choices[1] + 1),
        (pygame.K_END, last),
        (pygame.K_RIGHT, last),
        ("Step back", last - 1),
        ("Previous choice", choices[-1]),
        (pygame.K_HOME, 0),
    ):
        (driver.click if isinstance(move, str) else driver.press)(move)
        assert scene.at == at, move
        assert scene.board.view == scene.moments[at].view
    assert driver.app.words.count("Dealer") == 1

    bar = driver.control("Position")
    driver.drag((bar.across(0), bar.rect.centery), (bar.across(17), 100))
    assert scene.at == 17
    hand = scene.hand
    driver.click("Previous hand")
    assert (scene.hand, scene.at) == (hand - 1, 0)
    for _ in range(2):
        driver.press(pygame.K_PAGEDOWN)
    assert scene.hand == hand
    driver.press(pygame.K_ESCAPE)
    assert driver.has("Carry on")


def test_the_hand_in_play_is_never_shown(driver):
    game = game_until(FOUR, lambda state: state.standing.hands_scored == 1 and state.hand.turn == 0)
    sit_down(driver, game)
    driver.press(pygame.K_ESCAPE)
    driver.click("Review last hand")
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_PAGEDOWN)
    assert driver.app.scene.hand < len(game.record.hands) - 1
    assert not driver.control("Next hand").enabled


def test_there_is_no_review_before_a_hand_is_finished(driver):
    game = game_until(FOUR, lambda state: state.hand.turn == 0)
    sit_down(driver, game)
    driver.press(pygame.K_ESCAPE)
    assert not driver.has("Review last hand")
    for key in ("Main menu", "Games", game.id, "Review"):
        driver.click(key)
    assert "nothing to review" in driver.text


@pytest.mark.parametrize("rules", [TEN.changed(blind=3), MINNESOTA, FOUR.changed(blind=6)])
@pytest.mark.parametrize(("size", "text_size"), [((800, 600), 150), ((800, 1100), 100)])
def test_face_up_every_index_shows_and_as_seen_no_hidden_card_does(
    launch, endless_coach, rules, size, text_size
):
    driver = launch(size, speed="instant", text_size=text_size)
    scene = review(driver, careless_game(rules, 3, 3))
    for hand in scene.playback.hands:
        scene.open_hand(hand)
        for at, moment in list(enumerate(scene.moments[:-1]))[:10]:
            scene.go(at)
            state, layout = moment.state, scene.board.layout
            seen = {*moment.view.cards, *(play.card for play in state.hand.trick)}
            assert face_up(scene) == {*seen, *state.blind, *(c for one in state.holdings for c in one.cards)}
            indexes = [index_of(spot) for spot in scene.board.spots(layout).values()]
            covers = [*layout.plates[1:], layout.status, layout.controls, layout.bar]
            assert all(index.collidelist(covers) < 0 for index in indexes)
            assert not any(one.colliderect(other) for one, other in combinations(indexes, 2))
            scene.flip_cards()
            assert face_up(scene) == seen
            scene.flip_cards()


@pytest.mark.parametrize("rules", [*(PRESETS[key].rules for key in OTHER_TABLES), FOUR.changed(players=8)])
def test_at_any_table_no_seat_covers_another_or_a_panel(launch, endless_coach, rules):
    driver = launch((800, 600), speed="instant", text_size=150)
    scene = review(driver, careless_game(rules, 2, 3))
    for at in (0, len(scene.moments) // 2):
        scene.go(at)
        layout, spots = scene.board.layout, scene.board.spots(scene.board.layout)
        panels = [layout.points, layout.contract, layout.status, layout.controls, layout.bar]
        assert not any(one.colliderect(other) for one, other in combinations([*layout.plates, *panels], 2))
        held = [card for holding in scene.moment.state.holdings[1:] for card in holding.cards]
        indexes = [index_of(spots[card]) for card in held]
        assert all(index.collidelist([*panels, *layout.plates]) < 0 for index in indexes)
        assert not any(one.colliderect(other) for one, other in combinations(indexes, 2))


def index_of(spot):
    height = spot.pose.height
    wide, high = spot.pose.deck.index_share * ASPECT * height, 0.42 * height
    return Rect(spot.x - ASPECT * height / 2, spot.y - height / 2, wide - 1, high)


def test_the_moments_that_mattered_lead_the_page_and_open_their_positions(driver):
    game = driver.app.store.games.save(careless_game(FOUR, 6, 2))
    for key in ("Games", game.id, "Review"):
        driver.click(key)
    page = driver.app.scene
    first_hand = driver.control("Hand 1").rect
    driver.wait_until(lambda: not page.analysis.running)
    assert driver.control("Hand 1").rect == first_hand
    found = highlights(page.analysis.graded(page.playback.hands), name_the_hand=True)
    assert len(found) == 2 and "given up" not in driver.text
    for turn, grade, sentence in found:
        assert sentence in driver.text
        driver.click(f"Decision {turn.hand + 1}.{turn.actions + 1}")
        scene, verdict = driver.app.scene, page.analysis.verdict(turn)
        assert (scene.hand, scene.moment.actions, scene.verdict) == (turn.hand, turn.actions, verdict)
        for said in (verdict.why, GRADE_WORDS[grade], "I'd have"):
            assert said in driver.text
        assert "Game won" not in driver.text
        driver.click("Figures")
        assert all(word in driver.text for word in ("Game won", "Yours", "Best"))
        driver.click("Close")
        if isinstance(verdict.best, Play):
            spots = scene.board.spots(scene.board.layout)
            assert (spots[verdict.best.card].tag, spots[verdict.chosen.card].tag) == ("Best", "Yours")
        driver.click("Back")
        assert not page.analysis.running
    driver.click("Figures")
    assert "Points given up" in driver.text and "Your choices:" in driver.text
    driver.click("Close")
    driver.click_at(driver.in_sight("Chance of winning").area().midright)
    assert driver.app.scene.hand == page.playback.last_played


def test_a_hands_review_leads_with_what_mattered(driver):
    driver.app.routes.review_hand(careless_game(FOUR, 3, 2))
    dialog = driver.app.scene
    driver.wait_until(lambda: not dialog.analysis.running)
    driver.frame()
    turn, _, sentence = highlights(dialog.analysis.graded([dialog.hand]), name_the_hand=False)[0]
    assert sentence in driver.text
    driver.click(f"Decision {turn.hand + 1}.{turn.actions + 1}")
    assert driver.app.scene.moment.choice == turn

    driver.app.to_menu()
    driver.app.routes.review_hand(careless_game(FOUR, 3, 2))
    driver.frame()
    driver.click("That's enough")
    assert driver.has("New game")


def test_with_several_people_it_asks_whose_play_to_review(driver):
    game = replace(careless_game(FOUR, 1, 2), players=(PERSON, "regular", "regular", PERSON))
    driver.app.routes.review_hand(game)
    driver.frame()
    driver.click("East")
    driver.click("Go through the hand")
    driver.click("Next choice")
    scene = driver.app.scene
    assert scene.moment.choice.view.seat == scene.board.layout.viewer == 3
    assert max(scene.board.layout.plates, key=lambda plate: plate.top) == scene.board.layout.plates[3]


def test_grading_can_be_stopped_and_stops_on_leaving(driver, endless_coach):
    sit_down(driver, game_until(FOUR.changed(hands=2), lambda state: state.standing.over))
    driver.click("Carry on")
    driver.click("Review the game")
    analysis = driver.app.scene.analysis
    assert analysis.running and "0 of" in driver.text
    driver.click("Grading")
    driver.click("From the start")
    assert not analysis.running
    driver.click("Grading")
    assert analysis.running
    driver.app.to_menu()
    assert not analysis.running


def test_playing_on_leaves_the_original_alone(driver):
    games = driver.app.store.games
    game = games.save(careless_game(FOUR, 3, 2))
    scene = review(driver, game)
    driver.click("Previous hand")
    scene.go(next(at for at, one in enumerate(scene.moments) if one.choice and one.view.hand.trick))
    position = scene.moment.view
    driver.click("Play on from here")
    driver.click("Play on")
    table = driver.app.scene
    assert isinstance(table, TableScene) and table.board.view == position
    saved = driver.app.store.games.load(table.match.saved_id)
    assert saved.practice and saved.helped
    assert games.load(game.id) == game
    assert len(games.summaries()) == 2


def test_a_game_cannot_be_played_on_once_its_last_card_is_down(driver):
    review(driver, careless_game(FOUR.changed(hands=1), 9, 2))
    for key, playable in ((pygame.K_END, False), (pygame.K_LEFT, False), (pygame.K_LEFT, True)):
        driver.press(key)
        assert driver.control("Play on from here").enabled == playable


def test_a_thrown_in_hand_can_be_reviewed(driver):
    game = SavedGame.new(record_of(FOUR, [], "pass; pass; pass; pass"))
    driver.app.push(GameReviewScene(driver.app, Analysis(Playback(game))))
    driver.wait_until(lambda: not driver.has("Grading") and driver.has("Hand 1"))
    driver.click(f"Hand {len(game.record.hands)}")
    driver.press(pygame.K_END)
    assert "Everyone passed." in driver.text
    driver.click("Onward")
    assert isinstance(driver.app.scene, GameReviewScene)


def test_a_tournaments_game_is_reviewed_when_over_and_played_on_after_the_tournament(driver):
    tournament = begin(driver.app.store, Plan(FOUR, "regular"))
    game = replace(careless_game(FOUR.changed(hands=2), 9, 2), tournament=tournament.id)
    unfinished = replace(game, record=game.record.cut(0, 99))
    review(driver, unfinished)
    assert "once it is over" in driver.text

    driver.app.to_menu()
    assert isinstance(review(driver, game), HandReviewScene)
    driver.click("Play on from here")
    assert "once the whole tournament is over" in driver.text
    driver.click("OK")
    abandon(driver.app.store, tournament)
    driver.click("Play on from here")
    assert driver.has("Play on")
