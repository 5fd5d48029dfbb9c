"""Playing a game back, grading it in the background, and what a review says."""

import random
import time
from dataclasses import replace
from threading import Event

import pytest

from schmear.coach.review import analysis as analysis_module
from schmear.coach.review import wording
from schmear.coach.review.analysis import Analysis
from schmear.coach.review.decisions import review_game
from schmear.coach.review.playback import Playback
from schmear.coach.verdicts import Grade, Verdict
from schmear.core.actions import parse_action
from schmear.core.hand import Phase
from schmear.core.record import replay
from schmear.core.rules import Rules
from schmear.players.cancel import Cancelled
from schmear.storage.saved_game import SavedGame
from tests.helpers import random_game, random_rules


@pytest.fixture(autouse=True)
def nothing_remembered(monkeypatch):
    monkeypatch.setattr(analysis_module, "_remembered", {})


def playback_of(seed, rules=None, deals=2):
    rng = random.Random(seed)
    return Playback(SavedGame.new(random_game(rng, rules or random_rules(rng), deals)))


def finish(analysis):
    deadline = time.monotonic() + 60
    while analysis.running:
        assert time.monotonic() < deadline
        analysis.poll()
        time.sleep(0.001)


@pytest.mark.parametrize("seed", range(25))
def test_every_moment_is_a_position_of_the_record_with_something_to_say(seed):
    playback = playback_of(seed)
    for hand in playback.hands:
        moments = playback.moments(hand)
        assert [moment.choice for moment in moments if moment.choice] == playback.choices[hand]
        assert moments[-1].view == playback.endings[hand]
        for moment in moments:
            if moment.view.hand.turn is not None or not moment.view.hand.trick:  # not a trick to be gathered
                assert replay(playback.practice(hand, moment).record).state == moment.state
            said = wording.caption(moment, playback.record.names)
            assert said or moment.view.hand.phase is Phase.DONE
            assert not any(card.name in said for card in set(moment.view.unseen) - {moment.view.hand.called})


def test_a_hand_in_play_is_left_out():
    game = playback_of(1, Rules(), deals=3).game
    for done in range(len(game.record.hands[2].actions)):
        assert list(Playback(replace(game, record=game.record.cut(2, done))).hands) == [0, 1]


def test_practice_is_a_game_of_its_own():
    playback = playback_of(1, Rules())
    game = playback.practice(0, playback.moments(0)[2])
    assert game.practice and game.helped and game.tournament is None
    assert game.id != playback.game.id and game.seed != playback.game.seed


def test_the_grades_are_those_of_the_review_command():
    playback = playback_of(4, Rules())
    analysis = Analysis(playback, effort=0.02)
    analysis.grade(playback.hands)
    finish(analysis)
    review = review_game(playback.record, effort=0.02)
    assert [verdict for _, verdict in analysis.graded(playback.hands)] == [
        decision.verdict for decision in review.decisions
    ]


def test_grading_stops_when_asked_and_nothing_is_graded_twice(monkeypatch):
    graded, held_up, released = [], Event(), Event()

    def judge(view, action, seed, cancel, effort):
        if len(graded) == 2 and not held_up.is_set():
            held_up.set()
            assert cancel.wait(10)
            released.set()
            raise Cancelled
        graded.append((view, action))
        return Verdict(action, action, 0, Grade.BEST, "")

    monkeypatch.setattr(analysis_module, "judge", judge)
    playback = playback_of(4, Rules())
    count = sum(map(len, playback.choices))
    analysis = Analysis(playback)
    analysis.grade(playback.hands)
    assert held_up.wait(10)
    analysis.pause()
    assert released.wait(10)
    analysis.grade(playback.hands)
    assert (analysis.running, analysis.progress) == (False, (2, count))
    analysis.resume()
    finish(analysis)

    again = Analysis(Playback(playback.game))
    again.grade(playback.hands)
    assert (again.running, again.progress, len(graded)) == (False, (count, count), count)


def test_a_fault_in_the_grading_is_not_swallowed(monkeypatch):
    monkeypatch.setattr(analysis_module, "judge", lambda *given: 1 / 0)
    analysis = Analysis(playback_of(4, Rules()))
    analysis.grade([0])
    with pytest.raises(ZeroDivisionError):
        finish(analysis)


@pytest.mark.parametrize(
    ("chosen", "best", "said"),
    [
        ("play JS", "play 4S", "You played the Jack of spades. I'd have played the 4 of spades."),
        ("bid 5", "pass", "You bid a smudge. I'd have passed."),
        ("pass", "bid 2", "You passed. I'd have bid 2."),
        ("trump H", "trump C", "You called hearts. I'd have called clubs."),
        ("alone", "call AS", "You played alone. I'd have called the Ace of spades."),
        ("bid moon", "misdeal", "You bid the moon. I'd have called a misdeal."),
        (
            "discard 2C 3C 4C AH",
            "discard 2C 3C 4C 5C",
            "You discarded 4 cards. I'd have kept the Ace of hearts.",
        ),
        ("discard", "discard 5C", "You kept all your cards. I'd have discarded the 5 of clubs too."),
    ],
)
def test_what_is_said_of_a_mistake(chosen, best, said):
    verdict = Verdict(parse_action(chosen), parse_action(best), 1, Grade.MISTAKE, "")
    rules = Rules(smudge=True)
    assert wording.judged(rules, verdict) == said
    assert "have" not in wording.judged(rules, replace(verdict, grade=Grade.GOOD))
