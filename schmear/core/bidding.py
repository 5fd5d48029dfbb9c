"""Who may bid what."""

from schmear.core.hand import Hand
from schmear.core.rules import Rules


def legal_bids(rules: Rules, hand: Hand) -> tuple[int, ...]:
    may_match = rules.dealer_may_match and hand.turn == hand.dealer
    return tuple(bid for bid in rules.bids if bid >= hand.bid + (not may_match))


def may_pass(rules: Rules, hand: Hand) -> bool:
    return not (rules.all_pass == "stick" and hand.turn == hand.dealer and hand.bidder is None)


def why_not_bid(rules: Rules, hand: Hand, amount: int | None) -> str | None:
    """Why this bid, or for None a pass, is illegal."""
    if amount is None:
        return None if may_pass(rules, hand) else "must bid: the dealer is stuck when the others all pass."
    bids = legal_bids(rules, hand)
    if amount in bids:
        return None
    if not bids:
        return f"can only pass: no bid is higher than {hand.bid}."
    if amount > rules.max_bid:
        return f"cannot bid {amount}: the highest bid is {rules.max_bid}."
    return f"must bid at least {bids[0]}{', or pass' if may_pass(rules, hand) else ''}."
