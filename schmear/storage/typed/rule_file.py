"""A rule set as a small file to hand to a relative: `key = value` lines, or JSON."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from schmear.core import limits
from schmear.core.errors import BadRules, SchmearError, quoted
from schmear.core.options import Value
from schmear.core.presets import (
    DEFAULT_PRESET,
    PRESETS,
    nearest_preset,
    nearest_rule,
    plain_key,
    preset_named,
)
from schmear.core.rules import OPTIONS, Rules
from schmear.storage.files.formats import Format
from schmear.storage.files.text import clean_name, decode_text
from schmear.storage.typed.record_reader import RECORD, rules_in, typed_record
from schmear.storage.typed.typed_json import OPENING, read_typed_json

RULE_SET = Format("schmear-rules", "rule set")
RULE_FILE_SUFFIX = ".txt"  # so that a double click opens it, and any mail program lets it through

_ABOUT_THE_FILE = ("format", "version", "name", "preset")
_LONGEST_FILE = 100_000  # characters
_NARROWEST_MAIL = 38  # columns; a shorter line was not wrapped
_SEPARATOR = re.compile("[=:\t]")
_QUOTES = "\"'“”‘’"
_KEYS = "|".join((*_ABOUT_THE_FILE, *OPTIONS))
_RULE_LINE = rf"(?im)^({_KEYS}) *="
# The first release wrote its heading on one line.
_OLD_HEADING = "# House rules for Schmear. To use them, drop this file on the game's window."
_LONG_NAME = rf"name =.*(\n(?![> ]*({_KEYS}) *=).+){{1,4}}(?=\n[> ]*preset =)"

_Entry = tuple[str, str, object]  # where it stands ("Line 3: "), its key and its value


@dataclass(frozen=True)
class RuleSet:
    name: str  # empty if a file gave none
    rules: Rules
    base: str = DEFAULT_PRESET  # the key of the preset that it was made from


def write_rules(rule_set: RuleSet) -> str:
    """Every rule is written, so that a later change of a preset cannot alter the set."""
    about = RULE_SET.stamped({"name": clean_name(rule_set.name), "preset": rule_set.base})
    lines = ["# House rules for Schmear. To use them,", "# drop this file on the game's window."]
    lines += [f"{key} = {value}" for key, value in about.items()]
    for group in dict.fromkeys(option.group for option in OPTIONS.values()):
        lines += ["", f"# {group}"]
        for key, value in rule_set.rules.values().items():
            if OPTIONS[key].group is group:
                lines.append(f"{key} = {str(value).lower()}")
    return "\n".join(lines) + "\n"


def read_rules(content: bytes | str) -> RuleSet:
    """The playable rule set in a file's bytes or in pasted text; a game record gives its rules.

    Raises BadRules, naming the line, the wrong key or value, and the nearest right one.
    """
    try:
        text = decode_text(content)
        if len(text) <= _LONGEST_FILE:
            text = "\n".join(map(_without_wrapping, _rejoined(text).split("\n")))
        is_json = text.lstrip().startswith(("{", '["', "[{", "[[")) or OPENING.search(text)
        return _rule_set(
            _json_entries(text) if is_json and not re.search(_RULE_LINE, text) else _line_entries(text)
        )
    except SchmearError as error:
        raise BadRules(str(error)) from None


def parse_setting(key: str, value: object, *other_keys: str) -> tuple[str, Value]:
    """A rule and its value as people type them: "Min bid", "4". A wrong key may mean one of the others."""
    option = OPTIONS.get(plain_key(key))
    if option is None:
        closest = nearest_rule(key, *other_keys)
        raise BadRules(f'There is no rule {quoted(key)}. The nearest is "{closest}".')
    return option.key, option.parse(value)


def parse_preset(typed: object) -> str:
    """The key of a preset as people type it: "Five point"."""
    key = plain_key(typed).replace("_", "-") if isinstance(typed, str) else typed
    return preset_named(key if isinstance(key, str) and key in PRESETS else typed).key


def _rejoined(text: str) -> str:
    """The two lines of ours that may be long, whole again after mail has wrapped them."""

    def joined(lines: re.Match[str]) -> str:
        # The breaks go to the end, so that later lines keep their numbers.
        whole = re.sub(r" ?\n[> ]*", " ", lines[0])
        return whole + "\n" * lines[0].count("\n") if len(whole) > _NARROWEST_MAIL else lines[0]

    return re.sub(_LONG_NAME, joined, re.sub(_OLD_HEADING.replace(" ", r"[\s>]+"), joined, text))


def _without_wrapping(typed: str) -> str:
    """A line without what editors, mail and chat programs put around it; empty for a comment."""
    line = typed.strip("\x1a\ufeff").strip().lstrip("> ")
    return "" if line.startswith(("#", ";", "//", "```")) or re.fullmatch(r"\[[\w ]+\]", line) else line


def _json_entries(text: str) -> list[_Entry]:
    document = read_typed_json(text, RULE_SET.noun)
    if not isinstance(document, dict):
        raise BadRules(f"A rule set must be an object, not {quoted(document)}.")
    if RECORD.name in (value for key, value in document.items() if plain_key(key) == "format"):
        record = typed_record(text)
        return [
            ("", *item) for item in {"name": record.get("rules_name"), **rules_in(record).values()}.items()
        ]
    entries: list[_Entry] = []
    for key, value in document.items():
        inner = value if plain_key(key) == "rules" and isinstance(value, dict) else {key: value}
        entries += [("", *item) for item in inner.items()]
    return entries


def _line_entries(text: str) -> list[_Entry]:
    if len(text) > _LONGEST_FILE:
        raise BadRules("This is far too long to be a rule set.")
    entries: list[_Entry] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line:
            continue
        key, *rest = _SEPARATOR.split(line, maxsplit=1)
        if not rest:
            raise BadRules(
                f"Line {number}: {quoted(line)} is not a rule. Write one such as target = 21, "
                "or if it is a note, delete it or put # before it."
            )
        value = rest[0].strip().removeprefix("=").strip()
        if plain_key(key) != "name":
            value = value.partition("#")[0].strip().rstrip(",;").strip(_QUOTES)
        entries.append((f"Line {number}: ", key.strip().strip(_QUOTES), value))
    return entries


def _rule_set(entries: list[_Entry]) -> RuleSet:
    about = {plain_key(key): value for _, key, value in entries if plain_key(key) in _ABOUT_THE_FILE}
    # First, since a newer file may hold rules that this release has never heard of.
    _check_format(about.get("format", RULE_SET.name), about.get("version", RULE_SET.version))
    values = _settings(entries)
    if not values:
        raise BadRules("There are no rules in this. Write one on each line, such as target = 21.")
    base = values.pop("preset", None)
    rules = limits.check(PRESETS[str(base or DEFAULT_PRESET)].rules.changed(**values))
    name = "" if about.get("name") is None else about["name"]
    if not isinstance(name, str):
        raise BadRules(f"The name of a rule set must be text, not {quoted(name)}.")
    return RuleSet(clean_name(name), rules, str(base or nearest_preset(rules).key))


def _check_format(name: object, version: object) -> None:
    if isinstance(version, str | float) and re.fullmatch(r"[0-9]{1,9}(\.0)?", str(version).strip()):
        version = int(float(version))
    RULE_SET.current({"format": name.strip().lower() if isinstance(name, str) else name, "version": version})


def _settings(entries: Iterable[_Entry]) -> dict[str, Value]:
    values: dict[str, Value] = {}
    for place, typed_key, typed in entries:
        value: Value
        try:
            if plain_key(typed_key) == "preset":
                key, value = "preset", parse_preset(typed)
            elif plain_key(typed_key) in _ABOUT_THE_FILE:
                continue
            else:
                key, value = parse_setting(typed_key, typed, "preset", "name")
            if values.setdefault(key, value) != value:
                raise BadRules(f'"{key}" is given twice, as {quoted(values[key])} and {quoted(value)}.')
        except BadRules as error:
            raise BadRules(f"{place}{error}") from None
    return values
