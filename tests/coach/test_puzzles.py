"""Puzzles: those that are shipped, their return, and those made of a person's own slips."""

import json
import shutil
from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from threading import Event

import pytest
from msgspec import structs

from schmear.coach.puzzles.finding import LONG_SEARCH, clear_answers, last_deal_of, puzzle_at
from schmear.coach.puzzles.posed import PuzzlePosition
from schmear.coach.puzzles.progress import Progress, ProgressFile
from schmear.coach.puzzles.puzzle import Choice, Difficulty, Puzzle, shipped
from schmear.coach.puzzles.slips import sift_a_slip
from schmear.coach.skill.grader import grader_of
from schmear.coach.skill.grades import GameGrades, Loss, stored_grades
from schmear.coach.themes import Theme
from schmear.core.errors import SchmearError
from schmear.core.game import Game
from schmear.core.presets import PRESETS
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.core.view import view_to_act
from schmear.players.kernel import COMPILED
from schmear.players.levels import choose
from schmear.storage.people import YOU
from schmear.storage.record_writer import record_to_json
from schmear.storage.saved_game import PERSON, SavedGame
from schmear.storage.store import Store
from tests.helpers import record_of

FIXTURE = Path(__file__).parents[1] / "storage" / "fixtures" / "puzzles-1.json"
TODAY = date(2026, 3, 1)
needs_search = pytest.mark.skipif(not COMPILED, reason="only the compiled search is long enough")


@pytest.fixture
def store(tmp_path):
    opened = Store(tmp_path)
    yield opened
    opened.close()


def days(count):
    return TODAY + timedelta(days=count)


def test_a_hundred_are_shipped_in_every_theme_from_easy_to_hard():
    puzzles = shipped()
    assert len({one.key for one in puzzles}) == len(puzzles) >= 100
    assert [one.difficulty for one in puzzles] == sorted(one.difficulty for one in puzzles)
    themes, levels = Counter(one.theme for one in puzzles), Counter(one.difficulty for one in puzzles)
    assert all(themes[theme] >= 8 for theme in set(Theme) - {Theme.DISCARDS})
    assert all(levels[level] >= 20 for level in Difficulty)


def test_each_has_one_answer_with_a_reason_whatever_its_suits():
    for number, puzzle in enumerate(shipped()):
        posed = PuzzlePosition(puzzle, tries=number % 5)
        assert posed.answers == [posed.best] and posed.verdict(posed.best).has_reason, puzzle.key
        for value in posed.values[1:3]:
            verdict = posed.verdict(value.action)
            assert verdict.grade.is_fault and verdict.warning, puzzle.key


@needs_search
@pytest.mark.parametrize("puzzle", shipped()[::41], ids=lambda puzzle: puzzle.key)
def test_the_answer_is_best_on_a_long_search_with_another_seed_and_other_suits(puzzle):
    posed = PuzzlePosition(puzzle, tries=1)
    values, _ = clear_answers(posed.view, 2026, LONG_SEARCH)
    assert max(values, key=lambda value: value.utility).action == posed.best


@pytest.mark.parametrize("tries", range(1, 5))
def test_changed_suits_keep_every_trump_and_scoring_card(tries):
    with_jick = (
        one
        for one in shipped()
        if (view := PuzzlePosition(one).view).rules.jick != "off" and view.hand.tricks
    )
    puzzle = next(with_jick)

    def shape(view):
        order = view.ranking
        cards = [*view.cards, *(card for _, card in view.hand.plays)]
        return sorted((order.is_trump(card), order.strength(card), order.prize_worth(card)) for card in cards)

    before, after = PuzzlePosition(puzzle, tries - 1).view, PuzzlePosition(puzzle, tries).view
    assert shape(before) == shape(after) and before.hand.trump is not after.hand.trump
    assert [trick.taker for trick in before.hand.tricks] == [trick.taker for trick in after.hand.tricks]


@pytest.mark.parametrize("preset", ["four-point", "three-handed", "three-pairs"])
def test_the_solver_keeps_its_cards_and_its_score_at_any_seat(preset):
    rules = PRESETS[preset].rules
    record = record_of(rules, [], "pass; pass", dealer=rules.players - 1, scores=tuple(rules.seating.teams))
    view = view_to_act(replay(record).state)
    choices = tuple(Choice(str(action), None, (0,) * 6) for action in view.prompt.actions)
    posed = PuzzlePosition(Puzzle("a", Theme.BIDDING, Difficulty.EASY, record_to_json(record), choices)).view
    assert (posed.seat, posed.cards, posed.standing.scores[0]) == (0, view.cards, view.team)


def test_a_puzzle_whose_choices_do_not_fit_is_refused():
    puzzle = shipped()[0]
    with pytest.raises(SchmearError):
        PuzzlePosition(structs.replace(puzzle, choices=puzzle.choices[:1]))


def test_a_miss_returns_after_three_days_and_once_more_when_solved():
    puzzles = missed, solved, new = shipped()[:3]
    progress = Progress(YOU).after(missed, False, TODAY).after(solved, True, TODAY)
    assert progress.queue(puzzles, days(2)) == [new]
    assert progress.queue(puzzles, days(3)) == progress.queue(puzzles, days(300)) == [missed, new]
    assert progress.after(missed, True, days(1)).due_on(missed) == days(3)  # practice does not put it off
    assert progress.after(missed, False, days(3)).due_on(missed) == days(6)
    progress = progress.after(missed, True, days(4))
    assert progress.due_on(missed) == days(14) and progress.solved(puzzles) == 2
    assert progress.after(missed, True, days(14)).due_on(missed) is None
    assert progress.queue([missed, solved], days(5)) == [solved, missed]


def test_each_person_has_progress_of_their_own(store, tmp_path):
    for person in ("Ann", "../con: *"):
        file = ProgressFile(store, person)
        file.save(file.progress.after(shipped()[len(person)], True, TODAY))
    store.close()
    again = Store(tmp_path)
    found = [list(ProgressFile(again, person).progress.attempts) for person in ("ANN", "../con: *", YOU)]
    assert found == [[shipped()[3].key], [shipped()[9].key], []]


def test_two_windows_keep_the_progress_of_both(store, tmp_path):
    other = Store(tmp_path)
    files = [ProgressFile(one, YOU) for one in (store, other)]
    before = [file.progress for file in files]
    for one, file, progress, puzzle in zip((store, other), files, before, shipped(), strict=False):
        file.save(progress.after(puzzle, True, TODAY))
        one.close()
    assert [file.progress.solved(shipped()) for file in files] == [2, 2]


def stored_fixture(store):
    ProgressFile(store, YOU).save(Progress(YOU))
    store.close()
    (path,) = (store.data_folder / "puzzles").glob("*.json")
    return shutil.copy(FIXTURE, path)


def test_the_first_version_of_the_file_opens(store, tmp_path):
    stored_fixture(store)
    progress = ProgressFile(Store(tmp_path), YOU).progress
    (own,) = progress.own
    assert progress.returning([own], days(3)) == [own] and progress.sifted == (own.key,)
    assert str(PuzzlePosition(own).best) == "play JS"


def test_a_damaged_file_gives_way_to_the_one_before(store, tmp_path):
    path, again = stored_fixture(store), Store(tmp_path)
    file = ProgressFile(again, YOU)
    file.save(file.progress.after(shipped()[0], True, TODAY))
    again.close()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"attempts": 3}))
    last = Store(tmp_path)
    assert len(ProgressFile(last, YOU).progress.own) == 1 and last.take_notices()


def test_the_last_deal_keeps_its_score_and_the_hands_to_go():
    games = Game.new(Rules(hands=5, all_pass="stick"), "x").play(lambda view: choose(view, "regular", 0), 5)
    record = next(game.record for game in games if len(game.record.hands) == 3 and game.state.hand.tricks)
    whole, alone = (view_to_act(replay(one).state) for one in (record, last_deal_of(record)))
    assert (alone.hand, alone.cards, alone.standing.scores) == (
        whole.hand,
        whole.cards,
        whole.standing.scores,
    )
    assert alone.rules.hands == 3


def holding_the_jack(then=""):
    """Partner's Ace is sure to win, and South follows it with the Jack and a small trump."""
    hands = ["JS 5S 9H 8H 7D 4C", "4S KS 2H 3H 4D 5C", "AS 3S 2S KH KD 6C", "6S QS 5H 6H 5D 7C"]
    actions = f"bid 2; pass; pass; pass; play AS; play 6S; {then}"
    return record_of(Rules(), hands, actions, dealer=1)


def graded_game(store, record, names):
    players = (PERSON, "regular", PERSON, "regular")
    game = store.games.save(SavedGame.new(replace(record, names=names), players=players, conceded=(1,)))
    loss = Loss(0, 0, 6, Theme.SCHMEARING, 1.0, True)
    stored_grades(store).put(game.id, GameGrades(game.updated, 4, 1, (loss,)))
    return game


@needs_search
def test_a_slip_becomes_a_puzzle_once_and_only_for_who_made_it(store):
    game = graded_game(store, holding_the_jack("play 5S"), ("Ann", "Arne", "Bob", "Marge"))
    sift = partial(sift_a_slip, store, grader_of(store), store.games.summaries(), cancel=Event())
    assert sift(Progress("Bob")) is None
    progress = sift(Progress("Ann")).added_to(Progress("Ann"))
    assert sift(progress) is None
    store.games.delete(game.id)
    (puzzle,) = progress.own
    assert (puzzle.theme, str(PuzzlePosition(puzzle).best)) == (Theme.SCHMEARING, "play JS")
    assert sift(Progress("Ann")).puzzle is None


@needs_search
def test_no_puzzle_is_made_where_the_move_was_right_or_nothing_is_clearly_best():
    record = holding_the_jack()
    right = PuzzlePosition(puzzle_at(record, "a", efforts=[2])).best
    assert puzzle_at(record, "a", right, efforts=[2]) is None
    hands = ["6S 5S 9H 8H 7D 4C", "4S KS 2H 3H 4D 5C", "AS 3S 2S KH KD 6C", "7S QS 5H 6H 5D 7C"]
    no_matter = record_of(Rules(), hands, "bid 2; pass; pass; pass; play AS; play 7S", dealer=1)
    assert puzzle_at(no_matter, "b", efforts=[2]) is None
