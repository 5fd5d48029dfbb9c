"""Tournaments are for the games of two teams, at any number of seats."""

from schmear.core import rule_clashes
from schmear.core.rules import Rules
from schmear.tournament.model import MIXERS, System


def why_no_tournament(rules: Rules, system: System) -> str | None:
    seating = rules.seating
    if system in MIXERS and len(seating.teams) == 2 and len(seating.seats) != 4:
        return f"A mixer's games are between two pairs, but these rules seat {len(seating.seats)}."
    if len(seating.teams) == 2:
        return None
    if seating.calls_partner:
        here = "the bidder calls a new partner for each hand"
    elif len(seating.teams) == len(seating.seats):
        here = f"{len(seating.seats)} people play each for themselves"
    else:
        here = f"{len(seating.teams)} pairs play at one table"
    return f"A tournament's games are between two teams, but in these rules {here}."


def for_four(rules: Rules) -> Rules:
    """The same game between two teams of two, or the plainest if its deck will not go round."""
    changed = rules.changed(players=4, teams="two")
    return Rules() if rule_clashes.clashes(changed) else changed
