"""The bids that a good partner is expected not to make."""

from collections.abc import Iterator

from schmear.core.actions import Action, Bid, Pass
from schmear.core.bidding import legal_bids
from schmear.core.cards import ACE, JACK, KING, QUEEN, SUITS, Card, Suit
from schmear.core.contract import BidKind, Contract
from schmear.core.ranking import ranking
from schmear.core.view import View


def is_pointless(view: View, action: Action) -> bool:
    """A bid in last seat that risks more than it needs to and can win nothing more."""
    rules = view.rules
    if not isinstance(action, Bid) or view.seat != view.hand.dealer or rules.bidder_scores == "bid":
        return False
    is_plain = Contract(rules, view.seat, action.amount).kind is BidKind.PLAIN
    return is_plain and action.amount > legal_bids(rules, view.hand)[0]


def bad_bids(view: View, trump: Suit | None) -> Iterator[Action]:
    """`trump` is the suit that a bid would be made in."""
    rules, hand = view.rules, view.hand
    bids = legal_bids(rules, hand)
    if not bids:
        return
    partners = set(rules.seating.seats_of(view.team)) - {view.seat}
    saving = _opponents_would_go_out(view)
    if saving and partners and partners <= {spoken.seat for spoken in hand.bids} and bids[0] <= rules.max_bid:
        yield Pass()
    is_cheap = hand.bidder not in partners and bids[0] <= 2 + 0.4 * rules.points
    if is_cheap and any(all(_holds(view, suit, ACE, KING, rules.lowest_rank)) for suit in SUITS):
        yield Pass()
    if trump and not _has_top_trumps(view, trump):
        help_to_come = (
            rules.exchange.calls_trump + (rules.exchange.takes_stock or rules.blind >= 3),
            rules.seating.calls_partner * rules.points // 4,
        )
        modest = max(rules.min_bid, rules.points // 2 + sum(help_to_come), bids[0] if saving else 0)
        yield from (Bid(amount) for amount in bids if amount > modest)


def _has_top_trumps(view: View, trump: Suit) -> bool:
    """The Jack counts if it is well guarded."""
    guarded = len(ranking(view.rules, trump).trumps_in(view.cards)) >= 3
    return any(_holds(view, trump, ACE, KING, QUEEN)) or (guarded and all(_holds(view, trump, JACK)))


def _holds(view: View, suit: Suit, *ranks: int) -> Iterator[bool]:
    return (Card.of(rank, suit) in view.cards for rank in ranks)


def _opponents_would_go_out(view: View) -> bool:
    """By making the bid that they hold. A team that is hopelessly behind may let the game end."""
    rules, contract, scores = view.rules, view.contract, view.standing.scores
    if contract is None or (them := rules.seating.team_of(contract.bidder)) == view.team:
        return False
    ours, theirs = scores[view.team], scores[them] + contract.reward(contract.points_needed, scores[them])
    if rules.hands:
        return view.standing.hands_scored == rules.hands - 1 and theirs > ours
    return theirs >= rules.target and ours - contract.penalty - 1 > -rules.target
