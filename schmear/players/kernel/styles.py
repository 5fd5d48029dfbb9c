"""The ways in which another seat may bid and play. Each gives the options their chances."""

from typing import Annotated

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import list_bids, rate_bids
from schmear.players.kernel.constants import (
    CARD_STYLES,
    CAUTIONS,
    CERTAIN,
    CLUB,
    MISDEAL,
    OUR_BID,
    PASS,
    PLAIN,
    QUARTER,
    THEIR_BID,
    TIMID,
)
from schmear.players.kernel.dialect import Mask, native
from schmear.players.kernel.hand_policy import rate_suits
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import logistic
from schmear.players.kernel.stakes import Stakes

# By style: how far below the best a card may be rated and still be played, and how many in 100 are pure whim.
CARD_HEAT: Annotated[list[int], CARD_STYLES] = [40, 130] + [128] * (CARD_STYLES - CLUB)
CARD_WHIM: Annotated[list[int], CARD_STYLES] = [3, 8] + [5] * (CARD_STYLES - CLUB)


@native
def weigh_bids(net: Network, auction: Auction, stakes: Stakes, cards: Mask, style: int) -> None:
    if style >= PLAIN:
        weigh_plain_bids(net, auction, stakes, cards, style - PLAIN)
        return
    rate_bids(net, auction, stakes, cards)
    if style == TIMID and net.options.moves[0] == PASS:
        net.options.scores[0] += QUARTER // 2
    net.options.soften(180 if style == TIMID else 90)


@native
def weigh_plain_bids(net: Network, auction: Auction, stakes: Stakes, cards: Mask, habit: int) -> None:
    """As most people bid: they judge what the hand is worth, a little wrongly, and go no higher.

    The habit says how much they want in hand, whether they shy from high bids, and whether they bid their
    limit at once or only what they must.
    """
    caution, is_shy, jumps = habit % CAUTIONS, habit // CAUTIONS & 1, habit // (2 * CAUTIONS)
    worth = judged_worth(net, auction, stakes, cards, caution)
    list_bids(net, auction, cards)
    weigh_limits(net, worth, is_shy)
    favour_least_bid(net, auction, 5 if auction.has_last_word() else 90 if jumps else 10)
    favour_misdeal(net)


@native
def felt_point(net: Network) -> int:
    """As a score: one point in the four-point game, and less than in proportion in a larger one."""
    return 4 * QUARTER * (net.rules.points + 3) // (7 * net.rules.points)


@native
def judged_worth(net: Network, auction: Auction, stakes: Stakes, cards: Mask, caution: int) -> int:
    """The hand in its best suit: less over a partner's bid, and more when the opponents would go out."""
    rate_suits(net, auction, auction.turn, cards, False)
    point = felt_point(net)
    worth: int = net.options.scores[net.options.best()] + point // 2 - caution * point // 3
    if auction.holder() == OUR_BID:
        return worth - point // 2
    if auction.holder() == THEIR_BID and not net.rules.hands:
        their_need = net.rules.shortfall(stakes.scores, auction.bidder % net.rules.teams)
        return worth + point // 2 * (auction.bid >= their_need)
    return worth


@native
def chance_of_daring(net: Network, amount: int, worth: int, is_shy: int) -> int:
    """That a seat which judges its hand so would go as high as this bid."""
    points = net.rules.points
    # A smudge seems one more than all the points, and the moon two more.
    asked: int = 4 * QUARTER * min(amount, points + 1 + (amount > net.rules.max_bid)) // points
    if is_shy:
        return logistic(worth - asked, felt_point(net) * 7 // 20)
    return logistic(worth - (3 * asked + 5 * QUARTER) // 5, felt_point(net) * 7 // 25)


@native
def weigh_limits(net: Network, worth: int, is_shy: int) -> None:
    """Gives each option the chance that it is the highest to which the seat would go."""
    higher: int = 0  # the chance that it would go higher still
    for option in range(net.options.count - 1, 0, -1):
        amount = net.options.moves[option]
        as_high = 0 if amount == MISDEAL else max(higher, chance_of_daring(net, amount, worth, is_shy))
        net.options.chances[option] = as_high - higher
        higher = as_high
    net.options.chances[0] = CERTAIN - higher


@native
def favour_least_bid(net: Network, auction: Auction, jumps_in_100: int) -> None:
    """Only so often does the seat bid its limit at once. Otherwise it bids the least that it may."""
    least: int = auction.may_pass()
    for option in range(least + 1, net.options.count):
        jumping = net.options.chances[option] * jumps_in_100 // 100
        net.options.chances[least] += net.options.chances[option] - jumping
        net.options.chances[option] = jumping


@native
def favour_misdeal(net: Network) -> None:
    """A hand that may be thrown in is, seven times in eight."""
    last = net.options.count - 1
    if net.options.moves[last] == MISDEAL:
        for option in range(last):
            net.options.chances[option] //= 8
        net.options.chances[last] = 7 * CERTAIN // 8
