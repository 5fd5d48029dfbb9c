"""Whether a hand could really have gone as somebody says."""

from schmear.core.actions import bid_text
from schmear.core.cards import Suit
from schmear.core.exchange import TRICKS, Taker
from schmear.core.prizes import PRIZES, Prize, WonBy
from schmear.core.ranking import ranking
from schmear.core.result import DealResult
from schmear.core.rules import Rules
from schmear.core.scoring import points_by_side
from schmear.core.standing import Ending
from schmear.core.words import counted, listed
from schmear.storage.kept_game import HandEntry

_ANY_SUIT = Suit.SPADES
_ENDS = {WonBy.HIGHEST, WonBy.LOWEST}


def why_impossible(rules: Rules, entry: HandEntry) -> str | None:
    if entry.misdeal is not None:
        return None if rules.misdeal else "These rules have no misdeal."
    if entry.bidder is None:
        stuck = rules.all_pass == "stick"
        return "Everyone cannot pass: by these rules the dealer must bid." if stuck else None
    if entry.bid not in rules.bids:
        return f"A bid runs from {rules.min_bid} to {rules.max_bid}, so it cannot be {bid_text(entry.bid)}."
    if sum(entry.points) > rules.points:
        return f"A hand has only {rules.points} points, so {sum(entry.points)} cannot be taken."
    if strange := {one.spoken: one for one in PRIZES if one.key in entry.awards and one not in rules.prizes}:
        return f"These rules do not score {listed(strange, 'or')}."
    taken = [one for one in rules.prizes if one.key in entry.awards]
    bidders = rules.seating.sides(entry.bidder).of(entry.bidder)
    # Without a trick, a side can get what goes to its player, Game by a tie at nothing, and what is burnt.
    burnable = rules.exchange.burns_blanks
    trickless = [
        one
        for one in taken
        if one.won_by is WonBy.COUNT
        or (one.to_player and one.won_by is not WonBy.HIGHEST)
        or (burnable and _is_scoring_trump(rules, one))
    ]
    lost = [one.spoken for one in taken if entry.awards[one.key] != bidders and one not in trickless]
    if entry.swept and lost:
        return f"The bidders cannot have taken every trick: the others got {listed(lost)}."
    return _why_not_taken(rules, taken) if is_itemised(rules, entry) else None


def is_itemised(rules: Rules, entry: HandEntry) -> bool:
    """Whether its awards account for every point taken, so that nobody got the other prizes."""
    worth = sum(prize.worth for prize in rules.prizes if prize.key in entry.awards)
    return not entry.points or 0 < worth == sum(entry.points)


def scores_every_point(rules: Rules) -> bool:
    """Whether no point of a hand can go to nobody."""
    return all(_why_not_taken(rules, [one for one in rules.prizes if one != lost]) for lost in rules.prizes)


def needs_counting_out(line: DealResult) -> bool:
    """Whether its winner hangs on who got each point, and the scorekeeper has not been told."""
    contract, score, standing = line.contract, line.score, line.standing
    if not (contract and score and standing.ending in (Ending.TARGET, Ending.COUNTED_OUT)):
        return False
    rules, seating = contract.rules, contract.rules.seating
    out = {
        line.sides.of(seat)
        for seat in seating.seats
        if standing.scores[seating.team_of(seat)] >= rules.target
    }
    contested = len(out) > 1 and line.sides.of(contract.bidder) not in out and not rules.win_by
    told = points_by_side(score.awards, line.sides)
    return (
        rules.both_out == "count_out" and contested and any(told[side] < score.points[side] for side in out)
    )


def _is_scoring_trump(rules: Rules, prize: Prize) -> bool:
    order = ranking(rules, _ANY_SUIT)
    card = prize.card(_ANY_SUIT)
    return card is not None and order.is_trump(card)


def _why_not_taken(rules: Rules, taken: list[Prize]) -> str | None:
    order, exchange = ranking(rules, _ANY_SUIT), rules.exchange
    missing = [prize for prize in rules.prizes if prize not in taken]
    ways = {prize.won_by for prize in missing if not order.card_of(prize)}
    # Among several defenders, a tie may leave Game to none of them.
    two_sides = len(rules.seating.sides(0)) == 2
    if WonBy.COUNT in ways and rules.game_tie != "nobody" and two_sides:
        return f"Somebody always gets Game: on an equal count it goes to the {rules.game_tie}."
    if ways & _ENDS and (reason := _why_a_trump_was_played(rules, taken)):
        return f"Somebody must get High, and somebody Low: {reason}."
    if exchange.burns_blanks and exchange.stock_to is not Taker.NOBODY:
        sure = [
            one for one in missing if one.won_by in _ENDS or (two_sides and _is_scoring_trump(rules, one))
        ]
        if sure:
            return f"Somebody got {listed(one.spoken for one in sure)}: every trump is played or burnt."
    unplayed = [prize.spoken for prize in missing if order.card_of(prize)]
    spare = len(rules.deck) - len(rules.seating.seats) * TRICKS
    if len(unplayed) > spare:
        only = f"only {counted(spare, 'card')} of this deck can" if spare else "no card of this deck can"
        return f"Somebody took {listed(unplayed, 'or' if spare else 'and')}: {only} go unplayed."
    return None


def _why_a_trump_was_played(rules: Rules, taken: list[Prize]) -> str | None:
    """One that can be High or Low."""
    order = ranking(rules, _ANY_SUIT)
    if not rules.calls_trump:
        return "the first card led is always a trump"
    if any(prize.won_by in _ENDS for prize in taken):
        return "even a lone trump is both"
    for card, prize in order.prizes.items():
        if prize in taken and order.can_be_high_or_low(card):
            return f"{prize.spoken} was played, and it is a trump"
    undealt = len(rules.deck) - len(rules.seating.seats) * rules.cards_dealt - rules.blind
    if (
        rules.exchange.stock_to is not Taker.NOBODY
        or sum(map(order.can_be_high_or_low, order.trumps)) > undealt
    ):
        return "with so much of the deck dealt, somebody holds a trump"
    return None
