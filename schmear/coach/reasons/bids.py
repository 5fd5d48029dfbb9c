"""Why to bid."""

from schmear.coach.reasons.move import Move, bid_name, how_often
from schmear.coach.sentence import Kinds, Said
from schmear.core.actions import MOON, Pass
from schmear.core.bidding import may_pass, still_bidding
from schmear.core.contract import BidKind
from schmear.core.words import counted, listed

BIDS: Kinds[[Move]] = Kinds()

DOUBTFUL = 0.55  # a chance of making a bid that may be called "only", or a gamble


def is_gamble(move: Move) -> bool:
    """Whether it is a doubtful bid that does better than passing all the same."""
    passing = move.values.get(Pass())
    return bool(move.bid and passing and move.make_chance < DOUBTFUL and passing.utility < move.value.utility)


def speaks_last(move: Move) -> bool:
    """Whether nobody can answer a bid."""
    if move.rules.bidding == "rounds":
        return still_bidding(move.rules, move.hand) == (move.view.seat,)
    return move.view.seat == move.hand.dealer


def wins_by_a_sweep(move: Move) -> bool:
    """Whether it is a bid of all the points that ends the game, as a lower one would not."""
    rules = move.rules
    return rules.sweep == "bid" and not rules.hands and rules.points <= move.bid < MOON and move.our_score > 0


def _help_to_come(move: Move) -> Said:
    seat, hand, exchange = move.view.seat, move.hand, move.rules.exchange
    if hand.stock and exchange.taker(seat, hand.dealer) == seat:
        yield "the stock"
    elif hand.blind:
        yield "the Blind"
    elif exchange.may_draw(seat, seat, hand.dealer):
        yield "a draw"
    if move.rules.seating.calls_partner:
        yield "a partner"


def _making(move: Move) -> str:
    trumps = move.reading.trumps
    holding = (move.names(trumps) or "nothing") if len(trumps) <= 4 else counted(len(trumps), "trump")
    if not any(card.suit is move.trump and len(trumps) <= 4 for card in trumps):
        holding += f" in {move.trump.word}"
    if to_come := listed(_help_to_come(move)):
        holding += f", and {to_come} to come,"
    return f"with {holding} you [make|would make] it {move.how_often()}"


def _opponents_to_speak(move: Move) -> list[int]:
    """Those who can answer this bid."""
    rules, side = move.rules, move.view.sides.with_seat(move.view.seat)
    done = {move.hand.bidder} if rules.bidding == "once" else set()
    return [seat for seat in still_bidding(rules, move.hand) if seat not in side and seat not in done]


def pass_leaves_it_with_them(move: Move) -> bool:
    """Only then is the search's chance of a made bid, after a pass, that of the bid on the table."""
    return move.opponents_have_bid and len(still_bidding(move.rules, move.hand)) == 2


def _opponents_are_near(move: Move) -> bool:
    """Whether one of those would reach the target by making a bid no higher than this."""
    rules, scores = move.rules, move.view.standing.scores
    theirs = (scores[rules.seating.team_of(seat)] for seat in _opponents_to_speak(move))
    return not rules.hands and any(score + min(move.bid, rules.points) >= rules.target for score in theirs)


def _is_least(move: Move) -> bool:
    return move.bid == move.bids[0].bid


def _is_last_hand(move: Move) -> bool:
    return move.view.standing.hands_scored == move.rules.hands - 1


def _against_passing(move: Move) -> str:
    """In games won, if that shows in whole percents; otherwise in points."""
    passing, own = move.values[Pass()], move.value
    if round(100 * own.win_chance) > round(100 * passing.win_chance):
        return (
            f"it [wins|would win] {own.win_chance:.0%} of games, against {passing.win_chance:.0%} by passing"
        )
    gain = own.points - passing.points
    return f"passing ~is about {gain:.1f} points worse" if gain >= 0.1 else "passing ~is a little worse"


@BIDS
def stuck(move: Move) -> Said:
    if not may_pass(move.rules, move.hand) and _is_least(move):
        yield f"you ~are stuck with the bid, so *bid the least, {move.bid}: {_making(move)}"


@BIDS
def stop_them_going_out(move: Move) -> Said:
    if move.opponents_would_go_out:
        yield (
            f"the opponents [reach|would reach] {move.rules.target} if they ~make {bid_name(move.hand.bid)}, "
            f"so *take the bid with {bid_name(move.bid)}, which you [make|would make] {move.how_often()}"
        )


@BIDS
def raise_partner(move: Move) -> Said:
    if not move.partner_has_bid or move.contract.kind is not BidKind.PLAIN:
        return
    if _opponents_to_speak(move):
        go_out = f" and reach {move.rules.target}" * _opponents_are_near(move)
        yield (
            f"the opponents ~can still outbid partner's {move.hand.bid}{go_out}, "
            f"so *raise it to {move.bid}: {_making(move)}"
        )
    elif (theirs := move.values[Pass()].make_chance) < move.make_chance and speaks_last(move):
        yield f"partner would make {move.hand.bid} {how_often(theirs)}, so *bid {move.bid}: {_making(move)}"


@BIDS
def gamble(move: Move) -> Said:
    if not is_gamble(move):
        return
    if _is_last_hand(move):
        why = "on the last hand a set ~is no worse than any other loss"
    elif pass_leaves_it_with_them(move) and move.values[Pass()].make_chance > move.make_chance:
        why = f"the opponents ~are likelier to make {bid_name(move.hand.bid)}"
    elif _opponents_are_near(move):
        why = f"the opponents ~can reach {move.rules.target} if they ~get the bid"
    elif max(move.view.standing.scores) - move.our_score >= move.rules.points:
        why = "you ~are far behind"
    elif not speaks_last(move) and not _is_least(move):
        why = "it ~is hard to take from you"
    else:
        why = "the bid ~is worth the risk"
    yield f"{move.doing()} ~is a gamble, made {move.how_often()}, but {why}: {_against_passing(move)}"


@BIDS
def moon(move: Move) -> Said:
    if move.bid == MOON:
        contract, score = move.contract, move.our_score
        needs = "every trick and every point" if contract.needs_every_trick else "every point"
        gain = contract.reward(move.rules.points, score)
        prize = "~brings you back to 0" if score + gain == 0 else f"~is worth {gain}"
        prize = "~wins the game" if contract.goes_out(score) and not move.rules.hands else prize
        yield f"the moon ~needs {needs} and {prize}, and {_making(move)}"


@BIDS
def sweep(move: Move) -> Said:
    if wins_by_a_sweep(move):
        yield f"making {move.bid} ~wins the game at once, and {_making(move)}"


@BIDS
def smudge(move: Move) -> Said:
    if move.contract.kind is BidKind.SMUDGE:
        yield f"a smudge, {move.bid}, ~needs every trick and every point, and {_making(move)}"


@BIDS
def bid_to_go_out(move: Move) -> Said:
    rules = move.rules
    if rules.win_on_bid and not rules.hands and move.our_score + move.bid >= rules.target:
        yield f"only bidders can go out, and {move.bid} would reach {rules.target}: {_making(move)}"


@BIDS
def behind_on_the_last_hand(move: Move) -> Said:
    if _is_last_hand(move) and (behind := max(move.view.standing.scores) - move.our_score):
        yield f"it ~is the last hand and you ~are {behind} behind, so *bid {move.bid}: {_making(move)}"


@BIDS
def match_the_bid(move: Move) -> Said:
    if move.bid == move.hand.bid:
        as_dealer = "as dealer " * (move.view.seat == move.hand.dealer)
        yield f"{as_dealer}you ~can take the bid by matching {move.bid}, and {_making(move)}"


@BIDS
def last_to_speak(move: Move) -> Said:
    if speaks_last(move) and _is_least(move) and len(move.bids) > 1:
        yield f"you ~speak last, so {move.bid} ~is enough to take the bid, and {_making(move)}"


@BIDS
def the_bid_is_the_score(move: Move) -> Said:
    if move.rules.bidder_scores == "bid" and not _is_least(move):
        yield f"bidders score only what they bid, so *go up to {move.bid}: {_making(move)}"


@BIDS
def shut_them_out(move: Move) -> Said:
    if not speaks_last(move) and not _is_least(move):
        yield f"*jump to {move.bid}, which ~is harder to take from you: {_making(move)}"


@BIDS
def good_for_the_bid(move: Move) -> Said:
    yield f"*bid {move.bid}: {_making(move)}"
