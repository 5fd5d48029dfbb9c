"""Was it the cards? What the deals were worth to a team, by a rule of thumb that treats every seat alike.

No team can gain by that rule's faults: over fair deals each comes to exactly nothing on average.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import exp, sqrt
from threading import Event
from typing import NamedTuple

from schmear.core.cards import ACE, JACK, SUITS, Card, Cards
from schmear.core.deal import Deal, shuffled_deal
from schmear.core.prizes import WonBy
from schmear.core.ranking import Ranking, ranking
from schmear.core.record import Record
from schmear.core.rules import Rules
from schmear.scores.statistics.history import PersonGame
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.saved_game import SavedGame

HONOURS = ("Aces", "Jacks", "Jokers")
RECENT_GAMES = 100
_BREATH = 0.002  # seconds between two games, in which the window has Python to itself
CHANCE = 1.96  # standard deviations, within which 19 of 20 fall

# Set so that a point here is about a point on the scoresheet, which `bench luck` checks.
_POWER_KEPT = 0.62  # by each trump, of the one above it
_POWER_OF_LENGTH = 0.18
_BIDDING_NOISE = 0.5  # in power: how surely the best hand at the table gets to name trump
_HOLDER_KEEPS = 0.35  # the share of a scoring card that owes nothing to the power around it
_SAMPLE = 240  # deals, from which the spread is taken


class Luck(NamedTuple):
    """Of some deals, for one seat's team."""

    deals: int = 0
    points: float = 0.0  # more than the other teams could expect of theirs
    variance: float = 0.0
    dealt: tuple[tuple[int, ...], ...] = ()  # of each of HONOURS, to each seat from this one to the left
    usual: tuple[float, ...] = (0.0, 0.0, 0.0)  # what one seat gets of each, on average

    @property
    def chance(self) -> float:
        """Fair deals come to within so many points of nothing, 19 times in 20."""
        return CHANCE * sqrt(self.variance)


def luck_of(record: Record, seat: int) -> Luck:
    """Of every deal, even one that was thrown in."""
    rules, deals = record.rules, [hand.deal for hand in record.hands]
    team, share = rules.seating.team_of(seat), len(deals) * rules.cards_dealt / len(rules.deck)
    held = (
        [card for deal in deals for card in deal.cards[one]] for one in rules.seating.clockwise_from(seat)
    )
    return Luck(
        len(deals),
        sum(deal_worth(rules, deal)[team] for deal in deals),
        len(deals) * _variance(rules),
        tuple(map(_honours, held)),
        tuple(share * count for count in _honours(rules.deck)),
    )


def recent_luck(games: DocumentFolder[SavedGame], outings: Sequence[PersonGame], cancel: Event) -> Luck:
    """Of the latest games. It opens each one, so call it off the window's thread."""
    seats = [
        (key, outing.seat, outing.updated) for outing in outings[-RECENT_GAMES:] for key in outing.records
    ]
    lucks = (_stored_luck(games, *seat) for seat in seats if not cancel.wait(_BREATH))
    return total([luck for luck in lucks if luck.deals])


@lru_cache(maxsize=1000)
def _stored_luck(games: DocumentFolder[SavedGame], key: str, seat: int, updated: float) -> Luck:
    game = games.peek(key)
    return luck_of(game.record, seat) if game else Luck()


def total(lucks: Sequence[Luck]) -> Luck:
    """Seats are counted only at tables of the commonest size, where "on your left" means the same."""
    sizes = [len(one.dealt) for one in lucks]
    alike = [one for one in lucks if len(one.dealt) == max(sizes, key=sizes.count)]
    seats = zip(*(one.dealt for one in alike), strict=True)
    return Luck(
        sum(one.deals for one in lucks),
        sum(one.points for one in lucks),
        sum(one.variance for one in lucks),
        tuple(tuple(map(sum, zip(*games, strict=True))) for games in seats),
        tuple(map(sum, zip(*(one.usual for one in alike), strict=True))),
    )


def _honours(cards: Iterable[Card]) -> tuple[int, ...]:
    ranks = [card.rank for card in cards]
    return ranks.count(ACE), ranks.count(JACK), ranks.count(0)


@lru_cache(maxsize=64)
def _variance(rules: Rules) -> float:
    deals = (shuffled_deal(rules, "luck", number) for number in range(_SAMPLE))
    return sum(sum(points**2 for points in deal_worth(rules, deal)) for deal in deals) / (
        _SAMPLE * len(rules.seating.teams)
    )


def deal_worth(rules: Rules, deal: Deal) -> list[float]:
    """For each team, its points less the others' average, over who might name which suit."""
    seating, extra = rules.seating, deal.blind + deal.stock * rules.exchange.takes_stock
    points, weights = [0.0] * len(seating.teams), 0.0
    orders = [ranking(rules, suit) for suit in SUITS]
    for bidder, cards in enumerate(deal.cards):
        strengths = [_power(order, cards) for order in orders]
        for order, strength in zip(orders, strengths, strict=True):
            if strength == max(strengths):
                weight = exp(strength / _BIDDING_NOISE) / strengths.count(strength)
                weights += weight
                hands = [held + extra * (seat == bidder) for seat, held in enumerate(deal.cards)]
                for seat, taken in enumerate(_points_taken(order, hands)):
                    points[seating.team_of(seat)] += weight * taken
    return [(own - (sum(points) - own) / (len(points) - 1)) / weights for own in points]


@lru_cache(maxsize=256)
def _powers(order: Ranking) -> dict[Card, float]:
    return {card: _POWER_KEPT**place + _POWER_OF_LENGTH for place, card in enumerate(order.trumps)}


def _power(order: Ranking, cards: Cards) -> float:
    powers = _powers(order)
    return sum(powers[card] for card in cards if card in powers)


def _points_taken(order: Ranking, hands: list[Cards]) -> list[float]:
    """By seat. What must be won in a trick is shared by the seats' power in trumps."""
    holders = {card: seat for seat, cards in enumerate(hands) for card in cards}
    ends = [card for card in order.trumps if card in holders and order.can_be_high_or_low(card)]
    by_play = {WonBy.HIGHEST: ends[0], WonBy.LOWEST: ends[-1]} if ends else {}
    taken, fought_for = [0.0] * len(hands), 0.0
    for prize in order.rules.prizes:
        card = order.card_of(prize) or by_play.get(prize.won_by)
        if card in holders:
            kept = 1.0 if prize.to_player else _HOLDER_KEEPS
            taken[holders[card]] += prize.worth * kept
            fought_for += prize.worth * (1 - kept)
        fought_for += prize.won_by is WonBy.COUNT
    powers = [_power(order, cards) ** 2 for cards in hands]
    return [own + fought_for * power / (sum(powers) or 1) for own, power in zip(taken, powers, strict=True)]
