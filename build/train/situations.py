"""The rules and scores that each set of weights practises on."""

from random import Random

from schmear.core.presets import PRESETS
from schmear.core.rule_clashes import clashes
from schmear.core.rules import OPTIONS, Rules
from schmear.core.standing import Standing, why_not_on
from schmear.storage.book import book

_CHANGES = (0, 0, 0, 0, 0, 0, 0.05, 0.05, 0.15, 0.5)  # the chance that each rule is drawn afresh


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
    """Rules of this family, or of any: most often a preset or a published game, else changes to one."""
    presets = [preset.rules for preset in PRESETS.values() if _is_in(preset.rules, family)]
    published = [game.rules for game in book().values() if _is_in(game.rules, family)]
    own, change = rng.choice([presets, published or presets]), rng.choice(_CHANGES)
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


def common_rules(rng: Random) -> Rules:
    """Most are for tables of four, which are played the most."""
    return random_rules(
        rng, rng.choice([None, None, None, "four", "four", "prizes", "prizes", "exchange", "called"])
    )


def _is_in(rules: Rules, family: str | None) -> bool:
    return family in (None, family_of(rules))


def random_standing(rng: Random, rules: Rules) -> Standing:
    teams, spread = rules.seating.teams, rules.points * rng.choice([0.9] * 7 + [3])
    if rules.hands:
        return Standing(tuple(round(rng.gauss(0, spread)) for _ in teams), rng.randrange(rules.hands))
    # Most of a game is spent within a few hands of the target.
    middle = rng.uniform(0, min(rules.target, 5 * rules.points))
    while True:
        scores = tuple(max(rules.target - round(rng.gauss(middle, spread)), 1 - rules.target) for _ in teams)
        if not why_not_on(rules, scores) and not _has_won_by_a_lead(rules, scores):
            return Standing(scores)


def _has_won_by_a_lead(rules: Rules, scores: tuple[int, ...]) -> bool:
    *_, second, first = sorted(scores)
    return not rules.win_on_bid and first >= max(rules.target, second + rules.win_by)
