"""The rules and scores that each set of weights practises on."""

from random import Random

from schmear.core.limits import clashes
from schmear.core.presets import PRESETS
from schmear.core.rules import OPTIONS, Rules
from schmear.core.standing import Standing
from schmear.players.learned.weights import family_of


def random_rules(rng: Random, family: str | None) -> Rules:
    """Rules of this family, or of any: half the time a preset, else a few or many changes to one."""
    presets = [preset.rules for preset in PRESETS.values()]
    change = (
        rng.choice([0, 0, 0, 0.15, 0.3, 1])
        if any(family == family_of(one) for one in presets)
        else rng.choice([0.15, 1])
    )
    while True:
        values = {key: rng.choice(option.values) for key, option in OPTIONS.items() if rng.random() < change}
        if "min_bid" in values and rng.random() < 0.7:
            values["min_bid"] = rng.randint(1, 4)
        values["hands"] = rng.choice([0, 0, 0, 0, 0, 0, 0, 6])
        values["win_on_bid"] = rng.random() < 0.2
        rules = rng.choice(presets).changed(**values)
        if not clashes(rules) and family in (None, family_of(rules)):
            return rules


def random_standing(rng: Random, rules: Rules) -> Standing:
    if rules.hands:
        lead = round(rng.gauss(0, 1.3 * rules.points))
        return Standing((lead, 0), rng.randrange(rules.hands))
    # Most of a game is spent within a few hands of the target.
    needs = [rng.randint(not rules.win_on_bid, 4 * rules.points)]
    needs.append(max(not rules.win_on_bid, abs(needs[0] + round(rng.gauss(0, 1.3 * rules.points)))))
    rng.shuffle(needs)
    first, second = (max(rules.target - need, 1 - rules.target) for need in needs)
    return Standing((first, second))
