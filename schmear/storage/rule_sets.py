"""The rule sets that the person has named. Names that differ only in letter case are the same name."""

from dataclasses import replace
from pathlib import Path

from msgspec import Struct

from schmear.core import rule_clashes
from schmear.core.errors import BadRules, quoted
from schmear.core.presets import nearest_preset, rules_from
from schmear.core.rules import Rules
from schmear.storage.book import game_named
from schmear.storage.files.decoding import decoded
from schmear.storage.files.directory import new_key
from schmear.storage.files.document_folder import DocumentFolder
from schmear.storage.files.notices import FileNotices
from schmear.storage.files.stored_file import DocumentKind
from schmear.storage.files.text import LONGEST_NAME, Json, clean_name
from schmear.storage.files.writer import Writer
from schmear.storage.typed.rule_file import RULE_SET, RuleSet


class _Stored(Struct):
    name: str
    preset: str
    rules: Json


def _from_json(document: Json, key: str) -> RuleSet:
    stored = decoded(document, _Stored)
    return RuleSet(_checked_name(stored.name), rules_from(stored.rules), game_named(stored.preset).key)


def _to_json(rule_set: RuleSet) -> Json:
    return {"name": rule_set.name, "preset": rule_set.base, "rules": rule_set.rules.values()}


def _checked_name(name: str) -> str:
    if not clean_name(name):
        raise BadRules("A rule set needs a name.")
    return clean_name(name)


class RuleSets:
    """What cannot be done raises a SchmearError with the reason."""

    def __init__(self, folder: Path, writer: Writer, notices: FileNotices) -> None:
        self._documents = DocumentFolder(
            folder, DocumentKind(RULE_SET, "rule set", _from_json, _to_json), writer, notices
        )

    def list(self) -> tuple[RuleSet, ...]:
        """In the order of their names."""
        return tuple(sorted(self._by_key().values(), key=lambda rule_set: rule_set.name.casefold()))

    def get(self, name: str) -> RuleSet | None:
        found = self._find(name)
        return found[1] if found else None

    def unused_name(self, name: str) -> str:
        """The name, with a number after it if it is taken: for an import, which must replace nothing."""
        return _unused(_checked_name(name), {rule_set.name.casefold() for rule_set in self.list()})

    def save(self, name: str, rules: Rules, base: str | None = None) -> RuleSet:
        """Replaces a set of the same name. `base` is the key of the game that it was made from."""
        preset = game_named(base) if base else nearest_preset(rules)
        rule_set = RuleSet(_checked_name(name), rule_clashes.check(rules), preset.key)
        found = self._find(name)
        self._documents.put(found[0] if found else new_key(), rule_set)
        return rule_set

    def rename(self, name: str, new_name: str) -> RuleSet:
        found, taken = self._find(name), self._find(_checked_name(new_name))
        if found is None:
            raise BadRules(f"There is no rule set called {quoted(name)}.")
        if taken and taken[0] != found[0]:
            raise BadRules(f"There is already a rule set called {quoted(taken[1].name)}.")
        renamed = replace(found[1], name=clean_name(new_name))
        self._documents.put(found[0], renamed)
        return renamed

    def delete(self, name: str) -> None:
        if found := self._find(name):
            self._documents.delete(found[0])

    def _by_key(self) -> dict[str, RuleSet]:
        found: dict[str, RuleSet] = {}
        for key in self._documents.all_keys():
            if rule_set := self._documents.get(key):
                # Two copies of the game may each have saved a set under one name.
                taken = {other.name.casefold() for other in found.values()}
                found[key] = replace(rule_set, name=_unused(rule_set.name, taken))
        return found

    def _find(self, name: str) -> tuple[str, RuleSet] | None:
        wanted = clean_name(name).casefold()
        return next((item for item in self._by_key().items() if item[1].name.casefold() == wanted), None)


def _unused(name: str, taken: set[str]) -> str:
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        candidate = f"{name[: LONGEST_NAME - 5].rstrip()} {number}"
    return candidate
