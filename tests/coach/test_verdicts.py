import random
from dataclasses import replace
from itertools import islice
from threading import Event

import pytest

from schmear.coach.hints import hint
from schmear.coach.verdicts import Grade, judge, verdict_from
from schmear.core.actions import Bid, Discard, Pass, parse_action
from schmear.core.cards import parse_cards
from schmear.core.errors import IllegalAction
from schmear.core.standing import Standing
from schmear.core.view import view_to_act
from schmear.players.cancel import Cancelled
from schmear.players.kernel import COMPILED
from schmear.players.learned.expert import ChoiceValue
from schmear.players.levels import choose
from tests.helpers import random_action, record_of, with_unseen_redealt
from tests.players.positions import bidding, playing, rules, view_at, wandering

EFFORT = 0.1
FOUR = rules()
needs_the_search = pytest.mark.skipif(not COMPILED, reason="uncompiled, the search is slow and unsure")


@needs_the_search
@pytest.mark.parametrize(
    ("view", "action", "warning"),
    [
        (playing(FOUR, "JS 5S 9H 8D 7C 4C", "AS"), "play JS", "drops your Jack of spades under their Ace"),
        (playing(FOUR, "JS 5S 6S 8D 7C 4C", "AS 4S 7S"), "play JS", "drops your Jack of spades"),
        (playing(rules("ten-point"), "3S 5S 6S 7S 7C 4C", "AS"), "play 3S", "drops your 3 of spades"),
        (playing(FOUR, "QS 4S 5D 8D 7C 4C", "9S TS JS"), "play 4S", "with the Jack of spades in it"),
        (bidding(FOUR, "9S 7S 8H 5H 6D 4C"), "bid 4", "you are set"),
        (bidding(FOUR, "AS KS QS JS 2S AH", "pass; pass; bid 2"), "pass", "too good to pass"),
    ],
)
def test_a_planted_blunder_is_flagged_and_named(view, action, warning):
    verdict = judge(view, parse_action(action), 0)
    assert verdict.grade.is_fault
    assert verdict.cost > 0.3
    assert verdict.best != verdict.chosen
    assert warning in verdict.warning
    assert verdict.why.startswith(verdict.warning)


@needs_the_search
@pytest.mark.parametrize(
    ("changes", "scores"), [({}, (14, 14)), ({"win_on_bid": True}, (0, 14)), ({"hands": 1}, (0, 8))]
)
def test_a_jack_thrown_away_is_a_blunder_whatever_the_score(changes, scores):
    view = replace(playing(rules(**changes), "JS 5S 9H 8D 7C 4C", "AS"), standing=Standing(scores))
    assert judge(view, parse_action("play JS"), 0, effort=EFFORT).grade is Grade.BLUNDER


@needs_the_search
def test_the_experts_own_decisions_are_seldom_called_mistakes():
    views = [view for _, state in wandering(5, 3, 0.1) if (view := view_to_act(state)).has_choice]
    grades = [judge(view, choose(view, "expert", 1, EFFORT), 2, effort=EFFORT).grade for view in views]
    assert len(grades) > 50
    assert sum(grade.is_fault for grade in grades) < 0.02 * len(grades)


def test_the_hint_is_the_experts_choice_and_is_graded_best():
    for _, state in islice(wandering(6, 4), 0, None, 5 if COMPILED else 25):
        view = view_to_act(state)
        found = hint(view, 3, effort=EFFORT)
        assert found.action == found.values[0].action == choose(view, "expert", 3, EFFORT)
        verdict = judge(view, found.action, 3, effort=EFFORT)
        assert (verdict.grade, verdict.cost, verdict.why) == (Grade.BEST, 0, found.why)


def test_hints_and_grades_do_not_change_when_unseen_cards_are_redealt():
    rng, changed = random.Random(7), 0
    for record, state in islice(wandering(7, 5), 0, None, 9 if COMPILED else 37):
        other = with_unseen_redealt(rng, record, state.turn, tries=8)
        changed += other != record
        views = view_to_act(state), view_at(other)
        action = random_action(rng, views[0].prompt)
        first, second = ((hint(one, 0, effort=EFFORT), judge(one, action, 0, effort=EFFORT)) for one in views)
        assert first == second
    assert changed >= 3


@pytest.mark.parametrize("preset", ["four-point", "ten-point"])
def test_a_hint_for_a_bid_gives_the_chance_of_making_each(preset):
    view = bidding(rules(preset), "AS KS 2S 8H 6D 4C")
    chances = hint(view, 0, effort=EFFORT).make_chances
    assert list(chances) == list(range(view.rules.min_bid, view.rules.points + 1))
    assert list(chances.values()) == sorted(chances.values(), reverse=True)
    assert chances[view.rules.min_bid] > 0.85 > chances[view.rules.points]


@needs_the_search
def test_a_weak_hand_is_never_called_sure_of_a_bid_that_seldom_stands():
    view = bidding(rules("ten-point"), "9S 5S 4S 8H 6D 4C 9H 5D 7C 8C")
    assert all(0.3 < hint(view, seed, effort=EFFORT).make_chances[6] < 0.9 for seed in range(3))


def test_a_discard_that_the_expert_never_considered_is_graded():
    record = record_of(rules(blind=3), ["AS KS JS 2S 7D 4C"], "bid 4; pass; pass; pass", blind="5H 6H 8D")
    assert judge(view_at(record), Discard(parse_cards("AS KS JS")), 0, effort=EFFORT).grade is Grade.BLUNDER


@pytest.mark.parametrize(
    ("points", "utility", "error", "grade", "cost"),
    [
        (0.1, 0.1, 0.0, Grade.BEST, 0),
        (-0.2, -0.2, 0.01, Grade.GOOD, 0.2),
        (-0.5, -0.5, 0.05, Grade.MISTAKE, 0.5),
        (-1.4, -1.5, 0.1, Grade.BLUNDER, 1.4),
        (-1.4, -1.4, 0.7, Grade.GOOD, 1.4),  # noise
        (-2.0, -0.1, 0.01, Grade.GOOD, 2.0),  # the points do not matter at this score
        (1.0, -2.0, 0.1, Grade.BLUNDER, 0),  # it gains points and loses the game
    ],
)
def test_the_grade_goes_by_the_winning_chance_that_is_surely_lost(points, utility, error, grade, cost):
    view = bidding(FOUR, "AS KS 2S 8H 6D 4C", "bid 3")
    values = [
        ChoiceValue(Bid(4), 0, 0, 0, 0, 0.5, 0.5, None),
        ChoiceValue(Pass(), points, error, utility, error, 0.5, 0.5, None),
    ]
    verdict = verdict_from(view, Pass(), Bid(4), values)
    assert (verdict.grade, verdict.cost) == (grade, cost)


@pytest.mark.parametrize(
    ("points", "utility", "words"),
    [(1.0, -2.0, "chance of winning the game from about 50% to 30%"), (-2.0, -0.1, "they matter little")],
)
def test_where_the_cost_and_the_grade_part_ways_the_score_is_given_as_the_reason(points, utility, words):
    view = bidding(FOUR, "AS KS 2S 8H 6D 4C", "bid 3")
    values = [
        ChoiceValue(Bid(4), 0, 0, 0, 0, 0.5, 0.5, None),
        ChoiceValue(Pass(), points, 0.01, utility, 0.01, 0.3, 0.5, None),
    ]
    assert words in verdict_from(view, Pass(), Bid(4), values).why


def test_a_fault_is_weighed_against_the_best_choice_and_no_other():
    view = view_at(record_of(rules(deal="draw"), ["9S 7S 8H 5H 6D 4C"], "bid 2; pass; pass; pass"))
    calls = view.prompt.actions
    values = [ChoiceValue(call, n, 0, n, 0, 0.5, 0.5, None) for n, call in enumerate(calls)]
    why = verdict_from(view, calls[0], calls[-1], values).why
    assert why.endswith("My choice is calling spades.")
    assert "hearts" not in why


def test_an_illegal_action_is_refused_and_thinking_can_be_cancelled():
    view, cancel = bidding(FOUR, "AS KS 2S 8H 6D 4C"), Event()
    with pytest.raises(IllegalAction):
        judge(view, Bid(9), 0)
    cancel.set()
    for ask in (lambda: hint(view, 0, cancel), lambda: judge(view, Pass(), 0, cancel)):
        with pytest.raises(Cancelled):
            ask()
