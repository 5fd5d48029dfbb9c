"""The expert's choice, and why."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Event
from typing import TYPE_CHECKING

from schmear.coach.equivalent_choices import Group, grouped
from schmear.core.actions import Action, Bid
from schmear.core.view import View

if TYPE_CHECKING:
    from schmear.players.learned.expert import ChoiceValue


@dataclass(frozen=True)
class Hint:
    action: Action
    why: str  # one sentence
    kind: str  # of sentence
    values: tuple[ChoiceValue, ...]  # the hint, then the rest from the best; of discards, only a shortlist
    has_reason: bool = True  # `why` is read from the position, and is not as true of every other choice

    @property
    def groups(self) -> Sequence[Group]:
        """The values, with the cards that come to the same together."""
        return grouped(self.values, self.action)

    @property
    def make_chances(self) -> dict[int, float]:
        """The chance of making each bid that the seat may make, from the lowest."""
        bids = {one.action.amount: one.make_chance for one in self.values if isinstance(one.action, Bid)}
        return dict(sorted(bids.items()))


def hint(view: View, seed: int, cancel: Event | None = None, effort: float = 1.0) -> Hint:
    """For the view's own turn. Raises Cancelled once `cancel` is set."""
    from schmear.coach.appraisal import appraise, departure
    from schmear.coach.reasons import why_right
    from schmear.coach.reasons.move import Move

    found = appraise(view, seed, effort, cancel)
    why = why_right(Move(view, found.choice, found.values), departure(view, found.choice, found))
    values = sorted(found.values, key=lambda value: (value.action != found.choice, -value.utility))
    return Hint(found.choice, why.text, why.kind, tuple(values), why.is_reason)
