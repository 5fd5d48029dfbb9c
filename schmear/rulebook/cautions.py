"""Rules that can be played, but that make a game which hardly ends, or is not what it seems."""

from typing import NamedTuple

from schmear.core.exchange import Taker
from schmear.core.rules import OPTIONS, Rules
from schmear.rulebook.advice import Change

_TOO_MANY_HANDS = 40
_EVENING_OF_HANDS = 12
_GAIN = 0.84  # of the points in the game: what all the sides together add in a hand, sets included
_LEAST_GAIN = 0.15  # of the winner, however many sides there are
_ARMFUL = 18  # cards picked up at once; four at ten-point leave 14
_USUAL_DRAW = 4  # cards, of a seat that draws


class Caution(NamedTuple):
    key: str  # the rule that it is shown beside
    sentence: str
    change: Change


def cautions(rules: Rules) -> list[Caution]:
    found = (_bids_out_of_reach, _distant_target, _armful_of_cards, _game_for_nothing)
    return [caution for find in found if (caution := find(rules))]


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


def _armful_of_cards(rules: Rules) -> Caution | None:
    exchange = rules.exchange
    drawn = (rules.players - 1) * min(exchange.draw_limit or _USUAL_DRAW, _USUAL_DRAW) * exchange.draws
    left = len(rules.deck) - rules.players * exchange.dealt - rules.blind - drawn
    if exchange.stock_to is Taker.NOBODY or left <= _ARMFUL:
        return None
    count = f"{'about ' * exchange.draws}{left} cards"
    sentence = f"With {rules.players} players the {exchange.stock_to} picks up {count} from the deck."
    return Caution("deal", sentence, Change({"stock": "nobody"}))


def _game_for_nothing(rules: Rules) -> Caution | None:
    takes_stock = rules.exchange.takes_stock
    if (
        not rules.discards_count
        or OPTIONS["discards_count"].why_no_effect(rules)
        or (rules.blind and not takes_stock)
    ):
        return None
    fate = (
        "takes the rest of the deck, and will nearly always get Game"
        if takes_stock
        else "has none to pick up"
    )
    sentence = f"Counting the discards is meant for a Blind. Here the bidder {fate}."
    return Caution("discards_count", sentence, Change({"discards_count": False}))
