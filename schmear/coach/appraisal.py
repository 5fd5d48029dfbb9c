"""The expert's search, as the coach uses it. Import it late: it brings the learned players with it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import hypot
from threading import Event

from schmear.core.actions import Action, Bid
from schmear.core.contract import BidKind, Contract
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players.convention import Convention
from schmear.players.kernel import COMPILED
from schmear.players.learned.expert import ChoiceValue, Evaluation, evaluate
from schmear.players.regular.prospects import prospects

_MORE_LOOKS = 3


def appraise(
    view: View, seed: int, effort: float, cancel: Event | None, include: Iterable[Action] = ()
) -> Evaluation:
    found = evaluate(view, seed, effort, cancel, include)
    made = {one.action.amount: _make_chance(view, one) for one in found.values if isinstance(one.action, Bid)}
    floors: dict[Action, float] = {Bid(bid): max(made[high] for high in made if high >= bid) for bid in made}
    values = (replace(one, make_chance=floors.get(one.action, one.make_chance)) for one in found.values)
    return replace(found, values=tuple(values))


def departure(view: View, action: Action, found: Evaluation) -> Action | None:
    """The conventional action, if an old hand would ask why this one was taken instead."""
    return found.expected if action != found.expected and Convention(view).departs(action) else None


def _make_chance(view: View, value: ChoiceValue) -> float:
    """Uncompiled, the search has too few deals, and the rule of thumb is the better guess."""
    assert isinstance(value.action, Bid) and value.suit is not None
    if COMPILED or Contract(view.rules, view.seat, value.action.amount).kind is not BidKind.PLAIN:
        return value.make_chance
    return min(1.0, prospects(view, value.suit).chance_of(value.action.amount))


def closer_looks(
    view: View, action: Action, seed: int, effort: float, cancel: Event | None
) -> Iterator[Evaluation]:
    """The search, and then the same with the action's value averaged over more and more deals."""
    first = appraise(view, seed, effort, cancel, (action,))
    yield first
    if not COMPILED and view.hand.phase is not Phase.PLAY:  # each look would take seconds
        return
    best, _ = _pair(first, first.choice, action)
    looks = [first]
    for number in range(1, _MORE_LOOKS + 1):
        looks.append(evaluate(view, seed + number, effort, cancel, (action, first.choice)))
        pairs = [_pair(look, first.choice, action) for look in looks]
        pooled = replace(
            pairs[0][1],
            points=best.points + sum(own.points - top.points for top, own in pairs) / len(pairs),
            error=hypot(*(one.error for pair in pairs for one in pair)) / len(pairs),
            win_chance=_shifted(best.win_chance, [own.win_chance - top.win_chance for top, own in pairs]),
            utility=best.utility + sum(own.utility - top.utility for top, own in pairs) / len(pairs),
            utility_error=hypot(*(one.utility_error for pair in pairs for one in pair)) / len(pairs),
        )
        yield replace(first, values=tuple(pooled if one.action == action else one for one in first.values))


def _shifted(chance: float, gaps: list[float]) -> float:
    return min(1.0, max(0.0, chance + sum(gaps) / len(gaps)))


def _pair(found: Evaluation, best: Action, action: Action) -> tuple[ChoiceValue, ChoiceValue]:
    by_action = {value.action: value for value in found.values}
    return by_action[best], by_action[action]
