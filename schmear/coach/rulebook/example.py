"""One hand, really played and scored by the rules in force, to explain them with."""

from functools import lru_cache

from schmear.coach.rulebook.blocks import Block, PointLine, Points, Tricks
from schmear.coach.rulebook.rulings import says
from schmear.core.actions import Bid, Pass
from schmear.core.deal import shuffled_deal
from schmear.core.engine import advance, start_hand
from schmear.core.hand import Award, Hand, HandScore
from schmear.core.ranking import Point, points_in
from schmear.core.rules import Rules
from schmear.core.scoring import game_count
from schmear.core.seats import SEAT_COUNT, other_team, team_of
from schmear.core.standing import Standing
from schmear.core.state import State
from schmear.core.view import view_to_act
from schmear.core.words import capitalised, listed
from schmear.players.levels import choose
from schmear.storage.preferences import DEFAULT_NAMES

_DEALS_TRIED = 10
_TEAMS = ("we", "they")


def example(rules: Rules) -> list[Block]:
    hand = example_hand(rules)
    score = hand.score
    assert score is not None and hand.bidder is not None and hand.trump is not None
    bids = listed(
        f"{_who(seat)} {'passed' if amount is None else f'bid {amount}'}" for seat, amount in hand.bids
    )
    lines = tuple(
        PointLine(one.point.label, one.point.worth, one.card, _won_by(rules, hand, one), one.team)
        for one in score.awards
    )
    awarded = {one.point for one in score.awards}
    missing = [point.label for point in points_in(rules) if point not in awarded]
    return [
        f"You and North are partners. {capitalised(bids)}. "
        f"{DEFAULT_NAMES[hand.bidder]} made {hand.trump.word} trump. The ringed card took each trick.",
        Tricks(hand.tricks, DEFAULT_NAMES),
        Points(lines),
        f"Nobody got {listed(missing, 'or')} in this hand." if missing else "",
        _outcome(hand, score, team_of(hand.bidder)),
    ]


def _who(seat: int) -> str:
    return DEFAULT_NAMES[seat] if seat else "you"


def _won_by(rules: Rules, hand: Hand, award: Award) -> str:
    if award.card is None:
        ours, theirs = game_count(rules, hand)
        tie = f" {says(rules, 'game_tie')}" if ours == theirs else ""
        return f"Our tricks count {ours}, and theirs {theirs}.{tie}"
    seat, taker = next(
        (play.seat, trick.taker) for trick in hand.tricks for play in trick.plays if play.card == award.card
    )
    if award.point is Point.HIGH or (award.point is Point.LOW and rules.low == "player"):
        return f"{DEFAULT_NAMES[seat]} played the {award.card.name}."
    return f"{DEFAULT_NAMES[taker]} took the {award.card.name}."


def _outcome(hand: Hand, score: HandScore, bidders: int) -> str:
    defenders = other_team(bidders)
    who, other = _TEAMS[bidders], _TEAMS[defenders]
    fate = f"score {score.change[bidders]}" if score.made else f"are set, and go back {hand.bid}"
    return (
        f"{capitalised(who)} bid {hand.bid} and took {score.points[bidders]}, so {who} {fate}. "
        f"{capitalised(other)} took {score.points[defenders]} and score {score.change[defenders]}."
    )


@lru_cache(maxsize=8)
def example_hand(rules: Rules) -> Hand:
    """Of a few deals, the one that shows the most."""
    return max(
        (_played(rules, number) for number in range(_DEALS_TRIED)), key=lambda hand: _merit(rules, hand)
    )


def _played(rules: Rules, number: int) -> Hand:
    state = start_hand(
        State(rules, number % SEAT_COUNT, Standing((0, 0))), shuffled_deal(rules, "example", number)
    ).state
    while view := view_to_act(state):
        action = choose(view, "regular", 0)
        if action == Pass() and view.seat == view.hand.dealer and view.hand.bidder is None:
            action = Bid(rules.min_bid)  # a deal that is thrown in would show nothing
        state = advance(state, action)
    assert state.hand is not None
    return state.hand


def _merit(rules: Rules, hand: Hand) -> tuple[int, bool]:
    assert hand.score is not None
    unawarded = len(points_in(rules)) - len(hand.score.awards)
    both_score = min(hand.score.points) > 0
    return 2 * hand.score.made + 2 * both_score - unawarded, hand.bidder == 0
