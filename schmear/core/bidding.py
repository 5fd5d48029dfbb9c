"""Who may bid what."""

from schmear.core.actions import MOON
from schmear.core.cards import TEN, Card, Cards
from schmear.core.hand import Hand
from schmear.core.rules import Rules


def legal_bids(rules: Rules, hand: Hand) -> tuple[int, ...]:
    least = hand.bid + (not _may_match(rules, hand))
    return tuple(bid for bid in rules.bids if bid >= least)


def _may_match(rules: Rules, hand: Hand) -> bool:
    if (hand.turn, hand.bid) in hand.bids:  # or two seats could match each other for ever
        return False
    is_dealer = hand.turn == hand.dealer
    if hand.bid == rules.top_bid and rules.top_bid_match != "usual":
        return rules.top_bid_match == "anyone" or (rules.top_bid_match == "dealer" and is_dealer)
    return rules.dealer_may_match and is_dealer


def still_bidding(rules: Rules, hand: Hand) -> tuple[int, ...]:
    """The seats that can still win the bid: the one that holds it, and those that will speak."""
    done = {seat for seat, amount in hand.bids if amount is None or rules.bidding == "once"}
    return tuple(seat for seat in rules.seating.seats if seat == hand.bidder or seat not in done)


def next_to_bid(rules: Rules, hand: Hand) -> int | None:
    """After the latest bid or pass. None when the bidding is over."""
    waiting = set(still_bidding(rules, hand)) - {hand.bidder}
    return next((seat for seat in rules.seating.clockwise_from(hand.bids[-1].seat) if seat in waiting), None)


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


def why_not_misdeal_now(rules: Rules, hand: Hand, cards: Cards) -> str | None:
    if rules.misdeal and any(spoken.seat == hand.turn for spoken in hand.bids):
        return "cannot call a misdeal after having bid."
    return why_not_misdeal(rules, cards)


def why_not_misdeal(rules: Rules, cards: Cards) -> str | None:
    """At a seat's first turn."""
    if not rules.misdeal:
        return "cannot call a misdeal in this game."
    if card := next((card for card in cards if not _is_worthless(rules, card)), None):
        return f"cannot call a misdeal while holding the {card.name}."
    return None


def _is_worthless(rules: Rules, card: Card) -> bool:
    """Whatever trump may be."""
    return rules.bottom_rank < card.rank < TEN and all(prize.rank != card.rank for prize in rules.prizes)
