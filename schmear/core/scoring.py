"""The points of a hand, and what they do to the score."""

from collections.abc import Sequence

from schmear.core.hand import Award, Hand, HandScore, Played, Trick
from schmear.core.ranking import Point, Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.core.seats import Pair, other_team, team_of


def game_count(rules: Rules, tricks: Sequence[Trick]) -> Pair:
    count = [0, 0]
    for trick in tricks:
        count[team_of(trick.taker)] += sum(game_value(rules, play.card) for play in trick.plays)
    return count[0], count[1]


def game_goes_to(rules: Rules, count: Pair, bidders: int) -> int | None:
    if count[0] != count[1]:
        return count.index(max(count))
    return {"bidders": bidders, "defenders": other_team(bidders)}.get(rules.game_tie)


def high_and_low(order: Ranking, plays: Sequence[Played]) -> tuple[Played, Played] | None:
    trumps = [play for play in plays if order.can_be_high_or_low(play.card)]
    if not trumps:
        return None
    high = low = trumps[0]
    for play in trumps[1:]:
        if order.beats(play.card, high.card):
            high = play
        if not order.beats(play.card, low.card):
            low = play
    return high, low


def awards_so_far(rules: Rules, hand: Hand) -> tuple[Award, ...]:
    """Who would get each point if the hand ended now. A card still on the table has no taker yet."""
    assert hand.trump is not None and hand.bidder is not None
    order = ranking(rules, hand.trump)
    takers = {play.card: team_of(trick.taker) for trick in hand.tricks for play in trick.plays}
    awards = []
    if ends := high_and_low(order, hand.plays):
        high, low = ends
        awards.append(Award(Point.HIGH, team_of(high.seat), high.card))
        low_team = takers.get(low.card) if rules.low == "taker" else team_of(low.seat)
        if low_team is not None:
            awards.append(Award(Point.LOW, low_team, low.card))
    awards += [Award(point, takers[card], card) for card, point in order.prizes.items() if card in takers]
    game_team = game_goes_to(rules, game_count(rules, hand.tricks), team_of(hand.bidder))
    if game_team is not None:
        awards.append(Award(Point.GAME, game_team))
    return tuple(awards)


def score_hand(rules: Rules, scores: Pair, hand: Hand) -> HandScore:
    assert hand.bidder is not None
    bidders = team_of(hand.bidder)
    swept = all(team_of(trick.taker) == bidders for trick in hand.tricks)
    awards = awards_so_far(rules, hand)
    return settle(rules, scores, bidders, hand.bid, awards, game_count(rules, hand.tricks), swept)


def settle(
    rules: Rules, scores: Pair, bidders: int, bid: int, awards: Sequence[Award], count: Pair, swept: bool
) -> HandScore:
    """Made or set, and the change to each score. `swept` is whether the bidders took every trick."""
    points = [0, 0]
    for award in awards:
        points[award.team] += award.point.worth
    change = points.copy()
    if bid > rules.points:
        made = swept and points[bidders] == rules.points
        change[bidders] = bid
    else:
        made = points[bidders] >= bid
    if not made:
        change[bidders] = -bid
    if rules.win_on_bid and not rules.hands:
        defenders = other_team(bidders)
        change[defenders] = min(change[defenders], rules.target - scores[defenders])
    in_order = tuple(award for point in Point for award in awards if award.point is point)
    return HandScore(in_order, count, (points[0], points[1]), made, (change[0], change[1]))
