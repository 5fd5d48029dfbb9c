"""The lessons' scripts, along every path that they accept."""

import re
import time
from itertools import combinations
from threading import Event

import pytest

from schmear.coach.lessons.match import LessonMatch, actions_done
from schmear.coach.lessons.script import COURSE, load_lesson, next_lesson
from schmear.coach.verdicts import judge
from schmear.core.actions import Discard
from schmear.core.engine import advance
from schmear.core.errors import IllegalAction
from schmear.core.hand import Phase
from schmear.core.record import replay
from schmear.core.view import view_to_act
from schmear.paths import asset_path
from schmear.players.cast import CAST
from schmear.players.kernel import COMPILED
from schmear.storage.typed.record_reader import read_record

PARTS = [(key, hand) for key in COURSE for hand in range(len(load_lesson(key).parts))]


def legal_moves(view):
    choice = view.prompt.discard
    if choice is None:
        return view.prompt.actions
    free = [card for card in choice.may_go if card not in choice.must_go]
    return [Discard(choice.must_go + rest) for rest in combinations(free, choice.least - len(choice.must_go))]


def refusal_of(match, move):
    with pytest.raises(IllegalAction) as refusal:
        match.act(move)
    return str(refusal.value)


def walk(lesson, hand, done, met):
    """Every state in which the teaching from here on can end. `met` gathers the steps that it comes to."""
    match, part = LessonMatch(lesson, hand), lesson.parts[hand]
    script = lesson.record.hands[hand].actions

    def onward(state, done):
        notes = part.notes.get(done, ())
        met.update((done, note) for note in notes)
        if notes and notes[-1].skip:
            yield from onward(replay(lesson.record.cut(hand, notes[-1].skip)).state, notes[-1].skip)
            return
        if done == len(script):
            yield state
            return
        view = view_to_act(state)
        assert actions_done(view) == done
        if view.seat != 0:
            yield from onward(advance(state, match.computer_action(view, 0, Event())), done + 1)
            return
        task = part.tasks[done]
        met.add((done, task.words))
        accepted = [move for move in legal_moves(view) if task.objection(move) is None]
        assert accepted, task.words
        assert set(accepted) <= set(task.right), f"no explanation at: {task.words}"
        for move in accepted:
            yield from onward(advance(state, move), done + 1)

    return list(onward(replay(lesson.record.cut(hand, done)).state, done))


def test_every_file_is_a_record_and_in_the_course():
    files = list(asset_path("lessons").iterdir())
    assert sorted(file.stem for file in files) == sorted(COURSE)
    assert all(read_record(file.read_bytes()).record.hands for file in files)


@pytest.mark.parametrize(("key", "hand"), PARTS)
def test_every_accepted_path_is_legal_and_ends_as_the_script_does(key, hand):
    lesson, met = load_lesson(key), set()
    part = lesson.parts[hand]
    scripted = replay(lesson.record.cut(hand, 99)).state

    def story(state):
        return [trick.taker for trick in state.hand.tricks], state.hand.trump, state.standing

    assert {repr(story(end)) for end in walk(lesson, hand, part.start, met)} == {repr(story(scripted))}
    assert len(met) == len(part.tasks) + sum(map(len, part.notes.values()))


@pytest.mark.parametrize(("key", "hand"), PARTS)
def test_a_wrong_move_is_explained_and_changes_nothing(key, hand):
    lesson = load_lesson(key)
    for done, task in lesson.parts[hand].tasks.items():
        assert lesson.record.hands[hand].actions[done] in task.right
        for move, why in task.wrong.items():
            match = LessonMatch(lesson, hand, done)
            before = match.view
            assert refusal_of(match, move) == f"{why} Try again."
            assert match.view == before and not match.shows_answer


@pytest.mark.parametrize(("key", "hand"), PARTS)
def test_a_repeated_mistake_gets_more_help_each_time(key, hand):
    lesson = load_lesson(key)
    for done, task in lesson.parts[hand].tasks.items():
        for move in list(task.wrong)[:1]:
            match = LessonMatch(lesson, hand, done)
            first, second, third = (refusal_of(match, move) for _ in range(3))
            assert second == task.help != first and third.startswith(match.answer)
            assert match.shows_answer
            match.act(match.right_move)
            assert not match.shows_answer


@pytest.mark.parametrize("key", COURSE)
def test_the_others_are_of_the_cast(key):
    assert set(LessonMatch(load_lesson(key)).players[1:]) <= set(CAST)
    assert not re.search("North|South|East|West", asset_path("lessons", f"{key}.json").read_text("utf-8"))


@pytest.mark.skipif(not COMPILED, reason="uncompiled, the search is slow and unsure")
@pytest.mark.parametrize("key", ["bidding", "ten-point"])
def test_the_coach_finds_no_fault_with_a_bid_that_a_lesson_asks_for(key):
    lesson = load_lesson(key)
    for hand, part in enumerate(lesson.parts):
        for done, task in part.tasks.items():
            view = LessonMatch(lesson, hand, done).view
            if view.hand.phase is Phase.BID:
                assert not judge(view, task.right[0], 0, effort=0.2).grade.is_fault


@pytest.mark.parametrize(("key", "hand"), PARTS)
def test_the_move_shown_is_accepted_after_leaving_the_script(key, hand):
    match = LessonMatch(load_lesson(key), hand)
    deadline = time.monotonic() + 30
    while not match.finished and match.task:
        match.check(match.right_move)
        match.act([one for one in match.task.right if one in legal_moves(match.view)][-1])
        while not match.finished and not match.view.prompt:
            assert time.monotonic() < deadline
            match.poll()


def test_the_next_lesson():
    assert next_lesson(()).key == COURSE[0]
    assert next_lesson((COURSE[0], COURSE[2], "from a later release")).key == COURSE[1]
    assert next_lesson(COURSE) is None
