"""How a hand stands, from what the whole table knows: who holds each point, and what is already certain."""

from dataclasses import dataclass

from schmear.core.cards import Card, Cards
from schmear.core.hand import Award, Hand
from schmear.core.ranking import Point, Ranking, game_value, points_in, ranking
from schmear.core.rules import TRICKS, Rules
from schmear.core.scoring import awards_so_far, game_count
from schmear.core.seats import SEAT_COUNT, Pair, other_team, team_of


@dataclass(frozen=True, slots=True)
class Claim:
    point: Point
    team: int | None = None  # who holds it so far
    card: Card | None = None
    certain: bool = False  # with no team: that nobody will get it


@dataclass(frozen=True, slots=True)
class Outlook:
    claims: tuple[Claim, ...]
    count: Pair = (0, 0)
    made: bool | None = None  # None while it could go either way


def outlook(rules: Rules, hand: Hand) -> Outlook:
    if hand.trump is None or hand.bidder is None or not hand.plays:
        return Outlook(tuple(map(Claim, points_in(rules))))
    awards = {
        award.point: award for award in (hand.score.awards if hand.score else awards_so_far(rules, hand))
    }
    count = game_count(rules, hand.tricks)
    order = ranking(rules, hand.trump)
    to_come = _may_yet_be_played(order, hand)
    if count == (0, 0) and len(hand.tricks) < TRICKS:
        awards.pop(Point.GAME, None)  # a tie would give it to somebody, but nobody holds it in any real sense
    claims = []
    for point in points_in(rules):
        award = awards.get(point)
        certain = len(hand.tricks) == TRICKS or _is_certain(order, hand, point, award, to_come)
        claims.append(
            Claim(point, award.team, award.card, certain) if award else Claim(point, certain=certain)
        )
    return Outlook(tuple(claims), count, hand.score.made if hand.score else _made(rules, hand, claims))


def _may_yet_be_played(order: Ranking, hand: Hand) -> Cards:
    played = {play.card for play in hand.plays}
    out_of_trumps = {
        play.seat
        for plays in (*(trick.plays for trick in hand.tricks), hand.trick)
        if plays and order.is_trump(plays[0].card)
        for play in plays
        if not order.is_trump(play.card)
    }
    holders = [seat for seat, held in enumerate(hand.held) if held]
    trumps_left = any(seat not in out_of_trumps for seat in holders)
    rest = [card for card in order.rules.deck if card not in played] if holders else []
    return tuple(card for card in rest if trumps_left or not order.is_trump(card))


def _is_certain(order: Ranking, hand: Hand, point: Point, award: Award | None, to_come: Cards) -> bool:
    untaken = (*to_come, *(play.card for play in hand.trick))
    if point is Point.GAME:
        values = sorted((game_value(order.rules, card) for card in to_come), reverse=True)
        on_table = sum(game_value(order.rules, play.card) for play in hand.trick)
        most = on_table + sum(values[: SEAT_COUNT * TRICKS - len(hand.plays)])
        ours, theirs = game_count(order.rules, hand.tricks)
        return abs(ours - theirs) > most
    if point not in (Point.HIGH, Point.LOW):
        return all(order.prizes.get(card) is not point for card in untaken)
    if award is None or award.card is None:
        return False
    held, rivals = award.card, filter(order.can_be_high_or_low, to_come)
    return all(order.beats(rival, held) is (point is Point.LOW) for rival in rivals)


def _made(rules: Rules, hand: Hand, claims: list[Claim]) -> bool | None:
    assert hand.bidder is not None
    bidders = team_of(hand.bidder)
    safe = sum(claim.point.worth for claim in claims if claim.certain and claim.team == bidders)
    lost = sum(claim.point.worth for claim in claims if claim.certain and claim.team != bidders)
    if hand.bid > rules.points:
        lost_a_trick = any(team_of(trick.taker) == other_team(bidders) for trick in hand.tricks)
        return False if lost or lost_a_trick else None
    if safe >= hand.bid:
        return True
    return False if rules.points - lost < hand.bid else None
