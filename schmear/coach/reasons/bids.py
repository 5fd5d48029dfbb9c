"""Why to bid, and why to pass."""

from schmear.coach.reasons.move import Kinds, Move
from schmear.core.actions import Pass
from schmear.core.bidding import may_pass
from schmear.core.cards import KING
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
def stuck(move: Move) -> str | None:
    if not may_pass(move.rules, move.hand) and _is_least(move):
        return f"you are stuck with the bid, so bid the least, {move.bid}: {_making(move)}."
    return None


@BIDS
def stop_them_going_out(move: Move) -> str | None:
    if move.opponents_would_go_out:
        return (
            f"the opponents reach {move.rules.target} if they make their {move.hand.bid}, so take the bid "
            f"from them with {move.bid}, which you make {move.how_often()}."
        )
    return None


@BIDS
def smudge(move: Move) -> str | None:
    if move.bid > move.rules.points:
        return f"a smudge, {move.bid}, needs all six tricks and every point, and {_making(move)}."
    return None


@BIDS
def bid_to_go_out(move: Move) -> str | None:
    rules = move.rules
    if rules.win_on_bid and not rules.hands and move.our_score + move.bid >= rules.target:
        return f"you can win only on your own bid, and {move.bid} would do it: {_making(move)}."
    return None


@BIDS
def behind_on_the_last_hand(move: Move) -> str | None:
    behind = move.their_score - move.our_score
    if move.view.standing.hands_scored == move.rules.hands - 1 and behind > 0:
        return f"this is the last hand and you are {behind} behind, so bid {move.bid}: {_making(move)}."
    return None


@BIDS
def dealer_matches(move: Move) -> str | None:
    if move.bid == move.hand.bid:
        return f"as dealer you may take the bid by matching {move.bid}, and {_making(move)}."
    return None


@BIDS
def worth_the_risk(move: Move) -> str | None:
    passing = move.values.get(Pass())
    if move.make_chance < _DOUBTFUL and passing and passing.utility < move.value.utility:
        return f"a bid of {move.bid} is a risk, but passing does worse: {_making(move)}."
    return None


@BIDS
def last_to_speak(move: Move) -> str | None:
    if move.view.seat == move.hand.dealer and _is_least(move) and len(move.values) > 2:
        return f"you speak last, so {move.bid} is all that you need to bid, and {_making(move)}."
    return None


@BIDS
def shut_them_out(move: Move) -> str | None:
    if move.view.seat != move.hand.dealer and not _is_least(move):
        return f"jump to {move.bid}, which is harder to take from you: {_making(move)}."
    return None


@BIDS
def good_for_the_bid(move: Move) -> str:
    return f"bid {move.bid}: {_making(move)}."


def _would_make(move: Move) -> str:
    least = move.lowest_bid
    if round(100 * least.make_chance) == 0:
        return f"you would hardly ever make {least.bid}"
    return f"you would make {least.bid} {'only ' * (least.make_chance < _DOUBTFUL)}{least.how_often()}"


@PASSES
def leave_it_with_partner(move: Move) -> str | None:
    if move.partner_has_bid:
        return f"partner has the bid at {move.hand.bid}, and whatever you take counts toward it, so pass."
    return None


@PASSES
def go_out_defending(move: Move) -> str | None:
    rules, need = move.rules, move.rules.target - move.our_score
    open_race = not rules.hands and not rules.win_on_bid and not move.opponents_would_go_out
    if open_race and move.opponents_have_bid and need <= min(2, rules.points - move.hand.bid):
        return f"you need only {counted(need, 'point')}, and defenders score with no risk of a set, so pass."
    return None


@PASSES
def no_top_cards(move: Move) -> str | None:
    if all(card.rank < KING for card in move.view.cards) and move.lowest_bid.make_chance < _DOUBTFUL:
        return f"with no Ace or King {_would_make(move)}, so pass."
    return None


@PASSES
def too_weak(move: Move) -> str | None:
    least = move.lowest_bid
    if least.make_chance < _DOUBTFUL:
        return f"even in {least.trump.word}, your best suit, {_would_make(move)}, so pass."
    return None


@PASSES
def not_worth_the_set(move: Move) -> str | None:
    least = move.lowest_bid
    if least.make_chance < 0.9 and least.value.utility < move.value.utility:
        return f"{_would_make(move)}, but a set costs {least.bid} and passing does better."
    return None
