"""Pairing everybody off at the least cost."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, islice

from schmear.tournament.rotations import Pair

REPEAT = 10**12  # the cost of a meeting that has been had before: more than all other costs together

_NEAR_THE_END = 4  # so few fresh opponents each that one draw can spoil a later one
_SECOND_THOUGHTS = 4


def cheapest(costs: Mapping[Pair, int]) -> list[Pair]:
    """As many of these pairs as can play at once, and of such sets the cheapest. Each is in order."""
    import networkx  # slow to load, and the perfect schedules do without it

    graph = networkx.Graph()
    graph.add_weighted_edges_from((*pair, cost) for pair, cost in costs.items())
    return sorted((min(pair), max(pair)) for pair in networkx.min_weight_matching(graph))


def with_foresight(costs: Mapping[Pair, int], rounds_after: int, given: Pair | None = None) -> list[Pair]:
    """The cheapest that forces no repeat later. After three careless rounds, six teams have no fourth.

    A `given` pair must be in it. Later rounds will have theirs too, so room is left for any, if it can be.
    """
    size = len(set(chain(*costs)))
    fresh = {pair: cost for pair, cost in costs.items() if cost < REPEAT // 2}
    choices = Counter(chain(*fresh))
    if len(choices) == size and (fewest := min(choices.values())) <= _NEAR_THE_END:
        needed = min(rounds_after, fewest - 1)
        for depth in sorted({needed, fewest - 1 if given and needed else needed}, reverse=True):
            for pairs in _leaving_room(fresh, size, depth, given):
                return pairs
    return cheapest(_holding(costs, given))


def _holding(costs: Mapping[Pair, int], given: Pair | None) -> dict[Pair, int]:
    taken = set(given or ())
    return {pair: cost for pair, cost in costs.items() if pair == given or taken.isdisjoint(pair)}


def _leaving_room(
    fresh: Mapping[Pair, int], size: int, rounds_after: int, given: Pair | None = None
) -> Iterator[list[Pair]]:
    for pairs in islice(_whole_rounds(_holding(fresh, given), size), _SECOND_THOUGHTS):
        rest = {pair: cost for pair, cost in fresh.items() if pair not in pairs}
        if not rounds_after or any(_leaving_room(rest, size, rounds_after - 1)):
            yield pairs


def _whole_rounds(fresh: Mapping[Pair, int], size: int) -> Iterator[list[Pair]]:
    """The cheapest, and then the cheapest without each of its pairs, from the foot of the field up."""
    best = cheapest(fresh)
    if 2 * len(best) == size:
        yield best
        for barred in reversed(best):
            other = cheapest({pair: cost for pair, cost in fresh.items() if pair != barred})
            if len(other) == len(best):
                yield other
