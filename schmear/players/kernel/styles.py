"""The ways in which another seat may bid and play. Each gives the options their chances."""

from typing import Annotated

from schmear.players.kernel.auction import Auction
from schmear.players.kernel.bid_policy import list_bids, rate_bids
from schmear.players.kernel.constants import (
    CARD_STYLES,
    CAUTIONS,
    CERTAIN,
    MISDEAL,
    PASS,
    PLAIN,
    QUARTER,
    TIMID,
)
from schmear.players.kernel.dialect import Mask, native
from schmear.players.kernel.hand_policy import rate_suits
from schmear.players.kernel.network import Network
from schmear.players.kernel.options import logistic
from schmear.players.kernel.stakes import Stakes

# By style: how far below the best a card may be rated and still be played, and how many in 100 are pure whim.
CARD_HEAT: Annotated[list[int], CARD_STYLES] = [40, 130, 128, 260]
CARD_WHIM: Annotated[list[int], CARD_STYLES] = [3, 8, 5, 20]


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
    caution, shy, jumps = habit % CAUTIONS, habit // CAUTIONS & 1, habit // (2 * CAUTIONS)
    points = net.rules.points
    rate_suits(net, cards, False)
    worth: int = net.options.scores[net.options.best()]
    # One point in the four-point game, and less than in proportion in a larger one.
    unit = 4 * QUARTER * (points + 3) // (7 * points)
    worth += unit // 2 - caution * unit // 3
    if auction.holder() == 2:
        worth -= unit // 2
    elif auction.holder() == 1 and not net.rules.hands:
        worth += (
            unit // 2 * (stakes.scores[auction.bidder % net.rules.teams] + auction.bid >= net.rules.target)
        )
    jumping = 5 if auction.turn == auction.dealer else 90 if jumps else 10  # times in 100
    list_bids(net, auction, cards)
    first: int = auction.may_pass()
    above: int = 0  # the chance that the seat would go higher still
    creeping: int = 0
    for option in range(net.options.count - 1, first - 1, -1):
        amount = net.options.moves[option]
        asked: int = 4 * QUARTER * min(amount, points + 1 + (amount > net.rules.max_bid)) // points
        asked = asked if shy else (3 * asked + 5 * QUARTER) // 5
        reach = 0 if amount == MISDEAL else max(above, logistic(worth - asked, unit // (4 if shy else 5)))
        reach = CERTAIN if option == 0 else reach
        net.options.chances[option] = (reach - above) * jumping // 100
        creeping += reach - above - net.options.chances[option]
        above = reach
    if first < net.options.count:
        net.options.chances[first] += creeping
    if first:
        net.options.chances[0] = CERTAIN - above
    if net.options.moves[net.options.count - 1] == MISDEAL:
        for option in range(net.options.count):
            net.options.chances[option] //= 8
        net.options.chances[net.options.count - 1] = 7 * CERTAIN // 8
