"""One hand, really played and scored by the rules in force, to explain them with."""

from functools import lru_cache

from schmear.coach.rulebook.blocks import Block, PointLine, Points, Tricks
from schmear.coach.rulebook.rulings import says
from schmear.core.actions import Action, Bid, Pass
from schmear.core.game import Game
from schmear.core.hand import Award, Hand, HandScore, sides_of
from schmear.core.rules import Rules
from schmear.core.view import View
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
        PointLine(one.prize.label, one.prize.worth, one.card, _won_by(rules, hand, one), one.side)
        for one in score.awards
    )
    missing = [prize.label for prize in rules.prizes if all(one.prize != prize for one in score.awards)]
    return [
        f"You and North are partners. {capitalised(bids)}. "
        f"{DEFAULT_NAMES[hand.bidder]} made {hand.trump.word} trump. The ringed card took each trick.",
        Tricks(hand.tricks, DEFAULT_NAMES),
        Points(lines),
        f"Nobody got {listed(missing, 'or')} in this hand." if missing else "",
        _outcome(hand, score, sides_of(rules, hand).of(hand.bidder)),
    ]


def _who(seat: int) -> str:
    return DEFAULT_NAMES[seat] if seat else "you"


def _won_by(rules: Rules, hand: Hand, award: Award) -> str:
    if award.card is None:
        ours, theirs = hand.score.count if hand.score else (0, 0)
        tie = f" {says(rules, 'game_tie')}" if ours == theirs else ""
        return f"Our tricks count {ours}, and theirs {theirs}.{tie}"
    seat, taker = next(
        (play.seat, trick.taker) for trick in hand.tricks for play in trick.plays if play.card == award.card
    )
    if award.prize.to_player:
        return f"{DEFAULT_NAMES[seat]} played the {award.card.name}."
    return f"{DEFAULT_NAMES[taker]} took the {award.card.name}."


def _outcome(hand: Hand, score: HandScore, bidders: int) -> str:
    defenders = 1 - bidders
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
    def chosen(view: View) -> Action:
        action = choose(view, "regular", 0)
        throws_in = action == Pass() and view.seat == view.hand.dealer and view.hand.bidder is None
        return Bid(rules.min_bid) if throws_in else action  # a deal that is thrown in would show nothing

    return Game.new(rules, f"example {number}").played_out(chosen, 1).state.finished[0]


def _merit(rules: Rules, hand: Hand) -> tuple[int, bool]:
    assert hand.score is not None
    unawarded = len(rules.prizes) - len(hand.score.awards)
    both_score = min(hand.score.points) > 0
    return 2 * hand.score.made + 2 * both_score - unawarded, hand.bidder == 0
