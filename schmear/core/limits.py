"""The few mixes of house rules that cannot be played."""

from dataclasses import dataclass

from schmear.core.errors import BadRules
from schmear.core.prizes import PRIZES
from schmear.core.rules import Rules

POINT_RULES = tuple(dict.fromkeys(prize.rule for prize in PRIZES if prize not in Rules().prizes))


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
        found.append(Clash(("min_bid", *POINT_RULES), sentence))
    for prize in rules.prizes:
        if prize.rank and prize.rank not in rules.ranks:
            card = f"The off {prize.rank}" if prize.off else f"The {prize.rank} of trump"
            sentence = f"{card} scores, but the deck has no {prize.rank}s."
            found.append(Clash((prize.rule, "lowest_rank"), sentence))
    if len(rules.deck) < (needed := rules.exchange.cards_needed(rules.players)):
        deal = "This deal and its Blind need" if rules.blind else "This deal needs"
        sentence = f"{deal} {needed} cards, but the deck has only {len(rules.deck)}."
        found.append(Clash(("deal", "blind", "lowest_rank", "jokers", "players"), sentence))
    return found


def check(rules: Rules) -> Rules:
    """The same rules, if they can be played."""
    if found := clashes(rules):
        raise BadRules(" ".join(f"{one.sentence} (Rules: {', '.join(one.keys)}.)" for one in found))
    return rules
