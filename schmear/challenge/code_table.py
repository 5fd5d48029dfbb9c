"""The lists that a code's numbers point into. They only grow, whatever becomes of the game's own."""

import tomllib
from functools import cache
from typing import NamedTuple

from schmear.core.options import Value
from schmear.core.rules import Rules
from schmear.paths import asset_path


class CodeTable(NamedTuple):
    players: list[str]
    games: list[dict[str, Value]]  # each as changes to the usual rules
    rules: dict[str, list[Value]]  # the usual value first


@cache
def code_table() -> CodeTable:
    return CodeTable(**tomllib.loads(asset_path("challenge-code.toml").read_text(encoding="utf-8")))


def usual_rules() -> dict[str, Value]:
    return {key: values[0] for key, values in code_table().rules.items()}


def unusual_rules(rules: Rules) -> dict[str, Value]:
    """A rule that a later release adds is usual in every earlier challenge, and so changes none."""
    return {key: getattr(rules, key) for key, usual in usual_rules().items() if getattr(rules, key) != usual}
