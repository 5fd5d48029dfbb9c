"""A sentence, written once for three voices: advice, hindsight, and a player's own account afterwards.

| written          | as advice  | in hindsight | by the player |
| `*lead`          | lead       | you led      | I led         |
| `~is`            | is         | was          | was           |
| `[drop|you let]` | drop       | you let      | I let         |
"""

import re
from collections.abc import Callable, Iterator
from typing import Generic, NamedTuple, ParamSpec

from schmear.core.words import capitalised

_Given = ParamSpec("_Given")
_EITHER = re.compile(r"\[(.*?)\|(.*?)]")
_VERB = re.compile(r"([*~])(\w+)")
# fmt: off
_IRREGULAR = {
    "are": "were", "beat": "beat", "bid": "bid", "bring": "brought", "can": "could", "cannot": "could not",
    "come": "came", "cost": "cost", "does": "did", "draw": "drew", "fight": "fought", "find": "found",
    "get": "got", "give": "gave", "go": "went", "goes": "went", "has": "had", "have": "had", "hold": "held",
    "is": "was", "keep": "kept", "lead": "led", "let": "let", "lose": "lost", "make": "made", "may": "might",
    "pass": "passed", "put": "put", "speak": "spoke", "spend": "spent", "take": "took", "throw": "threw",
    "try": "tried", "will": "would", "win": "won",
}
# fmt: on
_PARTNER = r"(?<!my )(?<!the )(?<!\ba )(?<!own )\bpartner"
# In order. "You" is an object after these words, and otherwise a subject.
_OWN_WORDS = (
    (r"\b(from|for|to|behind|gave|won|brought) you\b", r"\1 me"),
    (r"\byou were\b", "I was"),
    (r"\byou are\b", "I am"),
    (r"\byou\b", "I"),
    (r"\byours\b", "mine"),
    (r"\byour\b", "my"),
)
_TO_PARTNER = ((f"{_PARTNER}'s", "your"), (f"{_PARTNER} was", "you were"), (_PARTNER, "you"))
_TO_OTHERS = ((_PARTNER, "my partner"), (r"\bthe opponents\b", "my opponents"))

Said = Iterator[str]  # a kind of sentence yields its words if they are true, and otherwise nothing


class Sentence(NamedTuple):
    kind: str
    words: str  # marked as above, with no full stop
    is_reason: bool = True  # and not just what the search found, or that it makes no difference
    joined: tuple["Sentence", ...] = ()  # if it is made of two

    @property
    def text(self) -> str:
        return capitalised(_VERB.sub(r"\2", _EITHER.sub(r"\1", self.words))) + "."

    @property
    def in_hindsight(self) -> str:
        """As a clause, to be told after the hand."""
        words = _EITHER.sub(r"\2", self.words).replace("this trick", "the trick")
        return _VERB.sub(lambda verb: "you " * (verb[1] == "*") + past(verb[2]), words)

    def by_the_player(self, to_partner: bool) -> str:
        """The same clause, in the first person."""
        words = self.in_hindsight
        for pattern, own in (*_OWN_WORDS, *(_TO_PARTNER if to_partner else _TO_OTHERS)):
            words = re.sub(pattern, own, words)
        return words

    def followed_by(self, other: "Sentence") -> "Sentence":
        return self._replace(words=f"{self.words}; {other.words}", joined=(self, other))


def past(verb: str) -> str:
    stem = verb if verb in _IRREGULAR else verb.removesuffix("s")
    return _IRREGULAR.get(stem) or f"{stem.removesuffix('e')}ed"


class Kinds(Generic[_Given]):
    """Kinds of sentence, the most telling first. Use it as a decorator to add one."""

    def __init__(self, are_reasons: bool = True) -> None:
        self.kinds: list[Callable[_Given, Said]] = []
        self._are_reasons = are_reasons

    def __call__(self, kind: Callable[_Given, Said]) -> Callable[_Given, Said]:
        self.kinds.append(kind)
        return kind

    def all_true(self, *args: _Given.args, **kwargs: _Given.kwargs) -> Iterator[Sentence]:
        for kind in self.kinds:
            if words := next(kind(*args, **kwargs), None):
                yield Sentence(kind.__name__, words, self._are_reasons)

    def first_true(self, *args: _Given.args, **kwargs: _Given.kwargs) -> Sentence | None:
        return next(self.all_true(*args, **kwargs), None)
