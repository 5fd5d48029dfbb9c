"""`--rules PRESET|FILE` and `--set KEY=VALUE`."""

import argparse
import os.path
from pathlib import Path

from schmear.cli.answers import content_of
from schmear.cli.commands import WrongCall
from schmear.core import rule_clashes
from schmear.core.errors import BadRules, SchmearError, quoted
from schmear.core.presets import DEFAULT_PRESET, PRESETS, plain_key
from schmear.core.rules import Rules
from schmear.storage.book import game_named
from schmear.storage.typed.rule_file import RuleSet, parse_setting, read_rules


def add_rule_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="PRESET|FILE",
        help=f"a rule file, a game of the book such as finnish-pidro, or one of {', '.join(PRESETS)} "
        f"(default: {DEFAULT_PRESET})",
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change one house rule; may be repeated",
    )


def chosen_rules(args: argparse.Namespace) -> Rules:
    return chosen_set(args).rules


def chosen_set(args: argparse.Namespace) -> RuleSet:
    """Playable rules, with the name that their file gives them, or a WrongCall."""
    try:
        named = _named_set(DEFAULT_PRESET if args.rules is None else args.rules)
        rules = named.rules
        for setting in args.set:
            key, equals, value = setting.partition("=")
            if not equals:
                raise BadRules(f"--set takes KEY=VALUE, such as target=21, not {quoted(setting)}.")
            if plain_key(key) == "preset":
                raise BadRules("A preset is chosen with --rules, as in --rules ten-point.")
            rules = rules.changed(**dict([parse_setting(key, value)]))
        return RuleSet(named.name, rule_clashes.check(rules))
    except BadRules as error:
        raise WrongCall(str(error)) from None


def _named_set(name: str) -> RuleSet:
    # A file comes before the book, whose names are newer than some people's files.
    if name in PRESETS or not os.path.isfile(name):  # noqa: PTH113 (Path refuses some names outright)
        try:
            game = game_named(name)
            return RuleSet("" if game.key in PRESETS else game.title, game.rules)
        except BadRules:
            if not os.path.lexists(name) and not set(name) & set("./\\"):
                raise
    try:
        return read_rules(content_of(Path(name)))
    except SchmearError as error:
        raise BadRules(f"{name}: {error}") from None
