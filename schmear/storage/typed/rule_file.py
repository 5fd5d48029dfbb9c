"""A rule set as a small file to hand to a relative: writing one, and checking what one says."""

import re
from dataclasses import dataclass

from schmear.core import rule_clashes
from schmear.core.errors import BadRules, SchmearError, quoted
from schmear.core.options import Group, Value
from schmear.core.presets import DEFAULT_PRESET, nearest_preset, nearest_rule, plain_key
from schmear.core.rules import OPTIONS, Rules
from schmear.storage.book import game_named
from schmear.storage.files.formats import Format
from schmear.storage.files.text import clean_name, decode_text
from schmear.storage.typed.rule_text import ABOUT_THE_FILE, Entry, entries_in

RULE_SET = Format("schmear-rules", "rule set")
RULE_FILE_SUFFIX = ".txt"  # so that a double click opens it, and any mail program lets it through


@dataclass(frozen=True)
class RuleSet:
    name: str  # empty if a file gave none
    rules: Rules
    base: str = DEFAULT_PRESET  # the key of the preset, or game of the book, that it was made from


def write_rules(rule_set: RuleSet) -> str:
    """Every rule is written, so that a later change of a preset cannot alter the set."""
    about = RULE_SET.stamped({"name": clean_name(rule_set.name), "preset": rule_set.base})
    lines = ["# House rules for Schmear. To use them,", "# drop this file on the game's window."]
    lines += [f"{key} = {value}" for key, value in about.items()]
    values = rule_set.rules.values()
    for group in Group:
        lines += ["", f"# {group}"]
        lines += [f"{key} = {str(values[key]).lower()}" for key in values if OPTIONS[key].group is group]
    return "\n".join(lines) + "\n"


def read_rules(content: bytes | str) -> RuleSet:
    """The playable rule set in a file's bytes or in pasted text; a game record gives its rules.

    Raises BadRules, naming the line, the wrong key or value, and the nearest right one.
    """
    try:
        return _rule_set(entries_in(decode_text(content)))
    except SchmearError as error:
        raise BadRules(str(error)) from None


def parse_setting(key: str, value: object, *other_keys: str) -> tuple[str, Value]:
    """A rule and its value as people type them: "Min bid", "4". A wrong key may mean one of the others."""
    option = OPTIONS.get(plain_key(key))
    if option is None:
        raise BadRules(f'There is no rule {quoted(key)}. The nearest is "{nearest_rule(key, *other_keys)}".')
    return option.key, option.parse(value)


def _rule_set(entries: list[Entry]) -> RuleSet:
    typed = {plain_key(entry.key): entry.value for entry in entries}
    # First, since a newer file may hold rules that this release has never heard of.
    _check_format(typed.get("format", RULE_SET.name), typed.get("version", RULE_SET.version))
    settings = _settings(entries)
    if not settings:
        raise BadRules("There are no rules in this. Write one on each line, such as target = 21.")
    base = game_named(settings.pop("preset", DEFAULT_PRESET))
    rules = rule_clashes.check(base.rules.changed(**settings))
    return RuleSet(
        _name(typed.get("name")), rules, (base if "preset" in typed else nearest_preset(rules)).key
    )


def _name(typed: object) -> str:
    if typed is not None and not isinstance(typed, str):
        raise BadRules(f"The name of a rule set must be text, not {quoted(typed)}.")
    return clean_name(typed or "")


def _check_format(name: object, version: object) -> None:
    if isinstance(version, str | float) and re.fullmatch(r"[0-9]{1,9}(\.0)?", str(version).strip()):
        version = int(float(version))
    RULE_SET.current({"format": name.strip().lower() if isinstance(name, str) else name, "version": version})


def _settings(entries: list[Entry]) -> dict[str, Value]:
    """The rules and the preset, each checked."""
    settings: dict[str, Value] = {}
    for entry in entries:
        try:
            for key, value in _parsed(entry).items():
                if (first := settings.setdefault(key, value)) != value:
                    raise BadRules(f'"{key}" is given twice, as {quoted(first)} and {quoted(value)}.')
        except BadRules as error:
            raise BadRules(f"Line {entry.line}: {error}" if entry.line else str(error)) from None
    return settings


def _parsed(entry: Entry) -> dict[str, Value]:
    """The one setting that it makes, or none if it only describes the file."""
    if plain_key(entry.key) == "preset":
        return {"preset": game_named(entry.value).key}
    if plain_key(entry.key) in ABOUT_THE_FILE:
        return {}
    return dict([parse_setting(entry.key, entry.value, "preset", "name")])
