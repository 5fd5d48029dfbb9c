"""Whether two numbers can be the end of a game under its rules, and whether they tell who won."""

from schmear.core.contract import Contract
from schmear.core.rules import Rules
from schmear.core.seating import Scores
from schmear.core.words import counted, signed


def why_unlikely(rules: Rules, scores: Scores) -> str | None:
    """Too high or too low. The organiser is only asked: a hall may have penalties of its own."""
    high, low, target = max(scores), min(scores), rules.target
    contracts = [Contract(rules, 0, bid) for bid in rules.bids]
    gain = max(rules.points, *(one.reward(rules.points, target - 1) for one in contracts))
    loss = max(one.penalty for one in contracts)
    if rules.hands:
        game, highest, lowest = f"In {counted(rules.hands, 'hand')}", rules.hands * gain, -rules.hands * loss
    else:
        game, highest = f"In a game to {target}", _highest_before_last_hand(rules, low + loss) + gain
        lowest = 1 - target - loss if rules.lose_at_minus else -2 * target - loss
    if high > highest:
        return f"{game}, {high} is very high: one would expect {highest} at the most."
    if rules.hands and high + low > highest:
        return f"{game}, the two sides can score {highest} between them at the most."
    return f"{game}, {signed(low)} is very low." if low < lowest else None


def _highest_before_last_hand(rules: Rules, losers: int) -> int:
    """Given the most that the losers can have had by then."""
    # Without a cap, a side that never makes a bid can go on scoring for ever. Twice the target is plenty.
    usual = 2 * rules.target if rules.score_cap is None else rules.score_cap
    usual = usual if rules.win_on_bid else rules.target - 1
    return max(usual, losers + rules.win_by - 1) if rules.win_by else usual


def why_unfinished(rules: Rules, scores: Scores) -> str | None:
    """Why a game would have gone on from these scores, unless time was called."""
    high, low, target = max(scores), min(scores), rules.target
    if rules.hands or (rules.lose_at_minus and low <= -target) or (rules.moon == "costs_game" and low <= 0):
        return None
    if high < target:
        return f"Neither side has reached {target}."
    at_once = rules.sweep != "off" or rules.moon != "off"
    return f"The winners must lead by {rules.win_by}." if high - low < rules.win_by and not at_once else None


def winner_in_doubt(rules: Rules, scores: Scores) -> bool:
    """When both sides are at the target, the rules may give the game to the lower score or the same."""
    if rules.hands or min(scores) < rules.target:
        return False
    by_the_hand = rules.win_on_bid or rules.sweep != "off" or rules.moon != "off"
    return scores[0] == scores[1] or rules.both_out != "higher" or by_the_hand
