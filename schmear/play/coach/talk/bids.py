"""Why to bid, and why to pass."""

from schmear.core.actions import Pass
from schmear.core.bidding import may_pass
from schmear.core.cards import KING
from schmear.core.words import counted
from schmear.play.coach.talk.spot import Kinds, Spot

BIDS: Kinds[[Spot]] = Kinds()
PASSES: Kinds[[Spot]] = Kinds()

_DOUBTFUL = 0.6  # a chance of making a bid that may be called "only"


def _making(spot: Spot) -> str:
    trumps = spot.reading.trumps
    holding = spot.names(trumps) if 0 < len(trumps) <= 4 else counted(len(trumps), "trump")
    if not any(card.suit is spot.trump and len(trumps) <= 4 for card in trumps):
        holding += f" in {spot.trump.word}"
    return f"with {holding} you make it {spot.how_often()}"


def _is_least(spot: Spot) -> bool:
    return spot.bid == spot.lowest_bid.bid


@BIDS
def stuck(spot: Spot) -> str | None:
    if not may_pass(spot.rules, spot.hand) and _is_least(spot):
        return f"you are stuck with the bid, so bid the least, {spot.bid}: {_making(spot)}."
    return None


@BIDS
def stop_them_going_out(spot: Spot) -> str | None:
    if spot.opponents_would_go_out:
        return (
            f"the opponents reach {spot.rules.target} if they make their {spot.hand.bid}, so take the bid "
            f"from them with {spot.bid}, which you make {spot.how_often()}."
        )
    return None


@BIDS
def smudge(spot: Spot) -> str | None:
    if spot.bid > spot.rules.points:
        return f"a smudge, {spot.bid}, needs all six tricks and every point, and {_making(spot)}."
    return None


@BIDS
def bid_to_go_out(spot: Spot) -> str | None:
    rules = spot.rules
    if rules.win_on_bid and not rules.hands and spot.our_score + spot.bid >= rules.target:
        return f"you can win only on your own bid, and {spot.bid} would do it: {_making(spot)}."
    return None


@BIDS
def behind_on_the_last_hand(spot: Spot) -> str | None:
    behind = spot.their_score - spot.our_score
    if spot.view.standing.hands_scored == spot.rules.hands - 1 and behind > 0:
        return f"this is the last hand and you are {behind} behind, so bid {spot.bid}: {_making(spot)}."
    return None


@BIDS
def dealer_matches(spot: Spot) -> str | None:
    if spot.bid == spot.hand.bid:
        return f"as dealer you may take the bid by matching {spot.bid}, and {_making(spot)}."
    return None


@BIDS
def worth_the_risk(spot: Spot) -> str | None:
    passing = spot.values.get(Pass())
    if spot.make_chance < _DOUBTFUL and passing and passing.utility < spot.value.utility:
        return f"a bid of {spot.bid} is a risk, but passing does worse: {_making(spot)}."
    return None


@BIDS
def last_to_speak(spot: Spot) -> str | None:
    if spot.view.seat == spot.hand.dealer and _is_least(spot) and len(spot.values) > 2:
        return f"you speak last, so {spot.bid} is all that you need to bid, and {_making(spot)}."
    return None


@BIDS
def shut_them_out(spot: Spot) -> str | None:
    if spot.view.seat != spot.hand.dealer and not _is_least(spot):
        return f"jump to {spot.bid}, which is harder to take from you: {_making(spot)}."
    return None


@BIDS
def good_for_the_bid(spot: Spot) -> str:
    return f"bid {spot.bid}: {_making(spot)}."


def _would_make(spot: Spot) -> str:
    least = spot.lowest_bid
    if round(100 * least.make_chance) == 0:
        return f"you would hardly ever make {least.bid}"
    return f"you would make {least.bid} {'only ' * (least.make_chance < _DOUBTFUL)}{least.how_often()}"


@PASSES
def leave_it_with_partner(spot: Spot) -> str | None:
    if spot.partner_has_bid:
        return f"partner has the bid at {spot.hand.bid}, and whatever you take counts toward it, so pass."
    return None


@PASSES
def go_out_defending(spot: Spot) -> str | None:
    rules, need = spot.rules, spot.rules.target - spot.our_score
    open_race = not rules.hands and not rules.win_on_bid and not spot.opponents_would_go_out
    if open_race and spot.opponents_have_bid and need <= min(2, rules.points - spot.hand.bid):
        return f"you need only {counted(need, 'point')}, and defenders score with no risk of a set, so pass."
    return None


@PASSES
def no_top_cards(spot: Spot) -> str | None:
    if all(card.rank < KING for card in spot.view.cards) and spot.lowest_bid.make_chance < _DOUBTFUL:
        return f"with no Ace or King {_would_make(spot)}, so pass."
    return None


@PASSES
def too_weak(spot: Spot) -> str | None:
    least = spot.lowest_bid
    if least.make_chance < _DOUBTFUL:
        return f"even in {least.trump.word}, your best suit, {_would_make(spot)}, so pass."
    return None


@PASSES
def not_worth_the_set(spot: Spot) -> str | None:
    least = spot.lowest_bid
    if least.make_chance < 0.9 and least.value.utility < spot.value.utility:
        return f"{_would_make(spot)}, but a set costs {least.bid} and passing does better."
    return None
