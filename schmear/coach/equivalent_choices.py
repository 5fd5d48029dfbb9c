"""Choices that come to the same thing."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from schmear.core.actions import Action, CallPartner, Play

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue

Group = Sequence["ChoiceValue"]  # the first is the one that the others are like

_SAME = 0.02  # points


def are_alike(one: ChoiceValue, other: ChoiceValue) -> bool:
    """Only cards are grouped: two bids that are worth the same are still two different plans."""
    cards = all(isinstance(value.action, Play | CallPartner) and value.action.card for value in (one, other))
    close = max(abs(one.points - other.points), abs(one.utility - other.utility)) < _SAME
    return one.action == other.action or (cards and close)


def grouped(values: Iterable[ChoiceValue], best: Action) -> Sequence[Group]:
    """The best action's group, then the rest from the best."""
    groups: list[list[ChoiceValue]] = []
    for value in sorted(values, key=lambda value: (value.action != best, -value.utility)):
        if group := next((group for group in groups if are_alike(group[0], value)), None):
            group.append(value)
        else:
            groups.append([value])
    return groups
