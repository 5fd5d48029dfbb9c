"""One true sentence on why an action is right, or what is wrong with it.

Each kind of sentence is a function that speaks only if the position or the search bears out all it says.
"""

from collections.abc import Iterator

from schmear.coach.equivalent_choices import are_alike
from schmear.coach.reasons import bids, calls, discards, faults, follows, leads, passes, search, throws
from schmear.coach.reasons.move import Move
from schmear.coach.reasons.surprises import why_surprising
from schmear.coach.sentence import Kinds, Sentence
from schmear.core.actions import Action, Misdeal, Pass, Play
from schmear.core.hand import Phase


def why_right(move: Move, usual: Action | None = None) -> Sentence:
    """For a sound action. `usual` is the conventional one, if this departs from it."""
    if plain := search.FIRST.first_true(move):
        return plain
    others = [move.instead(usual)] if usual else _rivals(move)
    reason = _telling_reason(move, others)
    if reason and (not usual or move.hand.phase is Phase.BID):  # a bid's reason has its own figures
        return reason
    if not others:
        return Sentence("nothing_better", f"there ~is nothing better than {move.doing()}", False)
    rival = others[0]
    action, instead = search.contrasted(move, rival)
    gain = search.GAINS.first_true(move, rival, "that", instead)
    if gain and (said := reason or next(_true_reasons(move), None)):
        return said.followed_by(gain)._replace(is_reason=bool(reason and reason.is_reason))
    found = reason or search.GAINS.first_true(move, rival, action, instead)
    found = found or search.TOSS_UPS.first_true(move, rival)
    assert found is not None
    return found


def why_better(best: Move, move: Move) -> Sentence:
    """After a fault: why the best action is better than that one."""
    found = _telling_reason(best, [move]) or next(_true_reasons(best), None)
    return found or Sentence("best_choice", f"my choice is {best.doing()}", False)


def why_wrong(move: Move, best: Move) -> Sentence | None:
    """For an action that the search rates below the best, if its fault can be named."""
    return faults.FAULTS.first_true(move, best)


def _rivals(move: Move) -> list[Move]:
    """The choices that do not come to the same, the best first."""
    others = (value for value in move.values.values() if not are_alike(value, move.value))
    return [move.instead(value.action) for value in sorted(others, key=lambda value: -value.utility)]


def _telling_reason(move: Move, others: list[Move]) -> Sentence | None:
    """What is as true of every other card explains nothing."""
    reasons = _true_reasons(move)
    if not isinstance(move.action, Play):
        return next(reasons, None)
    shared = [{reason.kind for reason in _true_reasons(other)} for other in others]
    return next((reason for reason in reasons if any(reason.kind not in kinds for kinds in shared)), None)


def _true_reasons(move: Move) -> Iterator[Sentence]:
    if move.going and (surprise := why_surprising(move)):
        yield surprise
    if isinstance(move.action, Pass):
        for least in move.bids[:1]:
            yield from passes.PASSES.all_true(move, least)
    for kinds in _kinds_for(move):
        yield from kinds.all_true(move)


def _kinds_for(move: Move) -> tuple[Kinds[[Move]], ...]:
    match move.hand.phase:
        case Phase.BID if isinstance(move.action, Misdeal):
            return (passes.MISDEALS,)
        case Phase.BID:
            return (bids.BIDS,) if move.bid else ()
        case Phase.CALL:
            return (calls.CALLS,)
        case Phase.PARTNER:
            return (calls.PARTNER_CALLS,)
        case Phase.DISCARD:
            return (discards.DISCARDS,)
    if move.hand.trump is None:
        return (calls.NAMING_LEADS,)
    return (follows.FOLLOWS, throws.THROWS) if move.hand.trick else (leads.LEADS,)
