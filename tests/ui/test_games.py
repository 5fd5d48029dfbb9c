import json
import shutil
import threading
from dataclasses import replace

import pygame
import pytest

from schmear.core import engine, record
from schmear.core.presets import PRESETS
from schmear.core.record import Record
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.storage.typed.record_reader import read_record
from schmear.ui.autoplay import await_turn, table_of
from schmear.ui.scenes.saved.games import GamesScene
from schmear.ui.shell import desktop
from schmear.ui.widgets import clipboard
from tests.storage.samples import CARDS, THROWN_IN, finished_game, saved, text, unfinished_game


@pytest.fixture
def games(driver):
    """A finished game and, played later, an unfinished one; with the list open."""
    store = driver.app.store
    both = (
        saved(store, finished_game()),
        saved(store, unfinished_game(title="Sunday", players=("person", *["regular"] * 3))),
    )
    driver.click("Games")
    return both


@pytest.fixture
def board(monkeypatch):
    held = [""]
    monkeypatch.setattr(clipboard, "copy", lambda words: held.append(words) or True)
    monkeypatch.setattr(clipboard, "pasted", lambda: held[-1])
    return held


def test_an_empty_list_says_what_it_is_for(driver):
    driver.click("Games")
    assert "No games yet" in driver.text


def test_the_list_shows_each_game_and_can_be_narrowed(driver, games):
    done, going = games
    ours, theirs = done.record.hands[-1].first_scored.change
    for words in (
        "Sunday",
        "Today",
        "Four-point",
        "South and North",
        f"{ours} to {theirs}".replace("-", "−"),
    ):
        assert words in driver.text
    driver.choose("Show", "finished")
    assert driver.has(done.id) and not driver.has(going.id)
    driver.choose("Show", "unfinished")
    assert driver.has(going.id) and not driver.has(done.id)


def test_a_game_is_resumed_by_mouse(driver, games):
    driver.click(f"Resume {games[1].id}")
    assert table_of(driver).match.saved_id == games[1].id


def test_a_game_is_resumed_by_keyboard(driver, games):
    driver.press(pygame.K_RETURN)
    driver.press(pygame.K_RETURN)
    assert table_of(driver).match.saved_id == games[1].id


def test_a_new_name_survives_a_restart(driver, games, launch):
    driver.click(games[0].id)
    driver.click("Rename")
    driver.type("Zoë's ../win")
    driver.press(pygame.K_RETURN)
    assert "Zoë's ../win" in driver.text
    driver = launch()
    driver.click("Games")
    assert "Zoë's ../win" in driver.text


def test_each_deletion_can_be_undone(driver, games):
    for game in games:
        driver.click(game.id)
        driver.click("Delete")
    assert "Deleted: Sunday" in driver.text and "No games yet" in driver.text
    driver.click("Undo")
    driver.press(pygame.K_z, pygame.KMOD_CTRL)
    assert all(driver.has(game.id) for game in games) and not driver.has("Undo")


def test_an_export_says_where_it_went_and_opens_as_a_game_of_its_own(driver, games, monkeypatch):
    shown = []
    monkeypatch.setattr(desktop, "show_in_folder", lambda file: shown.append(file) or True)
    driver.click(games[1].id)
    driver.click("Export")
    driver.click("Only finished hands")
    assert "Schmear Sunday.json" in driver.text
    driver.click("Show the file")
    exported = shown[0].read_bytes()
    driver.drop(shown[0])
    await_turn(driver)
    game = driver.app.store.games.load(table_of(driver).match.saved_id)
    assert game.id != games[1].id and game.record.hands[0] == games[1].record.hands[0]
    assert len(driver.app.store.games.summaries()) == 3 and shown[0].read_bytes() == exported


def test_an_export_that_fails_says_why(driver, games):
    (driver.app.store.data_folder / "exports").write_text("in the way")
    driver.click(games[1].id)
    driver.click("Export")
    driver.click("Only finished hands")
    assert "Nothing was exported" in driver.text


def test_a_folder_that_cannot_be_opened_is_named(driver, games, monkeypatch):
    tried = []
    monkeypatch.setattr(desktop, "open_path", tried.append)
    driver.click("Open the data folder")
    assert tried == [driver.app.store.data_folder]
    assert str(tried[0]).replace(" ", "") in driver.text.replace(" ", "")


def test_a_game_that_was_damaged_after_it_was_listed_is_explained(driver, games):
    driver.app.store.games.documents.path_of(games[1].id).write_text("junk")
    driver.click(f"Resume {games[1].id}")
    assert "damaged" in driver.text
    driver.click("OK")
    assert isinstance(driver.app.scene, GamesScene) and not driver.has(games[1].id)


def test_a_long_list_builds_few_rows_and_reaches_them_all(driver):
    store, game = driver.app.store, unfinished_game()
    first = store.games.documents.path_of(saved(store, replace(game, id="0")).id)
    for number in range(1, 300):
        shutil.copy(first, first.with_stem(str(number)))
    driver.click("Games")
    driver.wait_until(lambda: "Reading" not in driver.text)
    form, order = driver.app.scene.form, [row.id for row in store.games.summaries()]
    assert len(order) == 300 and len(form.controls) < 40
    driver.press(pygame.K_END)
    assert form.focus.key in order[-8:]
    driver.click(order[-1])
    driver.click("Close")
    for _ in range(20):
        driver.press(pygame.K_UP)
    assert form.focus.key == order[-21]
    driver.wheel(1000)
    assert driver.has(order[0])


def test_a_copied_hand_can_be_pasted(driver, games, board):
    driver.click(f"Resume {games[1].id}")
    await_turn(driver)
    view = table_of(driver).match.view
    driver.press(pygame.K_ESCAPE)
    driver.click("More…")
    driver.click("Copy this hand")
    driver.click("Copy all the cards")
    assert driver.app.store.games.load(games[1].id).helped
    assert len(read_record(board[-1]).record.hands) == 1 and games[1].seed not in board[-1]
    driver.press(pygame.K_v, pygame.KMOD_CTRL)
    match = table_of(driver).match
    assert match.saved_id != games[1].id
    assert (match.view.hand, match.view.standing.scores) == (view.hand, view.standing.scores)


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("", "empty"),
        ("Dear Al", "not a game record"),
        ("[" * 9999, "nested"),
        (text({"actions": ["bid 9"]}), "Hand 1, action 1"),
        (json.dumps({"format": "schmear-game", "version": 9}), "newer version"),
    ],
    ids=range(5),
)
def test_what_cannot_be_opened_is_explained_and_not_kept(driver, board, pasted, words):
    board.append(pasted)
    driver.click("Games")
    driver.click("Paste a game")
    assert words in driver.text and not driver.app.store.games.summaries()


def test_no_frame_replays_a_long_game(driver, tmp_path, monkeypatch):
    on_the_frame = []

    def start_hand(*args):
        on_the_frame.append(threading.current_thread() is threading.main_thread())
        return real(*args)

    real = engine.start_hand
    for module in (engine, record):
        monkeypatch.setattr(module, "start_hand", start_hand)
    (tmp_path / "long.json").write_text(text(hands=[*[THROWN_IN] * 400, {"cards": CARDS}]))
    driver.drop(tmp_path / "long.json")
    assert "One moment" in driver.text
    driver.wait_until(lambda: driver.has("Scores"))
    driver.app.store.flush()
    driver.app.to_menu()
    driver.frame()
    driver.click("Continue")
    driver.wait_until(lambda: driver.has("Scores"))
    for step in ("Scoresheet", "Export", "Review"):
        driver.app.to_menu()
        driver.frame()
        driver.click("Games")
        driver.wait_until(lambda: "Reading" not in driver.text)
        driver.click(driver.app.store.games.summaries()[0].id)
        driver.click(step)
        driver.wait_until(lambda: "One moment" not in driver.text)
        if step == "Export":
            driver.click("Only finished hands")
        driver.wait_until(lambda: "One moment" not in driver.text)
    assert len(on_the_frame) > 800 and sum(on_the_frame) < 20


def test_a_row_gives_a_place_among_many_and_names_those_who_shared_the_screen(driver):
    record = Record(PRESETS["three-handed"].rules, 0, (2, 7, 4), ("Ole", "Lena", "Arne"))
    saved(driver.app.store, SavedGame.new(record, players=(PERSON, "moose", PERSON)))
    driver.click("Games")
    assert all(
        words in driver.text for words in ("Arne against Ole and Lena", "2nd of 3", "Played by Ole and Arne")
    )


def test_a_game_that_has_not_begun_gives_nobody_a_place(driver):
    saved(driver.app.store, SavedGame.new(Record(PRESETS["five-handed"].rules, 0)))
    driver.click("Games")
    assert "All level" in driver.text and "1st" not in driver.text


def test_a_conceded_game_is_listed_as_such(driver):
    game = saved(driver.app.store, unfinished_game(conceded=(0,)))
    driver.click("Games")
    assert "Conceded" in driver.text and not driver.has(f"Resume {game.id}")


def test_exporting_a_hand_in_play_is_a_choice_that_counts_as_help(driver, games):
    store = driver.app.store
    for answer, deals, helped in (("Only finished hands", 1, ()), ("Export all the cards", 2, (0,))):
        for key in (games[1].id, "Export", answer):
            driver.click(key)
        assert len(read_record(driver.app.scene.path.read_bytes()).record.hands) == deals
        assert store.games.load(games[1].id).helped == helped
        driver.click("Done")


def test_a_hand_that_other_people_hold_is_never_exported(driver):
    game = saved(driver.app.store, unfinished_game(players=(PERSON, PERSON, "fox", "owl")))
    for key in ("Games", game.id, "Export"):
        driver.click(key)
    assert "other people's cards" in driver.text and not driver.has("Export all the cards")
