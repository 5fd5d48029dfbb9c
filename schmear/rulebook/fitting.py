"""The games that fit a table of any size, and carrying rules from one size to another."""

from dataclasses import replace
from functools import cache

from schmear.core.presets import PRESETS, Preset, differences
from schmear.core.rule_clashes import clashes
from schmear.core.rules import Rules
from schmear.storage.book import game_named
from schmear.storage.typed.rule_file import RuleSet

USUAL_PLAYERS = Rules().players


def _usual_teams(rules: Rules) -> str:
    if rules.players < USUAL_PLAYERS:
        return "none"
    return "two" if rules.players % 2 == 0 else "called" if rules.exchange.calls_trump else "none"


def seated(rules: Rules, players: int) -> Rules:
    """For so many, in the usual teams unless others were chosen and still work. The deck may fall short."""
    moved = rules.changed(players=players)
    chosen = rules.teams != _usual_teams(rules)
    works = not any("teams" in clash.keys for clash in clashes(moved))
    return moved if chosen and works else moved.changed(teams=_usual_teams(moved))


def preset_for(key: str, players: int) -> RuleSet:
    return RuleSet("", seated(game_named(key).rules, players), key)


@cache
def games_for(players: int) -> tuple[RuleSet, ...]:
    """The presets made for so many, and then the games of four that they can play as well."""
    own = [one for one in PRESETS.values() if one.rules.players == players]
    covered = {(_family(one).key, one.rules.teams) for one in own}
    others = (preset_for(one.key, players) for one in _games_of_four())
    return (
        *(preset_for(one.key, players) for one in own),
        *(one for one in others if (one.base, one.rules.teams) not in covered and not clashes(one.rules)),
    )


def resized(rule_set: RuleSet, players: int) -> RuleSet:
    """An untouched preset gives way to its kin for so many: Ten-point, at six, is Six-handed."""
    is_preset = rule_set.base in PRESETS and rule_set == preset_for(rule_set.base, rule_set.rules.players)
    if not is_preset:
        return replace(rule_set, rules=seated(rule_set.rules, players))
    family = _family(PRESETS[rule_set.base])
    kin = (one for one in PRESETS.values() if one.rules.players == players and _family(one) is family)
    return preset_for(next(kin, family).key, players)


def _games_of_four() -> list[Preset]:
    return [preset for preset in PRESETS.values() if preset.rules.players == USUAL_PLAYERS]


def _family(preset: Preset) -> Preset:
    """The game of four that it comes from."""
    rules = preset.rules
    return min(
        _games_of_four(),
        key=lambda one: (one.rules.points != rules.points, len(differences(one.rules, rules))),
    )
