"""Rules that can be played, but that make a game which hardly ends."""

from typing import NamedTuple

from schmear.core.rules import Rules
from schmear.rulebook.advice import Change

_TOO_MANY_HANDS = 40
_EVENING_OF_HANDS = 12
_GAIN = 0.84  # of the points in the game: what all the sides together add in a hand, sets included
_LEAST_GAIN = 0.15  # of the winner, however many sides there are


class Caution(NamedTuple):
    key: str  # the rule that it is shown beside
    sentence: str
    change: Change


def cautions(rules: Rules) -> list[Caution]:
    return [caution for caution in (_bids_out_of_reach(rules), _distant_target(rules)) if caution]


def highest_fair_opening(rules: Rules) -> int:
    """Above this lowest bid, most deals are thrown in or set. Fitted to games between computer players."""
    # The more of the deck is dealt, the more of the cards that score are in somebody's hand.
    dealt = len(rules.seating.seats) * rules.exchange.dealt + rules.blind
    in_play = len(rules.deck) if rules.exchange.takes_stock else dealt
    share = 0.44 + 0.5 * in_play / len(rules.deck)
    share *= 1 - 0.12 * min(_sides(rules) - 2, 3)
    if rules.trumps_only or rules.seating.calls_partner:
        share *= 0.9
    return max(int(rules.points * share), 3 if rules.all_pass == "stick" and _sides(rules) == 2 else 2)


def _sides(rules: Rules) -> int:
    return len(rules.seating.sides(bidder=0))


def _bids_out_of_reach(rules: Rules) -> Caution | None:
    fair, stuck = highest_fair_opening(rules), rules.all_pass == "stick"
    ends_anyway = stuck and (rules.hands or rules.lose_at_minus)
    if not fair < rules.min_bid <= rules.points or ends_anyway:
        return None
    fate = "Most bids will be set" if stuck else "Most deals will be thrown in or set"
    sentence = (
        f"Few hands can make {rules.min_bid} of {rules.points} points. {fate}, so the game may hardly end."
    )
    return Caution("min_bid", sentence, Change({"min_bid": fair}))


def _distant_target(rules: Rules) -> Caution | None:
    gain = max(_GAIN / _sides(rules), _LEAST_GAIN) * rules.points
    if rules.hands or rules.target / gain < _TOO_MANY_HANDS:
        return None
    sentence = f"With {rules.points} points in a hand, a game to {rules.target} takes about "
    sentence += f"{round(rules.target / gain, -1):.0f} hands."
    nearer = min((11, 15, 21, 32, 52), key=lambda target: abs(target / gain - _EVENING_OF_HANDS))
    return Caution("target", sentence, Change({"target": nearer}))
