"""Whether a hand could really have gone as somebody says."""

from schmear.core.cards import Suit
from schmear.core.exchange import TRICKS
from schmear.core.ranking import Point, points_in, ranking
from schmear.core.rules import Rules
from schmear.core.seats import SEAT_COUNT, team_of
from schmear.core.words import counted, listed
from schmear.storage.kept_game import Entry

_ANY_SUIT = Suit.SPADES


def spoken(point: Point) -> str:
    """In the middle of a sentence."""
    if point in (Point.HIGH, Point.LOW, Point.GAME):
        return point.label
    return "the " + {Point.RED_JOKER: "red Joker", Point.BLACK_JOKER: "black Joker"}.get(point, point.label)


def why_impossible(rules: Rules, entry: Entry) -> str | None:
    if entry.bidder is None:
        stuck = rules.all_pass == "stick"
        return "Everyone cannot pass: by these rules the dealer must bid." if stuck else None
    if not rules.min_bid <= entry.bid <= rules.max_bid:
        return f"A bid runs from {rules.min_bid} to {rules.max_bid}, so it cannot be {entry.bid}."
    if strange := [point for point in entry.takers if point not in points_in(rules)]:
        return f"These rules do not score {listed(map(spoken, strange), 'or')}."
    return _why_not_taken(rules, entry) or _why_not_swept(rules, entry, team_of(entry.bidder))


def _why_not_taken(rules: Rules, entry: Entry) -> str | None:
    order, takers = ranking(rules, _ANY_SUIT), entry.takers
    if Point.GAME not in takers and rules.game_tie != "nobody":
        return f"Somebody always gets Game: on an equal count it goes to the {rules.game_tie}."
    both_taken = Point.HIGH in takers and Point.LOW in takers
    if not both_taken and (reason := _why_a_trump_was_played(rules, entry)):
        return f"Somebody must get High, and somebody Low: {reason}."
    unplayed = [Point(prize.key) for prize in order.prizes.values() if prize.key not in takers]
    spare = len(rules.deck) - SEAT_COUNT * TRICKS
    if len(unplayed) > spare:
        only = f"only {counted(spare, 'card')} of this deck can" if spare else "no card of this deck can"
        return f"Somebody took {listed(map(spoken, unplayed), 'or' if spare else 'and')}: {only} go unplayed."
    return None


def _why_a_trump_was_played(rules: Rules, entry: Entry) -> str | None:
    """One that can be High or Low."""
    order = ranking(rules, _ANY_SUIT)
    if not rules.calls_trump:
        return "the first card led is always a trump"
    if Point.HIGH in entry.takers or Point.LOW in entry.takers:
        return "even a lone trump is both"
    for card, prize in order.prizes.items():
        if (point := Point(prize.key)) in entry.takers and order.can_be_high_or_low(card):
            return f"{spoken(point)} was played, and it is a trump"
    undealt = 0 if rules.deal == "ten" else len(rules.deck) - SEAT_COUNT * rules.cards_dealt - rules.blind
    if sum(map(order.can_be_high_or_low, order.trumps)) > undealt:
        return "with so much of the deck dealt, somebody holds a trump"
    return None


def _why_not_swept(rules: Rules, entry: Entry, bidders: int) -> str | None:
    # Low can be won by playing it, and Game by a tie at nothing. Every other point takes a trick.
    trickless = (Point.GAME, Point.LOW) if rules.low == "player" else (Point.GAME,)
    lost = [point for point, team in entry.takers.items() if team != bidders and point not in trickless]
    if entry.swept and lost:
        return f"The bidders cannot have taken every trick: the others got {listed(map(spoken, lost))}."
    return None
