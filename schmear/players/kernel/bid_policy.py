"""Rates a pass and each bid, from the hand with its best suit for trump, the bids so far and the score."""

from schmear.players.kernel import features as f
from schmear.players.kernel.auction import Auction
from schmear.players.kernel.constants import (
    HAS_BID,
    KEEN,
    MISDEAL,
    MOON,
    NOBODY,
    OUR_BID,
    PASS,
    QUARTER,
    SMUDGE_STEP,
    TRUMPS,
)
from schmear.players.kernel.dialect import Mask, native
from schmear.players.kernel.hand_policy import in_side_suits, rate_suits, top_three
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import within
from schmear.players.kernel.primitives import lowest, size
from schmear.players.kernel.stakes import Stakes


@native
def list_bids(net: Network, auction: Auction, cards: Mask) -> None:
    """Makes the options what the seat may say, all unrated."""
    net.options.count = 0
    if auction.may_pass():
        net.options.add(PASS, 0)
    for amount in range(auction.least_bid(), net.rules.max_bid + 1):
        net.options.add(amount, 0)
    if net.rules.moon and auction.least_bid() <= MOON:
        net.options.add(MOON, 0)
    if cards & ~net.rules.misdeal_cards == 0 and auction.is_first_turn():
        net.options.add(MISDEAL, 0)


@native
def rate_bids(
    net: Network, judge: Network, auction: Auction, stakes: Stakes, cards: Mask, style: int
) -> None:
    """`judge` says what the suits are worth. The two networks share their options, or are one."""
    list_bids(net, auction, cards)
    if net.options.count == 1:
        return
    rate_suits(judge, auction, auction.turn, cards, False)
    best = net.options.best()
    worth = max(0, net.options.scores[best])
    suits = net.options.count
    net.begin(f.BIDS)
    # The other suits are what the hand is worth in defence.
    for option in range(suits):
        if option != best:
            order: int = 0
            for other in range(suits):
                order += other != best and net.options.scores[other] > net.options.scores[option]
            net.add_state(f.OTHER_WORTH, min(max(0, net.options.scores[option]) * 5 // QUARTER, 20), order)
    net.add_state(f.BEST_WORTH, min(worth * 10 // QUARTER, 40))
    describe_hand(net, net.rules.relative(cards, net.options.moves[best]))
    describe_auction(net, auction)
    describe_score(net, auction, stakes)
    if style != KEEN:
        net.add_state(f.BID_TEACHER, style)
    net.run_layers()
    list_bids(net, auction, cards)
    count = net.options.count
    net.options.count = 0
    need = net.rules.shortfall(stakes.scores, auction.turn % net.rules.teams)
    for option in range(count):
        offer_bid(net, auction, net.options.moves[option], worth, need)


@native
def describe_hand(net: Network, hand: Mask) -> None:
    notable: Mask = hand & (TRUMPS | net.rules.prizes)
    while notable:
        net.add_state(f.BID_TRUMP, net.rules.kind[lowest(notable)], net.rules.prizes >> lowest(notable) & 1)
        notable &= notable - 1
    net.add_state(f.BID_SHAPE, min(size(hand & TRUMPS), 8), top_three(net, hand))
    aces, tens = in_side_suits(hand, net.rules.aces), in_side_suits(hand, net.rules.tens)
    net.add_state(f.BID_SIDES, aces, tens, in_side_suits(hand, net.rules.courts))


@native
def describe_auction(net: Network, auction: Auction) -> None:
    mates = net.rules.mates[auction.turn]
    partner_has_bid: bool = False
    for ago in range(min(auction.spoken, net.rules.seats - 1)):
        seat = net.rules.after(auction.turn, net.rules.seats - 1 - ago)
        partner_has_bid = partner_has_bid or (mates >> seat & 1 != 0 and auction.stance[seat] == HAS_BID)
        net.add_state(f.SPOKEN, min(ago, 3), auction.stance[seat], mates >> seat & 1)
    others = auction.waiting & ~(1 << auction.turn)
    net.add_state(f.TO_SPEAK, size(others), auction.holder(), others & mates != 0)
    if not auction.is_first_turn():
        raised = within(auction.bid - auction.last_bid[auction.turn], 4)
        net.add_state(f.LATER_ROUND, raised, auction.holder() == OUR_BID, partner_has_bid)
    if net.rules.dealer_takes_stock:
        net.add_state(f.BID_DEALER, auction.dealer_to(auction.turn))
    net.add_state(f.HIGH_BID, auction.amount_step(auction.bid), auction.holder() == OUR_BID)


@native
def describe_score(net: Network, auction: Auction, stakes: Stakes) -> None:
    team = auction.turn % net.rules.teams
    ours, theirs = stakes.need[team], stakes.need[stakes.rival[team]]
    net.add_state(f.BID_OUR_NEED, ours)
    net.add_state(f.BID_THEIR_NEED, theirs)
    net.add_state(f.BOTH_NEEDS, ours // 3, theirs // 3)
    net.add_state(f.BID_LEAD, stakes.lead[team], stakes.hands_left)
    if net.rules.hands:
        return
    if auction.bidder != NOBODY:
        beyond = net.rules.shortfall(stakes.scores, auction.bidder % net.rules.teams) - auction.needed()
        net.add_state(f.HOLDER_NEED, within(beyond + 1, 8), auction.holder() == OUR_BID)
    if net.rules.sinks:
        net.add_state(f.DEPTH, min(2 * max(0, net.rules.target + stakes.scores[team]) // net.rules.points, 3))


@native
def offer_bid(net: Network, auction: Auction, amount: int, worth: int, need: int) -> None:
    step = auction.amount_step(amount)
    is_number: bool = amount != PASS and amount <= net.rules.points
    above_least = within(amount - auction.least_bid(), 4)
    net.open_option(1 + above_least if is_number else 0 if amount == PASS else 5 + step - SMUDGE_STEP, 0)
    net.add_to_option(f.AMOUNT, step)
    if amount != PASS and amount != MISDEAL:
        asked = 4 * QUARTER * min(amount, net.rules.points) // net.rules.points
        net.add_to_option(f.MARGIN, within((worth - asked + 2 * QUARTER) >> 7, 32))
        net.add_to_option(f.RAISE, above_least, auction.has_last_word())
        if not net.rules.hands:
            net.add_to_option(f.GOES_OUT, within(need - amount + 1, 8))
    net.score_option(amount)
