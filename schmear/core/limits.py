"""The few mixes of house rules that cannot be played."""

from dataclasses import dataclass

from schmear.core.errors import BadRules
from schmear.core.rules import TRICKS, Rules
from schmear.core.seats import SEAT_COUNT


@dataclass(frozen=True)
class Clash:
    keys: tuple[str, ...]  # the rules involved
    sentence: str


def cards_needed(rules: Rules) -> int:
    # In the draw, every seat may replace its whole hand.
    drawn = TRICKS if rules.deal == "draw" else 0
    return rules.blind + SEAT_COUNT * (rules.cards_dealt + drawn)


def clashes(rules: Rules) -> list[Clash]:
    found = []
    if rules.min_bid > rules.points:
        sentence = f"The lowest bid is {rules.min_bid}, but there are only {rules.points} points in the game."
        found.append(Clash(("min_bid", "jick", "jokers", "three"), sentence))
    if rules.three and rules.lowest_rank > 2:
        sentence = f"The 3 of trump scores, but the deck has no card below {rules.lowest_rank}."
        found.append(Clash(("three", "lowest_rank"), sentence))
    if len(rules.deck) < cards_needed(rules):
        deal = "This deal and its Blind need" if rules.blind else "This deal needs"
        sentence = f"{deal} {cards_needed(rules)} cards, but the deck has only {len(rules.deck)}."
        found.append(Clash(("deal", "blind", "lowest_rank", "jokers"), sentence))
    return found


def check(rules: Rules) -> Rules:
    """The same rules, if they can be played."""
    if found := clashes(rules):
        raise BadRules(" ".join(f"{one.sentence} (Rules: {', '.join(one.keys)}.)" for one in found))
    return rules
