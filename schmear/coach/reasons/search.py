"""What can be said of any action, from the search alone."""

from schmear.coach.equivalent_choices import are_alike
from schmear.coach.reasons.move import Move, bid_name
from schmear.coach.sentence import Kinds, Said
from schmear.core.actions import Pass, Play
from schmear.core.dead_hand import DeadHand, dead_hand
from schmear.core.hand import Phase

FIRST: Kinds[[Move]] = Kinds(are_reasons=False)  # these go before any reason from the position
GAINS: Kinds[[Move, Move, str, str]] = Kinds(are_reasons=False)  # over a rival, given a name for each
TOSS_UPS: Kinds[[Move, Move]] = Kinds(are_reasons=False)  # one of them is always true

CLEAR = 0.05  # points
_CLEAR_CHANCE = 0.04


@FIRST
def no_choice(move: Move) -> Said:
    if move.view.has_choice:
        return
    if isinstance(move.action, Play):
        yield f"{move.doing()} ~is the only card that you ~can play"
    elif isinstance(move.action, Pass):
        yield f"no bid ~is open to you after {bid_name(move.hand.bid)}, so you ~can only pass"
    else:
        yield f"the rules [leave you|left] no choice but {move.doing()}"


@FIRST
def all_alike(move: Move) -> Said:
    if move.hand.phase is Phase.PLAY and all(are_alike(move.value, one) for one in move.values.values()):
        yield f"it ~makes no difference: {next(_why_alike(move))}"


def _why_alike(move: Move) -> Said:
    dead, legal = dead_hand(move.view), move.reading.legal
    if dead is DeadHand.REST_ARE_MINE:
        yield "the rest of the tricks ~are yours in any order"
    if move.hand.trump and all(map(move.order.is_trump, legal)) and not move.reading.opponents_may_trump:
        yield "the opponents ~have no trumps left"
    if all(map(move.is_blank, legal)):
        yield "none of the cards that you ~can play ~counts for anything"
    if dead:
        yield "no card of yours ~can change a point"
    yield "each card ~leads to the same points, as near as you ~can tell"


def contrasted(move: Move, rival: Move) -> tuple[str, str]:
    """The two actions, as nouns. Two discards are told apart by what only one of them keeps."""
    own, other = set(move.kept) - set(rival.kept), set(rival.kept) - set(move.kept)
    if move.hand.phase is Phase.DISCARD and own and other:
        return f"keeping {move.names(own)}", f"keeping {move.names(other)}"
    verb = ("playing " if move.hand.trick else "leading ") * isinstance(move.action, Play)
    return verb + move.doing(), verb + rival.doing()


@GAINS
def better_for_the_bid(move: Move, rival: Move, action: str, instead: str) -> Said:
    bidding = move.hand.bidder == move.view.seat or move.partner_has_bid
    own, other = (one.make_chance if bidding else 1 - one.make_chance for one in (move, rival))
    is_clear = own - other >= _CLEAR_CHANCE and move.value.utility > rival.value.utility
    if move.hand.phase is not Phase.BID and (bidding or move.defending) and is_clear:
        aim = "making" if bidding else "setting"
        yield f"{action} ~raises the chance of {aim} the bid to {own:.0%}, against {other:.0%} for {instead}"


@GAINS
def more_points(move: Move, rival: Move, action: str, instead: str) -> Said:
    if (gain := move.value.points - rival.value.points) > max(
        CLEAR, 2 * move.value.error, 2 * rival.value.error
    ):
        yield f"{action} ~is worth about {gain:.1f} points more than {instead}, on average"


@GAINS
def more_games(move: Move, rival: Move, action: str, instead: str) -> Said:
    own, other = move.value.win_chance, rival.value.win_chance
    if round(100 * own) > round(100 * other) and move.value.utility - rival.value.utility > CLEAR:
        yield (
            f"{action} ~raises the chance of winning the game to {own:.0%}, against {other:.0%} for {instead}"
        )


@TOSS_UPS
def no_difference(move: Move, rival: Move) -> Said:
    gap = abs(move.value.utility - rival.value.utility)
    if gap <= max(CLEAR, 2 * max(move.value.utility_error, rival.value.utility_error)):
        yield "it ~makes no difference to speak of: {} ~is as good as {}".format(*contrasted(move, rival))


@TOSS_UPS
def close_call(move: Move, rival: Move) -> Said:
    yield "it ~is a close call between {} and {}".format(*contrasted(move, rival))
