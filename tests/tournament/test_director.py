import threading
import time
from dataclasses import replace

import pytest
from screens.tournament import KNOCKOUT, ROUND_ROBIN, SWISS, after, before_last_card, drawn, quick

from schmear.core.rules import Rules
from schmear.players import levels
from schmear.scores.statistics.figures import figures_of
from schmear.scores.statistics.history import history_of
from schmear.storage.errors import StorageError
from schmear.storage.sharing import game_text
from schmear.storage.typed.record_reader import read_record
from schmear.tournament import collection, table_game
from schmear.tournament.cup import director, wording
from schmear.tournament.cup.director import Director
from schmear.tournament.cup_progress import our_next
from schmear.tournament.file_format import TOURNAMENT, documents_in, to_json
from schmear.tournament.model import GameResult
from schmear.tournament.review_limits import why_no_review
from schmear.tournament.round_progress import is_over, played
from schmear.tournament.standings import champion


def wait_for(done):
    give_up = time.monotonic() + 60
    while not done():
        assert time.monotonic() < give_up
        time.sleep(0.001)


def has_game_or_end(running):
    """Waits for the other tables. False once the tournament is over."""
    wait_for(lambda: our_next(running.tournament) or is_over(running.tournament))
    return not is_over(running.tournament)


def play(match, actions=9999):
    for _ in range(actions):
        if match.needs_deal:
            match.deal()
        if match.view.standing.over:
            break
        if match.view.prompt:
            match.act(levels.choose(match.view, "regular", 0))
        else:
            wait_for(match.poll)
    match.close()
    return match


def reopen(open_store, running):
    running.close()
    store = open_store()
    return store, Director(store, collection.load(store, running.tournament.id))


def test_a_tournament_comes_out_the_same_however_often_it_is_left(open_store):
    endings = []
    for stint in (9999, 23):
        start = replace(quick(drawn(ROUND_ROBIN, 4, duplicate=True)), id=f"every-{stint}")
        running = Director(open_store(), start)
        while has_game_or_end(running):
            play(running.sit_down(), stint)
            store, running = reopen(open_store, running)
        running.close()
        endings.append(to_json(running.tournament)["tables"])
    assert endings[0] == endings[1] and len(endings[0]) == 6
    assert [(game.finished, game.practice) for game in store.games.summaries()] == [(True, False)] * 6
    assert not store.take_notices()


def test_once_we_are_out_the_rest_is_played_to_a_winner(open_store):
    store = open_store()
    running = Director(store, before_last_card(drawn(KNOCKOUT, 8), leader=1))
    play(running.sit_down())
    wait_for(lambda: is_over(running.tournament))
    assert champion(running.tournament) > 0 and running.progress() == (0, 0, 1)
    assert collection.collection(open_store()) == ([], [], [running.tournament], [])


@pytest.mark.parametrize(("system", "size", "games"), [(KNOCKOUT, 5, 4), (ROUND_ROBIN, 3, 3), (SWISS, 5, 8)])
def test_a_field_with_byes_is_played_to_its_end(open_store, system, size, games):
    running = Director(open_store(), quick(drawn(system, size, Rules(hands=1))))
    while has_game_or_end(running):
        assert wording.status(running.tournament)
        play(running.sit_down())
    _, running = reopen(open_store, running)
    assert len(played(running.tournament)) == games and wording.our_finish(running.tournament)


def test_nothing_is_saved_after_closing(open_store, monkeypatch):
    playing, closed = threading.Event(), threading.Event()

    def finishes_too_late(*given):
        playing.set()
        assert closed.wait(60)
        return GameResult((15, 3), 0)

    monkeypatch.setattr(director, "play_table", finishes_too_late)
    store = open_store()
    running = Director(store, drawn(KNOCKOUT, 4))
    assert playing.wait(60)
    running.close()
    collection.abandon(store, running.tournament)
    closed.set()
    wait_for(lambda: not running._working)
    assert documents_in(open_store()).all_keys() == []


def test_a_fault_at_another_table_is_not_swallowed(open_store, monkeypatch):
    monkeypatch.setattr(director, "play_table", lambda *given: 1 / 0)
    running = Director(open_store(), drawn(KNOCKOUT, 4))
    with pytest.raises(ZeroDivisionError):
        wait_for(lambda: running.progress().finished)


def test_the_saved_game_never_holds_the_deal_in_play(open_store):
    store = open_store()
    running = Director(store, quick(after(drawn(KNOCKOUT, 4), 0)))
    match = running.sit_down()
    while not match.view.standing.over if match._saved.record.hands else True:
        match = play(match, 7)
        exported = read_record(game_text(store.games.load(match._saved.id)))
        assert len(exported.replay.finished) == len(exported.record.hands)
    assert exported.record == match._saved.record and not match.aids_allowed


@pytest.mark.parametrize("harm", ["delete", "damage", "older"])
def test_harming_the_saved_game_changes_nothing(open_store, harm):
    store = open_store()
    running = Director(store, quick(drawn(KNOCKOUT, 4, Rules(hands=4))))
    early = play(running.sit_down(), 3)._saved
    game = play(running.sit_down(), 40)._saved
    store.flush()
    if harm == "delete":
        store.games.delete(game.id)
    elif harm == "older":
        store.games.save(early)
    else:
        for path in store.games.documents.folder.rglob("*.json"):
            path.write_text("{")
    store, running = reopen(open_store, running)
    match = running.sit_down()
    running.close()
    assert match._saved.record == game.record
    assert [one.id for one in open_store().games.summaries()] == [game.id]


def test_a_lost_game_stays_lost_and_a_copy_of_it_is_only_practice(open_store):
    store = open_store()
    running = Director(store, before_last_card(after(drawn(ROUND_ROBIN, 4), 0), leader=1))
    match = running.sit_down()
    documents_in(store).put(running.tournament.id, running.tournament)
    copy = replace(match._saved, id="copy")
    assert collection.tournament_of(store, copy).id == running.tournament.id
    store.games.delete(play(match)._saved.id)
    store, running = reopen(open_store, running)
    running.close()
    assert running.tournament.table_at(0, 0).result.winner == 1 and our_next(running.tournament).round == 1
    assert collection.tournament_of(store, copy) is None
    assert collection.release(store, copy).practice


def test_a_game_is_kept_for_a_tournament_from_a_newer_version(open_store):
    store = open_store()
    running = Director(store, quick(drawn(KNOCKOUT, 4)))
    game = play(running.sit_down(), 1)._saved
    running.close()
    store.flush()
    path = documents_in(store).path_of(game.tournament)
    path.write_text(path.read_text().replace(f'"version": {TOURNAMENT.version}', '"version": 99'))
    with pytest.raises(StorageError, match="newer version"):
        collection.tournament_of(open_store(), game)
    assert collection.tournament_of(store, replace(game, tournament="../elsewhere")) is None


@pytest.mark.parametrize(("most_hands", "records"), [(50, 1), (2, 2)])
def test_a_tie_plays_on_in_valid_records(open_store, monkeypatch, most_hands, records):
    assert table_game._MOST_HANDS == 50
    level = before_last_card(after(drawn(KNOCKOUT, 4, Rules(hands=2)), 0), None)
    monkeypatch.setattr(table_game, "_MOST_HANDS", most_hands)
    running = Director(open_store(), level)
    match = play(running.sit_down())
    assert match.tied and not played(running.tournament)
    while match.tied:
        store, running = reopen(open_store, running)
        assert collection.tournament_of(store, store.games.latest_unfinished())
        assert history_of(store.games.summaries()) == ([], 1)
        match = play(running.sit_down())
    running.close()
    result, games = running.tournament.table_at(0, 0).result, open_store().games
    assert len(games.summaries()) == records and games.latest_unfinished() is None
    replays = [read_record(game_text(games.load(game.id))) for game in games.summaries()]
    standing = replays[0].replay.state.standing
    assert (standing.scores, standing.over, standing.winner) == (result.scores, True, result.winner)
    assert sum(one.record.rules.hands for one in replays) == 2 + result.extra_hands
    deals = [hand.deal for one in replays for hand in one.record.hands]
    assert len(set(deals)) == len(deals)
    (counted,), unfinished = history_of(games.summaries())
    assert (counted.won, counted.margin) == (result.winner == 0, result.scores[0] - result.scores[1])
    assert figures_of([counted]).hands == 2 + result.extra_hands and not unfinished
    assert sum(tally.prizes["game"][1] for tally in counted.tallies) == 2 + result.extra_hands


def test_a_seat_renamed_at_the_table_keeps_its_name_and_a_tie_is_not_counted_again(open_store):
    running = Director(open_store(), before_last_card(after(drawn(KNOCKOUT, 4, Rules(hands=1)), 0), None))
    match = play(running.sit_down())
    for name in ("Grandpa", "Grandpa"):
        match.rename(2, name)
    assert match._table_game.extra_hands == 1
    store, running = reopen(open_store, running)
    assert store.games.load(match.saved_id).record.names[2] == running.sit_down().names[2] == "Grandpa"
    assert running.tournament.entrants[0].name == "You and Grandpa"
    running.close()


@pytest.mark.parametrize("side", [0, 1])
def test_a_conceded_game_goes_to_the_other_team_whatever_the_score(open_store, side):
    running = Director(open_store(), quick(drawn(KNOCKOUT, 4, Rules(hands=9), duplicate=True)))
    match = play(running.sit_down(), 40)
    match.concede((side,))
    assert match.may_concede and not match.tied
    store, running = reopen(open_store, running)
    running.close()
    result, saved = running.tournament.table_at(0, 0).result, store.games.load(match.saved_id)
    assert (result.winner, result.conceded, result.scores) == (1 - side, True, match.view.standing.scores)
    assert saved.standing.winner == 1 - side and not running.tournament.cup.moves
    assert why_no_review(store, saved) is None


def test_abandoning_keeps_the_finished_games_only(open_store):
    store = open_store()
    running = Director(store, quick(after(drawn(ROUND_ROBIN, 4), 0)))
    finished = play(running.sit_down())._saved
    play(running.sit_down(), 5)
    running.close()
    collection.abandon(store, running.tournament)
    store = open_store()
    assert [game.id for game in store.games.summaries()] == [finished.id]
    assert not any(collection.collection(store))
