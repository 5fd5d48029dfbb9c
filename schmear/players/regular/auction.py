"""What to bid."""

from functools import lru_cache

from schmear.core.actions import MOON, Bid, Misdeal, Pass
from schmear.core.bidding import legal_bids, may_pass, still_bidding, why_not_misdeal_now
from schmear.core.cards import ACE, JACK, KING, Card, Suit
from schmear.core.contract import Contract
from schmear.core.exchange import Taker
from schmear.core.hand import Hand, Phase
from schmear.core.ranking import ranking
from schmear.core.rules import Rules
from schmear.core.standing import Standing
from schmear.core.view import View
from schmear.players.game_strategy import bidders_would_go_out, is_hopeless
from schmear.players.regular.prospects import Prospects, best_prospects, prospects

# The chance of making a bid that it wants before it will...
_TO_OPEN = 0.66
_TO_OVERCALL = 0.56  # take the bid from the only opponents that there are
_TO_JUMP = 0.78  # bid more than it must, to shut out those still to speak
_OVER_PARTNER = 0.82
_TO_SHOOT = 0.8  # the moon
_TO_SWEEP = 0.5
_TO_HELP_SAVE = 0.35  # stop the opponents going out, with somebody else still to speak who could
_TO_SAVE = 0.04  # and with nobody else left to do it
_TOP_FOR_THE_MOON = 4
_BOLDNESS = 0.12  # how much less the boldest player wants, and the most careful more, for an everyday bid


def speak(view: View, boldness: float) -> Bid | Pass | Misdeal:
    rules, hand = view.rules, view.hand
    over_partner = hand.bidder in view.sides.with_seat(view.seat)
    if not over_partner and why_not_misdeal_now(rules, hand, view.cards) is None:
        return Misdeal()
    mine, legal = best_prospects(view), legal_bids(rules, hand)
    if MOON in legal and _should_shoot(view, mine):
        return Bid(MOON)
    if not may_pass(rules, hand):
        return Bid(rules.min_bid)
    bids = [bid for bid in legal if bid <= rules.points]
    last, has_bid = not _still_to_speak(view), any(seat == view.seat for seat, _ in hand.bids)
    if not bids or (over_partner and (last or has_bid)):
        return Pass()
    if _should_sweep(view, mine):
        return Bid(rules.points)
    least, *higher = bids
    ceiling, nerve = _ceiling(view, mine.trump), _BOLDNESS * boldness
    head_to_head = hand.bidder is not None and len(rules.seating.teams) == 2
    wanted = _OVER_PARTNER if over_partner else _TO_OVERCALL if head_to_head else _TO_OPEN
    if least <= ceiling and mine.chance_of(least) + nerve >= wanted:
        # Bidders who score only their bid have a reason to raise it, even with the last word.
        raises = (not last and rules.bidding == "once") or rules.bidder_scores == "bid"
        jumps = [
            bid for bid in higher if raises and bid <= ceiling and mine.chance_of(bid) + nerve >= _TO_JUMP
        ]
        return Bid(max([least, *jumps]))
    if _must_save(view, least, mine) or _must_get_the_game_going(view, mine):
        return Bid(least)
    return Pass()


def _still_to_speak(view: View) -> set[int]:
    """Whatever we say."""
    return set(still_bidding(view.rules, view.hand)) - {view.seat, view.hand.bidder}


def _should_sweep(view: View, mine: Prospects) -> bool:
    """Where only a bid of all the points wins the game with them."""
    rules, score = view.rules, view.standing.scores[view.team]
    wins = rules.sweep == "bid" and Contract(rules, view.seat, rules.points).sweeps_count_for(
        view.team, score, True
    )
    return wins and score + rules.points < rules.target and mine.chance_of(rules.points) >= _TO_SWEEP


def _should_shoot(view: View, mine: Prospects) -> bool:
    """With every point nearly sure and the game still far off; or when nothing else can save the game."""
    rules, score = view.rules, view.standing.scores[view.team]
    if Contract(rules, view.seat, MOON).needs_every_trick or (score < 0 and rules.moon_wins != "game"):
        return False
    if legal_bids(rules, view.hand)[0] == MOON and _must_save(view, rules.points, mine):
        return mine.chance_of(rules.points) >= _TO_HELP_SAVE
    order = ranking(rules, mine.trump)
    # Where every trump is in play, so many from the top bring down all the rest.
    needed = (
        *order.trumps[:_TOP_FOR_THE_MOON],
        min(filter(order.can_be_high_or_low, order.trumps), key=order.strength),
    )
    sure = rules.exchange.stock_to is not Taker.NOBODY and set(needed) <= set(view.cards)
    return score + rules.points < rules.target and (sure or mine.chance_of(rules.points) >= _TO_SHOOT)


def _ceiling(view: View, trump: Suit) -> int:
    """High bids need the Ace or the King."""
    rules = view.rules
    if Card.of(ACE, trump) in view.cards or Card.of(KING, trump) in view.cards:
        return rules.points
    return max(
        rules.min_bid, rules.points // 2 + (rules.exchange.taker(view.seat, view.hand.dealer) == view.seat)
    )


def _must_save(view: View, bid: int, mine: Prospects) -> bool:
    """Whether to take the bid from opponents who would win the game by making theirs."""
    rules, ours = view.rules, view.standing.scores[view.team]
    if is_hopeless(view) or not bidders_would_go_out(view):
        return False
    # Anyone but the bidders' own side has as much reason to stop them.
    bidders = view.sides.with_seat(view.hand.bidder or 0)
    if _still_to_speak(view) - set(bidders):
        return mine.chance_of(bid) >= _TO_HELP_SAVE
    # Defenders cannot go out under this rule, so even a certain set keeps the game alive.
    set_loses = rules.lose_at_minus and ours - bid <= -rules.target
    return (rules.win_on_bid and not rules.hands and not set_loses) or mine.chance_of(bid) >= _TO_SAVE


def _must_get_the_game_going(view: View, mine: Prospects) -> bool:
    """Where the lowest bid is too high for any usual hand, careful players would never finish a game."""
    rules, scores = view.rules, view.standing.scores
    if view.hand.bidder is not None or not _is_steep(rules):
        return False
    ours, theirs = scores[view.team], max(scores[: view.team] + scores[view.team + 1 :])
    only_a_bid_wins = rules.win_on_bid and not rules.hands and max(scores) >= rules.target
    if ours > theirs and not only_a_bid_wins:
        return False
    if rules.all_pass == "stick":
        # Both sides sink by turns, until the one that is hopelessly behind takes every bid.
        return not rules.hands and not only_a_bid_wins and ours <= -2 * rules.target
    trumps = ranking(rules, mine.trump).trumps_in(view.cards)
    return Card.of(ACE, mine.trump) in trumps and len(trumps) >= 3


@lru_cache(maxsize=64)
def _is_steep(rules: Rules) -> bool:
    """Whether even Ace, King and Jack would be a pass."""
    order = ranking(rules, Suit.SPADES)
    side = sorted((card for card in rules.deck if not order.is_trump(card)), key=order.strength)
    cards = (*(Card.of(rank, order.trump) for rank in (ACE, KING, JACK)), *side)[: rules.cards_dealt]
    seats = len(rules.seating.seats)
    stock = len(rules.deck) - rules.blind - seats * len(cards)
    hand = Hand(seats - 1, Phase.BID, 0, (len(cards),) * seats, rules.blind, stock, (None,) * seats)
    view = View(0, rules, Standing((0, 0)), hand, cards, cards, (), ())
    return prospects(view, order.trump).chance_of(rules.min_bid) < _TO_OPEN
