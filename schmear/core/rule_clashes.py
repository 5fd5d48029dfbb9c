"""The few mixes of house rules that cannot be played, and the nearest that can."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, product

from schmear.core.errors import BadRules
from schmear.core.exchange import EXCHANGES
from schmear.core.options import Value
from schmear.core.prizes import PRIZES
from schmear.core.rules import OPTIONS, Rules
from schmear.core.words import listed

POINT_RULES = tuple(dict.fromkeys(prize.rule for prize in PRIZES if prize not in Rules().prizes))
_MOST_CHANGES = 2  # in one way out, if there is any such


@dataclass(frozen=True)
class Clash:
    keys: tuple[str, ...]  # the rules involved
    sentence: str


def clashes(rules: Rules) -> list[Clash]:
    found = []
    if rules.players < 4 and rules.teams != "none":
        sentence = f"With {rules.players} players there can be no partners."
        found.append(Clash(("players", "teams"), sentence))
    elif rules.players % 2 and rules.teams in ("two", "pairs"):
        made = "two equal teams" if rules.teams == "two" else "pairs"
        found.append(Clash(("players", "teams"), f"{rules.players} players cannot make {made}."))
    if rules.teams == "called" and not rules.calls_trump:
        sentence = "A partner is called by a trump, but in this deal trump is not known in time."
        found.append(Clash(("teams", "deal"), sentence))
    if rules.trumps_only and not rules.calls_trump:
        sentence = "Only trumps are played, but in this deal trump is never called."
        found.append(Clash(("trumps_only", "deal"), sentence))
    if rules.min_bid > rules.points:
        sentence = f"The lowest bid is {rules.min_bid}, but there are only {rules.points} points in the game."
        found.append(Clash(("min_bid", *POINT_RULES, "jokers_score"), sentence))
    for prize in rules.prizes:
        if prize.rank and prize.rank not in rules.ranks:
            card = f"The off {prize.rank}" if prize.off else f"The {prize.rank} of trump"
            sentence = f"{card} scores, but the deck has no {prize.rank}s."
            found.append(Clash((prize.rule, "lowest_rank", "kept_rank"), sentence))
    if len(rules.deck) < (needed := rules.exchange.cards_needed(rules.players)):
        extras = (("a draw", rules.exchange.spare), (f"a Blind of {rules.blind}", rules.blind))
        deal = listed([f"{rules.exchange.dealt} cards each", *(words for words, used in extras if used)])
        short = f"need {needed} cards, but the deck has only {len(rules.deck)}"
        sentence = f"{rules.players} players with {deal} {short}."
        found.append(Clash(("deal", "blind", "lowest_rank", "jokers", "players"), sentence))
    return found


def check(rules: Rules) -> Rules:
    """The same rules, if they can be played."""
    if not (found := clashes(rules)):
        return rules
    faults = " ".join(f"{one.sentence} (Rules: {', '.join(one.keys)}.)" for one in found)
    changes = listed(f"{key} = {str(value).lower()}" for key, value in nearest_playable(rules).items())
    raise BadRules(f"{faults} The nearest that can be played has {changes}.")


def nearest_playable(rules: Rules) -> dict[str, Value]:
    """A few changes that end every clash, and leave as many at the table."""
    changes: dict[str, Value] = {}
    while found := clashes(mended := rules.changed(**changes)):
        changes |= next(way for way in mendings(mended, found[0], "players") if "players" not in way)
    return changes


def mendings(rules: Rules, clash: Clash, wanted: str) -> Iterator[dict[str, Value]]:
    """The smallest changes that end this clash and start no other. They go on until one spares `wanted`."""
    others = {one.keys for one in clashes(rules)} - {clash.keys}

    def mends(values: dict[str, Value]) -> bool:
        return {one.keys for one in clashes(rules.changed(**values))} <= others

    # The six-card deal needs fewest cards, but not every game can be played with it.
    involved = dict.fromkeys((*clash.keys, *(("teams", "trumps_only") if "deal" in clash.keys else ())))
    found: list[dict[str, Value]] = []
    for count in range(1, len(involved) + 1):
        for keys in combinations(involved, count):
            needless = any(set(way) <= set(keys) for way in found)
            if not needless and (values := next(filter(mends, _nearest_first(rules, keys)), None)):
                found.append(values)
                yield values
        # Nobody is sent away from the table for want of a longer list of changes.
        enough = found and count >= _MOST_CHANGES and wanted != "players"
        if enough or any(wanted not in way for way in found):
            return


def _nearest_first(rules: Rules, keys: Sequence[str]) -> Iterator[dict[str, Value]]:
    def others(key: str) -> list[Value]:
        return sorted(OPTIONS[key].values, key=partial(_distance, rules, key))[1:]

    return (dict(zip(keys, values, strict=True)) for values in product(*map(others, keys)))


def _distance(rules: Rules, key: str, value: Value) -> int:
    if key != "deal":
        values = OPTIONS[key].values
        return abs(values.index(value) - values.index(getattr(rules, key)))
    here, there = EXCHANGES[rules.deal], EXCHANGES[str(value)]
    customs = (
        (here.calls_trump != there.calls_trump)
        + (here.all_discard != there.all_discard)
        + (here.stock_to != there.stock_to)
        + (here.draws != there.draws)
    )
    return abs(here.dealt - there.dealt) + 2 * customs
