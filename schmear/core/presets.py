"""Named sets of house rules, and rules given as changes to one of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from schmear.core import rule_clashes
from schmear.core.errors import BadRules, quoted
from schmear.core.options import Option, nearest
from schmear.core.rules import OPTIONS, Rules


@dataclass(frozen=True)
class Preset:
    key: str
    title: str
    line: str
    rules: Rules


DEFAULT_PRESET = "four-point"

# fmt: off
_SEVEN_POINT = Rules(jick="trump", jokers=2, target=21)
_TEN_POINT = Rules(jick="trump", jokers=2, three=True, deal="ten", min_bid=4, target=52)
_CUT_THROAT = Rules(teams="none", target=11, win_on_bid=True, game_tie="nobody", redeal="same")
_PITCH = _TEN_POINT.changed(deal="fill", trumps_only=True, game_point="ten", joker_tie="red",
                            all_pass="stick", both_out="bidders", moon="costs_target")

PRESETS = {preset.key: preset for preset in (
    Preset("four-point", "Four-point", "High, Low, Jack and Game, to 15.", Rules()),
    Preset("five-point", "Five-point", "Adds the Jick (off-jack), to 15.", Rules(jick="trump")),
    Preset("six-point", "Six-point", "Adds two Jokers, to 21.", Rules(jokers=2, target=21)),
    Preset("seven-point", "Seven-point", "The Jick and two Jokers, to 21.",
           _SEVEN_POINT),
    Preset("ten-point", "Ten-point", "Jick, Jokers and the 3; ten cards each, to 52.",
           _TEN_POINT),
    Preset("minnesota", "Minnesota", "Seven points, nine cards and a kitty, to 21.",
           Rules(jick="trump", jokers=2, deal="nine", blind=4, min_bid=4, target=21, game_tie="nobody")),
    Preset("wisconsin-four", "Wisconsin four", "Four points, 7s and up, to 15.",
           Rules(lowest_rank=7, game_tie="nobody")),
    Preset("wisconsin-six", "Wisconsin six", "7s and up, with two low Jokers, to 21.",
           Rules(lowest_rank=7, jokers=2, joker_rank="bottom", target=21, game_tie="nobody")),
    Preset("setback", "Setback", "Low can be taken; stick the dealer; to 21.",
           Rules(low="taker", all_pass="stick", dealer_may_match=True, smudge=True, both_out="bidders",
                 target=21, game_tie="nobody")),
    Preset("ten-point-pitch", "Ten-point Pitch", "Only trumps are played; the moon; to 52.", _PITCH),
    Preset("thirteen-point-pitch", "Thirteen-point Pitch", "Ten-point Pitch with the off 3, to 52.",
           _PITCH.changed(off_three=True)),
    Preset("two-handed", "Two-handed", "Four points, one against one, to 11.",
           _CUT_THROAT.changed(players=2)),
    Preset("three-handed", "Three-handed", "Four points, cut-throat, to 11.", _CUT_THROAT.changed(players=3)),
    Preset("five-handed", "Five-handed", "Ten points; the bidder calls a partner; to 52.",
           _TEN_POINT.changed(players=5, teams="called", game_tie="nobody")),
    Preset("secret-partner", "Secret partner", "Six points; the called partner may hide; to 21.",
           Rules(players=5, teams="called", partner_shows="when_played", jick="trump", jokers=1,
                 lowest_rank=4, deal="draw", min_bid=3, target=21, game_tie="nobody")),
    Preset("six-handed", "Six-handed", "Ten points, three against three, to 52.",
           _TEN_POINT.changed(players=6, deal="eight", game_tie="nobody")),
    Preset("three-pairs", "Three pairs", "Seven points, three pairs of partners, to 21.",
           _SEVEN_POINT.changed(players=6, teams="pairs", deal="eight", game_tie="nobody")),
)}
# fmt: on


def preset_named(key: object) -> Preset:
    if not isinstance(key, str) or key not in PRESETS:
        advice = f'The nearest is "{nearest(str(key), PRESETS)}".' if isinstance(key, str) else ""
        raise BadRules(f"There is no preset {quoted(key)}. {advice}".strip())
    return PRESETS[key]


def option_named(key: str) -> Option:
    if key not in OPTIONS:
        closest = nearest_rule(key, "preset")
        raise BadRules(f'There is no rule {quoted(key)}. The nearest is "{closest}".')
    return OPTIONS[key]


def plain_key(key: str) -> str:
    """A key as people type it, "Min bid", in the form that we write."""
    return re.sub(r"[\s_-]+", "_", key.strip().lower())


def nearest_rule(typed: str, *other_keys: str) -> str:
    # Somebody who writes "kitty" is looking for "blind".
    known = {
        plain_key(name): key
        for key, option in OPTIONS.items()
        for name in (option.label, *option.also_called)
    }
    return known.get(plain_key(typed)) or nearest(plain_key(typed), [*OPTIONS, *other_keys])


def rules_from(values: Mapping[str, object]) -> Rules:
    """Playable rules from exact keys and values, laid over their "preset"."""
    base = preset_named(values.get("preset", DEFAULT_PRESET)).rules
    changes = {option_named(key).key: value for key, value in values.items() if key != "preset"}
    return rule_clashes.check(base.changed(**changes))


def differences(rules: Rules, base: Rules) -> list[str]:
    """The keys on which two rule sets disagree."""
    return [key for key in OPTIONS if getattr(rules, key) != getattr(base, key)]


def nearest_preset(rules: Rules) -> Preset:
    """The closest preset, preferring one with as many players and points, since those name a game."""
    return min(
        PRESETS.values(),
        key=lambda preset: (
            preset.rules.players != rules.players,
            preset.rules.points != rules.points,
            len(differences(rules, preset.rules)),
        ),
    )


def rules_title(rules: Rules, name: str = "") -> str:
    """The name that the person saved them under or, without one, that of the nearest preset."""
    if name:
        return name
    preset = nearest_preset(rules)
    if preset.rules == rules:
        return preset.title
    for game in PRESETS.values():
        if game.rules.players == 4 != rules.players and {*differences(rules, game.rules)} <= {
            "players",
            "teams",
        }:
            return f"{game.title} for {rules.players}"
    if (preset.rules.points, preset.rules.seating) == (rules.points, rules.seating):
        return f"{preset.title}, house rules"
    table = "" if rules.players == 4 else f" for {rules.players}"
    return f"{rules.points}-point{table}, house rules"
