"""Rules in the middle of being changed."""

from collections.abc import Mapping
from dataclasses import replace

from schmear.core.options import Value
from schmear.core.rule_clashes import POINT_RULES, Clash, clashes
from schmear.core.rules import Rules
from schmear.rulebook import advice
from schmear.rulebook.advice import Change
from schmear.rulebook.cautions import Caution, cautions
from schmear.rulebook.chosen import unchanged
from schmear.storage.typed.rule_file import RuleSet


class RulesDraft:
    """`wanted` may hold a clash. `playable` never does, and is as much of it as can be kept."""

    def __init__(self, rule_set: RuleSet) -> None:
        self.wanted = self.playable = rule_set
        self._history: list[str] = []  # the keys that were set, in order
        self._declined = 0  # the points in the game when a suggestion was last turned down

    @property
    def original(self) -> Rules:
        return unchanged(self.wanted).rules

    @property
    def clashes(self) -> list[Clash]:
        return clashes(self.wanted.rules)

    @property
    def cautions(self) -> list[Caution]:
        return [] if self.clashes else cautions(self.wanted.rules)

    def set(self, values: Mapping[str, Value]) -> None:
        self.wanted = replace(self.wanted, rules=self.wanted.rules.changed(**values))
        kept = advice.playable_part(self.wanted.rules, self.playable.rules)
        self.playable = replace(self.playable, rules=kept)
        self._history += values

    def place_of(self, clash: Clash) -> str:
        """The rule at which it arose."""
        return self.latest(clash.keys) or clash.keys[0]

    def ways_out(self, clash: Clash) -> list[Change]:
        return advice.ways_out(self.wanted.rules, clash, self.place_of(clash))

    def suggestion(self, key: str) -> Change | None:
        """What to offer beside this rule, if it is the one that has just made the game much bigger."""
        rules = self.wanted.rules
        if key != self.latest(POINT_RULES) or rules.points <= self._declined or self.clashes:
            return None
        return advice.for_a_bigger_game(rules, self.original)

    def decline_suggestion(self) -> None:
        self._declined = self.wanted.rules.points

    def latest(self, keys: tuple[str, ...]) -> str | None:
        return next((key for key in reversed(self._history) if key in keys), None)
