"""What to bid."""

from schmear.core.actions import Bid, Pass
from schmear.core.bidding import legal_bids, may_pass
from schmear.core.seats import partner_of
from schmear.core.view import View
from schmear.players.regular.prospects import best_prospects


def speak(view: View) -> Bid | Pass:
    rules, hand = view.rules, view.hand
    bids = legal_bids(rules, hand)
    if not may_pass(rules, hand):
        return Bid(bids[0])
    last = view.seat == hand.dealer
    if not bids or (last and hand.bidder == partner_of(view.seat)):
        return Pass()
    prospects = best_prospects(view)
    if prospects.chance_of(bids[0]) < 0.6:
        return Pass()
    return Bid(bids[0] if last else max([bids[0], *(bid for bid in bids if prospects.chance_of(bid) > 0.8)]))
