"""Rates the suits that a seat might make trump, and the cards that it might keep or call."""

from schmear.players.kernel import features as f
from schmear.players.kernel.auction import Auction
from schmear.players.kernel.constants import GROUPS, HAND, NOBODY, TRUMPS
from schmear.players.kernel.dialect import Mask, native
from schmear.players.kernel.network import Network
from schmear.players.kernel.primitives import bit, highest, lowest, size
from schmear.players.kernel.ruleset import Ruleset


@native
def top_three(net: Network, hand: Mask) -> int:
    """Which of the three highest trumps the hand has."""
    return (hand & TRUMPS) >> (highest(net.rules.suits[0]) - 2)


@native
def in_side_suits(hand: Mask, cards: Mask) -> int:
    return min(size(hand & cards & ~TRUMPS), 3)


@native
def rate_suits(net: Network, auction: Auction, seat: int, cards: Mask, seen_blind: bool) -> None:
    """A suit's score is the points that the side would take. Where the lead names trump, it must be held."""
    net.begin(f.SUITS)
    net.add_state(f.BLIND_SEEN, seen_blind and net.rules.blind > 0)
    if net.rules.dealer_takes_stock:
        net.add_state(f.SUIT_DEALER, auction.dealer_to(seat))
    net.run_layers()
    for suit in range(4):
        hand: Mask = net.rules.relative(cards, suit)
        if not net.rules.names_trump and not hand & TRUMPS & net.rules.natural:
            continue
        net.open_option(0, 0)
        points: int = 0
        notable: Mask = hand & (TRUMPS | net.rules.prizes)
        while notable:
            card = lowest(notable)
            notable &= notable - 1
            points += net.rules.worth(card)
            net.add_to_option(f.SUIT_TRUMP, net.rules.kind[card], net.rules.prizes >> card & 1)
        net.add_to_option(f.SUIT_SHAPE, min(size(hand & TRUMPS), 8), top_three(net, hand))
        net.add_to_option(f.SUIT_PRIZES, min(points, 9), min(size(hand & TRUMPS & ~net.rules.prizes), 4))
        aces, tens = in_side_suits(hand, net.rules.aces), in_side_suits(hand, net.rules.tens)
        net.add_to_option(f.SUIT_SIDES, aces, tens, in_side_suits(hand, net.rules.courts))
        net.score_option(suit)


@native
def sure_keeps(rules: Ruleset, pool: Mask) -> Mask:
    """The trumps. If there are too many, only those that the rules forbid to burn."""
    trumps: Mask = pool & TRUMPS
    if size(trumps) <= HAND:
        return trumps
    if not rules.burns_blanks:
        return 0
    scoring: Mask = trumps & (rules.prizes | rules.ends)
    return scoring if size(scoring) <= HAND else trumps & rules.ends


@native
def doubtful_keeps(rules: Ruleset, pool: Mask) -> Mask:
    """The cards from which the rest of the hand is chosen."""
    trumps: Mask = pool & TRUMPS
    if size(trumps) <= HAND:
        return pool & ~TRUMPS
    scoring: Mask = trumps & (rules.prizes | rules.ends)
    return (scoring if rules.burns_blanks and size(scoring) > HAND else trumps) & ~sure_keeps(rules, pool)


@native
def rate_keeps(net: Network, auction: Auction, seat: int, pool: Mask, cards: Mask) -> None:
    """Rates keeping each of these cards from the pool; for a seat that draws, against a new card."""
    role = 0 if seat == auction.bidder else 2 - (net.rules.mates[seat] >> auction.bidder & 1)
    trumps: Mask = pool & TRUMPS
    net.begin(f.KEEPS)
    net.add_state(f.KEEPER, min(size(trumps), 8), role, auction.needs_every_trick())
    net.add_state(f.KEEPER_PLACE, net.rules.after(seat, net.rules.seats - auction.bidder))
    while trumps:
        net.add_state(f.KEEPER_TRUMP, net.rules.kind[lowest(trumps)])
        trumps &= trumps - 1
    net.run_layers()
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        suit: Mask = pool & net.rules.suits[net.rules.suit[card]]
        tops: int = 4 * (suit & net.rules.aces != 0) + 2 * (suit & net.rules.kings != 0)
        ranked: Mask = net.rules.lows | ~TRUMPS
        is_lowest: int = suit & (bit(card) - 1) & ranked == 0 and (
            ranked >> card & 1 or not net.rules.fixed_ends
        )
        net.open_option(net.rules.group[card], 0)
        net.add_to_option(f.KEEP, net.rules.kind[card])
        net.add_to_option(f.KEEP_COMPANY, tops + (suit & net.rules.tens != 0), min(size(suit), 5) - 1)
        net.add_to_option(
            f.KEEP_ORDER, min(net.rules.worth(card), 5), min(size(suit >> card) - 1, 3), is_lowest
        )
        net.score_option(card)


@native
def best_keep(net: Network, auction: Auction, seat: int, pool: Mask, may_draw: int) -> Mask:
    """What to keep from the pool, if up to so many cards may be drawn. Leaves the doubtful cards rated."""
    kept: Mask = sure_keeps(net.rules, pool)
    room = HAND - size(kept)
    rate_keeps(net, auction, seat, pool, doubtful_keeps(net.rules, pool))
    if size(pool & TRUMPS) <= HAND:
        worth_keeping: int = 0
        for option in range(0 if net.rules.must_draw else net.options.count):
            worth_keeping += net.options.scores[option] > 0
        room = max(room - may_draw, min(room, worth_keeping))
    return kept | net.options.top_cards(pool, room)


@native
def rate_calls(net: Network, auction: Auction, hand: Mask, seen: Mask) -> None:
    """Rates calling each trump or Ace that the bidder has not seen, and going alone."""
    trumps: Mask = hand & TRUMPS
    net.begin(f.CALLS)
    net.add_state(f.CALLER_BID, auction.amount_step(auction.bid))
    while trumps:
        net.add_state(f.CALLER_TRUMP, net.rules.kind[lowest(trumps)])
        trumps &= trumps - 1
    net.run_layers()
    missing: Mask = net.rules.callable & (TRUMPS | net.rules.aces) & ~seen
    while missing:
        card = lowest(missing)
        missing &= missing - 1
        net.open_option(net.rules.group[card], 0)
        net.add_to_option(f.CALL, net.rules.kind[card])
        net.add_to_option(f.CALL_ORDER, min(net.rules.worth(card), 5), min(size(missing & TRUMPS), 4))
        net.score_option(card)
    net.open_option(GROUPS - 1, 1)
    net.score_option(NOBODY)
