"""The tables at which the coach can help."""

from schmear.core.rules import Rules
from schmear.players.levels import LEVELS


def why_no_coach(rules: Rules) -> str | None:
    if LEVELS["expert"].plays(rules):
        return None
    return "The coach does not know these rules yet, so this game has no hints, tutor or review."
