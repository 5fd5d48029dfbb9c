"""The `regular` level: a sound club player's rules of thumb, with no search and no chance.

The stronger levels are measured against it, so a change here changes every figure of strength.
"""

from schmear.core.actions import Action, CallTrump, Play
from schmear.core.hand import Phase
from schmear.core.view import View
from schmear.players.regular.auction import speak
from schmear.players.regular.card_values import CardValues
from schmear.players.regular.discarding import call_partner, discard
from schmear.players.regular.playing import follow, lead
from schmear.players.regular.prospects import best_prospects


def choose(view: View, boldness: float = 0.0) -> Action:
    """`boldness` runs from -1, which bids least, to 1."""
    hand = view.hand
    if hand.phase is Phase.BID:
        return speak(view, boldness)
    if hand.phase is Phase.DISCARD:
        return discard(view)
    if hand.phase is Phase.PARTNER:
        return call_partner(view)
    trump = hand.trump or best_prospects(view).trump
    if hand.phase is Phase.CALL:
        return CallTrump(trump)
    values = CardValues(view, trump)
    return Play(follow(values) if hand.trick else lead(values))
