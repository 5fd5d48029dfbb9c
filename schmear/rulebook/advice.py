"""Help with a mix of rules: ways out of a clash, and bids and targets to suit a bigger game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import combinations, product
from typing import Any, NamedTuple

from schmear.core.exchange import EXCHANGES
from schmear.core.limits import Clash, clashes
from schmear.core.options import Value
from schmear.core.presets import differences
from schmear.core.prizes import PRIZES
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import NUMBERS, capitalised, listed
from schmear.rulebook.summary import card_words, deal_words

_MOST_WAYS = 3
_MOST_CHANGES = 2  # in one way out, if there is any such
_MUCH_BIGGER = 2  # points
_SUITING = {0: (3, 21), 8: (4, 32), 10: (4, 52)}  # a lowest bid and a target, from so many points up
_TEAMS = {
    "two": "play in two teams",
    "pairs": "play in pairs",
    "none": "have no partners",
    "called": "call a partner",
}

_DOING: dict[str, Callable[[Any], str]] = {
    "jick": lambda jick: "leave out the Jick" if jick == "off" else "add the Jick",
    "jokers": lambda jokers: f"use {NUMBERS[jokers]} Joker{'s' * (jokers != 1)}",
    "deal": lambda deal: f"deal {deal_words(Rules(deal=deal)).removesuffix(' each')}",
    "blind": lambda size: f"make the Blind {size}" if size else "have no Blind",
    "lowest_rank": lambda rank: f"use {rank}s and up" if rank > 2 else "use the whole deck",
    "players": lambda players: f"play with {NUMBERS[players]}",
    "teams": lambda teams: _TEAMS[teams],
    "trumps_only": lambda only: "play only trumps" if only else "play every suit",
    "min_bid": lambda bid: f"start bids at {bid}",
    "target": lambda score: f"play to {score}",
}


def _doing(key: str, value: Value) -> str:
    if key in _DOING:
        return _DOING[key](value)
    prize = next(prize for prize in PRIZES if prize.rule == key)
    return f"{'score' if value in prize.when else 'stop scoring'} {card_words(prize)}"


class Change(NamedTuple):
    """New values for a few rules, to be made by one click."""

    values: Mapping[str, Value]

    @property
    def label(self) -> str:
        return capitalised(listed(_doing(key, value) for key, value in self.values.items()))


def ways_out(rules: Rules, clash: Clash, wanted: str = "") -> list[Change]:
    """The smallest changes that end this clash and start no other.

    `wanted` is the rule that the person has just set: ways that leave it alone come first.
    """
    others = {one.keys for one in clashes(rules)} - {clash.keys}

    def mends(values: Mapping[str, Value]) -> bool:
        return {one.keys for one in clashes(rules.changed(**values))} <= others

    # The six-card deal needs fewest cards, but not every game can be played with it.
    involved = dict.fromkeys((*clash.keys, *(("teams", "trumps_only") if "deal" in clash.keys else ())))
    found: list[Change] = []
    for count in range(1, len(involved) + 1):
        for keys in combinations(involved, count):
            needless = any(set(way.values) <= set(keys) for way in found)
            if not needless and (values := next(filter(mends, _nearest_first(rules, keys)), None)):
                found.append(Change(values))
        # Nobody is sent away from the table for want of a longer list of changes.
        enough = found and count >= _MOST_CHANGES and wanted != "players"
        if enough or any(wanted not in way.values for way in found):
            break
    keeping = [way for way in found if wanted not in way.values]
    yielding = [way for way in found if wanted in way.values][:1]
    return keeping[: _MOST_WAYS - len(yielding)] + yielding


def _distance(rules: Rules, key: str, value: Value) -> int:
    if key != "deal":
        values = OPTIONS[key].values
        return abs(values.index(value) - values.index(getattr(rules, key)))
    here, there = rules.exchange, EXCHANGES[str(value)]
    customs = (
        (here.calls_trump != there.calls_trump) * 2
        + (here.takes_stock != there.takes_stock)
        + (here.draws != there.draws)
    )
    return abs(here.dealt - there.dealt) + 2 * customs


def _nearest_first(rules: Rules, keys: Sequence[str]) -> Iterator[dict[str, Value]]:
    def others(key: str) -> list[Value]:
        return sorted(OPTIONS[key].values, key=partial(_distance, rules, key))[1:]

    return (dict(zip(keys, values, strict=True)) for values in product(*map(others, keys)))


def playable_part(wanted: Rules, playable: Rules) -> Rules:
    """The wanted rules, with as few as possible put back to the playable ones so that nothing clashes."""
    keys = differences(wanted, playable)
    tries = (
        wanted.changed(**{key: getattr(playable, key) for key in back})
        for count in range(len(keys) + 1)
        for back in combinations(keys, count)
    )
    return next(rules for rules in tries if not clashes(rules))


def for_a_bigger_game(rules: Rules, base: Rules) -> Change | None:
    """A higher lowest bid and target, if the game has outgrown its preset's and the person has set none."""
    if rules.points < base.points + _MUCH_BIGGER:
        return None
    suited = _SUITING[max(least for least in _SUITING if least <= rules.points)]
    values = {
        key: suiting
        for key, suiting in zip(("min_bid", "target"), suited, strict=True)
        if getattr(base, key) == getattr(rules, key) < suiting and not OPTIONS[key].why_no_effect(rules)
    }
    return Change(values) if values else None
