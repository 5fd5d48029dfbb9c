"""Who may bid what."""

from schmear.core.actions import MOON
from schmear.core.cards import TEN, Card, Cards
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
    if amount == MOON and MOON not in rules.bids:
        return "cannot shoot the moon in this game."
    if not bids:
        return f"can only pass: no bid is higher than {'the moon' if hand.bid == MOON else hand.bid}."
    if amount > rules.max_bid:
        return f"cannot bid {amount}: the highest {'number' if MOON in bids else 'bid'} is {rules.max_bid}."
    least = "shoot the moon" if bids[0] == MOON else f"bid at least {bids[0]}"
    return f"must {least}{', or pass' if may_pass(rules, hand) else ''}."


def why_not_misdeal(rules: Rules, cards: Cards) -> str | None:
    if not rules.misdeal:
        return "cannot call a misdeal in this game."
    if card := next((card for card in cards if not _is_worthless(rules, card)), None):
        return f"cannot call a misdeal while holding the {card.name}."
    return None


def _is_worthless(rules: Rules, card: Card) -> bool:
    """Whatever trump may be."""
    return rules.lowest_rank < card.rank < TEN and all(prize.rank != card.rank for prize in rules.prizes)
