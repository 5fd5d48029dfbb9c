"""Help with a mix of rules: ways out of a clash, and bids and targets to suit a bigger game."""

from collections.abc import Callable, Mapping
from itertools import combinations
from typing import Any, NamedTuple

from schmear.core.options import Value
from schmear.core.presets import differences
from schmear.core.prizes import PRIZES
from schmear.core.rule_clashes import Clash, clashes, mendings
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import NUMBERS, capitalised, listed
from schmear.rulebook.summary import card_words, deal_words

_MOST_WAYS = 3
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
    "deal": lambda deal: f"deal {deal_words(Rules(deal=deal)).replace(' each', '').replace(',', ' with')}",
    "blind": lambda size: f"make the Blind {size}" if size else "have no Blind",
    "lowest_rank": lambda rank: f"use {rank}s and up" if rank > 2 else "use the whole deck",
    "kept_rank": lambda rank: f"keep the {rank}s in the deck" if rank else "keep no low cards",
    "stock": lambda taker: (
        "leave the rest of the deck aside" if taker == "nobody" else "take the rest of the deck"
    ),
    "jokers_score": lambda taker: "stop scoring the Jokers" if taker == "nobody" else "score the Jokers",
    "discards_count": lambda count: "count the discards" if count else "stop counting the discards",
    "players": lambda players: f"play with {NUMBERS[players]} players",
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
    found = list(map(Change, mendings(rules, clash, wanted)))
    keeping = [way for way in found if wanted not in way.values]
    yielding = [way for way in found if wanted in way.values][:1]
    return keeping[: _MOST_WAYS - len(yielding)] + yielding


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
