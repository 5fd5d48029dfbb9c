from random import Random
from statistics import median

import pytest

from schmear.core.presets import PRESETS
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.interview import Interview, one_page
from schmear.rulebook.questions import QUESTIONS, SCORING
from schmear.storage.book import book
from tests.helpers import random_rules

TEN = PRESETS["ten-point"].rules


def interviewed(rules, unsure=()):
    interview = Interview()
    while question := interview.question:
        answer = question.answer_of(rules)
        interview = interview.answered(question, None if question.key in unsure else answer)
    return interview


def test_every_known_game_is_reached_exactly_in_a_few_questions():
    asked = []
    for game in (*PRESETS.values(), *book().values()):
        interview = interviewed(game.rules)
        assert interview.game.rules == game.rules, game.key
        asked.append(len(interview.answers))
    assert max(asked) <= 12 and median(asked) <= 8


@pytest.mark.parametrize(
    "rules",
    [
        TEN.changed(all_pass="stick", win_on_bid=True),
        TEN.changed(target=32),
        Rules(jick="trump", jokers=1, target=25, win_on_bid=True),
        Rules(players=7, teams="none", jick="trump", target=21),
        PRESETS["seven-point"].rules.changed(deal="draw", all_pass="stick"),
    ],
)
def test_a_game_that_is_in_no_book_is_reached(rules):
    assert interviewed(rules).game.rules == rules


def test_the_first_question_is_the_one_that_tells_most_games_apart():
    assert Interview().question is SCORING


def test_somebody_who_is_sure_of_nothing_gets_the_plain_game():
    interview = interviewed(TEN, unsure=QUESTIONS)
    assert interview.game.rules == Rules() and len(interview.answers) <= 7


def test_not_being_sure_of_one_thing_still_finds_the_game():
    assert interviewed(book()["finnish-pidro"].rules, unsure=("cards",)).game.base == "finnish-pidro"


@pytest.mark.parametrize("seed", range(25))
def test_any_family_ends_with_every_answer_true_of_a_game_that_can_be_played(seed):
    interview = interviewed(random_rules(Random(seed)))
    rules = interview.game.rules
    assert len(interview.answers) <= 12 and not clashes(rules)
    kept = [
        question.answer_of(rules) == answer
        for question, answer in interview.answers
        if question.applies(rules)
    ]
    assert all(kept)


def test_an_answer_that_cannot_go_with_the_others_is_not_offered():
    players, teams = QUESTIONS["players"], QUESTIONS["teams"]
    five = Interview().answered(players, OPTIONS["players"].sentence(5))
    assert list(five.possible_answers(teams).values()) == ["none", "called"]


def test_no_question_or_answer_names_a_rule():
    for key, option in OPTIONS.items():
        words = " ".join((QUESTIONS[key].asks, *map(option.sentence, option.values)))
        assert "?" in option.asks and not any(name in words for name in ("_", "Blind", "smudge", "Jick")), key


@pytest.mark.parametrize("seed", range(25))
def test_the_page_tells_all_that_it_takes_to_play_the_same_game(seed):
    rules, told = random_rules(Random(seed)), Rules()
    page = list(one_page(rules))
    for question in sorted(page, key=list(QUESTIONS.values()).index):
        told = told.changed(**question.changes_for(question.answer_of(rules), told))
    felt = [question for question in QUESTIONS.values() if question.applies(rules)]
    assert [one.key for one in felt if one.answer_of(told) != one.answer_of(rules)] == []
