"""Telling whether a position makes a puzzle."""

from collections.abc import Sequence
from dataclasses import replace
from threading import Event

from schmear.coach.appraisal import appraise
from schmear.coach.puzzles.posed import PuzzlePosition
from schmear.coach.puzzles.puzzle import Choice, Difficulty, Puzzle
from schmear.coach.themes import Theme, theme_of
from schmear.core.actions import Action
from schmear.core.deal import derive_seed
from schmear.core.hand import Phase
from schmear.core.record import Record, replay
from schmear.core.view import View, view_to_act
from schmear.players.convention import slip
from schmear.players.learned.expert import ChoiceValue
from schmear.players.levels import choose
from schmear.storage.files.text import Json
from schmear.storage.record_writer import record_to_json

LONG_SEARCH = 10.0  # in effort
_AS_GOOD = 0.25  # of a slip: a choice that gives up less is an answer too
_ERRORS = 2  # standard errors by which every other choice must be a slip


def last_deal_of(record: Record) -> Record:
    """With the score at which it was dealt, and only as many hands to go as the game then had."""
    state = replay(record).state
    assert state.hand is not None
    rules, standing = record.rules, state.standing
    rules = rules.changed(hands=rules.hands - standing.hands_scored) if rules.hands else rules
    return replace(
        record, rules=rules, dealer=state.hand.dealer, scores=standing.scores, hands=record.hands[-1:]
    )


def puzzle_at(
    record: Record,
    key: str,
    slipped: Action | None = None,
    efforts: Sequence[float] = (1.0, LONG_SEARCH),
    cancel: Event | None = None,
) -> Puzzle | None:
    """At the end of one deal's record: if every search, each with its own seed, gives the same clear answer.

    The coach must have a reason for it, and the action that somebody `slipped` with must be wrong.
    """
    view = view_to_act(replay(record).state)
    # Among so many ways to discard, several are always about as good.
    if view is None or view.hand.phase is Phase.DISCARD:
        return None
    answers: list[Action] = []
    for number, effort in enumerate(efforts):
        values, found = clear_answers(view, derive_seed(key, number), effort, cancel)
        if not found or slipped in found or set(found) != set(answers or found):
            return None
        answers = found
    theme, difficulty = classified(view, answers, values[len(answers)].action, slipped)
    puzzle = Puzzle(key, theme, difficulty, _written(record), tuple(map(_choice, values)), len(answers))
    posed = PuzzlePosition(puzzle)
    return puzzle if all(posed.verdict(answer).has_reason for answer in answers) else None


def classified(
    view: View, answers: Sequence[Action], next_best: Action, slipped: Action | None = None
) -> tuple[Theme, Difficulty]:
    """By the levels that find an answer, and by how it differs from the likeliest wrong move."""
    regular, novice = (choose(view, level, 0) for level in ("regular", "novice"))
    wrong = next(one for one in (slipped, regular, novice, next_best) if one and one not in answers)
    found_by_regular = Difficulty.EASY if novice in answers else Difficulty.MEDIUM
    return theme_of(view, wrong, answers[0]), found_by_regular if regular in answers else Difficulty.HARD


def clear_answers(
    view: View, seed: int, effort: float, cancel: Event | None = None
) -> tuple[list[ChoiceValue], list[Action]]:
    """The values from the best, and the choices that come to the same, if all the rest are slips."""
    found = appraise(view, seed, effort, cancel)
    values = sorted(found.values, key=lambda value: (value.action != found.choice, -value.utility))
    best, least = values[0].utility, slip(view.rules)
    answers = [value.action for value in values if abs(best - value.utility) < _AS_GOOD * least]
    slips = [value for value in values if best - value.utility - _ERRORS * value.utility_error >= least]
    return values, answers if slips and len(answers) + len(slips) == len(values) else []


def _choice(value: ChoiceValue) -> Choice:
    figures = (
        value.points,
        value.error,
        value.utility,
        value.utility_error,
        value.win_chance,
        value.make_chance,
    )
    return Choice(str(value.action), value.suit, tuple(round(one, 3) for one in figures))  # type: ignore[arg-type]


def _written(record: Record) -> Json:
    """Less the rules that are as usual."""
    usual = type(record.rules)().values()
    changed = {key: value for key, value in record.rules.values().items() if value != usual[key]}
    return record_to_json(record) | {"rules": changed}
