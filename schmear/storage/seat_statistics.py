"""What the statistics keep of how one seat fared in a game."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum

from msgspec import Struct

from schmear.core.result import DealResult


class PlayerKind(IntEnum):
    PERSON = 0
    PARTNER = 1
    OPPONENTS = 2


class SeatStatistics(Struct, frozen=True, array_like=True, gc=False):
    seat: int
    bids: tuple[tuple[PlayerKind, str, int, int], ...]  # who won it, its word, times made, out of how many
    prizes: dict[str, tuple[int, int]]  # how often the seat's side got each, out of how many that any did


def statistics_of(results: Iterable[DealResult], seat: int) -> SeatStatistics:
    bids: Counter[tuple[PlayerKind, str]] = Counter()
    made: Counter[tuple[PlayerKind, str]] = Counter()
    prizes: dict[str, tuple[int, int]] = {}
    for deal in results:
        if deal.contract and deal.score:
            bidder, side = deal.contract.bidder, deal.sides.of(seat)
            who = (
                PlayerKind.PERSON
                if bidder == seat
                else PlayerKind.PARTNER
                if bidder in deal.sides[side]
                else PlayerKind.OPPONENTS
            )
            bids[who, deal.contract.word] += 1
            made[who, deal.contract.word] += deal.score.made
            takers = {award.prize: award.side for award in deal.score.awards}
            for prize in deal.contract.rules.prizes:
                ours, anyones = prizes.get(prize.key, (0, 0))
                prizes[prize.key] = ours + (takers.get(prize) == side), anyones + (prize in takers)
    return SeatStatistics(seat, tuple((*bid, made[bid], times) for bid, times in bids.items()), prizes)
