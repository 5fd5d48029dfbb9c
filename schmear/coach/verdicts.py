"""Grading one decision, by what the seat knew and never by how it turned out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from threading import Event
from typing import TYPE_CHECKING, NamedTuple

from schmear.coach.equivalent_choices import Group, are_alike, grouped
from schmear.core.actions import Action
from schmear.core.engine import check_legal
from schmear.core.hand import Phase
from schmear.core.rules import Rules
from schmear.core.view import View
from schmear.players.convention import slip

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue

# Losses, in net points of a four-point game.
_NONE = 0.005
_MISTAKE = 0.3  # `slip` gives it for any game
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
    loss: float = (
        0.0  # what the grade goes by: the chance of winning given up, in points of a four-point game
    )
    has_reason: bool = True  # for the best action, from the position

    @property
    def gravity(self) -> tuple[bool, float]:
        """Blunders come first: near the end, one can lose the game and few points."""
        return self.grade is Grade.BLUNDER, self.cost


class Weighing(NamedTuple):
    """A verdict without its words."""

    best: Action  # the chosen one, if nothing did better
    cost: float
    grade: Grade
    loss: float  # what the grade goes by
    is_sure: bool  # whether the loss is more than noise
    values: Sequence[ChoiceValue]
    usual: Action | None  # the conventional action, if the chosen one departs from it


def judge(view: View, action: Action, seed: int, cancel: Event | None = None, effort: float = 1.0) -> Verdict:
    """For the view's own turn. May raise IllegalAction, and Cancelled once `cancel` is set."""
    return _worded(view, action, weigh(view, action, seed, cancel, effort))


def weigh(
    view: View, action: Action, seed: int, cancel: Event | None = None, effort: float = 1.0
) -> Weighing:
    from schmear.coach.appraisal import closer_looks, departure

    check_legal(view, action)
    for found in closer_looks(view, action, seed, effort, cancel):
        loss, error = _loss(view, found.values, action, found.choice)
        # Look again only while noise hides whether it was a mistake.
        if loss + error < _MISTAKE or loss - _ERRORS * error >= _MISTAKE:
            break
    return weighed(view, action, found.choice, found.values, departure(view, action, found))


def weighed(
    view: View, action: Action, best: Action, values: Sequence[ChoiceValue], usual: Action | None = None
) -> Weighing:
    own, top = (next(value for value in values if value.action == one) for one in (action, best))
    loss, error = _loss(view, values, action, best)
    grade = _grade(loss, error)
    if grade is Grade.BEST or are_alike(own, top):
        return Weighing(action, 0.0, Grade.BEST, 0.0, False, values, usual)
    return Weighing(
        best, max(0.0, top.points - own.points), grade, loss, loss > _ERRORS * error, values, usual
    )


def verdict_from(view: View, action: Action, best: Action, values: Sequence[ChoiceValue]) -> Verdict:
    """From a search that is already made."""
    return _worded(view, action, weighed(view, action, best, values))


def _worded(view: View, action: Action, weighing: Weighing) -> Verdict:
    from schmear.coach.reasons import why_better, why_right, why_wrong
    from schmear.coach.reasons.bids import is_gamble
    from schmear.coach.reasons.move import Move

    best, cost, grade, loss, is_sure, values, usual = weighing
    move, better, scale = Move(view, action, values), Move(view, best, values), points_scale(view.rules)
    reason = why_right(move, usual) if grade is Grade.BEST else why_better(better, move)
    verdict = Verdict(
        action, best, cost, grade, reason.text, "", "", grouped(values, best), loss, reason.is_reason
    )
    if grade is Grade.BEST:
        return verdict
    if grade is Grade.GOOD:
        gap = "Nearly as good" if is_sure else "Too close to call"
        if cost >= max(_MISTAKE, 4 * loss) * scale:
            gap = "That gives up points, but at this score they matter little"
        # A gamble is the one advice that would seem foolish without its reason.
        why = f"{gap}. {reason.text}" if is_gamble(better) else f"{gap}: I lean to {better.doing()}."
        return replace(verdict, why=why)
    fault = why_wrong(move, better)
    said = [fault.text] if fault else []
    if cost < _MISTAKE * scale:
        # Near the end of a game, a choice can lose no points and still lose the game.
        said.append(_lowers_the_chance(better.value.win_chance, move.value.win_chance))
    warning = " ".join(said) or f"That gives up about {cost:.1f} points, on average."
    told = fault.in_hindsight if fault else ""
    return replace(verdict, why=f"{warning} {reason.text}", warning=warning, in_hindsight=told)


def _lowers_the_chance(high: float, low: float) -> str:
    figures = f" from about {high:.0%} to {low:.0%}" if round(100 * high) > round(100 * low) else ""
    return f"At this score, that lowers your chance of winning the game{figures}."


def _loss(view: View, values: Sequence[ChoiceValue], action: Action, best: Action) -> tuple[float, float]:
    """The chance of winning that is given up, in points of a four-point game, and its standard error."""
    by_action = {value.action: value for value in values}
    top, own = by_action[best], by_action[action]
    loss, error, points = top.utility - own.utility, own.utility_error, top.points - own.points
    # A Jack thrown away for nothing is a blunder even in a lost game. A bid is rightly made to the score.
    if view.hand.phase is not Phase.BID and max(error, _NONE) < loss < points:
        loss, error = max((loss, error), (points, own.error), key=lambda one: one[0] - _ERRORS * one[1])
    return loss / points_scale(view.rules), error / points_scale(view.rules)


def points_scale(rules: Rules) -> float:
    """Hands swing more in a game with more points, so it takes a larger loss to matter."""
    return slip(rules) / _MISTAKE


def _grade(loss: float, error: float) -> Grade:
    at_least = loss - _ERRORS * error
    if loss >= _BLUNDER and at_least >= _BLUNDER / 2:
        return Grade.BLUNDER
    if loss >= _MISTAKE and at_least >= _MISTAKE / 2:
        return Grade.MISTAKE
    return Grade.GOOD if loss > _NONE else Grade.BEST
