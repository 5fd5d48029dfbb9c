"""The keys and values in the text of a rule file, however it was typed or mailed. Nothing is checked here."""

import re
from typing import NamedTuple

from schmear.core.errors import BadRules, quoted
from schmear.core.presets import plain_key
from schmear.core.rules import OPTIONS
from schmear.storage.typed.record_reader import RECORD, rules_in, typed_record
from schmear.storage.typed.typed_json import OPENING, read_typed_json

ABOUT_THE_FILE = ("format", "version", "name", "preset")  # the keys that are not rules

_LONGEST_FILE = 100_000  # characters
_NARROWEST_MAIL = 38  # columns; a shorter line was not wrapped
_QUOTES = "\"'“”‘’"
_SETTING = rf"({'|'.join((*ABOUT_THE_FILE, *OPTIONS))}) *="  # how a line of ours begins
_BREAK = r"\n[> ]*"  # with any marks of a reply

# The two lines of ours that are long enough for mail to wrap: the first release's heading, and a name.
_OLD_HEADING = "# House rules for Schmear. To use them, drop this file on the game's window."
_WRAPPED_HEADING = _OLD_HEADING.replace(" ", r"[\s>]+")
_WRAPPED_NAME = rf"name =.*(\n(?![> ]*{_SETTING}).+){{1,4}}(?={_BREAK}preset =)"


class Entry(NamedTuple):
    key: str  # as typed
    value: object
    line: int | None = None  # None in JSON


def entries_in(text: str) -> list[Entry]:
    """Of `key = value` lines, a JSON object, or a game record."""
    too_long = len(text) > _LONGEST_FILE  # for anything but a game record
    if not too_long:
        text = "\n".join(map(_bare_line, _unwrapped(text).split("\n")))
    if _is_json(text):
        return _json_entries(text)
    if too_long:
        raise BadRules("This is far too long to be a rule set.")
    return [_line_entry(line, number) for number, line in enumerate(text.split("\n"), 1) if line]


def _unwrapped(text: str) -> str:
    for wrapped in (_WRAPPED_HEADING, _WRAPPED_NAME):
        text = re.sub(wrapped, _on_one_line, text)
    return text


def _on_one_line(lines: re.Match[str]) -> str:
    whole = re.sub(f" ?{_BREAK}", " ", lines[0])
    # The breaks go to the end, so that later lines keep their numbers.
    return whole + "\n" * lines[0].count("\n") if len(whole) > _NARROWEST_MAIL else lines[0]


def _bare_line(typed: str) -> str:
    """Without what editors, mail and chat programs put around it; empty for a comment or a [heading]."""
    line = typed.strip("\x1a\ufeff").strip().lstrip("> ")
    return "" if line.startswith(("#", ";", "//", "```")) or re.fullmatch(r"\[[\w ]+\]", line) else line


def _is_json(text: str) -> bool:
    opens_like_json = text.lstrip().startswith(("{", '["', "[{", "[[")) or OPENING.search(text)
    return bool(opens_like_json) and not re.search(f"(?im)^{_SETTING}", text)


def _json_entries(text: str) -> list[Entry]:
    document = read_typed_json(text, "rule set")
    if not isinstance(document, dict):
        raise BadRules(f"A rule set must be an object, not {quoted(document)}.")
    if any(plain_key(key) == "format" and value == RECORD.name for key, value in document.items()):
        record = typed_record(text)
        document = {"name": record.get("rules_name"), **rules_in(record).values()}
    entries = []
    for key, value in document.items():
        inner = value if plain_key(key) == "rules" and isinstance(value, dict) else {key: value}
        entries += [Entry(*item) for item in inner.items()]
    return entries


def _line_entry(line: str, number: int) -> Entry:
    key, *rest = re.split("[=:\t]", line, maxsplit=1)
    if not rest:
        raise BadRules(
            f"Line {number}: {quoted(line)} is not a rule. Write one such as target = 21, "
            "or if it is a note, delete it or put # before it."
        )
    value = rest[0].strip().removeprefix("=").strip()
    if plain_key(key) != "name":  # which may hold any sign
        value = value.partition("#")[0].strip().rstrip(",;").strip(_QUOTES)
    return Entry(key.strip().strip(_QUOTES), value, number)
