"""One true sentence on why an action is right, or what is wrong with it.

Each kind of sentence is a function that speaks only if the position or the search bears out all it says.
"""

from schmear.coach.reasons import bids, calls, discards, faults, follows, leads, search
from schmear.coach.reasons.move import Kinds, Move, Sentence
from schmear.core.actions import Misdeal
from schmear.core.hand import Phase


def why_right(move: Move) -> Sentence:
    """For the action that the search chose."""
    found = search.FIRST.first_true(move) or _kinds_for(move).first_true(move) or search.LAST.first_true(move)
    assert found is not None
    return found


def why_better(best: Move) -> str:
    """After a fault. The search's own sentences would weigh the best against some third action."""
    found = _kinds_for(best).first_true(best)
    return found.text if found else f"My choice is {best.doing()}."


def why_wrong(move: Move, best: Move) -> Sentence | None:
    """For an action that the search rates below the best, if its fault can be named."""
    return faults.FAULTS.first_true(move, best)


def _kinds_for(move: Move) -> Kinds[[Move]]:
    hand = move.hand
    if hand.phase is Phase.BID:
        if isinstance(move.action, Misdeal):
            return bids.MISDEALS
        return bids.BIDS if move.bid else bids.PASSES
    if hand.phase is Phase.CALL:
        return calls.CALLS
    if hand.phase is Phase.PARTNER:
        return calls.PARTNER_CALLS
    if hand.phase is Phase.DISCARD:
        return discards.DISCARDS
    if hand.trump is None:
        return calls.NAMING_LEADS
    return follows.FOLLOWS if hand.trick else leads.LEADS
