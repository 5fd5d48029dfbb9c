"""The expert's search, as the coach uses it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from threading import Event
from typing import TYPE_CHECKING

from schmear.core.actions import Action, Bid
from schmear.core.view import View

if TYPE_CHECKING:
    from schmear.players.learned.expert import Evaluation


def appraise(
    view: View, seed: int, effort: float, cancel: Event | None, include: Iterable[Action] = ()
) -> Evaluation:
    # Imported here, since the table imports the coach long before anyone asks it anything.
    from schmear.players.learned.expert import evaluate

    found = evaluate(view, seed, effort, cancel, include)
    # A low bid is nearly always outbid, which leaves the search few deals on which to count how often it is
    # made. It is made at least as often as any higher one.
    made = {one.action.amount: one.make_chance for one in found.values if isinstance(one.action, Bid)}
    floors: dict[Action, float] = {Bid(bid): max(made[high] for high in made if high >= bid) for bid in made}
    values = (replace(one, make_chance=floors.get(one.action, one.make_chance)) for one in found.values)
    return replace(found, values=tuple(values))
