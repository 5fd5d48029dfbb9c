"""Grading one decision, by what the seat knew and never by how it turned out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from math import sqrt
from threading import Event
from typing import TYPE_CHECKING

from schmear.coach.alike import Group, are_alike, grouped
from schmear.core.actions import Action
from schmear.core.engine import check_legal
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.view import View

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue

# Losses, in net points of a four-point game.
_NONE = 0.005
_MISTAKE = 0.3
_BLUNDER = 0.8
_ERRORS = 2  # standard errors that are given as the benefit of the doubt


class Grade(StrEnum):
    BEST = "best"
    GOOD = "good"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_fault(self) -> bool:
        return self in (Grade.MISTAKE, Grade.BLUNDER)


@dataclass(frozen=True)
class Verdict:
    chosen: Action
    best: Action  # the chosen one, if nothing did better
    cost: float  # expected net points given up
    grade: Grade
    why: str  # for a fault: `warning`, then why the best is right
    warning: str = ""  # what is wrong with a mistake or a blunder, without telling what to do instead
    in_hindsight: str = ""  # the same as a clause in the past tense, if the fault can be named
    # The value of every choice, those that come to the same together, and the best first.
    groups: Sequence[Group] = field(default=(), repr=False, hash=False)

    @property
    def gravity(self) -> tuple[bool, float]:
        """Blunders come first: near the end, one can lose the game and few points."""
        return self.grade is Grade.BLUNDER, self.cost


def judge(view: View, action: Action, seed: int, cancel: Event | None = None, effort: float = 1.0) -> Verdict:
    """For the view's own turn. May raise IllegalAction, and Cancelled once `cancel` is set."""
    from schmear.coach.appraisal import closer_looks

    check_legal(view, action)
    scale = points_scale(view.rules)
    for found in closer_looks(view, action, seed, effort, cancel):
        loss, error = (size / scale for size in _loss(view, found.values, action, found.choice))
        # Look again only while noise hides whether it was a mistake.
        if loss + error < _MISTAKE or loss - _ERRORS * error >= _MISTAKE:
            break
    return verdict_from(view, action, found.choice, found.values)


def verdict_from(view: View, action: Action, best: Action, values: Sequence[ChoiceValue]) -> Verdict:
    from schmear.coach.reasons import why_better, why_right, why_wrong
    from schmear.coach.reasons.bids import is_gamble
    from schmear.coach.reasons.move import Move

    move, better = Move(view, action, values), Move(view, best, values)
    loss, error = _loss(view, values, action, best)
    scale = points_scale(view.rules)
    grade = _grade(loss / scale, error / scale)
    if grade is Grade.BEST or are_alike(move.value, better.value):
        return Verdict(action, action, 0.0, Grade.BEST, why_right(move).text, groups=grouped(values, action))
    groups = grouped(values, best)
    cost = max(0.0, better.value.points - move.value.points)
    if grade is Grade.GOOD:
        gap = "Too close to call" if loss <= _ERRORS * error else "Nearly as good"
        if cost >= max(_MISTAKE * scale, 3 * (loss + error)):
            gap = "That gives up points, but at this score they matter little"
        # A gamble is the one advice that would seem foolish without its reason.
        why = f"{gap}. {why_better(better)}" if is_gamble(better) else f"{gap}: I lean to {better.doing()}."
        return Verdict(action, best, cost, grade, why, groups=groups)
    fault = why_wrong(move, better)
    said = [fault.text] if fault else []
    if cost < _MISTAKE * scale:
        # Near the end of a game, a choice can lose no points and still lose the game.
        said.append(_lowers_the_chance(better.value.win_chance, move.value.win_chance))
    warning = " ".join(said) or f"That gives up about {cost:.1f} points, on average."
    told = fault.in_hindsight if fault else ""
    return Verdict(action, best, cost, grade, f"{warning} {why_better(better)}", warning, told, groups)


def _lowers_the_chance(high: float, low: float) -> str:
    figures = f" from about {high:.0%} to {low:.0%}" if round(100 * high) > round(100 * low) else ""
    return f"At this score, that lowers your chance of winning the game{figures}."


def _loss(view: View, values: Sequence[ChoiceValue], action: Action, best: Action) -> tuple[float, float]:
    """The chance of winning that is given up, on the scale of points, and its standard error."""
    by_action = {value.action: value for value in values}
    top, own = by_action[best], by_action[action]
    loss, points = top.utility - own.utility, top.points - own.points
    # A Jack thrown away for nothing is a blunder even in a lost game. A bid is rightly made to the score.
    if view.hand.phase is not Phase.BID and max(own.utility_error, _NONE) < loss < points:
        return max((loss, own.utility_error), (points, own.error), key=lambda one: one[0] - _ERRORS * one[1])
    return loss, own.utility_error


def points_scale(rules: Rules) -> float:
    """Hands swing more in a game with more points, so it takes a larger loss to matter."""
    return sqrt(rules.points / 4)


def _grade(loss: float, error: float) -> Grade:
    at_least = loss - _ERRORS * error
    if loss >= _BLUNDER and at_least >= _BLUNDER / 2:
        return Grade.BLUNDER
    if loss >= _MISTAKE and at_least >= _MISTAKE / 2:
        return Grade.MISTAKE
    return Grade.GOOD if loss > _NONE else Grade.BEST
