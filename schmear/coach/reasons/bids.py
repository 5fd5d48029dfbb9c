"""Why to bid, and why to pass."""

from schmear.coach.reasons.move import Kinds, Move, Said
from schmear.core.actions import Pass
from schmear.core.bidding import may_pass
from schmear.core.cards import KING
from schmear.core.contract import BidKind
from schmear.core.words import counted

BIDS: Kinds[[Move]] = Kinds()
PASSES: Kinds[[Move]] = Kinds()

_DOUBTFUL = 0.6  # a chance of making a bid that may be called "only"


def _making(move: Move) -> str:
    trumps = move.reading.trumps
    holding = move.names(trumps) if 0 < len(trumps) <= 4 else counted(len(trumps), "trump")
    if not any(card.suit is move.trump and len(trumps) <= 4 for card in trumps):
        holding += f" in {move.trump.word}"
    return f"with {holding} you make it {move.how_often()}"


def _is_least(move: Move) -> bool:
    return move.bid == move.lowest_bid.bid


@BIDS
def stuck(move: Move) -> Said:
    if not may_pass(move.rules, move.hand) and _is_least(move):
        yield f"you are stuck with the bid, so bid the least, {move.bid}: {_making(move)}."


@BIDS
def stop_them_going_out(move: Move) -> Said:
    if move.opponents_would_go_out:
        yield (
            f"the opponents reach {move.rules.target} if they make their {move.hand.bid}, so take the bid "
            f"from them with {move.bid}, which you make {move.how_often()}."
        )


@BIDS
def smudge(move: Move) -> Said:
    if move.contract.kind is BidKind.SMUDGE:
        yield f"a smudge, {move.bid}, needs all six tricks and every point, and {_making(move)}."


@BIDS
def bid_to_go_out(move: Move) -> Said:
    rules = move.rules
    if rules.win_on_bid and not rules.hands and move.our_score + move.bid >= rules.target:
        yield f"you can win only on your own bid, and {move.bid} would do it: {_making(move)}."


@BIDS
def behind_on_the_last_hand(move: Move) -> Said:
    behind = max(move.view.standing.scores) - move.our_score
    if move.view.standing.hands_scored == move.rules.hands - 1 and behind > 0:
        yield f"this is the last hand and you are {behind} behind, so bid {move.bid}: {_making(move)}."


@BIDS
def dealer_matches(move: Move) -> Said:
    if move.bid == move.hand.bid:
        yield f"as dealer you may take the bid by matching {move.bid}, and {_making(move)}."


@BIDS
def worth_the_risk(move: Move) -> Said:
    passing = move.values.get(Pass())
    if move.make_chance < _DOUBTFUL and passing and passing.utility < move.value.utility:
        yield f"a bid of {move.bid} is a risk, but passing does worse: {_making(move)}."


@BIDS
def last_to_speak(move: Move) -> Said:
    if move.view.seat == move.hand.dealer and _is_least(move) and len(move.values) > 2:
        yield f"you speak last, so {move.bid} is all that you need to bid, and {_making(move)}."


@BIDS
def shut_them_out(move: Move) -> Said:
    if move.view.seat != move.hand.dealer and not _is_least(move):
        yield f"jump to {move.bid}, which is harder to take from you: {_making(move)}."


@BIDS
def good_for_the_bid(move: Move) -> Said:
    yield f"bid {move.bid}: {_making(move)}."


def _would_make(move: Move) -> str:
    least = move.lowest_bid
    if round(100 * least.make_chance) == 0:
        return f"you would hardly ever make {least.bid}"
    return f"you would make {least.bid} {'only ' * (least.make_chance < _DOUBTFUL)}{least.how_often()}"


@PASSES
def leave_it_with_partner(move: Move) -> Said:
    if move.partner_has_bid:
        yield f"partner has the bid at {move.hand.bid}, and whatever you take counts toward it, so pass."


@PASSES
def go_out_defending(move: Move) -> Said:
    rules, need = move.rules, move.rules.target - move.our_score
    open_race = not rules.hands and not rules.win_on_bid and not move.opponents_would_go_out
    if open_race and move.opponents_have_bid and need <= min(2, rules.points - move.hand.bid):
        yield f"you need only {counted(need, 'point')}, and defenders score with no risk of a set, so pass."


@PASSES
def no_top_cards(move: Move) -> Said:
    if all(card.rank < KING for card in move.view.cards) and move.lowest_bid.make_chance < _DOUBTFUL:
        yield f"with no Ace or King {_would_make(move)}, so pass."


@PASSES
def too_weak(move: Move) -> Said:
    least = move.lowest_bid
    if least.make_chance < _DOUBTFUL:
        yield f"even in {least.trump.word}, your best suit, {_would_make(move)}, so pass."


@PASSES
def not_worth_the_set(move: Move) -> Said:
    least = move.lowest_bid
    if least.make_chance < 0.9 and least.value.utility < move.value.utility:
        yield f"{_would_make(move)}, but a set costs {least.bid} and passing does better."
