"""How a hand stands, from what the whole table knows: who holds each point, and what is already certain."""

from dataclasses import dataclass

from schmear.core.cards import Card, Cards
from schmear.core.contract import Contract
from schmear.core.hand import Award, Hand, contract_of, sides_known, sides_of
from schmear.core.prizes import Prize, WonBy
from schmear.core.ranking import Ranking, game_value, ranking
from schmear.core.rules import Rules
from schmear.core.scoring import awards_so_far, game_count
from schmear.core.seating import Sides
from schmear.core.tricks import shows_void


@dataclass(frozen=True, slots=True)
class Claim:
    prize: Prize
    side: int | None = None  # who holds it so far
    card: Card | None = None
    certain: bool = False  # with no side: that nobody will get it


@dataclass(frozen=True, slots=True)
class Outlook:
    sides: Sides
    claims: tuple[Claim, ...]
    count: tuple[int, ...]  # for Game, by side
    made: bool | None = None  # None while it could go either way


def outlook(rules: Rules, hand: Hand) -> Outlook:
    sides, count, contract = sides_of(rules, hand), game_count(rules, hand), contract_of(rules, hand)
    if hand.trump is None or contract is None or not (hand.plays or hand.burnt or hand.score):
        return Outlook(sides, tuple(map(Claim, rules.prizes)), count)
    awards = {award.prize: award for award in hand.score.awards} if hand.score else _held(rules, hand, count)
    order = ranking(rules, hand.trump)
    to_come = may_yet_be_played(order, hand)
    claims = []
    for prize in rules.prizes:
        award = awards.get(prize)
        waits = prize.won_by is WonBy.COUNT and _face_down_count(rules, hand) > 0
        certain = (_is_played_out(hand) and not waits) or is_certain(order, hand, prize, award, to_come)
        claims.append(
            Claim(prize, award.side, award.card, certain) if award else Claim(prize, certain=certain)
        )
    made = hand.score.made if hand.score else _made(contract, sides, hand, claims)
    return Outlook(sides, tuple(claims), count, made)


def _is_played_out(hand: Hand) -> bool:
    return hand.turn is None and not hand.trick


def _held(rules: Rules, hand: Hand, count: tuple[int, ...]) -> dict[Prize, Award]:
    # With nothing counted, a tie would give Game to somebody, but nobody holds it in any real sense.
    counted = any(count) or _is_played_out(hand)
    return {award.prize: award for award in awards_so_far(rules, hand) if award.card or counted}


def _face_down_count(rules: Rules, hand: Hand) -> int:
    """The most that the bidder's discards may yet add to the count for Game."""
    if not rules.discards_count or hand.bidder is None or hand.turned_up:
        return 0
    played = {play.card for play in hand.plays}
    values = sorted((game_value(rules, card) for card in rules.deck if card not in played), reverse=True)
    return sum(values[: hand.discards[hand.bidder] or 0])


def may_yet_be_played(order: Ranking, hand: Hand) -> Cards:
    played = {card for _, card in (*hand.plays, *hand.burnt)}
    out_of_trumps = {
        play.seat
        for plays in (*(trick.plays for trick in hand.tricks), hand.trick)
        if plays and order.is_trump(plays[0].card)
        for play in plays
        if not order.is_trump(play.card) and shows_void(order.rules, hand, plays[0].card, play.card)
    }
    holders = [seat for seat, held in enumerate(hand.held) if held and seat not in hand.out]
    trumps_left = any(seat not in out_of_trumps for seat in holders)
    rest = [card for card in order.rules.deck if card not in played] if holders else []
    return tuple(
        card for card in rest if (trumps_left if order.is_trump(card) else not order.rules.trumps_only)
    )


def is_certain(order: Ranking, hand: Hand, prize: Prize, award: Award | None, to_come: Cards) -> bool:
    """Whether the prize stays as it is, whichever of these cards are still played."""
    on_table = [play.card for play in hand.trick]
    if prize.won_by is WonBy.COUNT:
        values = sorted((game_value(order.rules, card) for card in to_come), reverse=True)
        most = sum(game_value(order.rules, card) for card in on_table) + sum(values[: sum(hand.held)])
        count, sides = game_count(order.rules, hand), sides_of(order.rules, hand)
        *_, second, first = sorted(count)
        if hand.bidder is not None and count[sides.of(hand.bidder)] < first:
            most += _face_down_count(order.rules, hand)
        return first - second > most and sides_known(order.rules, hand)
    if card := order.card_of(prize):
        if hand.burner(card) is not None:  # it goes to the other side, once there is one
            return sides_known(order.rules, hand)
        return award is not None or card not in (*to_come, *on_table)
    if award is None or award.card is None:
        return False
    held, rivals = award.card, filter(order.can_be_high_or_low, to_come)
    return all(order.beats(rival, held) is (prize.won_by is WonBy.LOWEST) for rival in rivals)


def _made(contract: Contract, sides: Sides, hand: Hand, claims: list[Claim]) -> bool | None:
    bidders = sides.of(contract.bidder)
    safe = sum(claim.prize.worth for claim in claims if claim.certain and claim.side == bidders)
    # Until the partner shows, any seat may be on the bidder's side.
    against = {*range(len(sides))} - {bidders} if sides_known(contract.rules, hand) else set()
    lost = sum(claim.prize.worth for claim in claims if claim.certain and claim.side in (None, *against))
    swept_so_far = all(sides.of(trick.taker) not in against for trick in hand.tricks)
    if not contract.is_made(contract.rules.points - lost, swept_so_far):
        return False
    return contract.is_made(safe, swept=False) or None
