"""Why to bid, to pass, or to call a misdeal."""

from schmear.coach.reasons.move import Kinds, Move, Said, bid_name
from schmear.core.actions import MOON, Pass
from schmear.core.bidding import may_pass
from schmear.core.cards import KING
from schmear.core.contract import BidKind
from schmear.core.words import counted

BIDS: Kinds[[Move]] = Kinds()
PASSES: Kinds[[Move]] = Kinds()
MISDEALS: Kinds[[Move]] = Kinds()

_DOUBTFUL = 0.6  # a chance of making a bid that may be called "only"


def is_gamble(move: Move) -> bool:
    """Whether it is a doubtful bid that does better than passing all the same."""
    passing = move.values.get(Pass())
    return bool(
        move.bid and passing and move.make_chance < _DOUBTFUL and passing.utility < move.value.utility
    )


def _making(move: Move) -> str:
    trumps = move.reading.trumps
    holding = move.names(trumps) if 0 < len(trumps) <= 4 else counted(len(trumps), "trump")
    if not any(card.suit is move.trump and len(trumps) <= 4 for card in trumps):
        holding += f" in {move.trump.word}"
    return f"with {holding} you make it {move.how_often()}"


def _is_least(move: Move) -> bool:
    return move.bid == move.bids[0].bid


def _is_last_hand(move: Move) -> bool:
    return move.view.standing.hands_scored == move.rules.hands - 1


def _against_passing(move: Move) -> str:
    """In games won, if that shows in whole percents; otherwise in points."""
    passing, own = move.values[Pass()], move.value
    if round(100 * own.win_chance) > round(100 * passing.win_chance):
        return f"you win {own.win_chance:.0%} of games this way, and {passing.win_chance:.0%} by passing"
    gain = own.points - passing.points
    return f"passing does about {gain:.1f} points worse" if gain >= 0.1 else "passing does a little worse"


@BIDS
def stuck(move: Move) -> Said:
    if not may_pass(move.rules, move.hand) and _is_least(move):
        yield f"you are stuck with the bid, so bid the least, {move.bid}: {_making(move)}."


@BIDS
def stop_them_going_out(move: Move) -> Said:
    if move.opponents_would_go_out:
        yield (
            f"they reach {move.rules.target} if they make {bid_name(move.hand.bid)}, so take the bid "
            f"from them with {bid_name(move.bid)}, which you make {move.how_often()}."
        )


@BIDS
def gamble_on_the_last_hand(move: Move) -> Said:
    if is_gamble(move) and _is_last_hand(move):
        yield (
            f"{move.doing()} is a gamble, made {move.how_often()}, but on the last hand a set is no "
            f"worse than any other loss: {_against_passing(move)}."
        )


@BIDS
def gamble(move: Move) -> Said:
    if not is_gamble(move):
        return
    if move.opponents_have_bid and move.values[Pass()].make_chance > move.make_chance:
        why = f"they are likelier to make {bid_name(move.hand.bid)}"
    elif max(move.view.standing.scores) - move.our_score >= move.rules.points:
        why = "you are far behind"
    elif move.view.seat != move.hand.dealer and not _is_least(move):
        why = "it is hard to take from you"
    else:
        why = "the bid is worth the risk"
    yield f"{move.doing()} is a gamble, made {move.how_often()}, but {why}: {_against_passing(move)}."


@BIDS
def moon(move: Move) -> Said:
    if move.bid == MOON:
        needs = "every trick and every point" if move.contract.needs_every_trick else "every point"
        prize = "brings you back to 0" if move.our_score < 0 else "wins the game"
        yield f"the moon needs {needs} and {prize}, and {_making(move)}."


@BIDS
def smudge(move: Move) -> Said:
    if move.contract.kind is BidKind.SMUDGE:
        yield f"a smudge, {move.bid}, needs every trick and every point, and {_making(move)}."


@BIDS
def bid_to_go_out(move: Move) -> Said:
    rules = move.rules
    if rules.win_on_bid and not rules.hands and move.our_score + move.bid >= rules.target:
        yield f"you can win only on your own bid, and {move.bid} would do it: {_making(move)}."


@BIDS
def behind_on_the_last_hand(move: Move) -> Said:
    if _is_last_hand(move) and (behind := max(move.view.standing.scores) - move.our_score):
        yield f"this is the last hand and you are {behind} behind, so bid {move.bid}: {_making(move)}."


@BIDS
def dealer_matches(move: Move) -> Said:
    if move.bid == move.hand.bid:
        yield f"as dealer you may take the bid by matching {move.bid}, and {_making(move)}."


@BIDS
def last_to_speak(move: Move) -> Said:
    if move.view.seat == move.hand.dealer and _is_least(move) and len(move.bids) > 1:
        yield f"you speak last, so {move.bid} is enough to take the bid, and {_making(move)}."


@BIDS
def the_bid_is_the_score(move: Move) -> Said:
    if move.rules.bidder_scores == "bid" and not _is_least(move):
        yield f"here you score only what you bid, so go up to {move.bid}: {_making(move)}."


@BIDS
def shut_them_out(move: Move) -> Said:
    if move.view.seat != move.hand.dealer and not _is_least(move):
        yield f"jump to {move.bid}, which is harder to take from you: {_making(move)}."


@BIDS
def good_for_the_bid(move: Move) -> Said:
    yield f"bid {move.bid}: {_making(move)}."


def _would_make(least: Move) -> str:
    if round(100 * least.make_chance) == 0:
        return f"you would hardly ever make {bid_name(least.bid)}"
    return (
        f"you would make {bid_name(least.bid)} {'only ' * (least.make_chance < _DOUBTFUL)}{least.how_often()}"
    )


@PASSES
def leave_it_with_partner(move: Move) -> Said:
    if move.partner_has_bid:
        yield f"partner has bid {bid_name(move.hand.bid)}, and whatever you take counts toward it, so pass."


@PASSES
def go_out_defending(move: Move) -> Said:
    rules, need = move.rules, move.rules.target - move.our_score
    open_race = not rules.hands and not rules.win_on_bid and not move.opponents_would_go_out
    if open_race and move.defending and need <= min(2, rules.points - move.hand.bid):
        yield f"you need only {counted(need, 'point')}, and defenders score with no risk of a set, so pass."


@PASSES
def no_top_cards(move: Move) -> Said:
    for least in move.bids[:1]:
        if all(card.rank < KING for card in move.view.cards) and least.make_chance < _DOUBTFUL:
            yield f"with no Ace or King {_would_make(least)}, so pass."


@PASSES
def too_weak(move: Move) -> Said:
    for least in move.bids[:1]:
        if least.make_chance < _DOUBTFUL:
            yield f"even in {least.trump.word}, your best suit, {_would_make(least)}, so pass."


@PASSES
def not_worth_the_set(move: Move) -> Said:
    for least in move.bids[:1]:
        if least.make_chance < 0.9 and least.value.utility < move.value.utility:
            cost = "the game" if least.contract.stakes_the_game else least.contract.penalty
            yield f"{_would_make(least)}, but a set costs {cost} and passing does better."


@MISDEALS
def nothing_to_play_with(move: Move) -> Said:
    yield "you have nothing above a 9, so call a misdeal and get new cards."
