"""The bids that a good partner is expected not to make."""

from collections.abc import Iterator

from schmear.core.actions import Action, Bid, Pass
from schmear.core.bidding import legal_bids
from schmear.core.cards import ACE, JACK, KING, QUEEN, SUITS, Card, Suit
from schmear.core.ranking import ranking
from schmear.core.view import View
from schmear.players.kernel.seats import other_team, team_of


def is_pointless(view: View, action: Action) -> bool:
    """A bid in last seat that risks more than it needs to and can win nothing more."""
    if not isinstance(action, Bid) or view.seat != view.hand.dealer:
        return False
    return legal_bids(view.rules, view.hand)[0] < action.amount <= view.rules.points


def bad_bids(view: View, trump: Suit | None) -> Iterator[Action]:
    """`trump` is the suit that a bid would be made in."""
    rules, hand, partner = view.rules, view.hand, (view.seat + 2) % 4
    bids = legal_bids(rules, hand)
    if not bids:
        return
    saving = _opponents_would_go_out(view)
    if saving and any(spoken.seat == partner for spoken in hand.bids):
        yield Pass()
    is_cheap = hand.bidder != partner and bids[0] <= 2 + 0.4 * rules.points
    if is_cheap and any(all(_holds(view, suit, ACE, KING, rules.lowest_rank)) for suit in SUITS):
        yield Pass()
    if trump and not _has_top_trumps(view, trump):
        more_to_come = rules.calls_trump + (rules.exchange.takes_stock or rules.blind >= 3)
        modest = max(rules.min_bid, rules.points // 2 + more_to_come, bids[0] if saving else 0)
        yield from (Bid(amount) for amount in bids if amount > modest)


def _has_top_trumps(view: View, trump: Suit) -> bool:
    """The Jack counts if it is well guarded."""
    guarded = len(ranking(view.rules, trump).trumps_in(view.cards)) >= 3
    return any(_holds(view, trump, ACE, KING, QUEEN)) or (guarded and all(_holds(view, trump, JACK)))


def _holds(view: View, suit: Suit, *ranks: int) -> Iterator[bool]:
    return (Card.of(rank, suit) in view.cards for rank in ranks)


def _opponents_would_go_out(view: View) -> bool:
    """By making the bid that they hold. A team that is hopelessly behind may let the game end."""
    rules, hand, standing, us = view.rules, view.hand, view.standing, team_of(view.seat)
    if hand.bidder is None or team_of(hand.bidder) == us:
        return False
    ours, theirs = standing.scores[us], standing.scores[other_team(us)] + hand.bid
    if rules.hands:
        return standing.hands_scored == rules.hands - 1 and theirs > ours
    return theirs >= rules.target and ours - hand.bid - 1 > -rules.target
