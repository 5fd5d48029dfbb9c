"""The Python calls that docs/dev/architecture.md makes public work as a program would use them."""

import pytest

from schmear import coach
from schmear.core.engine import act
from schmear.core.presets import rules_from
from schmear.core.record import replay
from schmear.core.view import view_to_act
from schmear.play.unattended import play_game
from schmear.players import levels
from schmear.players.learned import expert, odds, strong


@pytest.fixture(scope="module")
def record():
    rules = rules_from({"preset": "six-point", "hands": 1, "all_pass": "stick"})
    return play_game(rules, 4, ["novice", "regular", "strong", "regular"], effort=0.05)


def test_a_program_plays_replays_and_asks_the_players(record):
    standing = replay(record).state.standing
    assert standing.over and standing.winner in (0, 1, None) and len(standing.scores) == 2
    state = replay(record.cut(0, 0)).state
    view = view_to_act(state)
    evaluation = expert.evaluate(view, 0, effort=0.05)
    chosen = [levels.choose(view, "novice", 0), strong.choose(view, 0, 0.05), expert.choose(view, 0, 0.05)]
    assert all(act(state, action)[-1].state.turn != view.seat for action in chosen)
    assert evaluation.choice == chosen[-1]
    assert {value.action for value in evaluation.values} == set(view.prompt.actions)
    for value in evaluation.values:
        assert 0 <= value.win_chance <= 1 and 0 <= value.make_chance <= 1
        assert min(value.error, value.utility_error) >= 0 and abs(value.points) + abs(value.utility) < 99
    assert odds.win_chance(rules_from({}), (9, 2), 3, 1) > 0.5 > odds.win_chance(rules_from({}), (2, 9), 3, 1)


def test_a_program_asks_the_coach(record):
    view = view_to_act(replay(record.cut(0, 0)).state)
    hint = coach.hint(view, 0, effort=0.05)
    assert hint.why and hint.values[0].action == hint.action and min(hint.make_chances) == 2
    verdict = coach.judge(view, hint.action, 0, effort=0.05)
    assert verdict.grade in ("best", "good") and verdict.cost >= 0 and verdict.why and not verdict.warning
    assert verdict.chosen == hint.action and verdict.best in view.prompt.actions
    review = coach.review_game(record, effort=0.02)
    assert review.decisions == coach.review_hand(record, 0, effort=0.02)
    assert len(review.chances) == 2 and set(review.costliest) <= set(review.decisions)
    tracker = coach.tracker(view_to_act(replay(record.cut(0, 6)).state))
    assert tracker.trumps and len(tracker.tens) <= 4 and tracker.out_of_trumps == ()
