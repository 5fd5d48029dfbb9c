"""The rules and scores that each set of weights practises on."""

from random import Random

from schmear.core.limits import clashes
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS, Rules
from schmear.core.standing import Standing


def family_of(rules: Rules) -> str:
    """Rules that are played in much the same way are one family."""
    seats, teams = len(rules.seating.seats), len(rules.seating.teams)
    if rules.seating.calls_partner:
        return "called"
    if rules.trumps_only:
        return "pitch"
    if teams == seats:
        return "solo"
    if seats > 4:
        return "crowd"
    if rules.exchange.calls_trump:
        return "exchange"
    return "four" if rules.points <= 4 else "prizes"


def random_rules(rng: Random, family: str | None) -> Rules:
    """Rules of this family, or of any: most often a preset, else a few or many changes to one."""
    own = [preset.rules for preset in PRESETS.values() if _is_in(preset.rules, family)]
    change = rng.choice([0, 0, 0, 0, 0, 0.08, 0.08, 0.25, 1])
    while True:
        start = rng.choice(own)
        values = {key: rng.choice(option.values) for key, option in OPTIONS.items() if rng.random() < change}
        # A family that few mixes belong to would seldom be hit on.
        if rng.random() < 0.5:
            values = {
                key: value for key, value in values.items() if _is_in(start.changed(**{key: value}), family)
            }
        if "min_bid" in values and rng.random() < 0.8:
            values["min_bid"] = rng.randint(1, 4)
        if change:
            values["hands"] = rng.choice([0, 0, 0, 0, 6])
            values["win_on_bid"] = rng.random() < 0.3
        rules = start.changed(**values)
        if not clashes(rules) and _is_in(rules, family):
            return rules


def _is_in(rules: Rules, family: str | None) -> bool:
    return family in (None, family_of(rules))


def random_standing(rng: Random, rules: Rules) -> Standing:
    teams, spread = rules.seating.teams, 0.9 * rules.points
    if rules.hands:
        return Standing(tuple(round(rng.gauss(0, spread)) for _ in teams), rng.randrange(rules.hands))
    # Most of a game is spent within a few hands of the target.
    middle = rng.uniform(0, min(rules.target, 5 * rules.points))
    needs = (max(not rules.win_on_bid, abs(round(rng.gauss(middle, spread)))) for _ in teams)
    return Standing(tuple(max(rules.target - need, 1 - rules.target) for need in needs))
