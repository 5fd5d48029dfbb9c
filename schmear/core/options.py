"""The descriptor of a house rule: all that screens, files and tests need to know about it."""

import difflib
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from schmear.core.errors import BadRules, quoted
from schmear.core.words import NUMBERS, listed

Value = str | int | bool

_TRUTH_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Group(StrEnum):
    TABLE = "The table"
    POINTS = "Points"
    DEAL = "The deal"
    BIDDING = "Bidding"
    PLAY = "Play"
    WINNING = "Winning"


@dataclass(frozen=True)
class Choice:
    label: str
    sentence: str


@dataclass(frozen=True, eq=False)
class Option:
    key: str
    default: Value
    group: Group
    label: str
    choices: Mapping[Value, Choice] = field(default_factory=dict)  # empty for a number
    numbers: range = range(0)  # empty for a choice
    says: Callable[[int], str] = str  # the sentence for a number
    zero: str = "0"  # the label of that number
    also_called: tuple[str, ...] = ()
    usual: bool = True  # false for the customs of other tables
    follows: str = ""  # a switch without which hardly any table has this one, so it is listed only then
    asks: str = "Which is true at your table?"  # in the interview, whose answers are the sentences
    shows: str = ""  # cards to picture it by, with hearts as trump
    order: tuple[Value, ...] = ()  # of its values on a screen, if not the default first
    default_means: Callable[[Any], str] | None = (
        None  # given the Rules, where the default follows another rule
    )
    # Given the Rules: why it has no effect, if so.
    why_no_effect: Callable[[Any], str | None] = lambda rules: None

    @property
    def values(self) -> tuple[Value, ...]:
        return tuple(self.choices or self.numbers)

    @property
    def listed_values(self) -> tuple[Value, ...]:
        """As a screen lists them."""
        return self.order or self.values

    def sentence(self, value: Value, rules: object = None) -> str:
        """What this value does, in general or under these Rules."""
        if rules and self.default_means and value == self.default:
            return self.default_means(rules)
        return self.choices[value].sentence if self.choices else self.says(int(value))

    def value_label(self, value: Value) -> str:
        return self.choices[value].label if self.choices else str(value or self.zero)

    def check(self, value: object) -> None:
        # In Python True equals 1, so the type is compared as well.
        if type(value) is not type(self.default) or value not in (self.choices or self.numbers):
            raise BadRules(f'The rule "{self.key}" cannot be {quoted(value)}. {self._advice(value)}')

    def parse(self, typed: object) -> Value:
        """A value as people type it: "Trump", "21", "yes", or its label on the screen."""
        value = typed
        if isinstance(typed, str | int | float):
            text = str(typed).strip().lower().removesuffix(".0")
            if (words := _spelt(text)) in self._spellings:
                value = self._spellings[words]
            elif isinstance(self.default, bool):
                value = {**_TRUTH_WORDS, "1": True, "0": False}.get(text, typed)
            elif isinstance(self.default, int):
                value = int(text) if text.removeprefix("-").isdecimal() and len(text) < 9 else typed
        self.check(value)
        assert isinstance(value, Value)
        return value

    @property
    def _spellings(self) -> dict[str, Value]:
        named = ((name, one) for one in self.values for name in (str(one), self.value_label(one)))
        return {_spelt(name): one for name, one in named}

    def _advice(self, wrong: object) -> str:
        if self.numbers:
            allowed = f"It is a whole number from {self.numbers[0]} to {self.numbers[-1]}."
        else:
            allowed = f"It is {listed(map(quoted, self.choices), 'or')}."
        if type(wrong) is int and type(self.default) is int:
            closest = min(map(int, self.values), key=lambda number: abs(number - wrong))
            return f"The nearest is {closest}. {allowed}"
        if isinstance(wrong, str) and isinstance(self.default, str):
            # "Cut-throat" is nearer to "two" than to "none", and saying so would mislead.
            for close in difflib.get_close_matches(wrong[:40].lower(), map(str, self.choices), n=1):
                return f'The nearest is "{close}". {allowed}'
        return allowed


def _spelt(text: str) -> str:
    """One spelling for "when_played" and "When played", and for "8" and "eight"."""
    numbers = {str(number): word for number, word in enumerate(NUMBERS) if number}
    return " ".join(numbers.get(word, word) for word in re.split(r"[\s_]+", text.lower()))


def nearest(word: str, known: Iterable[str]) -> str:
    return difflib.get_close_matches(word[:40].lower(), list(known), n=1, cutoff=0)[0]
